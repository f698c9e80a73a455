// Draws the pieces of a trellis: its links, the paths with their weights, the nodes and their badges.
import { nothing, type SVGTemplateResult, svg } from "lit";
import type { step } from "../../engine/protocol.ts";
import { brief, heatClass, percent } from "../ui/format.ts";
import { type Box, freeSpot, type Layout, linkEnds, type Point, rowHeights } from "./trellis-layout.ts";

const segment = ([a, b]: [Point, Point], shift = 0): string =>
  `M${a.x.toFixed(1)} ${(a.y + shift).toFixed(1)}L${b.x.toFixed(1)} ${(b.y + shift).toFixed(1)}`;

/** Past this many rows, drawing every possible link would only be noise. */
export const mostMeshRows = 5;

export function mesh(at: Layout, tokens: number, rows: readonly number[]): SVGTemplateResult {
  let outline = "";
  for (let position = 1; position < tokens && rows.length <= mostMeshRows; position++) {
    for (const from of rows) {
      for (const to of rows) outline += segment(linkEnds(at, position, from, to));
    }
  }
  return svg`<path class="mesh" d=${outline}></path>`;
}

/** Each link, wider and darker the more probable it is. */
export function edgeBands(at: Layout, edges: readonly step.Edge[]): SVGTemplateResult[] {
  return edges.map(
    ({ at: position, from, to, probability }) =>
      svg`<path class="band" d=${segment(linkEnds(at, position, from, to))}
        stroke-width=${0.5 + probability * at.nodeHeight * 0.5} opacity=${Math.min(0.3, 0.03 + 1.3 * probability)}></path>`,
  );
}

/** A labelling to draw, with the weight on each of its links. */
export interface DrawnPath {
  role: string;
  labels: readonly number[];
  links: readonly number[];
}

export interface PathLook {
  /** Dims the links that the paths share, since their weights cancel. */
  dimShared?: boolean | undefined;
  /** The roles whose paths draw themselves from left to right. */
  arriving?: readonly string[] | undefined;
  /** What the weights must keep clear of. */
  avoid?: readonly Box[];
  /** Writes a link's weight. */
  print?: (weight: number) => string;
}

/** The milliseconds that a path takes to draw itself. */
const drawingTime = 450;

interface Link {
  ends: [Point, Point];
  weight: number;
  roles: string[];
}

/** The links of the paths into `position`; paths that agree there share one. Cut paths can agree but for the weight. */
function linksAt(at: Layout, paths: readonly DrawnPath[], position: number, byWeight: boolean): Link[] {
  const links = new Map<string, Link>();
  for (const { labels, links: weights, role } of paths) {
    const [from, to] = [labels[position - 1], labels[position]];
    const key = `${from} ${to} ${byWeight ? weights[position] : ""}`;
    const link = links.get(key) ?? {
      ends: linkEnds(at, position, from, to),
      weight: weights[position] ?? 0,
      roles: [],
    };
    link.roles.push(role);
    links.set(key, link);
  }
  return [...links.values()];
}

function lines({ ends, roles }: Link, look: (role: string) => string, timing: string): SVGTemplateResult[] {
  const [a, b] = ends;
  // Shared links run side by side, equally far apart at any slope.
  const apart = Math.min(9, (4.2 * Math.hypot(b.x - a.x, b.y - a.y)) / (b.x - a.x));
  return roles.map(
    (role, index) =>
      svg`<path class="path role-${role} ${look(role)}" .style=${timing} d=${segment(ends, (index - (roles.length - 1) / 2) * apart)}></path>`,
  );
}

/** The font size of `.tag text`. */
const tagSize = 11;

export function weightTag(
  { ends, weight, roles }: Link,
  taken: Box[],
  at: Layout,
  look = "",
  print: (weight: number) => string = brief,
): SVGTemplateResult {
  const text = print(weight);
  const width = text.length * 6.7 + (text.includes(".") ? -2 : 2);
  const scale = Math.max(0.9, at.least / tagSize, Math.min(at.zoom, (ends[1].x - ends[0].x) / width));
  const lift = 7 * scale + 2 * Math.max(2, roles.length);
  const spot = freeSpot(at, ends, { width: width * scale, height: 12 * scale, lift }, taken);
  taken.push(spot);
  return svg`<g class="tag ${roles.length === 1 ? `role-${roles[0]}` : ""} ${look}" transform="translate(${spot.x} ${spot.y}) scale(${scale})">
    <rect x=${-width / 2} y="-6" width=${width} height="12" rx="4"></rect><text>${text}</text>
  </g>`;
}

/** The paths' lines, and apart from them the weight on each link, to be drawn on top. */
export function drawnPaths(
  at: Layout,
  paths: readonly DrawnPath[],
  tokens: number,
  { dimShared, arriving, avoid = [], print }: PathLook = {},
): { lines: SVGTemplateResult[]; tags: SVGTemplateResult[] } {
  const gaps = (byWeight: boolean): Link[][] =>
    Array.from({ length: tokens + 1 }, (_, position) => linksAt(at, paths, position, byWeight));
  const slope = ({ ends }: Link): number => Math.abs(ends[0].y - ends[1].y);
  const dim = ({ roles }: Link): string => (dimShared && roles.length === paths.length ? "shared" : "");
  const turn = Math.round(drawingTime / (tokens + 1));
  const linesOf = (link: Link, position: number): SVGTemplateResult[] =>
    lines(
      link,
      (role) => `${dim(link)} ${arriving?.includes(role) ? "arriving" : ""}`,
      arriving?.length ? `animation-duration:${turn}ms;animation-delay:${position * turn}ms` : "",
    );
  return {
    lines: gaps(false).flatMap((links, position) => links.flatMap((link) => linesOf(link, position))),
    tags: gaps(true).flatMap((links) => {
      const taken = [...avoid];
      // Flat links have the fewest places for a tag, so they choose first.
      return links.sort((a, b) => slope(a) - slope(b)).map((link) => weightTag(link, taken, at, dim(link), print));
    }),
  };
}

/** A small note on the corner of a node. */
export interface Badge {
  text: string;
  /** An arrow in place of the text. */
  way?: "up" | "down";
  role: string;
}

export interface NodeLook {
  position: number;
  label: number;
  score: number;
  largest: number;
  probability: number | undefined;
  /** The role of a path that passes through it. Other nodes stay in the background. */
  role: string | undefined;
  shared: boolean;
  /** How many lines it holds: none, its score, or its probability as well. */
  lines: 0 | 1 | 2;
}

export function node(at: Layout, look: NodeLook): SVGTemplateResult {
  const { score, probability, role, shared, lines } = look;
  const { nodeWidth: width, nodeHeight: height } = at;
  const plain = probability === undefined;
  const heat = plain ? heatClass(role && !shared ? score : 0, look.largest) : `likely ${heatClass(probability, 1)}`;
  const apart = Math.max(6.7 * at.zoom, at.least / 2 + 0.5);
  return svg`<g class="node ${heat} ${role ? `on role-${role}` : "off"} ${shared ? "shared" : ""}"
    transform="translate(${at.x(look.position)} ${at.y(look.label)})">
    <rect x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx=${height > 32 ? 12 : height / 2}></rect>
    ${lines > 0 ? svg`<text y=${lines > 1 ? -apart : 0}>${brief(score)}</text>` : nothing}
    ${lines > 1 ? svg`<text class="chance" y=${apart}>${percent(probability ?? 0)}</text>` : nothing}
  </g>`;
}

/** A badge sits above its node's number. Where the rows are too close for that, it sits beside it. */
export function badgeBox(at: Layout, position: number, label: number, { text }: Badge): Box {
  const width = Math.max(16, text.length * 8.6 + (text.includes("%") ? 11 : 7));
  const right = at.x(position) + at.nodeWidth / 2;
  if (at.row < rowHeights.plain) return { x: right - 4 + width / 2, y: at.y(label) - 7, width, height: 16 };
  // The upper of two lines comes close to the corner.
  const out = at.nodeHeight > 32 ? 6 : 2;
  const y = Math.max(8, at.y(label) - Math.max(13.5, at.nodeHeight / 2 + 1));
  return { x: right + out - width / 2, y, width, height: 16 };
}

export function badge({ x, y, width }: Box, { text, way, role }: Badge): SVGTemplateResult {
  return svg`<g class="badge role-${role}" transform="translate(${x} ${y})">
    <rect x=${-width / 2} y="-8" width=${width} height="16" rx="8"></rect>${way ? svg`<path d=${way === "up" ? "M0-5l4.5 8h-9z" : "M0 5l4.5-8h-9z"}></path>` : svg`<text>${text}</text>`}</g>`;
}
