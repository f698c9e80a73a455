// Chooses the rows and columns to draw, since a file of weights may have 20,000 words.

import { html, nothing } from "lit";
import type { tables } from "../../engine/protocol.ts";
import { whole } from "../../kit/ui/format.ts";
import { pager } from "../../kit/ui/pager.ts";
import { tablesStrings as strings } from "../../strings/tables.ts";
import { type Place, tokensOf } from "./edits.ts";

type Axis = keyof typeof strings.pages;

export const pageSizes: Record<Axis, number> = { words: 25, from: 25, to: 25 };

/** The rows of emissions to offer. In a long list, the sentence's words come first. */
function wordOrder({ words, emission, positions }: tables.Sheet, search: string, sentence: string): number[] {
  const rows = [...emission.keys()];
  if (positions || rows.length <= pageSizes.words) return rows;
  const wanted = search.trim().toLowerCase();
  const used = new Set(tokensOf((wanted || sentence).toLowerCase()));
  const lower = words.map((word) => word.toLowerCase());
  const found = rows.filter((row) => lower[row]?.includes(wanted));
  return [true, false].flatMap((first) => found.filter((row) => used.has(lower[row] ?? "") === first));
}

export class Pages {
  readonly #redraw: () => void;
  readonly #from: Record<Axis, number> = { words: 0, from: 0, to: 0 };
  #lists: Record<Axis, number[]> = { words: [], from: [], to: [] };
  #key = "";

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** While a word is being renamed, the rows keep their order. */
  follow(sheet: tables.Sheet, search: string, sentence: string, renaming: boolean): void {
    const labels = [...sheet.labels.keys()];
    const key = JSON.stringify([search, sentence, sheet.emission.length, sheet.positions]);
    const words = renaming && key === this.#key ? this.#lists.words : wordOrder(sheet, search, sentence);
    [this.#key, this.#lists] = [key, { words, from: labels, to: labels }];
  }

  #start(axis: Axis): number {
    return Math.max(0, Math.min(this.#from[axis], this.#lists[axis].length - pageSizes[axis]));
  }

  shown(axis: Axis): number[] {
    return this.#lists[axis].slice(this.#start(axis), this.#start(axis) + pageSizes[axis]);
  }

  turn(axis: Axis, from: number): void {
    this.#from[axis] = from;
    this.#redraw();
  }

  /** Turns to the pages that hold a place. */
  reveal({ grid, row, column }: Place): void {
    const bring = (axis: Axis, index: number): void => {
      if (!this.shown(axis).includes(index)) this.turn(axis, this.#lists[axis].indexOf(index));
    };
    if (grid === "emission" || grid === "words") bring("words", row);
    if (grid === "transition") bring("from", row);
    if (grid !== "words") bring(grid === "end" ? "from" : "to", column);
  }

  pager(axis: Axis): unknown {
    const [from, count, total] = [this.#start(axis), pageSizes[axis], this.#lists[axis].length];
    if (total <= count) return nothing;
    const what = strings.pages[axis];
    const text = strings.range(whole(from + 1), whole(from + count), whole(total), what);
    const go = (from: number): void => this.turn(axis, from);
    return html`<span class="row">${pager({ from, count, total, text, earlier: strings.earlier(what), later: strings.later(what), go })}</span>`;
  }
}
