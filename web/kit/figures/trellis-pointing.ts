// Finds the node or link of a trellis that a pointer is on, or that an arrow key leads to, and draws those that are lit.
import { type nothing, type SVGTemplateResult, svg } from "lit";
import { type Layout, linkEnds, type Point } from "./trellis-layout.ts";

/** A node, or with `from` the link that enters it. A start link is from `edge`, and an end link leads to it. */
export interface Part {
  at: number;
  label: number;
  from?: number | undefined;
}

const edge = -1;
/** How near to a link a pointer must come, in design pixels. */
const reach = 7;

export const samePart = (a: Part | undefined, b: Part | undefined): boolean =>
  a?.at === b?.at && a?.label === b?.label && a?.from === b?.from;

export function endsOf(at: Layout, { at: position, from, label }: Part): [Point, Point] {
  return linkEnds(at, position, from === edge ? undefined : from, label === edge ? undefined : label);
}

/** The links of some paths. */
export function linksOf(paths: readonly { labels: readonly number[] }[]): Part[] {
  const links = paths.flatMap(({ labels }) =>
    [...labels, edge].map((label, at): Part => ({ at, label, from: labels[at - 1] ?? edge })),
  );
  return links.filter((link, index) => links.findIndex((other) => samePart(link, other)) === index);
}

/** Every link between two of the rows. */
export function allLinks(tokens: number, rows: readonly number[]): Part[] {
  return Array.from({ length: tokens - 1 }, (_, gap) =>
    rows.flatMap((from) => rows.map((label): Part => ({ at: gap + 1, label, from }))),
  ).flat();
}

function distance([a, b]: [Point, Point], { x, y }: Point): number {
  if (x < a.x || x > b.x) return Number.POSITIVE_INFINITY;
  return Math.abs((b.y - a.y) * (x - a.x) - (b.x - a.x) * (y - a.y)) / Math.hypot(b.x - a.x, b.y - a.y);
}

/** The parts that can be pointed at. */
export interface Reachable {
  tokens: number;
  rows: readonly number[];
  /** The links of the drawn paths, which win over the faint ones behind them. */
  drawn: readonly Part[];
  faint: readonly Part[];
}

export function partAt(at: Layout, { tokens, rows, drawn, faint }: Reachable, point: Point): Part | undefined {
  const position = Math.max(0, Math.min(tokens - 1, Math.round((point.x - at.x(0)) / at.column)));
  const label = rows.find((row) => Math.abs(at.y(row) - point.y) <= at.nodeHeight / 2 + 2);
  if (label !== undefined && Math.abs(at.x(position) - point.x) <= at.nodeWidth / 2) return { at: position, label };
  const nearest = (links: readonly Part[], within: number): Part | undefined =>
    links
      .map((link) => ({ link, away: distance(endsOf(at, link), point) }))
      .filter(({ away }) => away <= within)
      .sort((a, b) => a.away - b.away)[0]?.link;
  return nearest(drawn, 2 * reach) ?? nearest(faint, reach);
}

/** Up and down stay in a column of nodes or of links. Left and right go from nodes to links, and on to nodes. */
export function partBeside({ tokens, rows, drawn, faint }: Reachable, part: Part, key: string): Part {
  const links = [...drawn, ...faint.filter((link) => !drawn.some((other) => samePart(link, other)))];
  const step = key === "ArrowUp" || key === "ArrowLeft" ? -1 : 1;
  const isNode = part.from === undefined;
  if (key === "ArrowUp" || key === "ArrowDown") {
    const column = isNode ? rows.map((label) => ({ at: part.at, label })) : links.filter(({ at }) => at === part.at);
    return column[column.findIndex((other) => samePart(other, part)) + step] ?? part;
  }
  if (!isNode) {
    const node = step > 0 ? { at: part.at, label: part.label } : { at: part.at - 1, label: part.from ?? edge };
    return node.label === edge ? part : node;
  }
  const touches = ({ at, from, label }: Part): boolean =>
    step > 0 ? at === part.at + 1 && from === part.label : at === part.at && label === part.label;
  return links.find(touches) ?? { ...part, at: Math.max(0, Math.min(tokens - 1, part.at + step)) };
}

/** A glow to draw behind a node or a link. */
export function glow(at: Layout, part: Part): SVGTemplateResult | typeof nothing {
  if (part.from !== undefined) {
    const [a, b] = endsOf(at, part);
    return svg`<path class="glow" d="M${a.x} ${a.y}L${b.x} ${b.y}" stroke-width="13"></path>`;
  }
  const half = Math.max(0, at.nodeWidth - at.nodeHeight) / 2;
  return svg`<path class="glow" d="M${at.x(part.at) - half} ${at.y(part.label)}h${2 * half}" stroke-width=${at.nodeHeight + 13}></path>`;
}
