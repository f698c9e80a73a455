// Works out where the nodes, links and numbers of a trellis go, and how many tokens and rows fit.
import { widthOf } from "../ui/text-width.ts";

/** Where the parts of a trellis go, in design pixels. */
export interface Layout {
  width: number;
  height: number;
  /** The width of the column of label names. */
  gutter: number;
  column: number;
  row: number;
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

/** A rectangle, by its middle. */
export interface Box extends Point {
  width: number;
  height: number;
}

export const headerHeight = 36;
const narrow = 480;
/** How far above the first row the weight on a level link reaches, or the badge of a tall node. */
const reachOf = (tall: boolean): number => (tall ? 28 : 23);

/** The least widths, in a wide figure and in a narrow one, for each kind of number that nodes and links may hold. */
const spacings = {
  small: [
    { stub: 40, node: 44, gap: 32 },
    { stub: 20, node: 42, gap: 22 },
  ],
  whole: [
    { stub: 40, node: 44, gap: 40 },
    { stub: 22, node: 34, gap: 23 },
  ],
  decimal: [
    { stub: 42, node: 46, gap: 45 },
    { stub: 37, node: 46, gap: 41 },
  ],
  factors: [
    { stub: 50, node: 64, gap: 52 },
    { stub: 38, node: 58, gap: 42 },
  ],
  products: [
    { stub: 46, node: 84, gap: 34 },
    { stub: 24, node: 74, gap: 16 },
  ],
  totals: [
    { stub: 16, node: 76, gap: 16 },
    { stub: 16, node: 74, gap: 16 },
  ],
} as const;

/** Numbers in small print, short whole numbers, decimals, a table's probabilities, their products, or those set close. */
export type Numbers = keyof typeof spacings;

function measures(width: number, labels: readonly string[], numbers: Numbers, squeezed: boolean) {
  const longest = Math.max(1, ...labels.map(widthOf));
  const tight = squeezed || width < narrow;
  return { gutter: Math.min(tight ? 64 : 96, 12 + longest * 8.6), ...spacings[numbers][tight ? 1 : 0] };
}

/** How many tokens fit in `width` with room for the weight on each link; if `squeezed`, set as close as on a phone. */
export function tokensThatFit(width: number, labels: readonly string[], numbers: Numbers, squeezed = false): number {
  const { gutter, stub, node, gap } = measures(width, labels, numbers, squeezed);
  return Math.max(2, Math.floor((width - gutter - 2 * stub + gap) / (node + gap)));
}

/** The height of a row: the least that holds a number, that leaves room for badges, that holds two lines as well; and the most. */
export const rowHeights = { squeezed: 19, plain: 27, tall: 37, most: 110 } as const;

/** The height that this many rows need, with the tokens above them. */
export function heightOfRows(rows: number, row: number, tall = row >= rowHeights.tall): number {
  return headerHeight + Math.max(reachOf(tall), row / 2) + (rows - 0.5) * row + 1;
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
  numbers?: Numbers | undefined;
  /** Rows shrink to this height before the figure scrolls. */
  leastRow?: number;
  /** The room wanted before the first node, in a figure wide enough to spare it. */
  indent?: number | undefined;
}

export function layOut(given: Room): Layout {
  const { width, height, labels, rows, tokens, tall, least, numbers = "small", indent = 0 } = given;
  const { leastRow = tall ? 36 : 24 } = given;
  const squeezed = tokens > tokensThatFit(width, labels, numbers);
  const { gutter: names, stub, node, gap } = measures(width, labels, numbers, squeezed);
  const gutter = width < narrow ? names : Math.max(names, indent - stub);
  const span = width - gutter - 2 * stub;
  const nodeWidth = Math.max(node, Math.min(Math.max(60, node * 1.2), span / tokens - Math.max(40, gap)));
  const column = Math.min(210, (span - nodeWidth) / Math.max(1, tokens - 1));
  const left = gutter + stub + (span - column * (tokens - 1)) / 2;
  const [room, reach] = [height - headerHeight, reachOf(tall)];
  const row = Math.max(leastRow, Math.min(rowHeights.most, room / rows.length, (room - reach) / (rows.length - 0.5)));
  const top = Math.max(0, reach - row / 2, Math.min(10, (room - row * rows.length) / 2));
  const rowOf = new Map(rows.map((label, index) => [label, index]));
  return {
    width,
    height: Math.floor(top + row * rows.length),
    gutter,
    column,
    row,
    nodeWidth,
    nodeHeight: Math.min(tall ? 40 : 32, row - (tall || row < 24 ? 3 : 4)),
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

function overlap(a: Box, b: Box): number {
  const across = (a.width + b.width) / 2 - Math.abs(a.x - b.x);
  const down = (a.height + b.height) / 2 - Math.abs(a.y - b.y);
  return Math.max(0, across) * Math.max(0, down);
}

/**
 * A box for a link's weight, between the nodes and as clear as can be of those already `taken`. It lies on a sloping
 * link, and `lift` away from a level one, which is short enough for it to hide.
 */
export function freeSpot(
  at: Layout,
  [a, b]: [Point, Point],
  { width, height, lift }: { width: number; height: number; lift: number },
  taken: readonly Box[],
): Box {
  const slack = Math.max(0, b.x - a.x - width) / 2;
  const spot = (share: number, shift: number): Box => ({
    x: Math.min(at.width - width / 2, (a.x + b.x) / 2 + Math.max(-slack, Math.min(slack, (share - 0.5) * (b.x - a.x)))),
    y: Math.max(height / 2, Math.min(at.height - height / 2, a.y + (b.y - a.y) * share + shift)),
    width,
    height,
  });
  const along = a.y === b.y ? [] : [0.5, 0.35, 0.65, 0.2, 0.8, 0.05, 0.95].map((share) => spot(share, 0));
  const beside = [-lift, lift, -lift - height, lift + height, 0, lift + 2 * height, -lift - 2 * height];
  const crowding = (box: Box): number => Math.floor(taken.reduce((sum, other) => sum + overlap(box, other), 0));
  return [...along, ...beside.map((shift) => spot(0.5, shift))].reduce((best, box) =>
    crowding(box) < crowding(best) ? box : best,
  );
}
