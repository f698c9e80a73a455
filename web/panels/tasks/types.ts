// What the engine's picture methods give. The Go side is internal/picture.

import type { TaskEntry } from "../../session/catalogue.ts";
import type { Output, Role } from "../../session/frame.ts";

export interface Range {
  min: number;
  max: number;
  step: number;
}

/** The rest of a task's entry in the catalogue. */
export interface TaskControls extends TaskEntry {
  generated: boolean;
  sizeRange: Range;
  noiseRange: Range;
  noiseMeans?: string;
}

export interface Stretch extends Output {
  onset: number;
  offset: number;
}

/** Entry [i][j] is that of the span with onset i and offset i + j + 1. */
export type SpanMap = number[][];

export interface Segment {
  channels: string[];
  /** By frame, then channel. */
  frames: number[][];
  tolerance: number;
  stretches: Stretch[];
  others: number;
  scores: SpanMap;
  costs: SpanMap;
  /** score + factor × cost */
  adjusted?: SpanMap;
  factor: number;
  /** The CRF's probabilities or the shares of probit's samples, and their sum over each frame. */
  chances?: SpanMap;
  inside?: number[];
}

/** Bitmaps read from their pixels alone, and together with transitions. Readings hold label numbers. */
export interface Word {
  bitmaps: boolean[][];
  width: number;
  alone: number[];
  together: number[];
  gold?: number[];
}

export interface Survey {
  aloneError: number;
  togetherError: number;
  words: number;
  fixed: number;
  spoiled: number;
  example?: Word;
}

export interface Images {
  width: number;
  /** By label, then pixel. */
  pixels: number[][];
  largest: number;
}

export interface Stencils {
  weights: Images;
  delta?: Images;
}

export interface Degree {
  degrees: number;
  water: number;
  ice: number;
  corrupted: number;
  heldOut: number;
  calledIce: number;
}

export interface Pond {
  degrees: Degree[];
  /** Which tokens of the step's example are corrupted. */
  marked: boolean[];
  corrupted: number;
  labels: number;
  error: number;
}

export interface Outcomes {
  /** Held-out tokens by gold label, then predicted label. */
  counts: number[][];
  taskLoss: number;
}

export interface Entity {
  start: number;
  end: number;
  type: string;
}

/** Each task fills in its own part. */
export interface Picture {
  step: number;
  caption?: string;
  spans?: Partial<Record<Role, Entity[] | null>>;
  word?: Word;
  segment?: Segment;
  pond?: Pond;
  outcomes?: Outcomes;
}
