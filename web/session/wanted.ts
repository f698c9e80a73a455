// An element's attributes and a link both describe a run. This file opens such a description.

import { shelfStrings } from "../strings/shelf.ts";
import { openRun, type Plan } from "./open.ts";
import { chosenIn, type Screen } from "./screen.ts";
import type { Session } from "./session.ts";
import type { Edit, Options, Source } from "./state.ts";

const defaults = { task: "pos", rule: "svm" } as const;

/** The id of the data set that holds an element's own data. */
const authorsSet = "author";

/** A visit with no link and no stored run opens on the simplest rule, at the first beat of its first telling mistake. */
export function openFirstScreen(session: Session): Promise<boolean> {
  const source = { options: { task: defaults.task, rule: "perceptron" } };
  return openRun(session, { source, move: { to: "opening" }, view: { beat: 1 }, from: "elsewhere" });
}

/** What the author asks to be trained and shown. */
export interface Wanted extends Screen {
  options: Options;
  step?: number;
  edits?: Edit[];
}

/** The plan for a run at a step, with its edits; or, given neither, at an early mistake. */
export function planWanted({ options, step, edits }: Wanted, data: Omit<Source, "options">): Plan {
  const task = data.files?.data === undefined ? { task: defaults.task } : {};
  const source = { ...data, options: { ...task, rule: defaults.rule, ...options } };
  const move: Plan["move"] = step === undefined && !edits?.length ? { to: "opening" } : { to: "seek", step: step ?? 0 };
  return { source, move, edits, exact: true, from: "elsewhere" };
}

/** Opens what an element's attributes ask for. Its data joins the Task list, so that a reader can come back to it. */
export function openWanted(session: Session, wanted: Wanted, given: Omit<Source, "options">): Promise<boolean> {
  const { shelf } = session;
  const { data, test } = given.files ?? {};
  const version = shelf.find(authorsSet)?.version;
  const shelved = shelf.loaded.get(version ?? "");
  const known = data !== undefined && shelved?.data === data && shelved.test === test;
  const shelve = (source: Source): Promise<Source> =>
    shelf.add({ ...source, name: source.name ?? shelfStrings.ownData }, "file", authorsSet);
  session.player.pause();
  // The tab and the beat follow their attributes at once, and are the reader's from then on.
  const { tab: _tab, beat: _beat, ...view } = chosenIn(wanted);
  const plan = planWanted(wanted, known ? { ...given, set: authorsSet, version } : given);
  return openRun(session, { ...plan, view, shelve: data === undefined || known ? undefined : shelve });
}
