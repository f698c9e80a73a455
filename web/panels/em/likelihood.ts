// The last beat's figure: the log-likelihood after each iteration so far, and dashed after those to come.

import { html, svg, type TemplateResult } from "lit";
import { type Area, type Point, plot } from "../../kit/figures/plot.ts";
import { precise, whole } from "../../kit/ui/format.ts";
import type { Size } from "../../kit/ui/size.ts";
import { emFigures as strings } from "../../strings/em.ts";
import { plannedAt } from "./moves.ts";
import type { Scene } from "./scene.ts";

export function likelihoodFigure({ answer, choices, covered }: Scene, size: Size): TemplateResult {
  const all = answer.logLikelihood.map((value, iteration): Point => [iteration, value]);
  const reached = answer.iteration - (choices.mode === "likelihood" ? 0 : 1);
  // The axis is fitted to what is drawn, or it would give a lesson's answer away.
  const points = covered.curves ? all.slice(0, reached + 1) : all;
  const [low = 0, high = 0, now = 0] = [points[0]?.[1], points.at(-1)?.[1], points[reached]?.[1]];
  // A flat curve's ticks would otherwise need more digits than there is room for.
  const margin = Math.max(0.08 * (high - low), 0.001 * Math.abs(low), 0.1);
  const inside = ({ through }: Area): unknown => svg`<path class="ahead" d=${through(points.slice(reached))}></path>
    <path class="so-far" d=${through(points.slice(0, reached + 1))}></path>`;
  const over = ({ x, y, width }: Area): unknown => {
    const side = x(reached) > 0.8 * width ? -1 : 1;
    const under = y(now) > y(high) + 40;
    return svg`<circle class="now" cx=${x(reached)} cy=${y(now)} r="5"></circle>
      <text class="tag" x=${x(reached) + 9 * side} y=${y(now) + (under ? 5 : 20)} text-anchor=${side < 0 ? "end" : "start"}>${precise(now)}</text>`;
  };
  return html`${plot({
    size,
    label: strings.curve(whole(reached), precise(now)),
    x: { title: strings.axis, domain: [0, plannedAt(answer.iteration)] },
    y: { title: strings.likelihood, domain: [low - margin, high + margin] },
    inside,
    over,
  })}`;
}
