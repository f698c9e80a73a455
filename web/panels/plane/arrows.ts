// Draws each class's weights as an arrow from the origin, and the step's point on its way to their tips.

import { type CSSResult, css, nothing, svg, type TemplateResult } from "lit";
import type { datasets, plane } from "../../engine/protocol.ts";
import type { Paper } from "./shapes.ts";

type Vector = plane.Vector;

export const arrowStyles: CSSResult = css`
  .arrow { --colour: var(--class); }
  .arrow path { fill: none; stroke: var(--colour); stroke-width: 4.5; }
  .arrow .head { fill: var(--colour); stroke: var(--surface); stroke-width: 1; }
  .arrow .halo { stroke: var(--surface); stroke-width: 7; }
  .arrow.lit .halo { stroke: var(--lit); stroke-width: 14; stroke-linecap: round; }
  .arrow.old { opacity: 0.4; }
  .arrow:is(.old, .pull) .halo { display: none; }
  .arrow.pull { --colour: var(--role); }
  .arrow.pull .shaft { stroke-width: 3.4; stroke-dasharray: var(--dash); stroke-linecap: var(--cap, butt); }
  .badge { cursor: default; }
  .badge .disc { fill: var(--class); stroke: var(--surface); stroke-width: 1.5; }
  .badge.lit .disc { stroke: var(--lit); stroke-width: 7; paint-order: stroke; }
  .badge text { fill: var(--surface); font-size: max(14px, var(--least)); font-weight: 700; text-anchor: middle; dominant-baseline: central; }
  .badge .role { fill: none; stroke: var(--role); stroke-width: 3; stroke-dasharray: var(--dash); stroke-linecap: var(--cap, butt); }
`;

const badgeRadius = 10.5;
const roundFactors = [8, 6, 5, 4, 3, 2, 1.5, 1];

const times = ([x, y]: Vector, factor: number): Vector => [x * factor, y * factor];
const plus = (a: Vector, b: Vector, factor = 1): Vector => [a[0] + factor * b[0], a[1] + factor * b[1]];
export const toward = (from: Vector, to: Vector, share: number): Vector => plus(from, plus(to, from, -1), share);
const heading = (angle: number): Vector => [Math.cos(angle), Math.sin(angle)];

/** A round factor at which these arrows are easy to see and stay in the square. It is 1 wherever that will do. */
export function arrowScale(arrows: Vector[], edge: number): number {
  const longest = Math.max(...arrows.flat().map(Math.abs));
  const most = (0.82 * edge) / longest;
  if (!(longest > 1e-12) || (most >= 1 && most < 2.5)) return 1;
  const power = 10 ** Math.floor(Math.log10(most));
  return power * (roundFactors.find((factor) => factor * power <= most) ?? 1);
}

function arrow(paper: Paper, from: Vector, to: Vector, kind: string): unknown {
  const [tail, tip] = [paper.at(from), paper.at(to)];
  const span = plus(tip, tail, -1);
  const length = Math.hypot(...span);
  if (length < 2) return nothing;
  const head = times(span, Math.min(13, 0.4 * length + 3) / length);
  const [neck, across] = [plus(tip, head, -1), times([-head[1], head[0]], 0.52)];
  return svg`<g class="arrow ${kind}">
    <path class="halo" d="M${tail}L${neck}"></path><path class="shaft" d="M${tail}L${neck}"></path>
    <path class="head" d="M${tip}L${plus(neck, across)}L${plus(neck, across, -1)}z"></path>
  </g>`;
}

export function arrows(paper: Paper, tips: Vector[], scale: number, kind: (label: number) => string): unknown {
  return tips.map((tip, label) => arrow(paper, [0, 0], times(tip, scale), `class-${label} ${kind(label)}`));
}

/**
 * What the step adds to one arrow. As `flown` goes to 1, it slides from the point's own place, where it runs from the
 * origin, to the arrow's tip.
 */
export function pull(paper: Paper, move: Move, scale: number, flown: number): unknown {
  const { point, added, after, role } = move;
  const slide = (from: Vector, to: Vector): Vector => toward(from, times(to, scale), flown);
  return arrow(paper, slide([0, 0], plus(after, added, -1)), slide(point, after), `pull role-${role}`);
}

interface Move {
  point: Vector;
  added: Vector;
  /** The arrow's tip after the step. */
  after: Vector;
  role: string;
}

/** Just beyond each tip, and turned aside where that would cover another badge, the step's point or, if it can, any. */
export function badgePlaces(
  paper: Paper,
  tips: Vector[],
  scale: number,
  points: datasets.Point[],
  example: number,
): Vector[] {
  const marks = points.map(({ x, y }) => paper.at([x, y]));
  const taken = marks.filter((_, i) => i === example);
  const limit = paper.side / 2 - badgeRadius - 3;
  const clear = (place: Vector, others: Vector[], gap: number): boolean =>
    others.every((other) => Math.hypot(...plus(place, other, -1)) > gap);
  return tips.map((vector, label) => {
    const tip = paper.at(times(vector, scale));
    const angle = Math.hypot(...tip) > 2 ? Math.atan2(tip[1], tip[0]) : -Math.PI * (0.5 + (2 * label) / tips.length);
    const free = [19, 28, 37]
      .flatMap((gap) => [0, 0.7, -0.7, 1.4, -1.4].map((turn) => plus(tip, heading(angle + turn), gap)))
      .filter((place) => place.every((value) => Math.abs(value) <= limit) && clear(place, taken, 3 * badgeRadius));
    const place = free.find((each) => clear(each, marks, badgeRadius + 7)) ?? free[0] ?? tip;
    taken.push(place);
    return place;
  });
}

interface Badge {
  label: number;
  name: string;
  place: Vector;
  roles: string[];
  lit: boolean;
  point: (event: Event) => void;
}

/** A class's name at the tip of its arrow, with a ring for each role that it plays. */
export function badge({ label, name, place, roles, lit, point }: Badge): TemplateResult {
  return svg`<g class="badge class-${label} ${lit ? "lit" : ""}" transform="translate(${place})"
    @pointerenter=${point} @pointerleave=${point} @click=${point}>
    <circle class="disc" r=${badgeRadius}></circle><text>${name}</text>
    ${roles.map((role, i) => svg`<circle class="role role-${role}" r=${badgeRadius + 3.5 + 4 * i}></circle>`)}
  </g>`;
}
