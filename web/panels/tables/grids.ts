// Draws the two grids of a sheet. Start is the first row of the transitions and end their last column, as in the books.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { tables } from "../../engine/protocol.ts";
import { control } from "../../kit/ui/elements.ts";
import { bare } from "../../kit/ui/format.ts";
import { icon } from "../../kit/ui/icons.ts";
import { tablesStrings as strings } from "../../strings/tables.ts";
import { idOf, isLine, type Line, type Place, rowNames, withoutLabel, withoutRow } from "./edits.ts";
import { moveByKey } from "./keys.ts";

/** What the grids are drawn from. */
export interface Drawing {
  sheet: tables.Sheet;
  /** Beside Decode, only the numbers can be changed, and what is left out is not drawn. */
  compact: boolean;
  /** The labels of the columns and of the transitions' rows, and the emissions' rows, that are in view. */
  columns: number[];
  from: number[];
  rows: number[];
  /** How the impossible, or else nothing, is written in the scale that is shown. */
  blank: string;
  sums?: tables.Sums;
  /** Whether the cell that Decode is working on reads this one. */
  lit: (place: Place) => boolean;
  text: (place: Place) => string;
  problem: (place: Place) => string | undefined;
  type: (place: Place, text: string) => void;
  change: (sheet: tables.Sheet) => void;
}

/** As much of a long number as its box makes room for. One with an exponent is never cut. */
const leading = (text: string): string => text.replace(/^(-?\d*\.0*[1-9]\d{3})\d{5,}$/, "$1……");

function box(drawing: Drawing, place: Place, name: string): TemplateResult {
  const { grid } = place;
  const leftOut = (isLine(grid) || grid === "transition") && !drawing.sheet[grid];
  const heading = grid === "labels" || grid === "words";
  const [text, problem] = [drawing.text(place), drawing.problem(place)];
  return html`<span class="box ${drawing.lit(place) ? "lit" : ""}" data-text=${heading ? text : leading(text)}><input type="text" size="1" dir=${heading ? "auto" : "ltr"} autocomplete="off" autocapitalize="off" spellcheck="false"
    data-place=${idOf(place)} aria-label=${name} aria-invalid=${!!problem} title=${problem ?? (leftOut ? strings.leftOut : nothing)}
    placeholder=${heading ? strings.unnamed : leftOut ? "–" : drawing.blank} .value=${live(text)}
    @input=${(event: Event) => drawing.type(place, control(event).value)}></span>`;
}

const cell = (drawing: Drawing, place: Place, name: string): TemplateResult =>
  html`<td>${box(drawing, place, name)}</td>`;

function remover({ compact, change }: Drawing, title: string, sheet: () => tables.Sheet): unknown {
  if (compact) return nothing;
  return html`<button class="quiet remove" aria-label=${title} title=${title} @click=${() => change(sheet())}>${icon("close")}</button>`;
}

function lineName(drawing: Drawing, line: Line): TemplateResult {
  const { sheet } = drawing;
  const name = strings.lines[line];
  const leaveOut = sheet[line] && remover(drawing, strings.leaveOut(name), () => ({ ...sheet, [line]: undefined }));
  return html`<span class="name muted">${line === "end" ? [name, leaveOut] : [leaveOut, name]}</span>`;
}

/** The start or the unseen words, as a row. */
function lineRow(drawing: Drawing, grid: Line, name: (label: string) => string, after: unknown): unknown {
  const { sheet, columns, compact } = drawing;
  if (compact && !sheet[grid]) return nothing;
  const cells = columns.map((column) => cell(drawing, { grid, row: 0, column }, name(sheet.labels[column] ?? "")));
  return html`<tr class=${sheet[grid] ? "" : "aside"}><th scope="row">${lineName(drawing, grid)}</th>${cells}${after}</tr>`;
}

const sum = (total: number | undefined): TemplateResult =>
  html`<td class="sum muted small">${total ? bare(total) : nothing}</td>`;

function labelHeading(drawing: Drawing, column: number, editable: boolean): TemplateResult {
  const place = { grid: "labels", row: column, column } as const;
  return html`<th scope="col">${editable ? box(drawing, place, strings.labelName(column + 1)) : html`<bdi>${drawing.sheet.labels[column]}</bdi>`}</th>`;
}

export function transitionGrid(drawing: Drawing): TemplateResult {
  const { sheet, columns, compact, sums } = drawing;
  const { labels } = sheet;
  const ifEnd = (content: unknown): unknown => (compact && !sheet.end ? nothing : content);
  const row = (from: number): TemplateResult => {
    const name = (to = ""): string => strings.link(labels[from] ?? "", to);
    const remove =
      labels.length > 1
        ? remover(drawing, strings.remove(labels[from] ?? ""), () => withoutLabel(sheet, from))
        : nothing;
    return html`<tr><th scope="row"><span class="name">${remove}<bdi>${labels[from]}</bdi></span></th>
      ${columns.map((column) => cell(drawing, { grid: "transition", row: from, column }, name(labels[column])))}
      ${ifEnd(cell(drawing, { grid: "end", row: 0, column: from }, name(strings.lines.end)))}
      ${sums ? sum(sums.transition[from]) : nothing}</tr>`;
  };
  const afterStart = [ifEnd(html`<td></td>`), sums ? sum(sums.start) : nothing];
  return html`<table aria-labelledby="transition" @keydown=${moveByKey}>
    <tr><td></td>${columns.map((column) => labelHeading(drawing, column, !compact))}
      ${ifEnd(html`<th scope="col">${lineName(drawing, "end")}</th>`)}
      ${sums ? html`<th scope="col" class="sum muted small">${strings.sum}</th>` : nothing}</tr>
    ${lineRow(drawing, "start", (label) => strings.link(strings.lines.start, label), afterStart)}
    ${drawing.from.map(row)}
  </table>`;
}

export function emissionGrid(drawing: Drawing): TemplateResult {
  const { sheet, columns, compact, sums } = drawing;
  const { labels, positions } = sheet;
  const names = rowNames(sheet);
  const wordRow = (row: number): TemplateResult => {
    const word = names[row] ?? "";
    const name = positions ? strings.position(word, row + 1) : word;
    const heading =
      compact || positions
        ? html`<bdi>${word}</bdi>`
        : box(drawing, { grid: "words", row, column: row }, strings.wordName(row + 1));
    return html`<tr><th scope="row"><span class="name">${remover(drawing, strings.remove(name), () => withoutRow(sheet, row))}${heading}</span></th>
      ${columns.map((column) => cell(drawing, { grid: "emission", row, column }, strings.emitted(name, labels[column] ?? "")))}</tr>`;
  };
  const totals = sums && !positions && sheet.emission.length > 0;
  return html`<table aria-labelledby="emission" @keydown=${moveByKey}>
    <tr><td></td>${columns.map((column) => labelHeading(drawing, column, false))}</tr>
    ${drawing.rows.map(wordRow)}
    ${positions ? nothing : lineRow(drawing, "unseen", (label) => strings.emitted(strings.lines.unseen, label), nothing)}
    ${totals ? html`<tr><th scope="row" class="sum muted small">${strings.sum}</th>${columns.map((column) => sum(sums.emission[column]))}</tr>` : nothing}
  </table>`;
}
