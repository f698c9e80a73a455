// The axes and frame of a large chart. The caller draws what goes inside.

import { type ScaleLinear, scaleLinear } from "d3-scale";
import { type CSSResult, css, html, nothing, svg, type TemplateResult } from "lit";
import { exact } from "../ui/format.ts";
import type { Size } from "../ui/size.ts";

export type Point = readonly [x: number, y: number];
type Scale = ScaleLinear<number, number>;

export interface Axis {
  title: string;
  domain: readonly [number, number];
  /** Round numbers, unless given. */
  ticks?: readonly number[];
  format?: (value: number) => string;
}

/** The plotting area, in its own pixels. */
export interface Area {
  x: Scale;
  y: Scale;
  width: number;
  height: number;
  /** The `d` of a path through points. */
  through: (points: readonly Point[]) => string;
}

export interface Plot {
  size: Size;
  label: string;
  x: Axis;
  y: Axis;
  /** What is cut off at the edge of the area, and what is drawn over it and is not. */
  inside: (area: Area) => unknown;
  over?: (area: Area) => unknown;
}

export const plotStyles: CSSResult = css`
  .plot text { fill: var(--muted); font-size: max(12.5px, var(--least)); }
  .plot text.title { fill: var(--ink); font-size: max(13.5px, var(--least)); font-weight: 600; }
  .plot text.tag { fill: var(--ink); font-weight: 600; paint-order: stroke; stroke: var(--surface); stroke-width: 3.5; stroke-linejoin: round; }
  .plot .rule { stroke: var(--line); }
  .plot .marker { fill: none; stroke: var(--ink); stroke-width: 1.2; }
  .plot .marker.dashed { stroke-dasharray: 4 4; }
`;

const pad = { left: 46, right: 20, top: 26, bottom: 38 };

/** A figure with titled axes. Its box is always drawn, since that is what gets measured. */
export function plot({ size, label, x: across, y: up, inside, over }: Plot): TemplateResult {
  const [width, height] = [size.width - pad.left - pad.right, size.height - pad.top - pad.bottom];
  if (width <= 0 || height <= 0) return figure(nothing);
  const [x, y] = [scaleLinear(across.domain, [0, width]), scaleLinear(up.domain, [height, 0])];
  const through = (points: readonly Point[]): string =>
    points.map((point, i) => `${i ? "L" : "M"}${x(point[0]).toFixed(1)} ${y(point[1]).toFixed(1)}`).join("");
  const area = { x, y, width, height, through };
  const rows = (up.ticks ?? y.ticks(height / 60)).map(
    (tick) => svg`<line class="rule" x2=${width} y1=${y(tick)} y2=${y(tick)}></line>
      <text x="-7" y=${y(tick) + 4} text-anchor="end">${(up.format ?? exact)(tick)}</text>`,
  );
  const columns = (across.ticks ?? x.ticks(width / 90)).map(
    (tick) => svg`<text x=${x(tick)} y=${height + 17} text-anchor="middle">${(across.format ?? exact)(tick)}</text>`,
  );
  // The inner picture clips. It reaches a little below the axis, so that a line at 0 is whole.
  return figure(html`<svg class="plot" viewBox="0 0 ${size.width} ${size.height}" role="img" aria-label=${label}>
    <text class="title" y="13">${up.title}</text>
    <g transform="translate(${pad.left} ${pad.top})">
      ${rows}${columns}
      <text class="title" x=${width / 2} y=${height + 34} text-anchor="middle">${across.title}</text>
      <svg width=${width} height=${height + 5}>${inside(area)}</svg>
      ${over?.(area)}
    </g>
  </svg>`);
}

function figure(content: unknown): TemplateResult {
  return html`<div class="figure">${content}</div>`;
}
