// Notes where the user is in a run, and goes back there later. The engine is deterministic, so the data, options, step
// and edits are enough, and no weights are kept. Undo, lessons and storage all use this.

import type { Sent } from "../engine/methods.ts";
import type { lab } from "../engine/protocol.ts";
import type { Session } from "./session.ts";
import type { Place } from "./state.ts";

/** Up to this many steps are replayed before the run is shown. With more, it is shown first, so that Cancel works. */
const quickReplay = 3000;

export function placeOf(session: Session): Place | undefined {
  const { source, run, info, frame } = session.state;
  if (!source || !run || !info || !frame) return undefined;
  const place = { source, step: frame.step, opening: session.opening };
  // Altering a run gives it a new info.
  return info === run.info ? place : { ...place, recipe: run.recipe };
}

/** Resolves to whether the run was opened. A replay that is cancelled leaves it part of the way. */
export async function returnTo(session: Session, { source, step, recipe, opening }: Place): Promise<boolean> {
  session.player.pause();
  const direct = !recipe && step <= quickReplay;
  if (!(await session.open(source, direct ? { to: "seek", step } : undefined))) return false;
  if (recipe) await replayChanges(session, { ...recipe, step });
  else if (!direct) await session.move({ to: "seek", step });
  session.opening = opening;
  return true;
}

async function replayChanges(session: Session, recipe: Sent<lab.Recipe>): Promise<void> {
  if (await session.alter("restore", { recipe })) return;
  // The replay failed or was cancelled part of the way, so the step that it reached is drawn.
  const { error } = session.state;
  await session.alter("info", {});
  session.set({ error });
}
