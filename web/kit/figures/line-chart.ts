// A small line chart, for the learning curves and a weight's history.

import { scaleLinear } from "d3-scale";
import { type CSSResult, css, html, nothing, svg, type TemplateResult } from "lit";

export interface Series {
  points: readonly (readonly [x: number, y: number])[];
  /** `solid`, `dashed` or `area`, and any class of the caller's that sets `--series`. */
  look: string;
}

export interface LineChart {
  width: number;
  height: number;
  series: readonly Series[];
  x: readonly [number, number];
  /** From 0 to the largest value, unless given. */
  y?: readonly [number, number];
  /** Without axes, the lines fill the whole box. */
  axes?: { label: string; x: (value: number) => string; y: (value: number) => string };
  /** The x at which to draw a vertical line. */
  cursor?: number;
}

export const lineChartStyles: CSSResult = css`
  .chart { display: block; width: 100%; overflow: visible; }
  .chart path { fill: none; stroke: var(--series, var(--ink)); stroke-width: 1.7; stroke-linejoin: round; }
  .chart path.dashed { stroke-dasharray: 4 3; }
  .chart path.area { fill: var(--series, var(--edge)); fill-opacity: 0.2; stroke: none; }
  .chart line { stroke: var(--line); }
  .chart line.cursor { stroke: var(--ink); }
  .chart text { fill: var(--muted); font-size: max(11.5px, var(--least)); }
`;

export function lineChart(chart: LineChart): TemplateResult {
  const { width, height, series, axes, cursor } = chart;
  const pad = axes ? { left: 44, right: 24, bottom: 22 } : { left: 0, right: 0, bottom: 2 };
  const highest = Math.max(0, ...series.flatMap(({ points }) => points.map(([, y]) => y))) || 1;
  const x = scaleLinear(chart.x, [pad.left, width - pad.right]);
  const y = scaleLinear(chart.y ?? [0, highest], [height - pad.bottom, axes ? 10 : 2]);
  if (axes) y.nice(4);
  const outline = ({ points, look }: Series): string => {
    const line = points.map((p) => `${x(p[0]).toFixed(1)} ${y(p[1]).toFixed(1)}`).join("L");
    if (!line) return "";
    const floor = `V${height - pad.bottom}H${x(points[0]?.[0] ?? 0)}Z`;
    return `M${line}${look.includes("area") ? floor : ""}`;
  };
  const grid = axes && [
    y.ticks(4).map(
      (tick) => svg`<line x1=${pad.left} x2=${width - pad.right} y1=${y(tick)} y2=${y(tick)}></line>
        <text x=${pad.left - 6} y=${y(tick) + 4} text-anchor="end">${axes.y(tick)}</text>`,
    ),
    x
      .ticks(width / 100)
      .map((tick) => svg`<text x=${x(tick)} y=${height - 5} text-anchor="middle">${axes.x(tick)}</text>`),
  ];
  return html`<svg class="chart" viewBox="0 0 ${width} ${height}" role=${axes ? "img" : "presentation"}
    aria-label=${axes?.label ?? nothing}>
    ${grid}
    ${series.map((line) => svg`<path class=${line.look} d=${outline(line)}></path>`)}
    ${cursor === undefined ? nothing : svg`<line class="cursor" x1=${x(cursor)} x2=${x(cursor)} y1="0" y2=${height - pad.bottom}></line>`}
  </svg>`;
}
