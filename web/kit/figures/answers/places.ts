// Works out where a plot's dots go, in design pixels.
import { type ScaleLinear, scaleLinear } from "d3-scale";
import { between } from "../../ui/tween.ts";
import type { PlotModel } from "./model.ts";

export interface Places {
  left: number;
  right: number;
  top: number;
  bottom: number;
  x: ScaleLinear<number, number>;
  y: ScaleLinear<number, number>;
  /** How far the dots have come from their scores before the step to those after it, from 0 to 1. */
  progress: number;
  score: (dot: number) => number;
  dotX: (dot: number) => number;
  dotY: (dot: number) => number;
}

const margin = { left: 50, right: 10, top: 6, bottom: 40 };
const longTick = 20;
/** Room for a marked dot and its arrow, above the highest score and below the lowest. */
const headroom = { above: 34, below: 10 };
/** Dots of one cost are spread sideways by at most this much, so that those of one score can be told apart. */
const widestSpread = 15;

/** A fixed number between −1 and 1 for each dot. Multiples of the golden ratio fill the range evenly. */
const spreadOf = (dot: number): number => ((dot * 0.618034) % 1) * 2 - 1;

/** Up to this many dots can be counted by eye, so none may hide another. */
const countable = 16;

/** Sets the dots of one cost and score side by side, with any `steady` one in the middle. Others get no offset. */
function untied({ dots: { costs, scores } }: PlotModel, steady: Set<number>, apart: number): (number | undefined)[] {
  const order = [...costs.keys()].sort((a, b) => Number(steady.has(b)) - Number(steady.has(a)));
  return costs.map((cost, dot) => {
    const tied = order.filter((other) => costs[other] === cost && scores[other] === scores[dot]);
    const place = tied.indexOf(dot);
    if (tied.length === 1 || steady.has(dot)) return undefined;
    return Math.ceil(place / 2) * (place % 2 ? 1.5 : -1.5) * apart;
  });
}

function extent(...lists: (readonly number[])[]): [number, number] {
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const list of lists) [low, high] = [Math.min(low, ...list), Math.max(high, ...list)];
  return high > low ? [low, high] : [low - 1, low + 1];
}

/**
 * Answers with the places at any point of the slide, having worked out once all that does not move. The scales span
 * both sets of scores, so the axes hold still.
 */
export function placeDots(model: PlotModel, width: number, height: number): (progress: number) => Places {
  const { costs, scores, after } = model.dots;
  const [right, top, bottom] = [width - margin.right, margin.top, height - margin.bottom];
  const y = scaleLinear(extent(scores, after), [bottom - headroom.below, top + headroom.above]);
  // Tiny scores have long ticks, such as −0.005.
  const left = margin.left + (Math.max(...y.domain().map(Math.abs)) < 0.1 ? longTick : 0);
  const columns = [...new Set(costs)].sort((a, b) => a - b);
  const inset = Math.max(12, Math.min(30, (right - left) / columns.length / 2));
  const x = scaleLinear([0, Math.max(...costs) || 1], [left + inset, right - inset]);
  const gaps = columns.slice(1).map((cost, before) => x(cost) - x(columns[before] ?? 0));
  const spread = Math.min(widestSpread, 0.22 * Math.min(...gaps), (2 * costs.length) / columns.length);
  const steady = new Set([...model.hull, ...model.marks.map(({ dot }) => dot)]);
  const aside = costs.length <= countable ? untied(model, steady, Math.min(9, 0.12 * Math.min(...gaps))) : [];
  const across = costs.map((cost, dot) => x(cost) + (aside[dot] ?? (steady.has(dot) ? 0 : spread * spreadOf(dot))));
  const [from, to] = [scores.map((score) => y(score)), after.map((score) => y(score))];
  return (progress) => ({
    ...{ left, right, top, bottom, x, y, progress },
    score: (dot) => between(scores[dot] ?? 0, after[dot] ?? 0, progress),
    dotX: (dot) => across[dot] ?? 0,
    dotY: (dot) => between(from[dot] ?? 0, to[dot] ?? 0, progress),
  });
}

/** The dot nearest to a point, if any is within reach. A marked dot is larger, and so counts as nearer. */
export function dotNear(model: PlotModel, at: Places, x: number, y: number, reach: number): number | undefined {
  let [nearest, least]: [number | undefined, number] = [undefined, reach];
  for (const dot of model.dots.costs.keys()) {
    const size = model.marks.some((mark) => mark.dot === dot) ? 6 : 0;
    const distance = Math.hypot(at.dotX(dot) - x, at.dotY(dot) - y) - size;
    if (distance < least) [nearest, least] = [dot, distance];
  }
  return nearest;
}

/** Where an arrow key leads: up or down among the dots of one cost, or across to the best of the next cost. */
export function dotBeside({ dots: { costs } }: PlotModel, at: Places, from: number, key: string): number {
  const ranked = [...costs.keys()].sort((a, b) => at.score(b) - at.score(a));
  const column = (cost: number | undefined): number[] => ranked.filter((dot) => costs[dot] === cost);
  const step = key === "ArrowUp" || key === "ArrowLeft" ? -1 : 1;
  if (key === "ArrowUp" || key === "ArrowDown") {
    const own = column(costs[from]);
    return own[own.indexOf(from) + step] ?? from;
  }
  const all = [...new Set(costs)].sort((a, b) => a - b);
  return column(all[all.indexOf(costs[from] ?? 0) + step])[0] ?? from;
}
