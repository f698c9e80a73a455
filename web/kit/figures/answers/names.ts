// Finds room for the name of a marked dot, in design pixels.
import type { Places } from "./places.ts";

export const markRadius = 7;
/** The height of a name. */
const line = 18;

export interface Disc {
  x: number;
  y: number;
  radius: number;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  /** How much taller than one line it is. */
  stretch?: number;
}

/** The area that two boxes share. */
const overlap = (a: Box, b: Box): number =>
  Math.max(0, (a.width + b.width) / 2 - Math.abs(a.x - b.x)) *
  Math.max(0, line - 1 + (b.stretch ?? 0) / 2 - Math.abs(a.y - b.y));

/** A place for a name by its dot: inside the plot, and over as little as can be of what is `taken`, and then of other discs. */
export function placeName({ x, y, width }: Box, at: Places, taken: readonly Box[], likely: readonly Disc[]): Box {
  const own = likely.find((disc) => disc.x === x && disc.y === y);
  const dots = likely
    .filter((disc) => disc !== own)
    .map((disc) => ({ ...disc, width: 2 * disc.radius, stretch: Math.max(0, 2 * disc.radius - line) }));
  const aside = Math.max(markRadius + 5, own?.radius ?? 0) + width / 2;
  const beside = (lift: number): Box[] => [x + aside, x - aside].map((middle) => ({ x: middle, y: y + lift, width }));
  const centred = (lift: number): Box => ({ x, y: y + lift, width });
  const boxes = [
    ...[0, -line, line].flatMap(beside),
    ...[-line, line].map(centred),
    ...[-2 * line, 2 * line].flatMap(beside),
  ].filter((box) => box.x - width / 2 >= at.left && box.x + width / 2 <= at.right + 8 && box.y > at.top + 6);
  const hides = (box: Box, others: readonly Box[]): number =>
    others.reduce((area, other) => area + overlap(box, other), 0);
  return (
    boxes.sort((a, b) => hides(a, taken) - hides(b, taken) || hides(a, dots) - hides(b, dots))[0] ?? centred(-line)
  );
}
