// What a plot of answers draws. Each answer is a dot at its task loss and its score, and is known by its place in
// the lists of `Dots`.

interface Dots {
  costs: readonly number[];
  /** Under the weights before the step, and after it. */
  scores: readonly number[];
  after: readonly number[];
  /** The larger probabilities, or shares of the samples, which set the sizes of their dots. */
  shares: readonly { dot: number; before: number; after: number }[];
}

/** A dot that plays a part in the step. */
export interface Mark {
  dot: number;
  role: string;
  /** A mark without a name gets no label. */
  name: string;
  /** The way in which the update pushes its score. */
  pull?: "up" | "down" | undefined;
}

/** A straight line through a dot. */
export interface Guide {
  dot: number;
  role: string;
  slope: number;
  /** Shades everything above the line, and names that region. */
  above?: string | undefined;
  /** A dot whose height above the line is drawn as a bar. */
  over?: number | undefined;
  /** Gives the line a handle. It hears each slope on the way, and `done` with the last. */
  tilt?: ((slope: number, done: boolean) => void) | undefined;
}

export interface PlotModel {
  dots: Dots;
  /** The dots on the upper hull, which lines touch, and so are never nudged sideways. */
  hull: readonly number[];
  marks: readonly Mark[];
  guides: readonly Guide[];
  /** Draws the dots at the size of their shares. */
  sized: boolean;
  /** Shows the scores after the step. With `motion`, the dots slide there. */
  moved: boolean;
  motion: boolean;
  /** The dots start again from their scores before the step when this changes. */
  scene: unknown;
  titles: { figure: string; cost: string; score: string };
  /** The dots that go with what is being pointed at, and the one that is itself pointed at. */
  lit?: readonly number[] | undefined;
  pointed?: number | undefined;
  /** The dots that a lesson marks. The others keep their colour, since the question may be about them. */
  ringed?: readonly number[];
  /** Hears of the dot under the pointer or the keyboard's cursor. A click or a tap asks to `keep` it. */
  point?: ((dot: number | undefined, keep: boolean) => void) | undefined;
}
