// What the engine's score methods give. The Go side is internal/dataview.

import type { Scores } from "../../engine/public.ts";

export interface Cell {
  gold: string;
  predicted: string;
}

export interface TypeScore {
  type: string;
  precision: number;
  recall: number;
  f1: number;
  /** The number of gold spans. */
  gold: number;
}

export interface Report extends Scores {
  step: number;
  wrong: number;
  /** Only for span labels. */
  byType?: TypeScore[];
  warnings?: string[];
  /** `counts[g][p]` tokens had the gold label `labels[g]` and were given `labels[p]`; `totals[g]` is the row's sum. */
  labels: string[];
  counts: number[][];
  totals: number[];
  /** The commonest few, in order. */
  mistakes: (Cell & { count: number })[];
}
