// What the engine's `decode` method takes and gives. The Go side is internal/decoding.

import type { WeightKind } from "../../session/frame.ts";

export const modes = ["viterbi", "forward-backward", "paths", "decoders", "explain"] as const;
export type Mode = (typeof modes)[number];
export type Pass = "forward" | "close" | "trace" | "backward" | "marginal";

export interface Place {
  token: number;
  label: number;
}

export interface Cursor extends Place {
  pass: Pass;
}

export interface Request {
  mode: Mode;
  /** Decoded in place of the step's example, unless blank. */
  sentence: string;
  averaged: boolean;
  tokenFrom: number;
  tokenCount: number;
  augmented: boolean;
  cursor: Cursor;
  /** How many of the best paths to list. */
  count: number;
  /** The picked path; the best one unless given. */
  path?: readonly number[];
  /** The label to set against the prediction; the closest call unless given. */
  why?: Place;
}

/** A labelling of the whole sequence. */
export interface Labelling {
  labels: number[];
  /** The weight that enters each token, and then the end weight. */
  links: number[];
  score: number;
  probability: number;
  /** Absent without gold. */
  loss?: number;
  expectedRight: number;
}

/** carried + link + emission + cost = total */
export interface Term {
  /** The neighbour's label, or −1 for the start or the end. */
  label: number;
  carried: number;
  link: number;
  emission: number;
  cost: number;
  total: number;
  share: number;
}

/** By token from the window's first, and then by label. */
export type Table = number[][];

export interface Walk {
  cursor: Cursor;
  augmenting: "tokens" | "zero-one" | "span-f1" | "unlabelled";
  factor: number;
  costs?: Table;
  forward: Table;
  working: { terms: Term[]; value: number; chosen: number; tied: boolean };
  total: number;
  pointers?: Table;
  traced?: Labelling;
  /** The winner under the zero-one loss, and the path that it beats. */
  finalists?: (Labelling & { cost: number; total: number })[];
  backward?: Table;
  marginals?: Table;
}

export interface Feature {
  kind: WeightKind;
  feature?: string;
  label: string;
  count: number;
  weight: number;
  product: number;
}

export interface Features {
  rows: Feature[];
  others: number;
  rest: number;
}

export interface Ranking {
  paths: Labelling[];
  covered: number;
  picked: Labelling;
  features: Features;
}

export interface Decoders {
  greedy: Labelling;
  posterior: Labelling;
  marginals: Table;
}

export interface Reason {
  token: number;
  rival?: Labelling;
  runnerUp: boolean;
  margin: number;
  tied: boolean;
  features: Features;
}

export interface Answer {
  tokens: string[];
  from: number;
  emission: Table;
  gold?: Labelling;
  best: Labelling;
  walk?: Walk;
  ranking?: Ranking;
  decoders?: Decoders;
  reason?: Reason;
  warnings?: string[];
}
