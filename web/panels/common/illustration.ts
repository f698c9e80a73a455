// Lets a built-in task draw its own picture over the trellis.

import type { TrellisArt, TrellisModel } from "../../kit/figures/trellis.ts";
import type { Frame } from "../../session/frame.ts";

/** A task's own picture over the trellis, and the frame that it goes with. */
export interface Illustration {
  frame: Frame;
  art: (model: Pick<TrellisModel, "trellis" | "paths">) => TrellisArt;
}
