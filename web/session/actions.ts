// What a user can ask of the run from more than one place, such as another rule or more training.

import { percent, whole } from "../kit/ui/format.ts";
import { undoStrings } from "../strings/shelf.ts";
import { statusStrings as strings } from "../strings/status.ts";
import { sameJson } from "./choices.ts";
import { carryOut, openRun, type Plan } from "./open.ts";
import { withDefaults, withOptions, withRule } from "./parameters.ts";
import { ruleEntry } from "./rules.ts";
import type { Session } from "./session.ts";
import type { Options, Source } from "./state.ts";
import { undoably } from "./undo.ts";
import { editsOf } from "./visit.ts";

/** The plan that trains a changed source to the present step, with the present edits. */
export function retraining(session: Session, what: string, change: (source: Source) => Source): Plan {
  const { source = { options: {} }, frame } = session.state;
  const move = { to: "seek", step: frame?.step ?? 0 } as const;
  return { source: change(source), move, edits: editsOf(session) ?? [], opening: session.opening, undo: { what } };
}

/** Trains again with some options changed. An undefined value asks for the default. */
export function changeOptions(session: Session, changes: Options): Promise<boolean> {
  const [name = ""] = Object.keys(changes);
  const symbol = session.rule?.parameters.find(({ id }) => id === name)?.symbol;
  const change = (source: Source): Source => withOptions(session, source, changes);
  return openRun(session, () => retraining(session, undoStrings.option(symbol ?? name), change));
}

export function useDefaults(session: Session): Promise<boolean> {
  return openRun(session, () => retraining(session, undoStrings.defaults, (source) => withDefaults(session, source)));
}

/** Trains again under another rule. */
export function chooseRule(session: Session, rule: string): Promise<boolean> {
  const plan = (inherits: boolean): Plan => {
    const again = retraining(session, undoStrings.rule, (source) => withRule(session, source, rule, inherits));
    // Until the user has moved the run, each rule opens on a step at which it makes an update.
    return again.opening && !again.edits?.length ? { ...again, move: { to: "opening", step: again.opening } } : again;
  };
  return session.act(async (control) => {
    const [inheriting, alone] = [plan(true), plan(false)];
    await carryOut(session, inheriting, control).catch(async (error: unknown) => {
      // A value that suits one rule may be out of range for another, or make it diverge.
      if (control.signal?.aborted || sameJson(inheriting.source.options, alone.source.options)) throw error;
      await carryOut(session, alone, control);
      session.set({ notice: strings.notInherited });
    });
  });
}

/** Trains for more epochs, and says how well the model then does. */
export async function train(session: Session, epochs: number): Promise<void> {
  session.player.pause();
  const frame = (await session.move({ to: "train", epochs })) && session.state.frame;
  if (!frame) return;
  const shown = (fraction?: number): string | undefined => (fraction === undefined ? undefined : percent(fraction, 1));
  session.set({ notice: strings.trained(whole(frame.step), shown(frame.test?.accuracy), shown(frame.test?.f1)) });
}

/** A link spells out `warmStart=0` even for a rule that never has one. This drops it, so no checkbox offers one. */
export function forgetNeedlessChoice(session: Session): void {
  const { source } = session.state;
  if (source?.options.warmStart !== 0 || !ruleEntry(session, source.options.rule)?.convex) return;
  const options = { ...source.options, warmStart: undefined };
  session.set({ source: { ...source, options } });
  // It is not a change of the user's.
  if (session.state.visit) session.state.visit.seen.options = options;
}

export function resetRun(session: Session): void {
  void undoably(session, undoStrings.reset, () => session.beats.move({ to: "seek", step: 0 }, { beat: 1 }));
}

export function goToStep(session: Session, step: number): void {
  session.player.pause();
  void session.move({ to: "seek", step });
}
