// A table of weights, coloured by value, whose cells can be picked with the pointer or the keyboard.

import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import type { rules, step } from "../../engine/protocol.ts";
import { weightStrings as strings } from "../../strings/weights.ts";
import { heatClass, share, short, whole } from "../ui/format.ts";
import { gridKeys } from "../ui/grid-keys.ts";
import { placedRows } from "../ui/long-table.ts";

export interface HeatMap {
  /** Heads the column of row names. */
  title: string;
  columns: readonly string[];
  /** Blank columns after those, to line up with a wider map. */
  padding?: number;
  rows: readonly step.Row[];
  /** Where `rows` lie in a longer table. */
  from?: number;
  total?: number;
  name: (row: step.Row) => string;
  largest: number;
  /** The most that a cell has room for. */
  decimals: number;
  /** The answer that moves a weight. */
  mover: (column: number, rises: boolean) => rules.Role;
  /** The picked cell's column in a row, or −1. */
  picked: (row: step.Row) => number;
  pick: (row: step.Row, column: number) => void;
  /** Shows the weights after the step, in place of those before it. */
  after: boolean;
  lit: (row: step.Row, column: number) => boolean;
  /** Hears of the pointer and the focus coming to a cell, and leaving it. */
  point: (row: step.Row, column: number, event: Event) => void;
}

/** More columns than this get smaller numbers. */
const roomyColumns = 6;

export const heatMapStyles: CSSResult = css`
  .map { width: 100%; table-layout: fixed; font-variant-numeric: normal; }
  .map.tight :is(td.heat, thead th + th > *) { font-size: max(0.8em, var(--least)); letter-spacing: -0.03em; }
  @container lab (width < 560px) { .map.map td.heat { font-size: max(0.8em, var(--least)); } }
  .map th, .map td { height: calc(24em / 14); padding: 0; line-height: 1; }
  .map thead { position: sticky; top: 0; z-index: 1; background: var(--surface); }
  .map thead th { color: var(--muted); font-weight: 500; }
  .map th > * { display: block; padding: 0.2em 1px; font-size: max(0.9em, var(--least)); }
  .map tr > th:first-child { width: var(--names, 6.5em); padding-right: 0.5em; text-align: right; }
  .map tbody th { color: var(--muted); font-weight: 400; }
  .map tbody th.active { color: var(--ink); font-weight: 600; }
  .map td.heat {
    border: 1px solid var(--surface);
    border-radius: 5px;
    background: var(--heat);
    text-align: center;
    white-space: nowrap;
    cursor: pointer;
  }
  .map td.heat { height: auto; font-size: max(0.9em, var(--least)); }
  .map td.heat.tally { line-height: 0.95; white-space: normal; word-spacing: 0.45em; }
  .tally .count { font-weight: 650; white-space: nowrap; }
  .tally .share { font-size: max(0.85em, var(--least)); font-weight: 400; }
  .map td.moved { outline: 2px var(--stroke) var(--role); outline-offset: -3px; font-weight: 650; }
  .map td.moved:is(.role-expected, .role-sample) { outline: 3px solid color-mix(in srgb, var(--role) 45%, transparent); outline-offset: -4px; }
  .map td.heat.lit { background: var(--lit); box-shadow: inset 0 0 0 1px var(--lit-ink); }
  .map td.heat:hover { box-shadow: inset 0 0 0 1px var(--accent); }
  .map td.heat[aria-selected] { background: var(--ink); color: var(--surface); }
  .map.map.map td.heat:focus-visible { outline: 3px solid var(--accent); outline-offset: -3px; }
  .map td:not(.moved) .arrow { opacity: 0.55; }
  .map .arrow {
    display: inline-block;
    margin-left: 0.12em;
    border-inline: 0.29em solid transparent;
    vertical-align: 0.1em;
    forced-color-adjust: preserve-parent-color;
  }
  .map .rises { border-bottom: 0.52em solid; }
  .map .falls { border-top: 0.52em solid; }
`;

function cell(map: HeatMap, row: step.Row, value: number, column: number, stop: boolean): TemplateResult {
  const move = row.moves[column] ?? 0;
  const mark = Math.abs(move) > 1 ? `moved role-${map.mover(column, move > 0)}` : "";
  const way = move > 0 ? "rises" : "falls";
  const arrow = move === 0 ? nothing : html`<span class="arrow ${way}" role="img" aria-label=${strings[way]}></span>`;
  const point = (event: Event): void => map.point(row, column, event);
  const tally = row.tallies?.[column];
  const [count = 0, probability = 0] = [tally?.counts, tally?.probabilities].map((pair) => pair?.[map.after ? 1 : 0]);
  const content = tally
    ? html`<span class="count">${whole(count)}${arrow}</span> <span class="share">${share(probability)}</span>`
    : html`${short(value, map.decimals)}${arrow}`;
  return html`<td class="${tally ? `${heatClass(probability, 1)} tally` : heatClass(value, map.largest)} ${mark} ${map.lit(row, column) ? "lit" : ""}" tabindex=${stop ? 0 : -1}
    @pointerenter=${point} @pointerleave=${point} @focusin=${point} @focusout=${point}
    aria-selected=${map.picked(row) === column || nothing} @click=${() => map.pick(row, column)}>${content}</td>`;
}

/** A table of weights, coloured by value, with the cells that a step moves marked. */
export function heatMap(map: HeatMap): TemplateResult {
  // One cell is in the tab order, and arrows reach the rest.
  const stop = map.rows.find((row) => map.picked(row) >= 0) ?? map.rows[0];
  const rows = map.rows.map(
    (row) => html`<tr>
      <th scope="row" class=${row.inExample ? "active" : ""} title=${row.feature}><span class="clip"><bdi>${map.name(row)}</bdi>${row.kind === "emission" ? "" : strings.leadsTo}</span></th>
      ${(map.after ? row.after : row.values).map((value, column) => cell(map, row, value, column, row === stop && column === Math.max(0, map.picked(row))))}
    </tr>`,
  );
  return html`<table class="map ${map.columns.length + (map.padding ?? 0) > roomyColumns ? "tight" : ""}"
    role="grid" aria-label=${map.title} @keydown=${gridKeys}>
    <thead><tr>
      ${[map.title, ...map.columns].map((name) => html`<th scope="col" title=${name}><bdi class="clip">${name}</bdi></th>`)}
      ${Array.from({ length: map.padding ?? 0 }, () => html`<td></td>`)}
    </tr></thead>
    <tbody title=${map.rows[0]?.tallies ? strings.tallyHint : strings.pickHint}>${placedRows(rows, map.from ?? 0, map.total ?? rows.length)}</tbody>
  </table>`;
}
