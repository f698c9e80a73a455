// Notes where the user is in a run, and goes back there later. The engine is deterministic, so the data, options, step
// and edits are enough, and no weights are kept. Undo, lessons and storage all use this.

import { openRun, type Plan, placeOf } from "./open.ts";
import type { Session } from "./session.ts";
import type { Place } from "./state.ts";

export { placeOf };

/** The plan that opens a place. */
export function planOf({ source, step, edits, opening }: Place): Plan {
  return { source, move: { to: "seek", step }, edits, opening };
}

/** Resolves to whether the run was opened. */
export function returnTo(session: Session, place: Place, more: Partial<Plan> = {}): Promise<boolean> {
  session.player.pause();
  return openRun(session, { ...planOf(place), ...more });
}
