// The grids of the open tables, as they stand beside Decode. The Tables tab adds the rest of the editor around them.

import { type CSSResultGroup, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { tables } from "../../engine/protocol.ts";
import { control } from "../../kit/ui/elements.ts";
import { asSentence } from "../../kit/ui/format.ts";
import { switchStyles } from "../../kit/ui/switch.ts";
import { marksOf } from "../../session/cue.ts";
import { redo, undo } from "../../session/undo.ts";
import { View } from "../../session/view.ts";
import { tablesStrings as strings } from "../../strings/tables.ts";
import { scaleOf } from "../common/scale.ts";
import { Editor } from "./editor.ts";
import { idOf, type Place, placeOf } from "./edits.ts";
import { type Drawing, emissionGrid, transitionGrid } from "./grids.ts";
import { Pages, pageSizes } from "./pages.ts";
import { readBy } from "./reading.ts";
import { tablesStyles } from "./styles.ts";

export class GridsView extends View {
  static override styles: CSSResultGroup = [View.styles, switchStyles, tablesStyles];

  protected override readonly showsStep: boolean = false;
  protected readonly compact: boolean = true;
  protected readonly editor: Editor = new Editor(this);
  protected readonly pages: Pages = new Pages(() => this.requestUpdate());

  override render(): unknown {
    const { editor, session } = this;
    const { sheet } = editor;
    if (!sheet) return editor.error ? html`<p role="alert">${editor.error}</p>` : nothing;
    const renaming = !!this.shadowRoot?.activeElement?.matches('[data-place^="words"]');
    this.pages.follow(sheet, session.view.weights.search, session.view.decode.sentence || sheet.sentence, renaming);
    return html`<div class="editor" aria-busy=${editor.busy} @focusout=${() => editor.leave()} @keydown=${this.#undoKeys}
      @paste=${this.#paste} @beforeinput=${this.#paste}>${this.content(sheet, this.#drawing(sheet))}${this.#foot()}</div>`;
  }

  protected content(sheet: tables.Sheet, drawing: Drawing): TemplateResult {
    const { credit, emission, unseen } = sheet;
    return html`<div class="scroll sheet">
      <div class="grids">${this.transitions(drawing)}${emission.length > 0 || unseen ? this.emissions(drawing) : nothing}</div>
      ${credit ? html`<p class="muted small credit">${credit}</p>` : nothing}
    </div>`;
  }

  protected transitions(drawing: Drawing, paste: unknown = nothing, tools: unknown = nothing): TemplateResult {
    return html`<section data-grid="transition">
      <header><h2 id="transition">${strings.transitions}</h2><span class="muted small hint">${strings.transitionsHint}</span></header>${paste}
      <div class="scroll">${transitionGrid(drawing)}</div>
      <div class="tools">${tools}${this.pages.pager("from")}${this.pages.pager("to")}</div>
    </section>`;
  }

  protected emissions(drawing: Drawing, paste: unknown = nothing, tools: unknown = nothing): TemplateResult {
    const { positions, words } = drawing.sheet;
    const searches = words.length > pageSizes.words;
    const search = (event: Event): void => {
      this.pages.turn("words", 0);
      this.session.show({ weights: { search: control(event).value } });
    };
    return html`<section data-grid="emission">
      <header><h2 id="emission">${positions ? strings.positions : strings.emissions}</h2>
        <span class="muted small hint">${positions ? strings.positionsHint : strings.emissionsHint}</span></header>${paste}
      <div class="tools">
        <input type="search" dir="auto" ?hidden=${!searches} aria-label=${strings.search} placeholder=${strings.search}
          .value=${live(this.session.view.weights.search)} @input=${search}>
        ${searches && drawing.rows.length === 0 ? html`<span class="muted">${strings.noMatch}</span>` : this.pages.pager("words")}
      </div>
      <div class="scroll">${emissionGrid(drawing)}</div>
      <div class="tools">${tools}</div>
    </section>`;
  }

  /** Puts the focus in a cell or a heading, on whichever page it is. */
  protected async visit(place: Place): Promise<void> {
    if (place.grid === "emission" || place.grid === "words") this.session.show({ weights: { search: "" } });
    await this.updateComplete;
    this.pages.reveal(place);
    await this.updateComplete;
    const box = this.renderRoot.querySelector<HTMLInputElement>(`[data-place="${idOf(place)}"]`);
    if (!box && this.compact) this.session.show({ tab: "tables" });
    box?.focus();
    box?.select();
  }

  #drawing(sheet: tables.Sheet): Drawing {
    const { editor, pages, compact } = this;
    const problems = new Map(editor.problems.map((problem) => [idOf(problem), problem.message]));
    const shown = scaleOf(this.session);
    const marked = new Set(marksOf(this.session.state).cells.map(idOf));
    return {
      sheet,
      compact,
      columns: pages.shown("to"),
      from: pages.shown("from"),
      rows: pages.shown("words"),
      blank: strings.blank[sheet.scale][shown],
      sums: !compact && sheet.scale === "probability" && shown === "probability" ? editor.checked?.sums : undefined,
      lit: marked.size > 0 ? (place) => marked.has(idOf(place)) : compact ? readBy(this.session, sheet) : () => false,
      text: (place) => editor.text(place),
      problem: (place) => problems.get(idOf(place)),
      type: (place, text) => editor.type(place, text),
      change: (changed) => {
        // The button may be about to go, and the focus should not fall back to the top of the page.
        this.renderRoot.querySelector<HTMLElement>(".sheet")?.focus({ preventScroll: true });
        editor.change(() => changed);
      },
    };
  }

  /** Names the first problem, or says what a paste was read as. It is under the grids, so that no cell moves. */
  #foot(): TemplateResult {
    const { editor } = this;
    const { said, problems, error } = editor;
    const [first] = problems;
    const refusal = error || (said?.refused && said.text);
    const problem = html`<div class="note bad">
      <p role="alert">${refusal || (first && html`${asSentence(first.message)}. <span class="muted">${strings.stale(problems.length - 1)}</span>`)}</p>
      ${first && !refusal && first.grid !== "sheet" ? html`<button @click=${() => this.visit(first)}>${strings.show}</button>` : nothing}
    </div>`;
    const unused = html`<div class="note"><p>${strings.unused}</p><button @click=${() => editor.use()}>${strings.use}</button></div>`;
    return html`<div role="status">${said?.text && !said.refused ? html`<div class="note"><p>${said.text}</p>${said.swap ? html`<button @click=${said.swap}>${strings.swap}</button>` : nothing}</div>` : nothing}</div>
      ${first || refusal ? problem : editor.unused ? unused : nothing}`;
  }

  /** Several cells at once are a grid, wherever they land. A phone's keyboard inserts its clipboard without `paste`. */
  readonly #paste = (event: ClipboardEvent | InputEvent): void => {
    const target = event.target as HTMLElement;
    const text = (event instanceof InputEvent ? event.data : event.clipboardData?.getData("text/plain")) ?? "";
    const place = placeOf(target.dataset.place);
    const grid = target.closest<HTMLElement>("[data-grid]")?.dataset.grid === "emission" ? "emission" : "transition";
    const isText = target.matches("input") && !target.closest("table");
    if (!(isText ? /\d\s*\n.*\d/ : /\S\s+\S/).test(text) || (isText && target.matches("[type=search]"))) return;
    event.preventDefault();
    this.editor.paste(place ?? { grid, row: 0, column: 0 }, text);
  };

  /** The browser's own undo knows nothing of pasted grids, nor of what was typed in other cells. */
  readonly #undoKeys = (event: KeyboardEvent): void => {
    const key = event.key?.toLowerCase();
    const chord = (event.ctrlKey || event.metaKey) && !event.altKey && (key === "z" || (key === "y" && event.ctrlKey));
    if (!chord || (event.target as Element).matches("[type=search]")) return;
    event.preventDefault();
    this.editor.leave();
    if (!event.repeat) void (event.shiftKey || key === "y" ? redo : undo)(this.session);
  };
}
