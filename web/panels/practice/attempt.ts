// What the quiz hands to each kind of question, to keep the student's answer in.

import type { quiz } from "../../engine/protocol.ts";

/** A student's work on one question. */
export interface Attempt {
  picks: number[];
  values: string[];
  feedback?: quiz.Feedback;
  /** The answer is right or has been shown. */
  settled: boolean;
  /** Called after `picks` or `values` has changed. */
  changed: () => void;
}
