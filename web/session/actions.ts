// What a user can ask of the run from more than one place, such as another rule, other data or more training.

import { percent, whole } from "../kit/ui/format.ts";
import { statusStrings as strings } from "../strings/status.ts";
import type { Move } from "./frame.ts";
import { ruleEntry } from "./rules.ts";
import type { Session } from "./session.ts";
import type { Options, Source } from "./state.ts";

/** A changed run is replayed to the present step if the data is small or the step early. */
const quickReplay = { examples: 1000, steps: 3000 };

/** Where a changed run should open. */
export function samePlace({ state: { frame, info } }: Session): Move {
  const step = frame?.step ?? 0;
  const quick = (info?.examples ?? 0) <= quickReplay.examples || step <= quickReplay.steps;
  return quick ? { to: "seek", step } : { to: "opening" };
}

/** Drops the options that belong to one rule, such as its learning rate. */
function forAnyRule(session: Session, options: Options): Options {
  const parameters = session.state.catalogue?.rules.flatMap((rule) => rule.parameters) ?? [];
  const dropped = new Set<string>(["warmStart", "warmRule", ...parameters.map(({ id }) => id)]);
  return Object.fromEntries(Object.entries(options).filter(([name]) => !dropped.has(name)));
}

function reopen(session: Session, change: (options: Options) => Options, place = samePlace): Promise<boolean> {
  // Read when the action's turn comes, so that quick changes build on one another.
  const source = (): Source => ({ ...session.state.source, options: change(session.state.source?.options ?? {}) });
  return session.open(source, () => place(session));
}

/** Trains afresh with some options changed. An undefined value asks for the default. */
export function changeOptions(session: Session, changes: Options): Promise<boolean> {
  return reopen(session, (options) => ({ ...options, ...changes }));
}

/** Trains afresh under a rule, with its default parameters. */
export function chooseRule(session: Session, rule: string): Promise<boolean> {
  // Until the user has moved the run, each rule opens on a step at which it makes an update.
  const place = (): Move => (session.opening ? { to: "opening", step: session.opening } : samePlace(session));
  return reopen(session, (options) => ({ ...forAnyRule(session, options), rule }), place);
}

/** Turns to other data, keeping the rule, and tells its story from the first beat. */
export function chooseData(session: Session, source: Source): Promise<boolean> {
  session.player.pause();
  const options = { rule: session.state.info?.options.rule, ...source.options };
  return session.open({ ...source, options }, { to: "opening" }, 1);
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
  session.set({ source: { ...source, options: { ...source.options, warmStart: undefined } } });
}

export function goToStep(session: Session, step: number): void {
  session.player.pause();
  void session.move({ to: "seek", step });
}
