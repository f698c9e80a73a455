import { widthOf } from "../ui/text-width.ts";

/** Where the parts of a trellis go, in design pixels. */
export interface Layout {
  width: number;
  height: number;
  /** The width of the column of label names. */
  gutter: number;
  column: number;
  nodeWidth: number;
  nodeHeight: number;
  /** The length of the start and end links. */
  stub: number;
  /** How much larger than usual the numbers can be. */
  zoom: number;
  /** The least size of text. */
  least: number;
  x: (position: number) => number;
  y: (label: number) => number;
}

export interface Point {
  x: number;
  y: number;
}

export const headerHeight = 36;
const narrow = 480;
/** How far above the first row the weight on a level link reaches. */
const tagReach = 21;

function measures(width: number, labels: readonly string[]) {
  const longest = Math.max(1, ...labels.map(widthOf));
  const tight = width < narrow;
  return {
    gutter: Math.min(tight ? 56 : 96, 10 + longest * 8.6),
    stub: tight ? 20 : 40,
    node: tight ? 42 : 44,
    gap: tight ? 22 : 32,
  };
}

/** How many tokens fit in `width` with room for the weight on each link. */
export function tokensThatFit(width: number, labels: readonly string[]): number {
  const { gutter, stub, node, gap } = measures(width, labels);
  return Math.max(2, Math.floor((width - gutter - 2 * stub + gap) / (node + gap)));
}

const leastRow = (tall: boolean): number => (tall ? 36 : 24);

/** The height that this many rows need, with the tokens above them. */
export function heightOfRows(rows: number, tall: boolean): number {
  return headerHeight + tagReach + (rows - 0.5) * leastRow(tall) + 1;
}

export interface Room {
  width: number;
  height: number;
  labels: readonly string[];
  /** The labels that get a row. */
  rows: readonly number[];
  tokens: number;
  /** Nodes hold a second line. */
  tall: boolean;
  least: number;
}

export function layOut({ width, height, labels, rows, tokens, tall, least }: Room): Layout {
  const { gutter, stub, node } = measures(width, labels);
  const span = width - gutter - 2 * stub;
  const nodeWidth = Math.max(node, Math.min(60, span / tokens - 40));
  const column = Math.min(210, (span - nodeWidth) / Math.max(1, tokens - 1));
  const left = gutter + stub + (span - column * (tokens - 1)) / 2;
  const room = height - headerHeight;
  const row = Math.max(leastRow(tall), Math.min(110, room / rows.length, (room - tagReach) / (rows.length - 0.5)));
  const top = Math.max(0, tagReach - row / 2, Math.min(10, (room - row * rows.length) / 2));
  const rowOf = new Map(rows.map((label, index) => [label, index]));
  return {
    width,
    height: Math.floor(top + row * rows.length),
    gutter,
    column,
    nodeWidth,
    nodeHeight: Math.min(tall ? 42 : 32, row - (tall ? 3 : 4)),
    stub,
    zoom: nodeWidth >= 54 && row >= 44 ? 1.15 : 1,
    least,
    x: (position) => left + position * column,
    y: (label) => top + ((rowOf.get(label) ?? 0) + 0.5) * row,
  };
}

/** The two ends of the link into `position`; a missing label makes it a start or end link. */
export function linkEnds(at: Layout, position: number, from?: number, to?: number): [Point, Point] {
  const leave = at.x(position - 1) + at.nodeWidth / 2;
  const enter = at.x(position) - at.nodeWidth / 2;
  return [
    { x: from === undefined ? enter - at.stub + 2 : leave, y: at.y(from ?? to ?? 0) },
    { x: to === undefined ? leave + at.stub - 2 : enter, y: at.y(to ?? from ?? 0) },
  ];
}

/** A place on a link for its weight, clear of the places already `taken` if it can be. */
export function freeSpot([a, b]: [Point, Point], taken: readonly Point[]): Point {
  const spots = [0.5, 0.3, 0.7, 0.18, 0.82].map((share) => ({
    x: a.x + (b.x - a.x) * share,
    y: a.y + (b.y - a.y) * share,
  }));
  const clear = (spot: Point): boolean =>
    taken.every(({ x, y }) => Math.abs(x - spot.x) > 38 || Math.abs(y - spot.y) > 15);
  return spots.find(clear) ?? spots[0] ?? a;
}
