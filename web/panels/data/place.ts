import type { Sent } from "../../engine/methods.ts";
import type { lab } from "../../engine/protocol.ts";
import type { Session, Source } from "../../session/session.ts";

/** All that it takes to come back to a run. */
export interface Place {
  source: Source;
  step: number;
  /** The engine's record of edits and parameter changes, if the run has been altered since it was made. */
  recipe?: Sent<lab.Recipe>;
  /** The step that the data opened on, if the user has not moved from it. */
  opening?: number;
}

/** A longer replay is done with the run already on the screen, so that it can be cancelled. */
const quickReplay = 3000;

/** By a run's info, which is a new object after each alteration. */
const recipes = new WeakMap<object, lab.Recipe>();

export async function placeOf(session: Session): Promise<Place | undefined> {
  const { source, run, info, frame } = session.state;
  if (!source || !run || !info || !frame) return undefined;
  const place = { source, step: frame.step, opening: session.opening };
  if (info === run.info) return place;
  const recipe = recipes.get(info) ?? (await run.call("place"));
  recipes.set(info, recipe);
  return { ...place, recipe };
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
