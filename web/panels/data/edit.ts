// The editors for training and test data, beside a preview of how the engine would read them.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { sharedEngine } from "../../engine/engine.ts";
import { messageOf } from "../../engine/errors.ts";
import type { data } from "../../engine/protocol.ts";
import { define } from "../../kit/ui/elements.ts";
import { asSentence, whole } from "../../kit/ui/format.ts";
import { Query } from "../../session/query.ts";
import { View } from "../../session/view.ts";
import { editStrings as strings } from "../../strings/data.ts";
import { partStyles } from "../common/passages.ts";
import { useData } from "./change.ts";
import { type Draft, draftOf, originOf, type Part, type Reading } from "./draft.ts";
import { openFile, readFile } from "./open.ts";
import { previewOf, previewStyles } from "./preview.ts";
import { readingFields, readingStyles } from "./reading.ts";
import { selectSpan, textBox } from "./text-box.ts";

/** The draft is read once typing has paused for this many milliseconds. */
const typingPause = 300;

class EditView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    partStyles,
    previewStyles,
    readingStyles,
    css`
      :host, .editors { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.7em 1.4em; }
      .editors { column-gap: 0.9em; min-height: 0; }
      textarea[id] { height: 11em; padding: 0.4em 0.5em; font-family: ui-monospace, monospace; line-height: 1.4; tab-size: 12; resize: none; }
      textarea.filled { white-space: pre; }
      .found { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 0.6em; }
      .found { max-height: 28em; }
      .found button { justify-self: start; }
      @container lab (width >= 900px) {
        :host { grid-template: minmax(0, 1fr) / minmax(0, 1.56fr) minmax(0, 1fr); }
        .found { max-height: none; }
        .editors { grid-template: minmax(0, 1fr) auto / minmax(0, 1.4fr) minmax(0, 1fr); }
      }
    `,
  ];

  readonly #preview = new Query<data.Preview>(this);
  #typing: ReturnType<typeof setTimeout> | undefined;
  /** The run's data when it was last checked for copying into the editors. */
  #followed: Draft["origin"];
  #columns: string[] = [];

  get #draft(): Draft {
    return draftOf(this.session);
  }

  override willUpdate(): void {
    const draft = this.#draft;
    const kept = this.session.state.unusedData;
    if (kept && !draft.unused) void draft.restore(kept).then(() => this.#remember());
    this.#followOwnData();
    if (this.#typing) return;
    this.#preview.ask([draft.revision], async (control) => {
      if (draft.texts.data.empty) return undefined;
      const { options, files } = draft.source;
      const preview = await (await sharedEngine()).call("dataPreview", { options }, { ...control, files });
      this.#columns = preview.columns ?? [];
      return preview;
    });
  }

  /** The editors show the user's own data, unless they hold work that would be lost. */
  #followOwnData(): void {
    const { source, info } = this.session.state;
    if (originOf(source) === this.#followed) return;
    this.#followed = originOf(source);
    const wanted = source?.files && this.session.supports("sentences") && info?.examples;
    if (wanted && !this.#draft.unused && this.#draft.origin !== source.files) void this.#copy();
  }

  override render(): TemplateResult {
    const formats = this.session.state.catalogue?.formats ?? [];
    const change = (changes: Reading): void => {
      this.#draft.reading = { ...this.#draft.reading, ...changes };
      this.#typed();
    };
    const busy = this.#typing !== undefined || this.#preview.busy;
    const preview = busy ? undefined : this.#preview.value;
    return html`<div class="editors">
        ${this.#box("data")}${this.#box("test")}${readingFields(this.#draft, { formats, columns: this.#columns }, change)}
      </div>
      <section class="stack">
        <div class="wrap">
          <h2 id="preview">${strings.preview}</h2>
          <span class="muted small">${busy ? strings.reading : ""}</span>
          <button class="primary end" aria-disabled=${!preview} @click=${() => preview && this.#use(preview)}>${strings.use}</button>
        </div>
        <div class="found scroll grow" tabindex="0" role="group" aria-labelledby="preview" aria-busy=${busy}>${this.#found()}</div>
      </section>`;
  }

  #box(part: Part): TemplateResult {
    const text = this.#draft.texts[part];
    return textBox({
      part,
      text,
      edit: (page) => {
        text.edit(page);
        this.#typed();
      },
      turn: (page) => {
        text.page = page;
        this.#textArea(part)?.scrollTo(0, 0);
        this.requestUpdate();
      },
      open: (file) => this.#open(part, file),
      clear: () => void this.#draft.replace(part).then(() => this.#remember()),
    });
  }

  #found(): TemplateResult {
    const { value, error } = this.#preview;
    if (value) return previewOf(value);
    if (error) {
      const [, test, line] = error.match(/^(the test data: )?line (\d+)/) ?? [];
      const show = (): Promise<void> => this.#showLine(test ? "test" : "data", Number(line));
      return html`<p role="alert">${asSentence(error)}</p>
        ${line ? html`<button @click=${show}>${strings.showLine(whole(Number(line)))}</button>` : nothing}`;
    }
    const { info } = this.session.state;
    const copyable = this.session.supports("sentences") && info?.examples && this.#draft.texts.data.empty;
    return html`<p class="muted">${strings.empty}</p>
      ${copyable ? html`<button @click=${() => this.#copy()}>${strings.copy}</button>` : nothing}`;
  }

  #typed(): void {
    this.#draft.changed();
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => {
      this.#typing = undefined;
      this.#remember();
    }, typingPause);
    this.requestUpdate();
  }

  /** Puts text that no run has yet into the store, from where the full page saves it. */
  #remember(): void {
    const { unused, texts } = this.#draft;
    this.session.set({
      unusedData: unused && !(texts.data.empty && texts.test.empty) ? this.#draft.source : undefined,
    });
  }

  #textArea(part: Part): HTMLTextAreaElement | null {
    return this.renderRoot.querySelector(`textarea#${part}`);
  }

  async #showLine(part: Part, line: number): Promise<void> {
    const span = this.#draft.texts[part].turnToLine(line);
    this.requestUpdate();
    await this.updateComplete;
    const box = this.#textArea(part);
    if (box) selectSpan(box, span);
  }

  async #copy(): Promise<void> {
    const { run } = this.session.state;
    try {
      await this.#draft.copy(this.session);
      this.#remember();
    } catch (error) {
      if (run === this.session.state.run) this.session.set({ error: messageOf(error) });
    }
  }

  async #open(part: Part, file: File): Promise<void> {
    const read = await readFile(this.session, file);
    if (read?.saved) await openFile(this.session, file);
    else if (read) await this.#draft.replace(part, { name: file.name, bytes: read.bytes });
    this.#remember();
  }

  async #use(preview: data.Preview): Promise<void> {
    const draft = this.#draft;
    const { source, revision } = draft;
    const edit = draft.origin !== undefined && draft.origin === originOf(this.session.state.source);
    // This stops #followOwnData from copying the new run's data back over the editors.
    draft.unused = true;
    if (!(await useData(this.session, source, preview, edit))) return;
    draft.origin = source.files;
    draft.unused = draft.revision !== revision;
    this.#remember();
  }
}

define("structlab-data-edit", EditView);
