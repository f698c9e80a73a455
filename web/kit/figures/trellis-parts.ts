import { nothing, type SVGTemplateResult, svg } from "lit";
import type { rules, step } from "../../engine/protocol.ts";
import { heatClass, percent, short } from "../ui/format.ts";
import { freeSpot, type Layout, linkEnds, type Point } from "./trellis-layout.ts";

const segment = ([a, b]: [Point, Point], shift = 0): string =>
  `M${a.x.toFixed(1)} ${(a.y + shift).toFixed(1)}L${b.x.toFixed(1)} ${(b.y + shift).toFixed(1)}`;

/** Past this many rows, drawing every possible link would only be noise. */
const mostMeshRows = 5;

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

interface Link {
  ends: [Point, Point];
  weight: number;
  roles: rules.Role[];
}

/** The links of the paths into `position`; paths that agree there share one. Cut paths can agree but for the weight. */
function linksAt(at: Layout, paths: readonly step.Path[], position: number, byWeight: boolean): Link[] {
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

function lines({ ends, roles }: Link): SVGTemplateResult[] {
  const [a, b] = ends;
  // Shared links run side by side, equally far apart at any slope.
  const apart = Math.min(9, (4.2 * Math.hypot(b.x - a.x, b.y - a.y)) / (b.x - a.x));
  return roles.map(
    (role, index) =>
      svg`<path class="path role-${role}" d=${segment(ends, (index - (roles.length - 1) / 2) * apart)}></path>`,
  );
}

/** The font size of `.tag text`. */
const tagSize = 11;

function weightTag({ ends, weight, roles }: Link, taken: Point[], at: Layout): SVGTemplateResult {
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
  const text = short(weight);
  const width = text.length * 6.2 + 3;
  const scale = level ? Math.max(0.9, smallest, Math.min(zoom, (ends[1].x - ends[0].x) / width)) : zoom;
  const x = Math.min(spot.x, at.width - (width * scale) / 2);
  return svg`<g class="tag ${roles.length === 1 ? `role-${roles[0]}` : ""}" transform="translate(${x} ${spot.y}) scale(${scale})">
    <rect x=${-width / 2} y="-6.5" width=${width} height="13" rx="4"></rect><text>${text}</text>
  </g>`;
}

/** The paths' lines, and apart from them the weight on each link, to be drawn on top. */
export function drawnPaths(
  at: Layout,
  paths: readonly step.Path[],
  tokens: number,
): { lines: SVGTemplateResult[]; tags: SVGTemplateResult[] } {
  const gaps = (byWeight: boolean): Link[][] =>
    Array.from({ length: tokens + 1 }, (_, position) => linksAt(at, paths, position, byWeight));
  const slope = ({ ends }: Link): number => Math.abs(ends[0].y - ends[1].y);
  return {
    lines: gaps(false).flat().flatMap(lines),
    tags: gaps(true).flatMap((links) => {
      const taken: Point[] = [];
      // Flat links have the fewest places for a tag, so they choose first.
      return links.sort((a, b) => slope(a) - slope(b)).map((link) => weightTag(link, taken, at));
    }),
  };
}

export interface NodeLook {
  position: number;
  label: number;
  score: number;
  largest: number;
  probability: number | undefined;
  role: rules.Role | undefined;
}

export function node(at: Layout, look: NodeLook): SVGTemplateResult {
  const { score, probability, role } = look;
  const { nodeWidth: width, nodeHeight: height } = at;
  const plain = probability === undefined;
  const heat = plain ? heatClass(score, look.largest) : `likely ${heatClass(probability, 1)}`;
  return svg`<g class="node ${heat} ${role ? `on role-${role}` : ""}"
    transform="translate(${at.x(look.position)} ${at.y(look.label)})">
    <rect x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx=${plain ? height / 2 : 10}></rect>
    <text y=${plain ? 0 : -6 * at.zoom}>${short(score)}</text>
    ${plain ? nothing : svg`<text class="chance" y=${7.5 * at.zoom}>${percent(probability)}</text>`}
  </g>`;
}
