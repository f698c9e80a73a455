// What the engine's practice methods give. The Go side is internal/homework.

import type { Settings, Trace } from "../../engine/public.ts";

export interface Slip {
  id: string;
  text: string;
}

/** The part of a chain that a student labels. Its tables have a row for each label. */
export interface QuizTrellis {
  from: number;
  length: number;
  tokens: string[];
  gold: string[];
  labels: string[];
  emission: number[][];
  loss?: number[][];
  wholeLoss: boolean;
  wrongOutside: boolean;
  transition?: number[][];
  entering?: number[];
  leaving?: number[];
  before?: string;
  after?: string;
}

export interface Choices {
  segments: [number, number][];
  losses: number[];
  names: string[];
  weights: number[];
  features: number[][];
}

export interface PathQuestion {
  factor: number;
  trellis?: QuizTrellis;
  choices?: Choices;
}

export interface AskedCell {
  kind: string;
  feature?: string;
  label: string;
  before: number;
  uses?: { token: number; value: number }[];
  toward?: number;
  away?: number;
}

export interface WeightQuestion {
  rule: Settings;
  sentence?: Trace;
  loss: number;
  norm: number;
  cells: AskedCell[] | null;
}

export interface Quiz {
  step: number;
  paths: PathQuestion[];
  weights: WeightQuestion;
}

export interface Feedback {
  correct: boolean;
  causes?: Slip[];
  picks?: number[];
  best: number;
  chosen: number;
  values?: number[];
  right?: boolean[];
}

/** A student's work on one question. */
export interface Attempt {
  picks: number[];
  values: string[];
  feedback?: Feedback;
  /** The answer is right or has been shown. */
  settled: boolean;
  /** Called after `picks` or `values` has changed. */
  changed: () => void;
}

export interface Verdict {
  firstDifference: number | null;
  steps: number;
  differences?: { field: string; weight?: string; expected: string; found: string }[];
  more?: number;
  causes?: Slip[];
  note?: string;
}
