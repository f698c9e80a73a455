import { nothing, type SVGTemplateResult, svg } from "lit";
import type { step } from "../../engine/protocol.ts";
import { brief, heatClass, percent } from "../ui/format.ts";
import { freeSpot, type Layout, linkEnds, type Point } from "./trellis-layout.ts";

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
        stroke-width=${0.5 + probability * at.nodeHeight * 0.55} opacity=${Math.min(0.36, 0.14 + probability)}></path>`,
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

export function weightTag({ ends, weight, roles }: Link, taken: Point[], at: Layout, look = ""): SVGTemplateResult {
  const smallest = at.least / tagSize;
  const zoom = Math.max(at.zoom, smallest);
  const level = ends[0].y === ends[1].y;
  const spot = freeSpot(ends, taken);
  if (level) {
    // Over a level link, which is short enough for a tag to hide; under it if that is taken.
    const lift = 8 * zoom + 2 * Math.max(2, roles.length);
    const lifts = [-lift, lift, -lift - 13];
    const clear = (shift: number): boolean => taken.every(({ y }) => Math.abs(y - spot.y - shift) >= 12);
    spot.x = (ends[0].x + ends[1].x) / 2;
    spot.y += lifts.find(clear) ?? -lift;
  }
  taken.push(spot);
  const text = brief(weight);
  const width = text.length * 6.4 + 3;
  const scale = level ? Math.max(0.9, smallest, Math.min(zoom, (ends[1].x - ends[0].x) / width)) : zoom;
  const x = Math.min(spot.x, at.width - (width * scale) / 2);
  return svg`<g class="tag ${roles.length === 1 ? `role-${roles[0]}` : ""} ${look}" transform="translate(${x} ${spot.y}) scale(${scale})">
    <rect x=${-width / 2} y="-6.5" width=${width} height="13" rx="4"></rect><text>${text}</text>
  </g>`;
}

/** The paths' lines, and apart from them the weight on each link, to be drawn on top. */
export function drawnPaths(
  at: Layout,
  paths: readonly DrawnPath[],
  tokens: number,
  { dimShared, arriving }: PathLook = {},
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
      const taken: Point[] = [];
      // Flat links have the fewest places for a tag, so they choose first.
      return links.sort((a, b) => slope(a) - slope(b)).map((link) => weightTag(link, taken, at, dim(link)));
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
}

export function node(at: Layout, look: NodeLook): SVGTemplateResult {
  const { score, probability, role, shared } = look;
  const { nodeWidth: width, nodeHeight: height } = at;
  const plain = probability === undefined;
  const heat = plain ? heatClass(role && !shared ? score : 0, look.largest) : `likely ${heatClass(probability, 1)}`;
  const apart = Math.max(6.7 * at.zoom, at.least / 2 + 0.5);
  return svg`<g class="node ${heat} ${role ? `on role-${role}` : "off"} ${shared ? "shared" : ""}"
    transform="translate(${at.x(look.position)} ${at.y(look.label)})">
    <rect x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx=${plain ? height / 2 : 10}></rect>
    <text y=${plain ? 0 : -apart}>${brief(score)}</text>
    ${plain ? nothing : svg`<text class="chance" y=${apart}>${percent(probability)}</text>`}
  </g>`;
}

export function badge(at: Layout, position: number, label: number, { text, way, role }: Badge): SVGTemplateResult {
  const width = Math.max(17, text.length * 8 + 7);
  const [x, y] = [at.x(position) + at.nodeWidth / 2 - 4, Math.max(9, at.y(label) - at.nodeHeight / 2 - 1)];
  return svg`<g class="badge role-${role}" transform="translate(${x} ${y})">
    <rect x=${-width / 2} y="-8.5" width=${width} height="17" rx="8.5"></rect>${way ? svg`<path d=${way === "up" ? "M0-5l5 8h-10z" : "M0 5l5-8h-10z"}></path>` : svg`<text>${text}</text>`}</g>`;
}
