// Says which built-in task has which picture. This is all of this folder that the first screen downloads.

import type { Part } from "../../session/part.ts";

const illustrated: Part = { tag: "structlab-task-update", load: () => import("./chain-update.ts") };

/** The Update tab, by task id. */
export const taskUpdates: Record<string, Part> = {
  names: illustrated,
  casino: illustrated,
  letters: illustrated,
  alarms: illustrated,
  outliers: illustrated,
  stress: illustrated,
};

/** The Try it tab, by task id. */
export const taskTrials: Record<string, Part> = {
  letters: { tag: "structlab-draw-letters", load: () => import("./draw-letters.ts") },
};

export const costMatrix: Part = { tag: "structlab-costs", load: () => import("./costs.ts") };
