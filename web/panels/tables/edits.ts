// The changes that the editor makes to a sheet. Each answers a new sheet, and only moves text: the engine reads it.

import type { tables } from "../../engine/protocol.ts";

type Sheet = tables.Sheet;

/** A cell or a heading, as the engine names it in a problem. A heading has its number as both row and column. */
export type Place = Pick<tables.Problem, "grid" | "row" | "column">;

/** The tables that have one number for each label. */
export type Line = "start" | "end" | "unseen";

export const isLine = (grid: Place["grid"]): grid is Line => grid === "start" || grid === "end" || grid === "unseen";

export const idOf = ({ grid, row, column }: Place): string => `${grid} ${row} ${column}`;

export function placeOf(id: string | undefined): Place | undefined {
  const [grid, row, column] = id?.split(" ") ?? [];
  return grid ? { grid: grid as Place["grid"], row: Number(row), column: Number(column) } : undefined;
}

export const tokensOf = (text: string): string[] => text.match(/\S+/g) ?? [];

const blanks = ({ labels }: Sheet): string[] => labels.map(() => "");
const isBlank = (cells: readonly string[]): boolean => cells.every((text) => text === "");
const replaced = <T>(list: readonly T[], at: number, item: T): T[] => list.map((old, i) => (i === at ? item : old));
const without = <T>(list: readonly T[], at: number): T[] => list.filter((_, i) => i !== at);

/** The heading of each row of emissions. */
export const rowNames = (sheet: Sheet): string[] => (sheet.positions ? tokensOf(sheet.sentence) : sheet.words);

export function textAt(sheet: Sheet, { grid, row, column }: Place): string {
  if (grid === "labels") return sheet.labels[column] ?? "";
  if (grid === "words") return sheet.words[row] ?? "";
  if (isLine(grid)) return sheet[grid]?.[column] ?? "";
  return (grid === "transition" || grid === "emission" ? sheet[grid]?.[row]?.[column] : undefined) ?? "";
}

/** Typing in a table that was left out brings it in, and emptying it leaves it out again. */
export function withText(sheet: Sheet, { grid, row, column }: Place, text: string): Sheet {
  const within = (rows: string[][]): string[][] => replaced(rows, row, replaced(rows[row] ?? [], column, text));
  if (grid === "labels") return { ...sheet, labels: replaced(sheet.labels, column, text) };
  if (grid === "words") return { ...sheet, words: replaced(sheet.words, row, text) };
  if (isLine(grid)) {
    const line = replaced(sheet[grid] ?? blanks(sheet), column, text);
    return { ...sheet, [grid]: isBlank(line) ? undefined : line };
  }
  if (grid === "emission") return { ...sheet, emission: within(sheet.emission) };
  const transition = within(sheet.transition ?? sheet.labels.map(() => blanks(sheet)));
  return { ...sheet, transition: transition.every(isBlank) ? undefined : transition };
}

/** With positions, each token gets a row. A row that has numbers stays even if its token has gone. */
export function withSentence(sheet: Sheet, sentence: string): Sheet {
  if (!sheet.positions) return { ...sheet, sentence };
  const length = Math.max(tokensOf(sentence).length, sheet.emission.findLastIndex((row) => !isBlank(row)) + 1);
  return { ...sheet, sentence, emission: Array.from({ length }, (_, row) => sheet.emission[row] ?? blanks(sheet)) };
}

/** Makes one change to everything that has a cell for each label. */
function byLabel(sheet: Sheet, change: (cells: string[]) => string[]): Sheet {
  const { start, end, unseen, transition, emission } = sheet;
  const lines = { start: start && change(start), end: end && change(end), unseen: unseen && change(unseen) };
  return { ...sheet, ...lines, transition: transition?.map(change), emission: emission.map(change) };
}

export function withNewLabel(sheet: Sheet): Sheet {
  const labels = [...sheet.labels, ""];
  const wider = { ...byLabel(sheet, (cells) => [...cells, ""]), labels };
  return { ...wider, transition: wider.transition && [...wider.transition, blanks(wider)] };
}

export function withoutLabel(sheet: Sheet, label: number): Sheet {
  const narrower = byLabel(sheet, (cells) => without(cells, label));
  const transition = narrower.transition && without(narrower.transition, label);
  return { ...narrower, labels: without(sheet.labels, label), transition };
}

export function withWords(sheet: Sheet, words: string[], row = blanks(sheet)): Sheet {
  const emission = [...sheet.emission, ...words.map(() => row)];
  return { ...sheet, words: [...sheet.words, ...words], emission };
}

export function withoutRow(sheet: Sheet, row: number): Sheet {
  const emission = without(sheet.emission, row);
  if (!sheet.positions) return { ...sheet, emission, words: without(sheet.words, row) };
  if (row >= tokensOf(sheet.sentence).length) return { ...sheet, emission };
  const cut = (text: string): string => without(tokensOf(text), row).join(" ");
  return { ...sheet, emission, sentence: cut(sheet.sentence), gold: cut(sheet.gold) };
}

/** Each token starts from its word's row. A network's numbers are scores, so tables with no numbers yet become those. */
export function withPositions(sheet: Sheet): Sheet {
  const { start, end, unseen, transition, words } = sheet;
  const emission = tokensOf(sheet.sentence).map(
    (token) => sheet.emission[words.indexOf(token)] ?? unseen ?? blanks(sheet),
  );
  const scale = start || end || transition || !emission.every(isBlank) ? sheet.scale : "score";
  return { ...sheet, positions: true, words: [], unseen: undefined, emission, scale };
}

/** Each word keeps the row of its first position. */
export function withoutPositions(sheet: Sheet): Sheet {
  const tokens = tokensOf(sheet.sentence);
  const words = [...new Set(tokens)];
  const emission = words.map((word) => sheet.emission[tokens.indexOf(word)] ?? blanks(sheet));
  return { ...sheet, positions: false, words, emission };
}
