// The panel beside the lab that shows the menu of lessons, or one stop of the open lesson.

import { type CSSResultGroup, html, nothing, type TemplateResult } from "lit";
import { define } from "../../kit/ui/elements.ts";
import { asSentence } from "../../kit/ui/format.ts";
import { icon } from "../../kit/ui/icons.ts";
import { withoutEncodingOption } from "../../session/reading.ts";
import { View } from "../../session/view.ts";
import { lessonStrings as strings } from "../../strings/lessons.ts";
import { Clicker } from "./clicker.ts";
import { Course } from "./course.ts";
import { fileOpener, menu } from "./menu.ts";
import { credits, stopBody, stopList } from "./stop.ts";
import { labStyles, panelStyles } from "./styles.ts";

class LessonPanel extends View {
  static override styles: CSSResultGroup = [View.styles, panelStyles];

  /** What was last given the focus: a question, a result, or the menu. */
  #focused: unknown;

  get #course(): Course {
    return new Course(this.session);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.session.guide = new Clicker(this.#course);
    // These rules come with the panel, to stay out of the first screen's download.
    const root = this.getRootNode() as ShadowRoot;
    const sheet = labStyles.styleSheet;
    if (sheet && !root.adoptedStyleSheets.includes(sheet))
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.session.guide = undefined;
  }

  override willUpdate(): void {
    this.#course.follow();
    this.setAttribute("point", this.#course.state.scene?.point ?? "");
    this.setAttribute("hide", this.session.view.lesson?.hide?.join(" ") ?? "");
  }

  override render(): TemplateResult {
    const course = this.#course;
    const { lesson, error } = course.state;
    const toMenu = html`<button class="quiet" aria-label=${strings.all} title=${strings.all}
      @click=${() => course.showMenu()}>${icon("left")}</button>`;
    const alert = error ? html`<p role="alert">${asSentence(error)}</p>` : nothing;
    return html`<section aria-label=${strings.region} aria-busy=${course.state.busy}>
      <header>
        ${lesson ? toMenu : nothing}<h2 tabindex="-1" dir="auto">${lesson?.title ?? strings.menu}</h2>
        <button class="quiet" aria-label=${strings.close} title=${strings.close} @click=${this.#close}>${icon("close")}</button>
      </header>
      <div class="scroll">
        ${course.state.stop === 1 ? lesson?.warnings?.map((each) => html`<p class="warning small">${strings.warning(withoutEncodingOption(each))}</p>`) : nothing}
        ${lesson ? html`${stopList(course, lesson)}${stopBody(course, lesson, this.#answer)}${alert}` : html`${alert}${menu(course)}`}
        <footer class=${lesson ? "aside" : ""}>${lesson ? credits(course, lesson) : fileOpener(course)}</footer>
      </div>
    </section>`;
  }

  /** The control that was pressed is gone, so the focus moves to what replaced it, which is then read out. */
  override updated(): void {
    const { lesson, stop, busy } = this.#course.state;
    const showing = this.#course.revealed ?? lesson?.questions[stop - 1] ?? menu;
    if (busy || showing === this.#focused) return;
    this.#focused = showing;
    const find = (selector: string): HTMLElement | null => this.renderRoot.querySelector(selector);
    find(".scroll")?.scrollTo(0, 0);
    (find(".verdict") ?? find("h3") ?? find("h2"))?.focus();
  }

  readonly #answer = (prediction: string | undefined): void => {
    const course = this.#course;
    const kind = course.state.lesson?.questions[course.state.stop - 1]?.kind;
    if (prediction !== undefined) void course.answer(prediction);
    else course.set({ error: kind && strings.incomplete[kind] });
  };

  readonly #close = (): void => {
    (this.getRootNode() as ShadowRoot).querySelector<HTMLElement>("structlab-lessons-button")?.focus();
    void this.#course.close();
  };
}

define("structlab-lesson", LessonPanel);
