// The mode that maps one loss over a plane of weights, with the run's path across it.

import { type CSSResult, css, html, nothing, svg, type TemplateResult } from "lit";
import type { landscape, rules } from "../../engine/protocol.ts";
import { type Area, type Axis, type Point, plot } from "../../kit/figures/plot.ts";
import { exact, percent, precise, short, whole } from "../../kit/ui/format.ts";
import { printSum, together } from "../../kit/ui/sums.ts";
import { changeOptions } from "../../session/actions.ts";
import type { Session } from "../../session/session.ts";
import { landscapeStrings, planeStrings as strings } from "../../strings/landscape.ts";
import { select, weightTitle } from "../common/controls.ts";
import type { Content, Context } from "../common/mode-view.ts";
import { contourMap } from "./contours.ts";
import { sampleNotes, weightPicker, zoomButtons } from "./controls.ts";

export const planeStyles: CSSResult = css`
  .plane { --columns: minmax(0, 1fr) 20em; }
  .route { fill: none; stroke: var(--rival); stroke-width: 3; stroke-linecap: round; stroke-linejoin: round; }
  .route.ahead { stroke-width: 2.2; stroke-dasharray: 0.1 5; }
  .place { fill: var(--rival); stroke: var(--surface); stroke-width: 1.5; }
  .place.shadow { fill: color-mix(in srgb, var(--rival) 25%, var(--surface)); stroke: var(--rival); stroke-width: 2; stroke-dasharray: 3 2.5; }
  .place.star { fill: var(--ink); }
  .side ul { margin: 0; padding: 0; list-style: none; }
  .side button { justify-self: start; }
`;

const offeredLambda = 0.01;
/** Half the width of the words at the run's dot, and the height of a line of them. */
const [tagRoom, tagLine] = [80, 16];
const star = "M0-11 3-4 10.5-3.4 4.8 1.5 6.5 9 0 5-6.5 9-4.8 1.5-10.5-3.4-3-4z";

function axisOf(session: Session, { weight, share, from, to }: landscape.Axis, index: number): Axis {
  return {
    title: weight ? weightTitle(session, weight) : strings.component(index + 1, percent(share)),
    domain: [from, to],
  };
}

/** The weights are off the plane by more than rounding, so their dot is only a shadow. */
const isShadow = ({ here }: landscape.Map): boolean => here.away > 1e-6;

/** The losses at the run's weights and at their shadow, and the optimum's with the gap to it, all at one precision. */
function readings({ here, optimum }: landscape.Map): { own: string; shadow: string; gap: string[]; rounded: boolean } {
  const values = [here.loss, here.onPlane];
  const { texts, rounded } = optimum
    ? printSum([...values, optimum.now, optimum.objective], optimum.gap, [0, 0, 1, -1], 3)
    : together(values);
  const [own = "", shadow = "", ...gap] = texts;
  return { own, shadow, gap, rounded };
}

/** The run's dot, with the loss that the contours have under it and, if that is another, its true loss. */
function present(area: Area, map: landscape.Map): TemplateResult {
  const { own, shadow } = readings(map);
  const [x, y, step] = [area.x(map.now[0]), area.y(map.now[1]), whole(map.step)];
  const lines = isShadow(map) ? [strings.shadow(step, shadow), strings.trueLoss(own)] : [strings.now(step, own)];
  const anchor = x < tagRoom ? "start" : x > area.width - tagRoom ? "end" : "middle";
  const top = y < tagLine * (lines.length + 1) ? 22 : 3 - tagLine * lines.length;
  return svg`<g class="now" transform="translate(${x} ${y})"><circle class="place ${isShadow(map) ? "shadow" : ""}" r="7"></circle>
    ${lines.map((line, i) => svg`<text class="tag" y=${top + tagLine * i} text-anchor=${anchor}>${line}</text>`)}</g>`;
}

function journey(area: Area, map: landscape.Map): TemplateResult {
  const { path, step, now, optimum } = map;
  const taken = [...path.filter((point) => point.step < step).map(({ at }) => at), now];
  const ahead = [now, ...path.filter((point) => point.step > step).map(({ at }) => at)];
  const shift = ([x, y]: Point): string => `translate(${area.x(x)} ${area.y(y)})`;
  const start = taken.length > 1 && taken[0];
  return svg`<path class="route ahead" d=${area.through(ahead)}></path><path class="route" d=${area.through(taken)}></path>
    ${start ? svg`<g transform=${shift(start)}><path class="place" d="M-5-5h10v10h-10z"></path><text class="tag" x="-9" y="4" text-anchor="end">${strings.start}</text></g>` : nothing}
    ${
      optimum
        ? svg`<path class="marker dashed" d=${area.through([now, optimum.at])}></path>
          <g transform=${shift(optimum.at)}><path class="place star" d=${star}></path><text class="tag" y="24" text-anchor="middle">${strings.optimum}</text></g>`
        : nothing
    }
    ${present(area, map)}`;
}

const nameOf = ({ loss, optimum }: landscape.Map): string =>
  strings.name(loss, loss === "log" && optimum !== undefined);

function chart({ session, size }: Context, map: landscape.Map): TemplateResult {
  const busy = [map.now, map.optimum?.at ?? map.now, ...map.path.map(({ at }) => at)];
  return plot({
    size,
    label: strings.chart(nameOf(map)),
    x: axisOf(session, map.axes[0], 0),
    y: axisOf(session, map.axes[1], 1),
    inside: (area) => {
      const avoid = busy.map(([x, y]): Point => [area.x(x), area.y(y)]);
      const [x, y] = [area.x(map.now[0]), area.y(map.now[1]) - 1.5 * tagLine];
      avoid.push([x - tagRoom / 2, y], [x, y], [x + tagRoom / 2, y]);
      return [contourMap(area, { ...map, terraced: map.loss === "task" }, avoid), journey(area, map)];
    },
  });
}

function gap(map: landscape.Map, { lambda, distance, converged, gradient }: landscape.Optimum): TemplateResult {
  const printed = readings(map);
  const [now = "", objective = "", gap = ""] = printed.gap;
  const row = (title: string, text: string, look = ""): TemplateResult =>
    html`<tr><th scope="row" class=${look}>${title}</th><td class=${look}>${text}</td></tr>`;
  return html`<h2>${strings.gapTitle}</h2><p class="muted small">${strings.objective(exact(lambda))}</p>
    <table class="gap">
      ${row(strings.at(whole(map.step)), now)}${row(strings.atOptimum, objective)}${row(strings.gap(printed.rounded), gap, "best")}${row(strings.distance, precise(distance))}
    </table>
    ${converged ? nothing : html`<p class="small">${strings.unconverged(precise(gradient))}</p>`}`;
}

function side({ session }: Context, map: landscape.Map): TemplateResult {
  const { optimum, noOptimum, step, path, values, here } = map;
  const entry = (look: string, title: string): TemplateResult =>
    html`<li class="row"><svg class="key" viewBox="0 -7 42 14" aria-hidden="true"><path class="route ${look}" d="M2 0h38"></path></svg>${title}</li>`;
  // Training refuses ηλ above 1.
  const lambda = Math.min(offeredLambda, Number((0.5 / (session.state.info?.options.eta ?? 1)).toPrecision(1)));
  return html`<div class="side scroll" tabindex="0" role="group" aria-label=${strings.key}>
    <ul>${entry("", strings.taken)}${path.some((point) => point.step > step) ? entry("ahead", strings.ahead) : nothing}</ul>
    ${isShadow(map) ? html`<p>${strings.offPlane(whole(step), precise(here.away))}</p>` : nothing}
    <p>${strings.span(precise(Math.min(...values)), precise(Math.max(...values)))}</p>
    ${optimum ? gap(map, optimum) : html`<p class="muted">${strings.noOptimum[noOptimum ?? "rule"]}</p>`}
    ${noOptimum === "lambda" ? html`<button class="primary" @click=${() => changeOptions(session, { lambda })}>${strings.setLambda(exact(lambda))}</button>` : nothing}
  </div>`;
}

function tables(map: landscape.Map): TemplateResult {
  const { side, values, axes, path } = map;
  const picked = Array.from({ length: 7 }, (_, i) => Math.round((i * (side - 1)) / 6));
  const position = ({ from, to }: landscape.Axis, index: number): string =>
    short(from + ((to - from) * index) / (side - 1));
  const row = (j: number): TemplateResult =>
    html`<tr><th scope="row">${position(axes[1], j)}</th>${picked.map((i) => html`<td>${short(values[j * side + i] ?? 0)}</td>`)}</tr>`;
  return html`<table><caption>${strings.grid(nameOf(map))}</caption>
      <thead><tr><td></td>${picked.map((i) => html`<th scope="col">${position(axes[0], i)}</th>`)}</tr></thead>
      <tbody>${picked.toReversed().map(row)}</tbody>
    </table>
    <table><caption>${strings.path}</caption>
      <thead><tr>${[strings.step, ...strings.pickers].map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
      <tbody>${path.map(({ step, at }) => html`<tr><th scope="row">${whole(step)}</th>${at.map((value) => html`<td>${short(value)}</td>`)}</tr>`)}</tbody>
    </table>`;
}

/** Contours of one loss over two weights or the run's principal components, with the run's path. */
export function drawPlane(context: Context): Content {
  const { session, query } = context;
  const { axes, weights, zoom, loss = session.rule?.surrogate ?? "task" } = session.view.landscape;
  const map = query.figure({ method: "landscapePlane", params: { loss, axes, weights, zoom } });
  const losses = Object.entries(landscapeStrings.losses) as [rules.LossName, string][];
  const kinds = (["components", "weights"] as const).map((id) => [id, strings.kinds[id]] as const);
  const pickers = strings.pickers.map((label, i) => weightPicker(context, i, label, map?.axes[i]?.weight));
  const controls = html`${select(strings.loss, losses, loss, (loss) => session.show({ landscape: { loss } }))}
    ${select(strings.axes, kinds, axes, (axes) => session.show({ landscape: { axes, zoom: 0 } }))}
    ${axes === "weights" || map?.straight ? pickers : nothing}${zoomButtons(context)}`;
  if (!map) return { controls };
  return {
    controls,
    lead: strings.lead(nameOf(map)),
    body: html`${chart(context, map)}${side(context, map)}`,
    notes: [
      ...sampleNotes(map.examples, map.noise),
      map.path.length === 0 ? strings.noPath : map.straight && strings.straight,
      strings.through(map.optimum !== undefined),
    ],
    table: tables(map),
  };
}
