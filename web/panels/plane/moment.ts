// Decides what the figure of a step shows at the present beat, and what a lesson's question holds back.

import type { plane, rules } from "../../engine/protocol.ts";
import { beatOf, isCovered } from "../../session/beats.ts";
import { marksOf } from "../../session/cue.ts";
import type { Frame } from "../../session/frame.ts";
import type { SessionState } from "../../session/state.ts";
import type { Beat } from "../../session/view-state.ts";
import { castAt, showsShares } from "../common/cast.ts";

export interface Moment {
  step: plane.Step;
  facts: rules.Facts;
  beat: Beat;
  /** The index of the step's point. */
  example: number | undefined;
  /** Whether the scores may be seen. */
  scored: boolean;
  /** The roles that each class plays. */
  roles: rules.Role[][];
  /** Whether the rule's probabilities or samples are shown. */
  shares: boolean;
  /** Whether what the step adds to the arrows is shown. */
  pulling: boolean;
  /** Whether the arrows and regions go on to the weights after the step. */
  moved: boolean;
  /** The class that is being pointed at, here or in another view. */
  lit: number | undefined;
}

export function momentOf(state: SessionState, step: plane.Step, frame: Frame): Moment {
  const { facts, trainable } = frame;
  const beat = trainable ? beatOf(state) : 1;
  const scored = trainable && !state.view.lesson?.hide?.includes("paths");
  const cast = scored ? castAt(facts, beat).map(({ role }) => role) : [];
  const updates = scored && beat > 2 && !isCovered(state);
  const { weights, parts } = state.pointed?.relatives ?? marksOf(state);
  const lit =
    state.pointed?.relatives.answer?.output[0] ??
    parts[0]?.label ??
    state.info?.labels.indexOf(weights[0]?.label ?? "");
  return {
    step,
    facts,
    beat,
    example: trainable ? frame.example : undefined,
    scored,
    roles: step.before.arrows.map((_, label) => cast.filter((role) => step.labels[role] === label)),
    shares: !trainable || (scored && showsShares(facts, beat)),
    pulling: updates && beat === 3,
    moved: updates && !!state.telling,
    lit,
  };
}
