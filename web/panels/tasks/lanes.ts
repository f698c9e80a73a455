// Some pictures give each of a step's answers a lane. An answer keeps its lane from beat to beat.

import type { rules } from "../../engine/protocol.ts";
import type { Beat } from "../../session/view-state.ts";
import { castAt } from "../common/cast.ts";

/** In design pixels: the height of a lane, and the width of the longest lane's name. */
export const [laneHeight, laneNames] = [19, 104];

const order = ["gold", "predicted", "adjusted", "again"];

/** The first lane is the right answer's, even before that is shown. */
export function laneOf(role: string, facts: rules.Facts, beat: Beat): number {
  const shown = order.filter((each) => each === "gold" || castAt(facts, beat).some((output) => output.role === each));
  return shown.indexOf(role);
}

export function laneCount(facts: rules.Facts): number {
  return Math.max(2, castAt(facts, 3).length, castAt(facts, 4).length);
}
