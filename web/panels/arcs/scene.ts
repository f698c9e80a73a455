// What the figure of a sentence draws, for a step and for a typed sentence alike.

import type { arcs, rules, tree } from "../../engine/protocol.ts";
import { arcStrings as strings } from "../../strings/arcs.ts";

/** Both ends are positions from 1, and the root is 0. */
export interface Arc {
  head: number;
  word: number;
}

export interface Badge {
  text?: string;
  way?: "up" | "down";
}

export interface DrawnArc extends Arc {
  /** The trees that have it, each with a line of its own. An arc that is drawn only for its chance has none. */
  roles: (rules.Role | "pointed")[];
  /** Dims it. */
  shared?: boolean;
  /** Gives it a band of that thickness. */
  chance?: number;
  badge?: Badge | undefined;
}

export interface Scene {
  words: readonly tree.Word[];
  unseen?: readonly boolean[];
  grid: arcs.Grid;
  /** Prints a score. */
  format: (score: number) => string;
  above: DrawnArc[];
  below: DrawnArc[];
  /** How many levels of arcs each side keeps room for, so that the words hold still from beat to beat. */
  levels: { above: number; below: number };
  /** Shades the grid by the chances. */
  shares?: boolean;
  /** The roles whose trees draw themselves. They do so anew when `subject` changes. */
  arriving?: readonly string[];
  subject?: unknown;
  /** The arc that is pointed at, which is drawn even if no tree has it. */
  probe: Arc | undefined;
  lit: (arc: Arc) => boolean;
  /** Hears of the arc under the pointer or the keyboard's cursor. A click or a tap asks to `keep` it. */
  point: (arc: Arc | undefined, keep?: boolean) => void;
}

export const sameArc = (a: Arc, b: Arc | undefined): boolean => a.head === b?.head && a.word === b.word;

export const arcsOf = (heads: readonly number[]): Arc[] => heads.map((head, i) => ({ head, word: i + 1 }));

/** Undefined outside the grid, and from a word to itself. */
export function cellOf(grid: arcs.Grid, { head, word }: Arc): arcs.Arc | undefined {
  return head === word ? undefined : grid[head]?.[word - 1];
}

export function everyArc(words: number): Arc[] {
  const rows = Array.from({ length: words + 1 }, (_, head) => arcsOf(Array(words).fill(head)));
  return rows.flat().filter(({ head, word }) => head !== word);
}

export function uses(grid: arcs.Grid, arc: Arc, feature: string | undefined): boolean {
  return !!cellOf(grid, arc)?.terms?.some((term) => term.feature === feature);
}

export const nameAt = (words: Scene["words"], position: number): string => words[position - 1]?.text ?? strings.root;

/** Scores share a precision, and are short enough for a cell. The line under the figure has more digits. */
export function formatFor(...grids: arcs.Grid[]): Scene["format"] {
  const largest = Math.max(...grids.flat(2).map(({ score }) => Math.abs(score)));
  const decimals = largest >= 9.95 ? 0 : largest >= 0.5 ? 1 : largest >= 0.05 ? 2 : 3;
  return (score) => {
    const text = Math.abs(score) >= 1e4 ? score.toExponential(0) : String(Number(score.toFixed(decimals)));
    return text.replace("+", "").replace("-", "−");
  };
}

/** Makes an element stand for an arc, or for none. A finger points only by tapping. */
export function pointing({ point }: Scene, arc?: Arc): (event: PointerEvent) => void {
  return ({ type, pointerType }) => {
    if (type === "click") point(arc, true);
    else if (pointerType !== "touch") point(type === "pointerleave" ? undefined : arc);
  };
}
