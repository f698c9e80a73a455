// The <struct-lab> element. It owns one session, turns its attributes into a run, and draws the shell around the
// panels. It fires `ready` once the run is drawn, and `step` when the run moves.

import {
  type CSSResultGroup,
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { messageOf } from "../../engine/errors.ts";
import { addFonts } from "../../kit/fonts/fonts.ts";
import { base } from "../../kit/styles/base.ts";
import { tokens } from "../../kit/styles/tokens.ts";
import { define } from "../../kit/ui/elements.ts";
import { containKeys } from "../../kit/ui/keys.ts";
import { Size } from "../../kit/ui/size.ts";
import { tabListStyles } from "../../kit/ui/tab-list.ts";
import { PartLoader } from "../../session/part.ts";
import { showing, tabOfMode } from "../../session/screen.ts";
import { Session } from "../../session/session.ts";
import type { Beat } from "../../session/view-state.ts";
import { controlStrings as strings } from "../../strings/controls.ts";
import { arrange, widthClass } from "./arrangement.ts";
import {
  type Look,
  lookForLesson,
  properties,
  readLook,
  readWanted,
  runProperties,
  screenProperties,
} from "./attributes.ts";
import { Director } from "./director.ts";
import { FileDrop } from "./drop.ts";
import { layout } from "./layout.ts";
import { LetGo } from "./let-go.ts";
import { openFiles } from "./open-file.ts";
import { dock, header, panels, type Shell } from "./shell.ts";
import { Sight } from "./sight.ts";
import type { Lab } from "./stage.ts";
import { HostTheme } from "./theme.ts";

class StructLab extends LitElement {
  static override properties: PropertyDeclarations = properties;
  static override styles: CSSResultGroup = [tokens, base, tabListStyles, layout];

  /** Lit adds the properties at run time, from the table of attributes. */
  readonly #given: Lab = this;
  readonly #session = new Session();
  readonly #director = new Director(this, this.#session, () => void this.#announce());
  readonly #theme = new HostTheme(this);
  readonly #drop = new FileDrop(
    this,
    () => this.#look.controls.includes("open"),
    (files) => void openFiles(this.#session, files),
  );
  readonly #parts = new PartLoader(this, () => this.#session);
  readonly #size = new Size(this);
  readonly #retry = (): void => void this.#director.start();
  #look: Look = { views: [], controls: [], named: false, tells: false };
  /** What is wrong with an attribute. The last good figure stays under the alert. */
  #problem: string | undefined;

  constructor() {
    super();
    addFonts();
    containKeys(this);
    new LetGo(this, this.#session);
    new Sight(this, this.#session, () => this.#wake());
    this.#session.subscribe(() => this.requestUpdate());
    this.#session.onStep = ({ trace }) => trace && this.#fire("step", trace);
  }

  /** For the notebook widget, which reports the reader's choices to Python. It is not part of the public API. */
  get session(): Session {
    return this.#session;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is only being moved keeps its run.
    queueMicrotask(() => this.isConnected || this.#director.sleep());
  }

  override willUpdate(changed: PropertyValues): void {
    if (changed.size === 0 && this.hasUpdated) return;
    const wasWrong = this.#problem !== undefined;
    try {
      readWanted(this.#given);
      this.#look = readLook(this.#given);
      this.#session.set({ offered: [...this.#look.views, ...this.#look.controls] });
      this.#problem = undefined;
    } catch (error) {
      this.#problem = messageOf(error);
      return;
    }
    if (changed.has("tab") || (wasWrong && this.#given.tab)) this.#session.show({ tab: this.#given.tab });
    if (wasWrong || screenProperties.some((name) => changed.has(name))) this.#showScreen();
    const newRun = wasWrong || runProperties.some((name) => changed.has(name));
    if (newRun || changed.has("step") || changed.has("beat"))
      this.#session.beats.go(Number(this.#given.beat ?? 3) as Beat);
    if (newRun) this.#director.restart();
    else if (changed.has("step")) this.#director.seek();
  }

  override firstUpdated(): void {
    if (this.dataset.page !== undefined) this.#wake();
  }

  override render(): TemplateResult {
    const { theme, views } = this.#given;
    const onPage = this.dataset.page === "full";
    const dark = theme === "dark" || (theme !== "light" && this.#theme.dark);
    const shell = this.#shell();
    this.#session.shownTab = shell.tab?.id;
    this.#session.look({ answers: shell.beside.includes("answers") });
    const blank = this.#problem && !this.#session.state.frame;
    return html`<div class="lab ${dark ? "dark" : ""} ${onPage ? "" : "figure"} ${views && !this.#inLesson ? "few" : ""}">
      ${this.#problem ? html`<p class="problem" role="alert">&lt;struct-lab&gt;: ${this.#problem}</p>` : nothing}
      ${blank ? nothing : html`${header(shell, onPage)}${panels(shell)}${dock(shell)}`}
      ${this.#drop.active ? html`<div class="drop">${strings.drop}</div>` : nothing}
    </div>`;
  }

  #showScreen(): void {
    const { view } = this.#session;
    const wanted = readWanted(this.#given);
    const tab = this.#given.tab ?? tabOfMode(wanted.mode) ?? view.tab;
    this.#session.show(showing({ ...wanted, tab, beat: view.beat }, this.#look.firstTab));
  }

  get #inLesson(): boolean {
    return !!this.#session.view.lesson?.id;
  }

  #shell(): Shell {
    // Until the host has been measured, it is taken to be as wide as it was laid out.
    const width = widthClass(this.#size.pixels || this.clientWidth);
    const look = this.#inLesson ? lookForLesson(this.#look) : this.#look;
    const arrangement = arrange(this.#session.state, look, width);
    return { ...look, ...arrangement, width, session: this.#session, parts: this.#parts, retry: this.#retry };
  }

  #wake(): void {
    if (this.isConnected) this.#director.wake();
  }

  async #announce(): Promise<void> {
    await this.updateComplete;
    this.#fire("ready");
  }

  #fire(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

define("struct-lab", StructLab);
