// The pieces of a plot of answers: its axes, its dots, the rule's lines, and the marked dots with their names.
import { nothing, type SVGTemplateResult, svg } from "lit";
import { bare } from "../../ui/format.ts";
import { widthOf } from "../../ui/text-width.ts";
import { between } from "../../ui/tween.ts";
import type { Guide, Mark, PlotModel } from "./model.ts";
import { type Box, type Disc, markRadius, placeName } from "./names.ts";
import type { Places } from "./places.ts";

const arrowLength = 31;
/** A dot's area is in proportion to its share. The largest gets this radius, unless its share is under `small`. */
const largest = { radius: 22, small: 0.14 };
/** A sized dot smaller than this stays in the grey cloud. */
const leastRadius = 2;
/** The width of a letter of a name. */
const letter = 7.7;
/** A name that is further than this above or below its dot is tied to it by a line. */
const farFromDot = 20;

export function axes({ dots, titles }: PlotModel, at: Places): SVGTemplateResult {
  const { left, right, top, bottom, x, y } = at;
  const wholeCosts = dots.costs.every(Number.isInteger);
  const across = x.ticks((right - left) / 55).filter((tick) => !wholeCosts || Number.isInteger(tick));
  return svg`
    ${y.ticks(Math.max(2, (bottom - top) / 55)).map(
      (tick) => svg`<path class="grid" d="M${left} ${y(tick)}H${right}"></path>
        <text class="tick end" x=${left - 5} y=${y(tick)}>${bare(tick)}</text>`,
    )}
    ${across.map((tick) => svg`<text class="tick" x=${x(tick)} y=${bottom + 10}>${bare(tick)}</text>`)}
    <text x=${(left + right) / 2} y=${bottom + 29}>${titles.cost}</text>
    <text transform="translate(8 ${(top + bottom) / 2}) rotate(-90)">${titles.score}</text>`;
}

/** Many dots as one path, which draws far faster than an element for each. Dots in one `cell` are drawn once. */
export function cloud(dots: Iterable<number>, at: Places, cell = 1): string {
  const across = Math.ceil(at.right / cell) + 1;
  const drawn = new Uint8Array(Math.max(0, across * (Math.ceil(at.bottom / cell) + 1)));
  const outline: string[] = [];
  for (const dot of dots) {
    const x = Math.round(at.dotX(dot));
    const y = Math.round(at.dotY(dot));
    const place = Math.floor(y / cell) * across + Math.floor(x / cell);
    if (!drawn[place]) outline.push(`M${x} ${y}h0`);
    drawn[place] = 1;
  }
  return outline.join("");
}

/** The dots whose shares are large enough to show. */
function discs({ dots: { shares } }: PlotModel, at: Places): Disc[] {
  const top = Math.max(largest.small, ...shares.flatMap(({ before, after }) => [before, after]));
  return shares.flatMap(({ dot, before, after }) => {
    const radius = largest.radius * Math.sqrt(between(before, after, at.progress) / top);
    return radius < leastRadius ? [] : { x: at.dotX(dot), y: at.dotY(dot), radius };
  });
}

export function sizedDots(model: PlotModel, at: Places): SVGTemplateResult[] {
  return discs(model, at).map(({ x, y, radius }) => svg`<circle class="share" cx=${x} cy=${y} r=${radius}></circle>`);
}

/** The height of a guide at some distance across the plot. */
function heightOf({ dot, slope }: Guide, at: Places, x: number): number {
  return at.y(at.score(dot) + slope * (at.x.invert(x) - at.x.invert(at.dotX(dot))));
}

/** Where a guide enters the plot and where it leaves. */
export function guideEnds(guide: Guide, at: Places): [number, number, number, number] {
  const [from, to] = [heightOf(guide, at, at.left), heightOf(guide, at, at.right)];
  const inside = (y: number): number => Math.max(at.top, Math.min(at.bottom, y));
  const across = (y: number, edge: number): number =>
    inside(y) === y ? edge : between(at.left, at.right, (inside(y) - from) / (to - from));
  return [across(from, at.left), inside(from), across(to, at.right), inside(to)];
}

/** The shading above a guide, which goes behind the dots. */
export function regionAbove(guide: Guide, at: Places): SVGTemplateResult | typeof nothing {
  if (guide.above === undefined) return nothing;
  const [x1, y1, x2, y2] = guideEnds(guide, at);
  return svg`<path class="above" d="M${x1} ${y1}L${x2} ${y2}H${at.right}V${at.top}H${x1}Z"></path>
    <text class="above-name end" x=${at.right - 5} y=${at.top + 10}>${guide.above}</text>`;
}

export function guideLine(guide: Guide, at: Places): SVGTemplateResult {
  const [x1, y1, x2, y2] = guideEnds(guide, at);
  const { over, role } = guide;
  const bar = (dot: number): SVGTemplateResult | typeof nothing => {
    const foot = Math.min(at.bottom, heightOf(guide, at, at.dotX(dot)));
    return foot > at.dotY(dot) ? svg`<path class="bar" d="M${at.dotX(dot)} ${at.dotY(dot)}V${foot}"></path>` : nothing;
  };
  return svg`<g class="guide role-${role}">
    <path class="line" d="M${x1} ${y1}L${x2} ${y2}"></path>${over === undefined ? nothing : bar(over)}</g>`;
}

function arrow(x: number, from: number, to: number): SVGTemplateResult {
  const neck = to - 8 * Math.sign(to - from);
  return svg`<path class="arrow" d="M${x} ${from}V${neck}M${x} ${to}L${x - 3.5} ${neck}h7z"></path>`;
}

const pullWay = ({ pull }: Mark): number => (pull ? { up: -1, down: 1 }[pull] : 0);

/** Before the dots slide, an arrow says which way one is pushed. Afterwards it comes from where the dot was. */
function motionOf(mark: Mark, { dots }: PlotModel, at: Places): SVGTemplateResult | typeof nothing {
  const [x, y, was] = [at.dotX(mark.dot), at.dotY(mark.dot), at.y(dots.scores[mark.dot] ?? 0)];
  if (at.progress === 0) {
    const way = pullWay(mark);
    return way ? arrow(x, y + way * (markRadius + 2), y + way * arrowLength) : nothing;
  }
  const way = Math.sign(y - was);
  const room = Math.abs(y - was) - 2 * markRadius;
  return svg`${room > 9 ? arrow(x, was + way * markRadius, y - way * (markRadius + 1)) : nothing}
    <circle class="was" cx=${x} cy=${was} r=${markRadius - 1}></circle>`;
}

export function markedDots(model: PlotModel, at: Places): SVGTemplateResult[] {
  const taken = model.marks.map((mark): Box => {
    const y = at.dotY(mark.dot);
    const arrowEnd = at.progress > 0 ? at.y(model.dots.scores[mark.dot] ?? 0) : y + pullWay(mark) * arrowLength;
    return { x: at.dotX(mark.dot), y: (y + arrowEnd) / 2, width: 2 * markRadius, stretch: Math.abs(y - arrowEnd) };
  });
  for (const { above } of model.guides) {
    const width = widthOf(above ?? "") * letter;
    if (above) taken.push({ x: at.right - width / 2, y: at.top + 10, width });
  }
  const likely = model.sized ? discs(model, at).filter(({ radius }) => radius > markRadius) : [];
  return model.marks.map((mark, index) => {
    const [x, y] = [at.dotX(mark.dot), at.dotY(mark.dot)];
    // One answer can play several parts. The first fills the dot, and the others ring it.
    const rings = model.marks.slice(0, index).filter(({ dot }) => dot === mark.dot).length;
    const box = placeName({ x, y, width: widthOf(mark.name) * letter + 4 }, at, taken, likely);
    if (mark.name) taken.push(box);
    const leader = svg`<path class="leader" d="M${x} ${y}L${Math.max(box.x - box.width / 2 + 6, Math.min(box.x + box.width / 2 - 6, x))} ${box.y}"></path>`;
    const name = svg`${Math.abs(box.y - y) > farFromDot ? leader : nothing}<rect class="plate" x=${box.x - box.width / 2} y=${box.y - 8} width=${box.width} height="17" rx="4"></rect>
      <text class="name" x=${box.x} y=${box.y}>${mark.name}</text>`;
    return svg`<g class="mark role-${mark.role}">${rings === 0 || at.progress === 0 ? motionOf(mark, model, at) : nothing}
      ${mark.name ? name : nothing}<circle class=${rings ? "ring" : "dot"} cx=${x} cy=${y} r=${markRadius + 3 * rings}></circle></g>`;
  });
}
