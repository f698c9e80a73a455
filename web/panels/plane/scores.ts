// The table beside the plane: each class's arrow, its score for the step's point, and its part in the step.

import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import { brief, percent, short } from "../../kit/ui/format.ts";
import { gridKeys } from "../../kit/ui/grid-keys.ts";
import { together, trimmed } from "../../kit/ui/sums.ts";
import type { Session } from "../../session/session.ts";
import { planeStrings as strings } from "../../strings/plane.ts";
import { trellisStrings } from "../../strings/trellis.ts";
import { roleName } from "../common/cast.ts";
import type { Moment } from "./moment.ts";
import { sign, written } from "./shapes.ts";

export const scoreStyles: CSSResult = css`
  table { width: 100%; table-layout: fixed; white-space: nowrap; }
  th, td { padding: 0 0.3em; font-weight: 400; text-align: left; }
  thead th { color: var(--muted); }
  thead .label { width: 3.3em; }
  thead .weights { width: 7.6em; }
  thead .score { width: 5em; }
  tbody tr { height: 2.75em; cursor: default; }
  tbody :is(th, td) { border-top: 1px solid var(--line); line-height: 1.15; }
  tbody th, td.score { font-size: 1.25em; font-weight: 650; }
  tr.lit { background: var(--lit); }
  .score { text-align: right; }
  .part { padding: 0 0 0 0.7em; }
  .part b { display: block; color: var(--role); font-weight: 620; }
  .lit .part b { color: var(--ink); }
  td small { display: block; font-size: max(0.72em, var(--least)); font-weight: 400; }
  td.weights b { display: block; color: var(--role); }
  .lit td.weights b { color: var(--ink); }
  .part .swatch { width: 1em; margin-right: 0.3em; }
  /* Without room for a column, the arrow and what is added to it go under the score. */
  @container side (width < 25em) {
    table, thead, tbody { display: block; }
    tr { display: grid; grid-template: "label score part" "arrow arrow arrow" / 2.6em 7em minmax(0, 1fr); align-content: center; align-items: center; }
    th, td { padding: 0; }
    thead .weights { display: none; }
    thead .label { width: auto; }
    tbody tr { height: auto; min-height: 2.75em; border-top: 1px solid var(--line); }
    tbody :is(th, td) { border: 0; }
    .score { grid-area: score; }
    td.score small { display: inline; }
    .part { grid-area: part; }
    td.weights { display: flex; flex-wrap: wrap; grid-area: arrow; column-gap: 0.3em; }
  }
  @container side (width < 14em) {
    tr { grid-template: "label score" "part part" "arrow arrow" / 2.6em minmax(0, 1fr); }
    tbody tr { min-height: 5em; align-content: start; }
    .part { padding: 0; }
    thead .part { text-align: right; }
  }
`;

/** A multiple with its sign, in few digits, but never rounded to 0. */
const multiple = (value: number): string =>
  `${value > 0 ? "+" : "−"} ${Number(Math.abs(value).toPrecision(Math.abs(value) < 0.1 ? 2 : 3))}`;

export function scores(session: Session, moment: Moment): TemplateResult {
  const { step, facts, beat, scored, roles, shares, pulling, lit, example = -1 } = moment;
  const state = beat === 4 ? step.after : step.before;
  const texts = together(state.scores).texts.map(trimmed);
  const tiny = state.arrows.flat().every((value) => Math.abs(value) < 0.1);
  const weight = (value: number): string => (tiny && value !== 0 ? short(value) : brief(value));
  const point = step.points[example];
  const row = (name: string, label: number): TemplateResult => {
    const listener = session.pointer.listener({ output: [label] });
    const [x = 0, y = 0] = state.arrows[label] ?? [];
    const [pull, chance] = [pulling && step.pulls?.[label], shares ? state.chances?.[label] : undefined];
    return html`<tr class=${label === lit ? "lit" : ""}
      @pointerenter=${listener} @pointerleave=${listener} @focusin=${listener} @focusout=${listener} @click=${listener}>
      <th scope="row" tabindex=${label === 0 ? 0 : -1}>${sign(label)} ${name}</th>
      <td class="weights"><span>${strings.at(weight(x), weight(y))}</span>
        ${pull ? html`<b class="role-${pull > 0 ? facts.toward : facts.away}">${strings.pull(multiple(pull))}</b>` : nothing}</td>
      <td class="score">${scored ? texts[label] : point ? "?" : nothing}
        ${chance === undefined ? nothing : html`<small title=${trellisStrings.roles.expected ?? ""}>${percent(chance)}</small>`}</td>
      <td class="part">${roles[label]?.map((role) => html`<b class="role-${role}"><span class="swatch"></span>${roleName(role, facts, beat)}</b>`)}</td>
    </tr>`;
  };
  return html`<table class=${point ? "scored" : ""} aria-label=${strings.scores} @keydown=${gridKeys}>
    <thead><tr>
      <th class="label" scope="col">${strings.columns.label}</th><th class="weights" scope="col">${strings.columns.arrow}</th>
      ${point ? html`<th class="score" scope="col" title=${strings.scoreHint}>${strings.columns.score}</th>` : html`<td></td>`}
      <td class="part muted">${point ? strings.point(written(point)) : nothing}</td>
    </tr></thead>
    <tbody>${session.state.info?.labels.map(row)}</tbody>
  </table>`;
}
