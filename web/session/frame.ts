// What the engine's `view` method takes and gives. The Go side is internal/view.

import type { Scores, Settings, Trace } from "../engine/public.ts";

/** The part that a labelling plays in an update. Each has one colour and one line style. */
export type Role = "gold" | "predicted" | "adjusted" | "sample" | "expected";

/** A way to move the run before it is drawn. */
export type Move =
  | { to: "step" | "back"; count: number }
  | { to: "seek"; step: number }
  | { to: "train"; epochs: number }
  | { to: "mistake" | "tie" | "zero" }
  /** To an early step that makes a telling mistake, or to `step` if that moves any weight. */
  | { to: "opening"; step?: number };

/** The parts of a step that the views have room for. */
export interface Viewport {
  /** The first token of the trellis; null starts it just before the first mistake. */
  tokenFrom: number | null;
  tokenCount: number;
  averaged: boolean;
  search: string;
  rowFrom: number;
  rowCount: number;
  labelFrom: number;
  labelCount: number;
  changeFrom: number;
  changeCount: number;
}

/** An output of any structure, scored by the weights before the step. */
export interface Output {
  role: Role;
  score: number;
  cost: number;
  /** How many of probit's samples gave this output. */
  count: number;
}

/** The numbers of one update. A rule leaves those that it does not use at 0. */
export interface Facts {
  gold: Output;
  predicted: Output;
  adjusted?: Output;
  /** Whose features go up, and whose go down. */
  toward: Role;
  away: Role;
  loss: number;
  eta: number;
  /** What the feature difference is multiplied by: 1, η, τ or η/ε. */
  rate: number;
  /** What every weight is multiplied by: 1 − ηλ. */
  shrink: number;
  /** The score of `toward` less that of `away`. */
  lead: number;
  /** `toward` and `away` are the same output. */
  same: boolean;
  tie: boolean;
  clipped: boolean;
  normSquared: number;
  unclipped: number;
  logPartition: number;
  goldProbability: number;
  samples: number;
  wrongSamples: number;
}

export interface Path extends Output {
  labels: number[];
  /**
   * The weight that enters each token, then the one that leaves the last: start, transitions,
   * end. Where the window cuts the path, the outer ones hold the whole score cut off.
   */
  links: number[];
}

/** The probability that token `at` has label `to` and the one before it `from`. */
export interface Edge {
  at: number;
  from: number;
  to: number;
  probability: number;
}

/** A window on the trellis of a chain. Positions count from the window's first token. */
export interface Trellis {
  from: number;
  length: number;
  tokens: string[];
  /** Positions, in the whole sequence, where a compared path leaves gold. */
  mistakes: number[];
  /** By token, then label. */
  emission: number[][];
  marginals?: number[][];
  edges?: Edge[];
  paths: Path[];
  /** Distinct sampled paths that are not in `paths`. */
  otherPaths: number;
}

export type WeightKind = "emission" | "transition" | "start" | "end";

/** A row of a heat map. `moves` holds the sign of each cell's Δ, doubled for a major one. */
export interface WeightRow {
  kind: WeightKind;
  feature: string;
  inExample: boolean;
  values: number[];
  moves: number[];
}

export interface WeightWindow {
  /** The label of each column. */
  columns: number[];
  labelFrom: number;
  rowFrom: number;
  /** How many attributes match the search. */
  rowTotal: number;
  emission: WeightRow[];
  /** The start row, then one for each label; with `hasEnd`, those close with the end weight. */
  transition: WeightRow[];
  hasEnd: boolean;
  largest: number;
}

/** before + shrinkage + delta = after */
export interface Change {
  kind: WeightKind;
  feature: string;
  label: string;
  before: number;
  shrinkage: number;
  delta: number;
  after: number;
  observed: number;
  expected: number;
}

/** Step `step` has been taken, and is explained from the weights before it. */
export interface Frame {
  step: number;
  epoch: number;
  /** The index of the training example. */
  example: number;
  /** False for a file of weights only, whose frame has only `weights`. */
  trainable: boolean;
  /** The rule and parameters that the step used. */
  parameters: Settings;
  /** The step's trace without `delta`; absent at step 0. */
  trace?: Omit<Trace, "delta">;
  /** At step 0 these describe the example that comes first. */
  facts: Facts;
  trellis?: Trellis;
  weights: WeightWindow;
  changes: { from: number; total: number; rows: Change[] };
  /** False when a search for a mistake, tie or zero update found none. */
  found: boolean;
  /** The held-out scores, after a move that trains whole epochs. */
  test?: Scores;
}

/** The errors are fractions of tokens, and the task losses means over examples. */
export interface CurvePoint {
  step: number;
  trainError: number;
  trainLoss: number;
  testError?: number;
  testLoss?: number;
  /** The mean of the rule's own loss over the steps since the last point. */
  ruleLoss?: number;
}

export interface Curves {
  points: CurvePoint[];
  /** The step at which the planned epochs end. */
  planned: number;
  sampled: boolean;
}
