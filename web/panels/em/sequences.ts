// The box of unlabelled sequences that EM learns from. Its text is kept in the view until the tables have taken it.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { control, define } from "../../kit/ui/elements.ts";
import { asSentence, isolate } from "../../kit/ui/format.ts";
import { dialog, overlayStyles, showDialog } from "../../kit/ui/overlay.ts";
import { Feed } from "../../session/feed.ts";
import { reviseTables } from "../../session/tables.ts";
import { View } from "../../session/view.ts";
import { sequenceStrings as strings } from "../../strings/em.ts";
import { fileButton } from "../common/passages.ts";

/** A text area is slow with more. */
const mostBytes = 1 << 20;

class SequencesView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    overlayStyles,
    css`
      :host > button { min-height: 2em; }
      dialog { width: 44em; }
      textarea { display: block; width: 100%; height: min(22em, 45vh); margin: 0.6em 0; padding-block: 0.4em; resize: vertical; }
      .row { flex-wrap: wrap; }
      .button { position: relative; }
      [role="alert"] { margin-top: 0.6em; color: var(--danger); overflow-wrap: anywhere; }
    `,
  ];

  #opened = false;
  #error = "";
  readonly #sheet = new Feed(this, "tablesSheet", () => (this.#opened && this.session.supports("em") ? {} : undefined));

  override render(): TemplateResult {
    const typed = this.session.view.unfinished.sequences;
    const kept = this.#sheet.answer?.value.sequences;
    const content = html`<p class="muted" id="help">${strings.help}</p>
      <textarea aria-label=${strings.title} aria-describedby="help" dir="auto" spellcheck="false" autocapitalize="off" autocomplete="off"
        ?readonly=${kept === undefined} .value=${live(typed ?? kept ?? "")}
        @input=${(event: Event) => this.#type(control(event).value)}></textarea>
      <div class="row">
        <button class="primary" @click=${this.#use}>${strings.use}</button>
        ${fileButton(strings.file, (file) => this.#read(file))}
        <button ?hidden=${typed === undefined} @click=${() => this.#type(undefined)}>${strings.discard}</button>
      </div>
      ${this.#error ? html`<p role="alert">${asSentence(this.#error)}</p>` : nothing}`;
    return html`<button aria-haspopup="dialog" @click=${this.#open}>${typed === undefined ? strings.open : strings.unused}</button>
      <div @dragover=${this.#drag} @drop=${this.#drag}>${dialog("sequences", strings.title, content)}</div>`;
  }

  readonly #open = (): void => {
    this.#opened = true;
    this.#tell("");
    showDialog(this.renderRoot, "sequences");
  };

  /** The session's own alert would be behind the dialog. */
  #tell(error = this.session.state.error ?? ""): void {
    this.#error = error;
    if (error) this.session.set({ error: undefined });
    this.requestUpdate();
  }

  #type(sequences: string | undefined): void {
    this.#tell("");
    this.session.show({ unfinished: { sequences } });
  }

  readonly #drag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const file = event.type === "drop" && event.dataTransfer.files[0];
    if (file) void this.#read(file);
  };

  /** A file goes after anything that has been typed and not yet used, and otherwise takes the place of the sequences. */
  async #read(file: File): Promise<void> {
    const { session } = this;
    if (file.size > mostBytes) return this.#tell(strings.tooLarge(isolate(file.name)));
    const read = await session.act(async (options) => {
      const files = { data: new Uint8Array(await file.arrayBuffer()) };
      const bytes = await (await session.engine()).callForFile("dataText", {}, { ...options, files });
      const parts = [session.view.unfinished.sequences?.trimEnd(), new TextDecoder().decode(bytes)];
      this.#type(parts.filter(Boolean).join("\n").replace(/\r\n?/g, "\n"));
    });
    if (!read) this.#tell();
  }

  readonly #use = async (): Promise<void> => {
    const { session } = this;
    const { sequences } = session.view.unfinished;
    if (sequences !== undefined) {
      if (!(await reviseTables(session, (sheet) => ({ ...sheet, sequences })))) return this.#tell();
      session.show({
        unfinished: { sequences: undefined },
        em: { iteration: 1, mode: "marginals", sequence: 0, tokenFrom: 0 },
      });
    }
    this.renderRoot.querySelector("dialog")?.close();
  };
}

define("structlab-em-sequences", SequencesView);
