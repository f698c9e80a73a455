// The Race mode: the learning curves of every rule, trained afresh on the same data.

import { type CSSResult, css, html, nothing, svg, type TemplateResult, unsafeCSS } from "lit";
import type { compare } from "../../engine/protocol.ts";
import { type Area, type Point, plot } from "../../kit/figures/plot.ts";
import { asSentence, short, whole } from "../../kit/ui/format.ts";
import { isPresented } from "../../session/cue.ts";
import { ruleEntry } from "../../session/rules.ts";
import type { Session } from "../../session/session.ts";
import { raceStrings as strings, trainingStrings } from "../../strings/compare.ts";
import type { Content, Context } from "../common/mode-view.ts";
import { type Look, legendEntry, lookOf, mark, shapes } from "../common/series.ts";
import { bandPoints, conditionNotes, effortControls, effortOf, range } from "./effort.ts";
import { summary } from "./summary.ts";

type Split = "train" | "test";

const pickedOut = Object.keys(shapes)
  .map((look) => `.body.race:has(tbody tr:hover .is-${look}, :focus-visible + .is-${look}) .lane.is-${look}`)
  .join(",");

export const raceStyles: CSSResult = css`
  .race { --columns: minmax(0, 1fr) auto; }
  .charts { display: grid; gap: 0.8em; }
  .race th .small { display: var(--tools, block); padding-left: 1.6em; line-height: 1.1; }
  .race td .small { display: var(--tools, block); color: var(--muted); font-weight: 400; line-height: 1.1; }
  .race td.reason { max-width: 16em; }
  .curve.warming { stroke-width: 1.2; }
  .handover { fill: var(--surface); stroke: var(--series); stroke-width: 2; }
  .warm-zone { fill: var(--edge); opacity: 0.13; }
  /* Pointing at a rule's row, or tabbing to it, picks out its curves. */
  .race:has(tbody tr:hover, tbody :focus-visible) .lane { opacity: 0.15; }
  ${unsafeCSS(pickedOut)} { opacity: 1; }
  @container view (width < 72em) {
    .race :is(th, td) { padding-block: 0; }
  }
  @container lab (width < 560px) {
    .race table { font-size: max(0.9em, var(--least)); }
  }
  @container lab (width >= 900px) {
    .charts { grid-auto-columns: minmax(0, 1fr); grid-auto-flow: column; }
  }
`;

const idOf = (lane: compare.Lane): string => lane.parameters.rule ?? "";
const nameOf = (session: Session, rule?: string): string => ruleEntry(session, rule)?.short ?? "";

function curve(area: Area, lane: compare.Lane, split: Split, order: number, look: Look): TemplateResult {
  const points = lane[split].map(({ mean }, i): Point => [lane.steps[i] ?? 0, mean]);
  const handover = lane.steps.indexOf(lane.warmSteps);
  const [step, loss] = points[handover] ?? [0, 0];
  // Staggered, so that rules which run together keep their marks apart.
  const marked = points.filter((_, i) => i > handover && i % 8 === order);
  return svg`<g class="lane is-${look}">
    <path class="curve warming" d=${area.through(points.slice(0, handover + 1))}></path>
    <path class="curve" d=${area.through(points.slice(handover))}></path>
    ${marked.map(([x, y]) => mark(look, area.x(x), area.y(y)))}
    ${handover > 0 ? svg`<circle class="handover" r="5" cx=${area.x(step)} cy=${area.y(loss)}></circle>` : nothing}
  </g>`;
}

/** The untrained loss would flatten everything else, so the axis stops at what is left after the first steps. */
function ceiling(lanes: readonly compare.Lane[]): number {
  const heights = (from: (lane: compare.Lane) => number): number[] =>
    lanes.flatMap((lane) =>
      [lane.train, lane.test].flatMap((split) => split.slice(from(lane)).map(({ high }) => high)),
    );
  const settled = ({ steps, warmSteps }: compare.Lane): number =>
    Math.min(Math.floor(steps.length / 5), warmSteps > 0 ? steps.indexOf(warmSteps) : steps.length);
  return 1.3 * Math.max(0, ...heights(settled)) || Math.max(0, ...heights(() => 0)) || 1;
}

function chart({ session, size }: Context, { lanes }: compare.Results, split: Split): TemplateResult {
  const shown = lanes.filter((lane) => !lane.failure && !session.view.hiddenCurves.includes(idOf(lane)));
  const warm = Math.max(0, ...shown.map(({ warmSteps }) => warmSteps));
  const band = (area: Area, lane: compare.Lane): TemplateResult =>
    svg`<g class="lane is-${lookOf(session, idOf(lane))}"><path class="band" d=${area.through(bandPoints(lane.steps, lane[split]))}></path></g>`;
  return plot({
    size,
    label: strings.chart(trainingStrings[split]),
    x: { title: strings.steps, domain: [0, Math.max(1, ...lanes.flatMap(({ steps }) => steps))], format: whole },
    y: { title: trainingStrings[split], domain: [0, ceiling(shown)] },
    inside: (area) => [
      svg`<rect class="warm-zone" width=${area.x(warm)} height=${area.height}></rect>`,
      shown.map((lane) => band(area, lane)),
      shown.map((lane) => curve(area, lane, split, lanes.indexOf(lane), lookOf(session, idOf(lane)))),
    ],
    over: ({ x }) => (warm > 0 ? svg`<text class="tag" x=${x(warm) + 4} y="13">← ${strings.warm}</text>` : nothing),
  });
}

const final = (lane: compare.Lane, split: Split): number => lane[split].at(-1)?.mean ?? Number.POSITIVE_INFINITY;

function leaders(lanes: readonly compare.Lane[], split: Split): compare.Lane[] {
  const lowest = Math.min(...lanes.map((lane) => final(lane, split)));
  return lanes.filter((lane) => !lane.failure && final(lane, split) <= lowest * (1 + 1e-12));
}

function finalTable(session: Session, { lanes }: compare.Results, splits: readonly Split[]): TemplateResult {
  const loss = (lane: compare.Lane, split: Split): unknown => {
    const spread = lane[split].at(-1);
    if (!spread) return nothing;
    return html`<td class=${leaders(lanes, split).includes(lane) ? "best" : ""}>
      ${short(spread.mean)} <span class="small">${range(spread)}</span>
    </td>`;
  };
  const warm = ({ warmSteps, warmRule }: compare.Lane): TemplateResult =>
    warmSteps > 0
      ? html`<td>${strings.warmSteps(whole(warmSteps))} <span class="small">${strings.by(nameOf(session, warmRule))}</span></td>`
      : html`<td class="muted">${strings.noWarm}</td>`;
  const row = (lane: compare.Lane): TemplateResult => html`<tr>
    <th scope="row">${legendEntry(session, idOf(lane), nameOf(session, idOf(lane)))}
      <span class="small muted">${summary(session, lane.parameters)}</span></th>
    ${
      lane.failure
        ? html`<td class="reason" colspan=${splits.length + 1}>${lane.diverged ? trainingStrings.diverged : strings.refused}</td>`
        : [splits.map((split) => loss(lane, split)), warm(lane)]
    }
  </tr>`;
  const headings = [strings.final, ...splits.map((split) => trainingStrings.short[split]), strings.warm];
  return html`<div class="scroll" tabindex="0" role="group" aria-label=${strings.final}><table>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${lanes.map(row)}</tbody>
  </table></div>`;
}

function curveTable(session: Session, { lanes }: compare.Results, split: Split): TemplateResult {
  const steps = [...new Set(lanes.flatMap((lane) => lane.steps))].sort((a, b) => a - b);
  const cell = (lane: compare.Lane, step: number): TemplateResult => {
    const spread = lane[split][lane.steps.indexOf(step)];
    return html`<td>${spread ? short(spread.mean) : ""}</td>`;
  };
  return html`<table><caption>${trainingStrings[split]}</caption>
    <thead><tr><th scope="col">${strings.step}</th>${lanes.map((lane) => html`<th scope="col">${nameOf(session, idOf(lane))}</th>`)}</tr></thead>
    <tbody>${steps.map((step) => html`<tr><th scope="row">${whole(step)}</th>${lanes.map((lane) => cell(lane, step))}</tr>`)}</tbody>
  </table>`;
}

/** All seven rules and the baseline, trained afresh, on the same data in the same order. */
export function drawRace(context: Context): Content {
  const { session, query } = context;
  const controls = effortControls(context);
  const raced = query.figure({ method: "compareRace", params: effortOf(context), lasting: true });
  if (!raced) return { controls };
  const presented = isPresented(session.state);
  const results = presented ? { ...raced, lanes: raced.lanes.filter((lane) => !lane.failure || lane.diverged) } : raced;
  const heldOut = results.test.used > 0;
  const both: Split[] = heldOut ? ["train", "test"] : ["train"];
  const splits = presented ? both.slice(-1) : both;
  const winners = leaders(results.lanes, heldOut ? "test" : "train").map((lane) => nameOf(session, idOf(lane)));
  return {
    controls,
    lead: strings.lead(winners, heldOut),
    body: html`<div class="charts">${splits.map((split) => chart(context, results, split))}</div>
      ${finalTable(session, results, splits)}`,
    notes: [
      ...new Set(results.lanes.map(({ failure, diverged }) => failure && !diverged && `${asSentence(failure)}.`)),
      new Set(results.lanes.flatMap(({ steps }) => steps.slice(-1))).size > 1 && strings.uneven,
      results.lanes.some((lane) => !lane.failure && ruleEntry(session, idOf(lane))?.counts) && strings.baseline,
      ...conditionNotes(context, results),
      !presented && results.lanes.some(({ warmSteps }) => warmSteps > 0) && strings.warmNote,
      !heldOut && strings.noTest,
    ],
    table: html`${splits.map((split) => curveTable(session, results, split))}`,
  };
}
