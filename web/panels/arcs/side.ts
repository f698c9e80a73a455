// Draws the arcs on one side of a sentence, each with its arrowhead and its number.

import { type CSSResult, css, nothing, type SVGTemplateResult, svg } from "lit";
import { percent } from "../../kit/ui/format.ts";
import { arcStrings as strings } from "../../strings/arcs.ts";
import { type Badge, cellOf, type DrawnArc, pointing, type Scene } from "./scene.ts";
import { type Box, type Placed, place, placeGuest, placeLabel } from "./stacking.ts";

export const sideStyles: CSSResult = css`
  .line, .band, .glow, .reach { fill: none; }
  .line { stroke: var(--role); stroke-width: 2.6; stroke-dasharray: var(--dash); stroke-linecap: var(--cap, butt); }
  .line.role-predicted { stroke-width: 3.3; }
  .line.role-pointed { stroke-width: 2; }
  .tip { fill: var(--role); }
  .band { stroke: var(--role); opacity: 0.33; }
  .glow { stroke: var(--lit); stroke-width: 13; stroke-linecap: round; }
  .reach { stroke: transparent; stroke-width: 15; }
  .shared :is(.line, .tip) { opacity: 0.35; }
  .number > rect { fill: var(--surface); }
  .number.lit > rect { fill: var(--lit); }
  .number text { fill: var(--role); font-weight: 650; letter-spacing: -0.02em; }
  .number.shared text { fill: var(--muted); font-weight: 400; }
  .number.lit > text, .number.both:not(.shared) > text { fill: var(--ink); }
  .badge rect { fill: var(--role); }
  .number .badge :is(text, path) { fill: var(--surface); }
  .guest { pointer-events: none; }
  .arriving { animation: rightward 0.2s linear calc(var(--turn) * 0.11s) both; }
  .arriving.leftward { animation-name: leftward; }
  .arriving.number { animation-name: appear; }
  @keyframes rightward { from { clip-path: inset(-9px 100% -9px -9px); opacity: 0; } 1% { opacity: 1; } to { clip-path: inset(-9px); } }
  @keyframes leftward { from { clip-path: inset(-9px -9px -9px 100%); opacity: 0; } 1% { opacity: 1; } to { clip-path: inset(-9px); } }
  @keyframes appear { from { opacity: 0; } }
`;

/** In design pixels. */
const tipLength = 9;

/** One side of the sentence. `y` turns a height into a coordinate. */
export interface Side {
  arcs: DrawnArc[];
  /** The middle of each word. */
  xs: number[];
  width: number;
  room: number;
  /** The distance between levels, unless the room is too small for it. */
  pitch: number;
  y: (height: number) => number;
}

function outline({ from, to, height }: Placed, { y }: Side, inset = 0): string {
  if (from === to) return `M${to + inset} ${y(height)}V${y(tipLength - 1)}`;
  const way = Math.sign(to - from);
  const [start, end, top] = [from + way * inset, to - way * inset, height - inset];
  const [across, up] = [Math.min(Math.abs(end - start) / 2, 10 + top / 4), Math.min(top - tipLength, 10 + top / 4)];
  return `M${start} ${y(1)}V${y(top - up)}Q${start} ${y(top)} ${start + way * across} ${y(top)}H${end - way * across}Q${end} ${y(top)} ${end} ${y(top - up)}V${y(tipLength - 1)}`;
}

const roleOf = ({ roles }: DrawnArc): string => `role-${roles[0] ?? "expected"}`;

/** An arc arrives after its head's does. */
function arrival({ arriving }: Scene, { arcs }: Side, arc: DrawnArc): { classes: string; style: string } {
  if (arc.roles.length === 0 || !arc.roles.every((role) => arriving?.includes(role))) return { classes: "", style: "" };
  const turn = ({ head }: DrawnArc): number => {
    const parent = arcs.find(({ word, roles }) => word === head && roles.some((role) => role === arc.roles[0]));
    return parent ? turn(parent) + 1 : 0;
  };
  return { classes: `arriving ${arc.head > arc.word ? "leftward" : ""}`, style: `--turn:${turn(arc)}` };
}

function drawArc(scene: Scene, side: Side, placed: Placed<DrawnArc>): SVGTemplateResult {
  const { arc, to } = placed;
  const [path, point, { classes, style }] = [outline(placed, side), pointing(scene, arc), arrival(scene, side, arc)];
  const { chance = 0 } = arc;
  const lines = arc.roles.map(
    (role, i) =>
      svg`<path class="line role-${role}" d=${outline(placed, side, 4.5 * i - 2.25 * (arc.roles.length - 1))}></path>`,
  );
  return svg`<g class="arc ${roleOf(arc)} ${arc.shared ? "shared" : ""} ${classes}" .style=${style} data-arc="${arc.head} ${arc.word}"
    @pointerenter=${point} @pointerleave=${point} @click=${point}>
    ${chance > 0 ? svg`<path class="band role-expected" d=${path} stroke-width=${1 + 11 * chance}></path>` : nothing}${lines}
    <path class="tip" d="M${to} ${side.y(0)}L${to - 5} ${side.y(tipLength)}h10z"></path><path class="reach" d=${path}></path>
  </g>`;
}

const textWidth = (text: string): number =>
  [...text].reduce((sum, sign) => sum + ({ ".": 4, " ": 4, "1": 7, "%": 13 }[sign] ?? 8.7), 5);
const badgeWidth = (badge: Badge | undefined): number =>
  badge ? (badge.text && badge.text.length > 1 ? textWidth(badge.text) + 4 : 16) : 0;

function drawBadge(badge: Badge, x: number): SVGTemplateResult {
  const width = badgeWidth(badge);
  const sign = badge.way
    ? svg`<path d=${badge.way === "up" ? "M0-5l4.5 8h-9z" : "M0 5l4.5-8h-9z"}></path>`
    : svg`<text>${badge.text}</text>`;
  return svg`<g class="badge ${badge.way ?? ""}" transform="translate(${x} 0)"><rect x=${-width / 2} y="-8" width=${width} height="16" rx="8"></rect>${sign}</g>`;
}

function drawNumber(scene: Scene, side: Side, { arc }: Placed<DrawnArc>, text: string, box: Box): SVGTemplateResult {
  const [point, { classes, style }, badge] = [pointing(scene, arc), arrival(scene, side, arc), badgeWidth(arc.badge)];
  const look = `${arc.shared ? "shared" : ""} ${scene.lit(arc) ? "lit" : ""} ${arc.roles.length > 1 ? "both" : ""}`;
  return svg`<g class="number ${roleOf(arc)} ${look} ${classes}" .style=${style} transform="translate(${box.x} ${side.y(box.height)})"
    data-arc="${arc.head} ${arc.word}" @pointerenter=${point} @pointerleave=${point} @click=${point}>
    <rect x=${-box.width / 2} y="-7.5" width=${box.width} height="15" rx="7"></rect><text x=${-badge / 2}>${text}</text>
    ${arc.badge ? drawBadge(arc.badge, (box.width - badge) / 2) : nothing}
  </g>`;
}

/** A `guest` is drawn over the others, and moves none of them. */
export function drawSide(scene: Scene, side: Side, guest?: DrawnArc): SVGTemplateResult {
  const { arcs, xs, width, room, pitch } = side;
  const placed = place(arcs, xs, { room, pitch, spread: Math.min(56, (0.8 * width) / xs.length) });
  const taken: Box[] = [];
  const number = (each: Placed<DrawnArc>): SVGTemplateResult => {
    const { arc } = each;
    const score = arc.roles.length > 0 ? scene.format(cellOf(scene.grid, arc)?.score ?? 0) : percent(arc.chance ?? 0);
    const text = arc.head === 0 ? `${strings.root} ${score}` : score;
    const wide = textWidth(text) - (arc.head === 0 ? 6 : 0) + badgeWidth(arc.badge);
    const box = placeLabel(each, wide, taken, placed, { x: 0, width, height: room });
    taken.push(box);
    return drawNumber(scene, side, each, text, box);
  };
  const glow = (each: Placed): SVGTemplateResult => svg`<path class="glow" d=${outline(each, side)}></path>`;
  const numbers = placed.toSorted((a, b) => a.height - b.height).map(number);
  const visitor = guest && placeGuest(guest, placed, xs, room);
  return svg`${placed.filter(({ arc }) => scene.lit(arc)).map(glow)}${visitor ? glow(visitor) : nothing}
    ${placed.map((each) => drawArc(scene, side, each))}
    ${visitor ? svg`<g class="guest">${drawArc(scene, side, visitor)}</g>` : nothing}${numbers}
    ${visitor ? svg`<g class="guest">${number(visitor)}</g>` : nothing}`;
}
