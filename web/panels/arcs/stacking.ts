// Places the arcs on one side of a sentence: longer ones outside shorter ones, their legs apart, and their numbers clear
// of each other. Heights are measured away from the words.

import type { Arc } from "./scene.ts";

export interface Placed<A extends Arc = Arc> {
  arc: A;
  /** Where it leaves its head and where it reaches its word. The root's arc comes straight down. */
  from: number;
  to: number;
  height: number;
}

export interface Box {
  x: number;
  height: number;
  width: number;
}

/** The first level clears the arrowheads, and the last leaves room for half of a number. */
const [firstLevel, lastMargin, labelHeight] = [21, 9, 15];

const ends = ({ head, word }: Arc): [number, number] => [Math.min(head || word, word), Math.max(head, word)];

function covers(outer: Arc, inner: Arc): boolean {
  const [[a, b], [c, d]] = [ends(outer), ends(inner)];
  return outer.head === 0 ? inner.head > 0 && c <= a && a <= d : inner.head > 0 && a < d && c < b;
}

/** Each arc's level, from 1. The root's arc stands above those that touch its word. */
function levelsOf(arcs: readonly Arc[]): Map<Arc, number> {
  const length = ({ head, word }: Arc): number => (head === 0 ? 1000 : Math.abs(head - word));
  const levels = new Map<Arc, number>();
  for (const arc of arcs.toSorted((a, b) => length(a) - length(b))) {
    const under = [...levels].filter(([other]) => covers(arc, other)).map(([, level]) => level);
    levels.set(arc, Math.max(0, ...under) + 1);
  }
  return levels;
}

export const depthOf = (arcs: readonly Arc[]): number => Math.max(0, ...levelsOf(arcs).values());

/** The room that some levels take, at a distance of `pitch` from each other. */
export const roomFor = (levels: number, pitch: number): number =>
  levels === 0 ? 0 : firstLevel + (levels - 1) * pitch + lastMargin;

/** `xs` has the middle of each word, and `spread` is how far apart the outermost legs at one word may be. */
export function place<A extends Arc>(
  arcs: readonly A[],
  xs: readonly number[],
  { room, pitch, spread }: { room: number; pitch: number; spread: number },
): Placed<A>[] {
  const levels = levelsOf(arcs);
  const step = Math.min(pitch, (room - roomFor(1, 0)) / Math.max(1, depthOf(arcs) - 1));
  const levelOf = (arc: Arc): number => levels.get(arc) ?? 1;
  const leg = (arc: A, at: number): number => {
    // From the left: the arcs that go left, lowest first, then the root's, then those that go right, highest first.
    const order = (each: Arc): number =>
      each.head === 0 ? 0 : Math.sign(each.head + each.word - 2 * at) / levelOf(each);
    const here = arcs.filter(({ head, word }) => head === at || word === at).sort((a, b) => order(a) - order(b));
    const gap = Math.min(12, spread / here.length);
    return (xs[at - 1] ?? 0) + (here.indexOf(arc) - (here.length - 1) / 2) * gap;
  };
  return arcs.map((arc) => ({
    arc,
    from: leg(arc, arc.head || arc.word),
    to: leg(arc, arc.word),
    height: firstLevel + (levelOf(arc) - 1) * step,
  }));
}

/** Places one more arc, and moves none of the others. */
export function placeGuest<A extends Arc>(
  arc: A,
  others: readonly Placed[],
  xs: readonly number[],
  room: number,
): Placed<A> {
  const under = others.filter((other) => covers(arc, other.arc)).map(({ height }) => height + labelHeight + 2);
  const height = Math.min(room - lastMargin, Math.max(firstLevel, ...under));
  return { arc, from: xs[(arc.head || arc.word) - 1] ?? 0, to: xs[arc.word - 1] ?? 0, height };
}

function overlap(a: Box, b: Box): number {
  const across = (a.width + b.width) / 2 + 2 - Math.abs(a.x - b.x);
  return Math.max(0, across) * Math.max(0, labelHeight - Math.abs(a.height - b.height));
}

/** Whether a number would lie on an arc's leg, or on the line of an arc other than its own. */
function hides({ x, width, height }: Box, arc: Placed): boolean {
  const onLeg = [arc.from, arc.to].some((leg) => Math.abs(leg - x) < width / 2 + 2);
  const between = Math.abs(x - (arc.from + arc.to) / 2) < (Math.abs(arc.to - arc.from) + width) / 2;
  if (arc.height === height) return onLeg && arc.from !== arc.to;
  return (onLeg && arc.height > height) || (between && Math.abs(arc.height - height) < labelHeight / 2);
}

/**
 * A number sits in the middle of its arc, or as near as it can without covering another number or arc. One that
 * would hide a short arc stands just outside it.
 */
export function placeLabel(own: Placed, width: number, taken: Box[], all: readonly Placed[], within: Box): Box {
  const { from, to, height } = own;
  const reach = Math.max(14, (Math.abs(to - from) - width) / 2 - 4);
  const slides = [0, 0.25, -0.25, 0.5, -0.5, 0.75, -0.75, 1, -1].map((share) => share * reach * (to < from ? -1 : 1));
  const spots = [0, 10, labelHeight + 2].flatMap((lift) =>
    slides.map((slide) => {
      const x = Math.max(width / 2, Math.min(within.width - width / 2, (from + to) / 2 + slide));
      const box = { x, width, height: Math.min(within.height - lastMargin, height + lift) };
      const hidden = all.filter((other) => hides(box, other)).length;
      const covered = taken.reduce((sum, other) => sum + overlap(box, other), 0);
      return { box, cost: 20 * covered + 60 * hidden + (hides(box, own) ? 50 : 0) + 8 * lift + Math.abs(slide) / 8 };
    }),
  );
  return spots.reduce((best, spot) => (spot.cost < best.cost ? spot : best)).box;
}
