// What the figures of a step share, whatever the structure: which answers draw themselves, and the room for the legend.
import type { rules } from "../../engine/protocol.ts";
import { beatOf } from "../../session/beats.ts";
import type { SessionState } from "../../session/state.ts";
import type { Beat } from "../../session/view-state.ts";
import { castAt, showsShares } from "./cast.ts";

/** The roles whose answers draw themselves at the present beat. */
export function arrivingAt(state: SessionState): string[] {
  return state.motion ? { 1: ["predicted"], 2: ["gold", "adjusted"], 3: [], 4: ["again"] }[beatOf(state)] : [];
}

/** About how wide the legend's keys are, in design pixels. */
const keyWidth = { answer: 232, shares: 135 };

/** The height of the legend at its fullest beat. It keeps that room, so that the figure above it holds still. */
export function legendRoom(facts: rules.Facts, width: number): string {
  const linesAt = (beat: Beat): number => {
    const answers = new Set([...castAt(facts, beat), ...(beat === 4 ? [] : [facts.predicted])]).size;
    const perLine = Math.max(1, Math.floor(width / keyWidth.answer));
    const last = (((answers - 1) % perLine) + 1) * keyWidth.answer;
    return Math.ceil(answers / perLine) + (showsShares(facts, beat) && last + keyWidth.shares > width ? 1 : 0);
  };
  return `min-height:${24 * Math.max(linesAt(3), linesAt(4))}px`;
}
