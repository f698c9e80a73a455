// The Tables tab: the sentence and the grids, with the controls that change their shape.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { tables } from "../../engine/protocol.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { isolate, whole } from "../../kit/ui/format.ts";
import { tablesStrings as strings } from "../../strings/tables.ts";
import { undoButton } from "../common/undo-button.ts";
import * as edits from "./edits.ts";
import type { Drawing } from "./grids.ts";
import { GridsView } from "./grids-view.ts";

type Sheet = tables.Sheet;

class TablesView extends GridsView {
  protected override readonly compact: boolean = false;

  protected override content(sheet: Sheet, drawing: Drawing): TemplateResult {
    const { session } = this;
    const { positions, labels, words } = sheet;
    const addLabel = this.#button(strings.addLabel, edits.withNewLabel, {
      grid: "labels",
      row: labels.length,
      column: labels.length,
    });
    const addWord = this.#button(strings.addWord, (sheet) => edits.withWords(sheet, [""]), {
      grid: "words",
      row: words.length,
      column: words.length,
    });
    // The box stays while its text is being cleared.
    const hasGold = positions || sheet.gold || this.shadowRoot?.activeElement?.id === "gold";
    return html`<div class="tools">
        ${this.#field("sentence", sheet, edits.withSentence)}${undoButton(session, "undo")}${undoButton(session, "redo")}
      </div>
      ${hasGold ? this.#field("gold", sheet, (sheet, gold) => ({ ...sheet, gold })) : nothing}
      ${this.#addMissing(sheet)}
      <div class="scroll sheet" tabindex="-1">
        <p class="muted aside">${strings.howTo}</p>
        <div class="grids">
          ${this.transitions(drawing, this.#pasteBox("transition", strings.paste.transition), addLabel)}
          ${this.emissions(drawing, this.#pasteBox("emission", strings.paste[positions ? "positions" : "emission"]), positions ? nothing : addWord)}
        </div>
        ${this.#settings(sheet)}
      </div>`;
  }

  #field(
    name: "sentence" | "gold" | "credit",
    sheet: Sheet,
    change: (sheet: Sheet, text: string) => Sheet,
  ): TemplateResult {
    const type = (event: Event): void => this.editor.change((sheet) => change(sheet, control(event).value), name);
    return html`<label class="row field"><span>${strings[name]}</span>
      <input type="text" id=${name} dir="auto" autocomplete="off" autocapitalize="off" spellcheck="false"
        placeholder=${strings.hints[name]} .value=${live(sheet[name] ?? "")} @input=${type}>
    </label>`;
  }

  /** A box to paste in, which a phone needs and a newcomer looks for. It also takes text that is dropped on it. */
  #pasteBox(grid: "transition" | "emission", title: string): TemplateResult {
    const take = (event: Event): void => {
      const box = control(event);
      if (/\S\s+\S/.test(box.value)) this.editor.paste({ grid, row: 0, column: 0 }, box.value);
      else this.editor.refuse(strings.notAGrid);
      box.value = "";
    };
    return html`<textarea class="paste" rows="1" aria-label=${title} placeholder=${title} @input=${take}></textarea>`;
  }

  #button(title: string, change: (sheet: Sheet) => Sheet, then?: edits.Place, look = "quiet"): TemplateResult {
    const press = (): void => {
      this.editor.change(change);
      if (then) void this.visit(then);
    };
    return html`<button class=${look} @click=${press}>${title}</button>`;
  }

  #addMissing({ words }: Sheet): unknown {
    const missing = this.editor.checked?.missing.filter((word) => !words.includes(word)) ?? [];
    if (missing.length === 0) return nothing;
    const add = (sheet: Sheet): Sheet => edits.withWords(sheet, missing, sheet.unseen);
    const first = { grid: "emission", row: words.length, column: 0 } as const;
    return html`<div class="tools">${this.#button(strings.addMissing(missing.map(isolate)), add, first, "missing")}</div>`;
  }

  #settings(sheet: Sheet): TemplateResult {
    const select = (label: string, titles: object, chosen: string, choose: (id: string) => void): TemplateResult =>
      html`<label class="row">${label}<select @change=${(event: Event) => choose(control(event).value)}>
        ${Object.entries(titles).map(([id, title]) => html`<option value=${id} .selected=${live(id === chosen)}>${title}</option>`)}
      </select></label>`;
    return html`<section class="settings aside">
      <div class="tools">
        ${select(strings.numbers, strings.scales, sheet.scale, (scale) => this.#redefine((sheet) => ({ ...sheet, scale: scale as Sheet["scale"] })))}
        ${select(strings.rows, strings.rowKinds, sheet.positions ? "positions" : "words", (kind) => this.#setRows(sheet, kind))}
      </div>
      ${this.#field("credit", sheet, (sheet, credit) => ({ ...sheet, credit }))}
    </section>`;
  }

  /** The numbers stay as they are written, so they are shown as what they now are. */
  #redefine(change: (sheet: Sheet) => Sheet): void {
    this.editor.change(change);
    this.session.show({ decode: { scale: this.editor.sheet?.scale } });
  }

  #setRows(sheet: Sheet, kind: string): void {
    const change = kind === "words" ? edits.withoutPositions : edits.withPositions;
    const kept = new Set(change(sheet).emission.map(String));
    const lost = sheet.emission.filter((row) => row.some(Boolean) && !kept.has(String(row))).length;
    this.#redefine(change);
    if (lost > 0) this.editor.say(strings.dropped(whole(lost)));
  }
}

define("structlab-grids", GridsView);
define("structlab-tables", TablesView);
