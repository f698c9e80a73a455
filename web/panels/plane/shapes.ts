// Draws what every figure of the plane has: the regions with their boundaries, and the points.

import { type CSSResult, css, html, nothing, svg, type TemplateResult } from "lit";
import type { datasets, plane } from "../../engine/protocol.ts";
import { bare } from "../../kit/ui/format.ts";
import { planeStrings as strings } from "../../strings/plane.ts";
import { shapes } from "../common/series.ts";

export const shapeStyles: CSSResult = css`
  .class-0 { --class: light-dark(#007cab, #55c8f0); }
  .class-1 { --class: light-dark(#cc2a7a, #ff8ac0); }
  .class-2 { --class: light-dark(#967200, #e3c247); }
  svg.plane { display: block; width: 100%; height: 100%; overflow: visible; border-radius: 4px; -webkit-user-select: none; user-select: none; }
  .plane path, .plane circle { stroke-linejoin: round; }
  .region { fill: var(--class); opacity: 0.15; }
  .axes { fill: none; stroke: var(--edge); stroke-opacity: 0.4; }
  .boundaries { fill: none; stroke: var(--ink); stroke-width: 2; }
  .boundaries.faint { stroke: var(--muted); stroke-width: 1.6; stroke-dasharray: 5 4; }
  .mark { fill: var(--class); stroke: var(--surface); stroke-width: 0.9; }
  .ring { fill: none; stroke: var(--ink); stroke-width: 2; }
  svg.sign { flex: none; width: 1em; height: 1em; vertical-align: -0.13em; }
  .sign .mark { stroke: none; }
  @media (forced-colors: active) { svg.plane, svg.sign { forced-color-adjust: none; background: var(--surface); } }
`;

const marks = [shapes.circle, shapes.up, shapes.square];

/** Turns the plane's coordinates into design pixels, with the origin in the middle of a square. */
export class Paper {
  readonly side: number;
  readonly edge: number;
  /** Design pixels to 1 in the plane. */
  readonly unit: number;

  constructor(side: number, edge: number) {
    [this.side, this.edge] = [side, edge];
    // A point on the edge needs room for its mark.
    this.unit = (side / 2 - 9) / edge;
  }

  get viewBox(): string {
    return [-this.side / 2, -this.side / 2, this.side, this.side].join(" ");
  }

  get square(): string {
    const half = this.edge * this.unit;
    return `M${-half} ${-half}H${half}V${half}H${-half}z`;
  }

  at([x, y]: plane.Vector): plane.Vector {
    return [Math.round(10 * x * this.unit) / 10, Math.round(-10 * y * this.unit) / 10];
  }

  outline(polygon: plane.Polygon = []): string {
    return polygon.length > 0 ? `M${polygon.map((corner) => this.at(corner)).join("L")}z` : "";
  }

  rays(ends: plane.Vector[]): string {
    return ends.map((end) => `M0 0L${this.at(end)}`).join("");
  }
}

export const written = ({ x, y }: datasets.Point): string => strings.at(bare(x), bare(y));

/** A class's mark, for a line of text. */
export function sign(label: number): TemplateResult {
  return html`<svg class="sign class-${label}" viewBox="-6 -6.5 12 12" aria-hidden="true"><path class="mark" d=${marks[label] ?? ""}></path></svg>`;
}

export function regions(paper: Paper, scene: plane.Scene, lit?: number): TemplateResult {
  const half = paper.edge * paper.unit;
  return svg`${scene.regions.map(
    (polygon, label) =>
      svg`<path class="region class-${label} ${label === lit ? "lit" : ""}" d=${paper.outline(polygon)}></path>`,
  )}<path class="axes" d="${paper.square}M${-half} 0H${half}M0 ${-half}V${half}"></path>`;
}

export function boundaries(paper: Paper, ends: plane.Vector[], kind = ""): TemplateResult {
  return svg`<path class="boundaries ${kind}" d=${paper.rays(ends)}></path>`;
}

export function mark(paper: Paper, { x, y, label }: datasets.Point, size: number): TemplateResult {
  return svg`<path class="mark class-${label}" transform="translate(${paper.at([x, y])}) scale(${size})" d=${marks[label] ?? ""}></path>`;
}

export const isCrowd = (points: readonly datasets.Point[]): boolean => points.length > 40;

export function cloud(paper: Paper, points: readonly datasets.Point[]): TemplateResult {
  const size = Math.min(1.6, Math.max(1.1, paper.side / 270)) * (isCrowd(points) ? 0.7 : 1);
  return svg`<g class="points">${points.map((point) => mark(paper, point, size))}</g>`;
}

export function ring(paper: Paper, point: datasets.Point | undefined, kind: string, radius: number): unknown {
  if (!point) return nothing;
  return svg`<circle class="ring ${kind}" transform="translate(${paper.at([point.x, point.y])})" r=${radius}></circle>`;
}
