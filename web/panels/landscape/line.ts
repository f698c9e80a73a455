// The mode that plots the task loss, and the losses that stand in for it, along one line of weights.

import { type CSSResult, css, html, nothing, svg, type TemplateResult } from "lit";
import type { landscape } from "../../engine/protocol.ts";
import { type Area, type Point, plot } from "../../kit/figures/plot.ts";
import { asSentence, precise, whole } from "../../kit/ui/format.ts";
import { cueOf } from "../../session/cue.ts";
import { landscapeStrings, lineStrings as strings } from "../../strings/landscape.ts";
import { select, weightTitle } from "../common/controls.ts";
import type { Content, Context } from "../common/mode-view.ts";
import { type Look, legendEntry, lookOf, mark } from "../common/series.ts";
import { sampleNotes, weightPicker, zoomButtons } from "./controls.ts";

export const lineStyles: CSSResult = css`
  .line { --columns: minmax(0, 1fr) 24.5em; }
  /* With few losses and no notes on them, the chart has the whole width. */
  .body.line:has(.brief) { grid-template: minmax(0, 1fr) auto / minmax(0, 1fr); }
  .line tbody :is(th, td) { padding-block: 0.25em 0; border: 0; }
  .line tbody th { font-weight: 600; }
  .line tbody td.reason { padding: 0 0 0.45em; border-bottom: 1px solid var(--line); }
`;

/** Turns points into a staircase: level between them, with each jump halfway. */
function stairs(points: readonly Point[]): Point[] {
  return points.flatMap(([x, y], i): Point[] => {
    const [lastX, lastY] = points[i - 1] ?? [x, y];
    const edge = (lastX + x) / 2;
    return [
      [edge, lastY],
      [edge, y],
      [x, y],
    ];
  });
}

function drawCurve(area: Area, { loss, points }: landscape.Curve, order: number, look: Look): TemplateResult {
  if (loss === "task") {
    const outline = area.through(stairs(points));
    return svg`<g class="is-task"><path class="band" d="${outline}V${area.height}H0Z"></path><path class="curve" d=${outline}></path></g>`;
  }
  const marked = points.filter((_, i) => i % 20 === 4 * order - 2);
  return svg`<g class="is-${look}"><path class="curve" d=${area.through(points)}></path>
    ${marked.map(([x, y]) => mark(look, area.x(x), area.y(y)))}</g>`;
}

function positions({ x, width, height }: Area, { before, after, step }: landscape.Profile): unknown {
  const forward = after >= before;
  const line = (at: number, text: string, onLeft: boolean, look: string): unknown =>
    x(at) < 0 || x(at) > width
      ? nothing
      : svg`<path class="marker ${look}" d="M${x(at)} 0v${height}"></path>
        <text class="tag" x=${x(at) + (onLeft ? -5 : 5)} y="13" text-anchor=${onLeft ? "end" : "start"}>${text}</text>`;
  return [
    line(before, strings.beforeStep(whole(step)), forward, ""),
    after === before ? nothing : line(after, strings.after, !forward, "dashed"),
  ];
}

/** The convex losses climb without end, so the axis stops where the task loss and this step are still clear. */
function ceiling(shown: readonly landscape.Curve[]): number {
  const heights = (curves: readonly landscape.Curve[]): number[] =>
    curves.flatMap(({ points }) => points.map(([, y]) => y));
  const bounded = heights(shown.filter(({ loss }) => loss !== "hinge" && loss !== "log"));
  // With no stairs to keep clear, there is room to see a kink's sloping side.
  const wanted =
    (bounded.length > 0 ? 1.3 : 2.2) * Math.max(...bounded, ...shown.flatMap(({ before, after }) => [before, after]));
  const all = 1.12 * Math.max(0, ...heights(shown));
  return (wanted > 0 ? Math.min(wanted, all) : all) || 1;
}

function chart({ session, size }: Context, profile: landscape.Profile): TemplateResult {
  const { curves, weight } = profile;
  const shown = curves.filter(({ loss, refusal }) => !refusal && !session.view.hiddenCurves.includes(loss));
  const points = curves[0]?.points ?? [];
  return plot({
    size,
    label: strings.chart,
    x: {
      title: weight ? strings.valueOf(weightTitle(session, weight)) : strings.multiples,
      domain: [points[0]?.[0] ?? 0, points.at(-1)?.[0] ?? 1],
    },
    y: { title: strings.y[session.view.landscape.over], domain: [0, ceiling(shown)] },
    inside: (area) => shown.map((curve) => drawCurve(area, curve, curves.indexOf(curve), lookOf(session, curve.loss))),
    over: (area) => positions(area, profile),
  });
}

function legend({ session }: Context, { curves }: landscape.Profile, explains: boolean): TemplateResult {
  const rows = ({ loss, refusal, before, after }: landscape.Curve): TemplateResult => html`<tr>
      <th scope="row">${legendEntry(session, loss, landscapeStrings.losses[loss])}</th>
      ${[before, after].map((value) => html`<td>${refusal ? "–" : precise(value)}</td>`)}
    </tr>
    <tr><td class="reason" colspan="3">${refusal ? asSentence(refusal) : explains ? strings.about[loss] : nothing}</td></tr>`;
  return html`<div class="scroll ${explains ? "" : "brief"}" tabindex="0" role="group" aria-label=${strings.legend}><table>
    <thead><tr>${[strings.loss, strings.before, strings.after].map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
    <tbody>${curves.map(rows)}</tbody>
  </table></div>`;
}

function table({ curves }: landscape.Profile): TemplateResult {
  const drawn = curves.filter(({ refusal }) => !refusal);
  // The task loss has extra points at its edges, so the rows follow another curve's.
  const positions = drawn.at(-1)?.points.filter((_, i) => i % 5 === 0) ?? [];
  const cell = ({ points }: landscape.Curve, at: number): TemplateResult =>
    html`<td>${precise(points.find(([x]) => x === at)?.[1] ?? 0)}</td>`;
  return html`<table>
    <thead><tr><th scope="col">${strings.position}</th>${drawn.map(({ loss }) => html`<th scope="col">${landscapeStrings.losses[loss]}</th>`)}</tr></thead>
    <tbody>${positions.map(([at]) => html`<tr><th scope="row">${precise(at)}</th>${drawn.map((curve) => cell(curve, at))}</tr>`)}</tbody>
  </table>`;
}

/** The five losses along the step's update, or along one weight. */
export function drawLine(context: Context): Content {
  const { session, query } = context;
  const { along, over, zoom, weights } = session.view.landscape;
  const params = { along, weight: weights[0] ?? null, data: over === "data", zoom };
  const profile = query.figure({ method: "landscapeLine", params });
  const alongs = (["update", "weight"] as const).map((id) => [id, strings.alongs[id]] as const);
  const overs = (["example", "data"] as const).map((id) => [id, strings.overs[id]] as const);
  const controls = html`${select(strings.along, alongs, along, (along) => session.show({ landscape: { along, zoom: 0 } }))}
    ${along === "weight" || profile?.still ? weightPicker(context, 0, strings.weight, profile?.weight) : nothing}
    ${select(strings.over, overs, over, (over) => session.show({ landscape: { over } }))}${zoomButtons(context)}`;
  if (!profile) return { controls };
  const [task] = profile.curves;
  const stairsLead = task?.points.every(([, loss]) => loss === task.before) ? strings.flat : strings.lead;
  // A lesson names only the losses that it has taught, and explains them itself.
  const { losses } = cueOf(session.state) ?? {};
  const taught = { ...profile, curves: profile.curves.filter(({ loss }) => losses?.includes(loss) ?? true) };
  return {
    controls,
    lead: losses?.includes("task") === false ? "" : stairsLead,
    body: html`${chart(context, taught)}${legend(context, taught, !losses)}`,
    notes: [
      profile.still && strings.still(whole(profile.step)),
      profile.weight && strings.othersHeld,
      ...sampleNotes(profile.examples, {
        ...profile.noise,
        ...(losses?.includes("probit") === false && { samples: 0 }),
      }),
    ],
    table: table(profile),
  };
}
