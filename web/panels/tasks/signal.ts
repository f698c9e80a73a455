// Draws a signal, with a bracket under it for each segment.

import { type CSSResult, css, html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { tasks } from "../../engine/protocol.ts";
import { short } from "../../kit/ui/format.ts";
import { segmentStrings as strings } from "../../strings/tasks.ts";
import { laneHeight, laneNames } from "./lanes.ts";

export const signalStyles: CSSResult = css`
  .level { fill: var(--edge); opacity: 0.6; }
  .level.in { fill: var(--ink); opacity: 0.8; }
  .free { fill: var(--gold); opacity: 0.16; }
  .zero { stroke: var(--edge); }
  .probe { fill: var(--accent); opacity: 0.18; }
  .inside { fill: var(--rival); opacity: 0.45; shape-rendering: crispEdges; }
  .plate { fill: var(--surface); }
  text.role { fill: var(--role); font-weight: 620; }
  .arriving { animation: arrive 450ms ease-out both; }
  @keyframes arrive { from { clip-path: inset(-9px 100% -9px -9px); } to { clip-path: inset(-9px); } }
`;

export interface Named extends tasks.Stretch {
  name: string;
  lane: number;
  /** It draws itself from left to right. */
  arriving: boolean;
}

export interface SignalModel {
  segment: tasks.Segment;
  /** The segments that are drawn. */
  stretches: readonly Named[];
  /** The right answer, once it has been told. */
  gold: tasks.Stretch | undefined;
  lanes: number;
  /** Keeps a lane for the chance that each frame is inside, whether or not `segment` has it yet. */
  shares: boolean;
  /** The span being pointed at, on the map or in another view. */
  probe: { onset: number; offset: number } | undefined;
  width: number;
  height: number;
}

const [gutter, footer, tickEvery] = [laneNames + 6, 20, 8];

type Scale = (boundary: number) => number;

function channel(
  { segment: { frames, channels }, gold }: SignalModel,
  index: number,
  x: Scale,
  height: number,
): unknown {
  const values = frames.map((frame) => frame[index] ?? 0);
  const [low, high] = [Math.min(-0.5, ...values), Math.max(1.5, ...values)];
  const y = (value: number): number => (index + (0.94 * (high - value)) / (high - low) + 0.03) * height;
  const bar = (value: number, frame: number): SVGTemplateResult =>
    svg`<rect class="level ${gold && frame >= gold.onset && frame < gold.offset ? "in" : ""}" x=${x(frame + 0.12)}
      y=${y(Math.max(0, value))} width=${x(0.76) - x(0)} height=${Math.abs(y(value) - y(0))}></rect>`;
  return svg`${values.map(bar)}<path class="zero" d="M${x(0)} ${y(0)}H${x(values.length)}"></path>
    <text class="name" x=${gutter - 6} y=${y(0.5)}>${channels[index]}</text>`;
}

/** A bracket under the signal, whose arms rise through it. */
function bracket(
  { role, name, onset, offset, arriving }: Named,
  x: Scale,
  y: number,
  shift: number,
): SVGTemplateResult {
  const [left, right] = [x(onset) + shift, x(offset) - shift];
  const text = strings.span(onset, offset);
  const inside = right - left > 58;
  const middle = inside ? (left + right) / 2 : left - x(0) > 50 ? left - 26 : right + 26;
  return svg`<g class="stretch role-${role} ${arriving ? "arriving" : ""}">
    <path class="path arm" d="M${left} ${y}V2M${right} ${y}V2"></path><path class="path" d="M${left} ${y}H${right}"></path>
    <text class="name role" x=${gutter - 6} y=${y}>${name}</text>
    <rect class="plate" x=${middle - 23} y=${y - 7} width="46" height="14" rx="4"></rect>
    <text class="role" x=${middle} y=${y}>${text}</text></g>`;
}

function insideLane(inside: readonly number[], x: Scale, y: number): SVGTemplateResult {
  return svg`<g class="role-expected"><title>${strings.insideHint}</title>
    <text class="name role" x=${gutter - 6} y=${y}>${strings.inside}</text>
    ${inside.map((chance, frame) => svg`<rect class="inside" x=${x(frame)} y=${y - chance * 8} width=${x(1) - x(0)} height=${chance * 16}></rect>`)}</g>`;
}

/** The signal's channels as bars, over a bracket for each segment. */
export function signal(model: SignalModel): TemplateResult {
  const { segment, stretches, gold, lanes, shares, probe, width, height } = model;
  const { frames, channels, tolerance, inside } = segment;
  const x: Scale = (boundary) => gutter + (boundary / frames.length) * (width - gutter - 10);
  const axis = height - footer;
  const plot = axis - laneHeight * (lanes + (shares ? 1 : 0)) - 2;
  const lane = (row: number): number => plot + (row + 0.5) * laneHeight;
  const band = (kind: string, from: number, to: number): SVGTemplateResult =>
    svg`<rect class=${kind} x=${x(from)} width=${x(to) - x(from)} height=${axis}></rect>`;
  const ticks = Array.from({ length: Math.floor(frames.length / tickEvery) + 1 }, (_, tick) => tick * tickEvery);
  return html`<svg class="signal" viewBox="0 0 ${width} ${height}" aria-hidden="true">
    ${gold && [gold.onset, gold.offset].map((boundary) => band("free", boundary - tolerance, boundary + tolerance))}
    ${probe ? band("probe", probe.onset, probe.offset) : nothing}
    ${channels.map((_, index) => channel(model, index, x, plot / channels.length))}
    ${stretches.map((stretch) => keyed(stretch.role, bracket(stretch, x, lane(stretch.lane), stretch.lane * 1.8)))}
    ${inside ? insideLane(inside, x, lane(lanes)) : nothing}
    ${ticks.map((tick) => svg`<path class="zero" d="M${x(tick)} ${axis}v4"></path><text x=${x(tick)} y=${axis + 11}>${tick}</text>`)}
    ${svg`<path class="zero" d="M${x(0)} ${axis}H${x(frames.length)}"></path>
      <text class="name" x=${gutter - 12} y=${axis + 11}>${strings.frame}</text>`}
  </svg>`;
}

export function signalTable({ frames, channels }: tasks.Segment, stretches: readonly Named[]): TemplateResult {
  return html`<div class="unseen">
    <ul>${stretches.map(({ name, onset, offset }) => html`<li>${name}: ${strings.span(onset, offset)}</li>`)}</ul>
    <table><caption>${strings.signal}</caption>
      <tr>${[strings.frame, ...channels].map((name) => html`<th scope="col">${name}</th>`)}</tr>
      ${frames.map((values, frame) => html`<tr><th scope="row">${frame}</th>${values.map((value) => html`<td>${short(value)}</td>`)}</tr>`)}
    </table>
  </div>`;
}
