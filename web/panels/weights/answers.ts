// What the engine says of single weights. The Go side is internal/handson and internal/view.

import type { WeightKind } from "../../session/frame.ts";

export interface WeightName {
  kind: WeightKind;
  /** An emission's attribute, or the label that a transition leaves. */
  feature?: string;
  label: string;
}

/** A weight that was set by hand when `after` steps had been taken. */
export interface Edit {
  after: number;
  weight: WeightName;
  value: number;
}

/** A weight before the step on the screen, and after it. */
export interface Reading {
  before: number;
  after: number;
  averaged: number;
}

export interface History {
  until: number;
  points: { step: number; value: number; averaged: number }[];
  low: number;
  high: number;
  /** The moves nearest the step at which it was asked for; `earlier` and `later` count the rest. */
  moves: { step: number; delta: number }[];
  earlier: number;
  later: number;
}
