// An element's attributes and a link both describe a run. This file opens such a description.

import type { Sent } from "../engine/methods.ts";
import type { lab } from "../engine/protocol.ts";
import { returnTo } from "./place.ts";
import type { Session } from "./session.ts";
import type { Options, Place } from "./state.ts";

const defaults = { task: "pos", rule: "svm" } as const;

/** A visit with no link and no stored run opens on the simplest rule, at the first beat of its first telling mistake. */
export function openFirstScreen(session: Session): Promise<boolean> {
  return session.open({ options: { task: defaults.task, rule: "perceptron" } }, { to: "opening" }, 1);
}

/** What the author asks to be trained. */
export interface Wanted {
  options: Options;
  step?: number;
  edits?: Sent<lab.Change[]>;
}

/** Opens a run at a step, with its edits; or, given neither, at an early mistake. */
export function openWanted(
  session: Session,
  { options, step, edits }: Wanted,
  files: Omit<Place["source"], "options">,
): Promise<boolean> {
  const task = files.files?.data === undefined ? { task: defaults.task } : {};
  const source = { ...files, options: { ...task, rule: defaults.rule, ...options } };
  if (step === undefined && !edits?.length) return session.open(source, { to: "opening" });
  return returnTo(session, { source, step: step ?? 0, recipe: edits?.length ? { changes: edits } : undefined });
}
