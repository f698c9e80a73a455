// The editors for training and test data, beside a preview of how the engine would read them.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { sharedEngine } from "../../engine/engine.ts";
import { messageOf } from "../../engine/errors.ts";
import type { data } from "../../engine/protocol.ts";
import { define } from "../../kit/ui/elements.ts";
import { asSentence } from "../../kit/ui/format.ts";
import { remember } from "../../session/open.ts";
import { Query } from "../../session/query.ts";
import { draftKey, previewedOf } from "../../session/reading.ts";
import type { DraftText, Files, Options } from "../../session/state.ts";
import { announce } from "../../session/undo.ts";
import { View } from "../../session/view.ts";
import { editStrings as strings } from "../../strings/data.ts";
import { undoStrings } from "../../strings/shelf.ts";
import { openFile, readFile } from "../common/open-file.ts";
import { partStyles } from "../common/passages.ts";
import { useData } from "./change.ts";
import { columnStyles } from "./columns.ts";
import { blankText, copyOfData, Draft, type Part } from "./draft.ts";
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
    columnStyles,
    readingStyles,
    css`
      :host, .editors { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.7em 1.4em; }
      .editors { column-gap: 0.9em; min-height: 0; }
      textarea[id] { height: 11em; padding: 0.4em 0.5em; font-family: ui-monospace, monospace; line-height: 1.4; tab-size: 12; resize: none; }
      textarea.filled { white-space: pre; }
      .found { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 0.6em; }
      .found { grid-auto-rows: max-content; max-height: 28em; padding: 3px; }
      .found button { justify-self: start; }
      @container lab (width >= 900px) {
        :host { grid-template: minmax(0, 1fr) / minmax(0, 1.35fr) minmax(0, 1fr); }
        .found { max-height: none; }
        .editors { grid-template: minmax(0, 1fr) auto / minmax(0, 1.2fr) minmax(0, 1fr); }
      }
    `,
  ];

  readonly #preview = new Query<data.Preview>(this);
  #typing: ReturnType<typeof setTimeout> | undefined;
  #draft = new Draft();
  /** Counts the changes of the draft. */
  #revision = 0;
  /** What the editors show: the store's draft for this data, or failing that the data's own files. */
  #shown: { key: string; from: DraftText | Files | undefined } | undefined;
  #loading = false;

  override willUpdate(): void {
    this.#follow();
    if (this.#typing) return;
    this.#preview.ask([this.#revision], async (control) => {
      if (this.#draft.texts.data.empty) return undefined;
      const { options, files } = this.#draft.toRead;
      return (await sharedEngine()).call("dataPreview", { options: previewedOf(options) }, { ...control, files });
    });
  }

  get #busy(): boolean {
    return this.#typing !== undefined || this.#loading || this.#preview.busy;
  }

  /** On a narrow screen the preview is below the editors. A frame leaves its host page where it is. */
  override updated(): void {
    if (!this.session.state.previewAsked || this.#busy) return;
    this.session.set({ previewAsked: undefined });
    const found = this.renderRoot.querySelector<HTMLElement>(".found");
    found?.scrollTo(0, 0);
    if (window !== top) return;
    found?.focus({ preventScroll: true });
    const narrow = found && found.offsetWidth > this.offsetWidth * 0.9;
    if (narrow) this.renderRoot.querySelector(".reading")?.scrollIntoView();
  }

  #follow(): void {
    const { session } = this;
    const { source, info, drafts, run } = session.state;
    const key = draftKey(session.state);
    const own = session.supports("sentences") && info?.examples ? source?.files : undefined;
    const from = drafts[key] ?? own;
    if (key === this.#shown?.key && from === this.#shown.from) return;
    const shown = { key, from };
    [this.#shown, this.#loading] = [shown, true];
    const load = async (): Promise<void> => {
      const draft = await Draft.of(drafts[key] ?? (own ? await copyOfData(session) : blankText));
      if (shown !== this.#shown) return;
      [this.#draft, this.#loading] = [draft, false];
      this.#revision++;
      this.requestUpdate();
    };
    load().catch((error: unknown) => {
      if (run === session.state.run) session.set({ error: messageOf(error) });
      else this.#shown = undefined;
    });
  }

  override render(): TemplateResult {
    const formats = this.session.state.catalogue?.formats ?? [];
    const busy = this.#busy;
    const preview = busy || this.#preview.value?.refusal ? undefined : this.#preview.value;
    return html`<div class="editors">
        ${this.#box("data")}${this.#box("test")}${readingFields(this.#draft, formats, this.#change)}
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
      edit: (page) => this.#edit(part, page),
      turn: (page) => {
        text.page = page;
        this.#textArea(part)?.scrollTo(0, 0);
        this.requestUpdate();
      },
      open: (file) => this.#open(part, file),
      clear: () => this.#clear(part),
    });
  }

  #found(): TemplateResult {
    const { value, error } = this.#preview;
    const showLine = (part: Part, line: number): void => void this.#showLine(part, line);
    if (value) return previewOf(value, this.#draft.options, { change: this.#change, showLine });
    if (error) return html`<p role="alert">${asSentence(error)}</p>`;
    const { info } = this.session.state;
    const copyable = this.session.supports("sentences") && info?.examples && this.#draft.texts.data.empty;
    const otherKind = info && !info.tables && !this.session.supports("sentences");
    return html`<p class="muted">${strings.empty}</p>
      ${otherKind ? html`<p>${strings.otherKind(info.kind.finds)}</p>` : nothing}
      ${copyable ? html`<button @click=${() => this.#copy()}>${strings.copy}</button>` : nothing}`;
  }

  /** Typed text has no encoding left to choose, so Undo keeps a file whose encoding was in doubt. */
  #edit(part: Part, page: string): void {
    const { session } = this;
    const text = this.#draft.texts[part];
    const { doubtful } = text;
    const key = draftKey(session.state);
    if (doubtful) remember(session, { what: undoStrings.typing, draft: { key, text: session.state.drafts[key] } });
    text.edit(page);
    this.#typed();
    // What was said of the file no longer holds once it is typed in, or is itself again.
    if (doubtful !== text.doubtful) session.set({ notice: undefined });
    if (doubtful) void announce(session, strings.encodingKept);
  }

  readonly #change = (changes: Options): void => {
    this.#draft.options = { ...this.#draft.options, ...changes };
    // These buttons go away once they are pressed.
    if (changes.skipBad === undefined && this.renderRoot.querySelector(".found button:not([aria-pressed]):focus"))
      this.renderRoot.querySelector<HTMLElement>(".found")?.focus({ preventScroll: true });
    // Stored text that is not what the editors show is decoded afresh.
    if ("encoding" in changes) this.#store(this.#draft.text);
    else this.#typed();
  };

  /** Every keystroke goes to the store at once, so that none is lost to a reload. */
  #typed(): void {
    const text = this.#draft.text;
    this.#shown = { key: draftKey(this.session.state), from: text };
    this.#loading = false;
    this.#revision++;
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => {
      this.#typing = undefined;
      this.requestUpdate();
    }, typingPause);
    this.#store(text);
  }

  #store(text: DraftText): void {
    const { state } = this.session;
    this.session.set({ drafts: { ...state.drafts, [draftKey(state)]: text } });
  }

  /** Puts other text in the editors. Undo brings back what was there. */
  #replace(part: Part, what: string, text: DraftText): void {
    const key = draftKey(this.session.state);
    if (!this.#draft.texts[part].empty)
      remember(this.session, { what, draft: { key, text: this.session.state.drafts[key] } });
    this.#store(text);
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

  #copy(): Promise<boolean> {
    return this.session.act(async () => this.#replace("test", undoStrings.replace, await copyOfData(this.session)));
  }

  #clear(part: Part): void {
    if (this.#draft.texts[part].empty) return;
    this.#replace(part, undoStrings.clear, this.#draft.replacing(part));
    void announce(this.session, strings.cleared);
  }

  async #open(part: Part, file: File): Promise<void> {
    const read = await readFile(this.session, file);
    if (read?.kind === "data")
      this.#replace(part, undoStrings.replace, this.#draft.replacing(part, { name: file.name, bytes: read.bytes }));
    else if (read) await openFile(this.session, file);
  }

  async #use(preview: data.Preview): Promise<void> {
    const draft = this.#draft;
    await useData(this.session, draft.toRead, preview, await draft.edits(this.session));
  }
}

define("structlab-data-edit", EditView);
