import type { Sent } from "../engine/methods.ts";
import type { lab } from "../engine/protocol.ts";
import type { Session } from "./session.ts";
import type { Place } from "./state.ts";

/** A longer replay is done with the run already on the screen, so that it can be cancelled. */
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
  // The run has moved all the same, so it is drawn again.
  const { error } = session.state;
  await session.alter("info", {});
  session.set({ error });
}
