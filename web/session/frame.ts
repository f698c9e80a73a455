// A frame is everything that the first screen draws for one step. The engine's method `view` moves the run and
// answers with the frame, so a step is one round trip.

import type { rpc } from "../engine/protocol.ts";

/** Step `step` has been taken, and is explained from the weights before it. */
export type Frame = rpc.ViewResult;

/** A way to move the run before it is drawn. */
export type Move =
  | { to: "step" | "back"; count: number }
  | { to: "seek"; step: number }
  | { to: "train"; epochs: number }
  | { to: "mistake" | "tie" | "zero" }
  /** To an early step that makes a telling mistake, or to `step` if that moves any weight. */
  | { to: "opening"; step?: number };
