// Draws a grid of losses as a contour map, with the labels kept clear of the run's path.

import { type ContourMultiPolygon, contours } from "d3-contour";
import { type CSSResult, css, nothing, svg, type TemplateResult } from "lit";
import type { Area, Point } from "../../kit/figures/plot.ts";
import { exact } from "../../kit/ui/format.ts";

/** A square of values, row after row from the bottom left, that fills a plot. */
export interface Grid {
  side: number;
  values: number[];
  /** The values jump, so their contours are not interpolated. */
  terraced: boolean;
}

export const contourStyles: CSSResult = css`
  .level { fill: color-mix(in oklab, var(--positive) var(--depth), var(--surface)); fill-rule: evenodd; stroke: var(--edge); stroke-width: 0.8; }
  .plot text.height { fill: var(--ink); font-size: max(11.5px, var(--least)); }
`;

const levels = 10;
/** A label keeps this many pixels from the edge, and from anything else. */
const clearance = 24;

/** Closer together at the bottom, where the run spends its time. */
function thresholds(values: readonly number[], terraced: boolean): number[] {
  const distinct = [...new Set(values)].sort((a, b) => a - b);
  const [low = 0, high = 0] = [distinct[0], distinct.at(-1)];
  if (terraced && distinct.length <= levels) return distinct.slice(1);
  if (high - low < 1e-9 * Math.max(1, high)) return [];
  const rounded = Array.from({ length: levels }, (_, i) => {
    const rise = (high - low) * ((i + 1) / (levels + 1)) ** 2;
    const unit = 10 ** Math.floor(Math.log10(rise / 2));
    return Math.ceil((low + rise) / unit) * unit;
  });
  return [...new Set(rounded)];
}

function rings({ width, height }: Area, side: number, { coordinates }: ContourMultiPolygon): Point[][] {
  // d3 puts each value at the centre of a unit cell.
  const share = (at = 0): number => (at - 0.5) / (side - 1);
  return coordinates.flat().map((ring) => ring.map(([x, y]): Point => [share(x) * width, (1 - share(y)) * height]));
}

/** The point of a contour that is furthest from what is already drawn, if any has room. */
function labelPlace({ width, height }: Area, outline: readonly Point[], taken: readonly Point[]): Point | undefined {
  let [place, most]: [Point | undefined, number] = [undefined, clearance];
  for (const [x, y] of outline) {
    const fromEdge = Math.min(x, width - x, y, height - y);
    const room = Math.min(1.5 * fromEdge, ...taken.map(([u, v]) => Math.hypot((x - u) / 1.5, y - v)));
    if (room > most) [place, most] = [[x, y], room];
  }
  return place;
}

/** Filled contours, each labelled with its value, away from the pixels in `avoid`. */
export function contourMap(area: Area, grid: Grid, avoid: readonly Point[]): TemplateResult {
  const { side, terraced } = grid;
  // Rounding noise must not split a terrace in two.
  const values = grid.values.map((value) => Number(value.toPrecision(10)));
  const found = contours().size([side, side]).smooth(!terraced).thresholds(thresholds(values, terraced))(values);
  const taken = [...avoid];
  const layers = found.map((contour, i) => {
    const outlines = rings(area, side, contour);
    const place = labelPlace(area, outlines.flat(), taken);
    if (place) taken.push(place);
    const d = outlines.map((ring) => `M${ring.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z`).join("");
    return {
      fill: svg`<path class="level" d=${d} .style=${`--depth:${Math.round((85 * (i + 1)) / found.length)}%`}></path>`,
      label: place
        ? svg`<text class="tag height" x=${place[0]} y=${place[1] + 4} text-anchor="middle">${exact(Number(contour.value.toPrecision(4)))}</text>`
        : nothing,
    };
  });
  return svg`<svg width=${area.width} height=${area.height}>
    <rect class="level" width=${area.width} height=${area.height} .style=${"--depth:0%"}></rect>
    ${layers.map(({ fill }) => fill)}${layers.map(({ label }) => label)}
  </svg>`;
}
