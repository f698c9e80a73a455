// Makes a new run from changed data: after a token is relabelled, or the editors' text is used.

import type { data } from "../../engine/protocol.ts";
import { isolate } from "../../kit/ui/format.ts";
import { retraining } from "../../session/actions.ts";
import { choicesOf, ofTheData } from "../../session/choices.ts";
import { filesOf } from "../../session/data-files.ts";
import { draftKey, freshPlan } from "../../session/data-sets.ts";
import { openRun, type Plan } from "../../session/open.ts";
import type { Session } from "../../session/session.ts";
import { withSuffix } from "../../session/shelf.ts";
import type { DraftText, Files, Options, SessionState, Source } from "../../session/state.ts";
import { announce } from "../../session/undo.ts";
import { openingStrings as strings } from "../../strings/opening.ts";
import { shelfStrings, undoStrings } from "../../strings/shelf.ts";
import { whatWasRead } from "../common/open-file.ts";

/** What to call a changed copy of the present data. */
function editedName({ source, catalogue, info }: SessionState): string {
  const task = catalogue?.tasks.find(({ id }) => id === info?.options.task);
  const name = source?.name?.replace(/\.(structlab|gz)$/, "") ?? task?.title ?? shelfStrings.ownData;
  return name.includes(strings.edited) ? name : withSuffix(name, strings.edited);
}

/** The options that say how to learn. A task's defaults are spelled out, as a copy of its data would not get them. */
function learningOptions({ source, info }: SessionState): Options {
  const options: Options = (info?.options.task ? info.options : source?.options) ?? {};
  const { task, size, noise, format, tokenColumn, labelColumn, holdout, dataSeed, ...learning } = options;
  return { ...learning, template: info?.options.template };
}

/**
 * The plan that trains changed data to the present step. The user's own text changes in place, unless another tab has
 * changed it first. A task, a file and a link's data stay as they are, and the shelf gets a copy.
 */
function revising(session: Session, what: string, files: Files, options: Options): Plan {
  const { shelf, state } = session;
  const set = shelf.find(state.source?.set);
  const own = set?.from === "editor" && set.version === state.source?.version ? set : undefined;
  const name = own?.name ?? editedName(state);
  const plan = retraining(session, what, ({ typed }) => ({ name, files, options, typed, set: own?.id }));
  const shelve = (source: Source): Promise<Source> =>
    own ? shelf.revise({ ...source, set: own.id }) : shelf.add({ ...source, name }, "editor");
  // It is the same data to look at, so the search, the token and the typed sentences stay.
  return { ...plan, shelve, view: choicesOf(session.view, { ...ofTheData, unfinished: ["template"] }) };
}

/** Gives a token another label, and trains again. */
export async function relabel(
  session: Session,
  { text, heldOut, sentence, token }: Chosen,
  typed: string,
): Promise<void> {
  const label = typed.trim().normalize();
  session.player.pause();
  const opened = await openRun(session, async (control) => {
    const { run, info } = session.state;
    const files = run ? await filesOf(run, control, { heldOut, sentence, token, label }) : {};
    const { holdout, dataSeed } = info?.options ?? {};
    const options = { ...learningOptions(session.state), ...(holdout ? { holdout, dataSeed } : {}) };
    const labels = options.labels && [...new Set([...options.labels, label])];
    return revising(session, undoStrings.relabel, files, { ...options, labels });
  });
  const name = isolate(session.state.source?.name ?? "");
  if (opened) await announce(session, strings.relabelled(isolate(text), isolate(label), name));
}

/** Trains on previewed text. An edit of the present data keeps the settings, but for those that list other labels. */
export async function useData(
  session: Session,
  text: DraftText,
  { labels }: data.Preview,
  edit: boolean,
): Promise<boolean> {
  const { name, files, options } = text;
  const key = draftKey(session.state);
  const planEdit = (): Plan => {
    const known = new Set(session.state.info?.labels);
    const kept = learningOptions(session.state);
    const sameLabels = labels.every(({ label, train }) => train === 0 || known.has(label));
    const carried = sameLabels ? kept : { ...kept, labels: undefined, costs: undefined, init: undefined };
    return revising(session, undoStrings.data, files, { ...carried, ...options });
  };
  const planNew = (): Plan => ({
    ...freshPlan(session, { name, files, options }),
    shelve: (source) => session.shelf.add({ ...source, name }, "editor"),
  });
  session.player.pause();
  const undo = { what: undoStrings.data, draft: { key, text: session.state.drafts[key] } };
  if (!(await openRun(session, () => ({ ...(edit ? planEdit() : planNew()), undo })))) return false;
  // Whatever was typed while it trained stays a draft.
  const { drafts } = session.state;
  if (drafts[key] === undo.draft.text) session.set({ drafts: { ...drafts, [key]: undefined } });
  await announce(session, whatWasRead(session));
  return true;
}

/** A token, and what it says. */
export type Chosen = data.Relabelling & { text: string };
