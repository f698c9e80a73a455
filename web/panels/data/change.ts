// Makes a new run from changed data: after a token is relabelled, or the editors' text is used.

import type { data } from "../../engine/protocol.ts";
import { isolate } from "../../kit/ui/format.ts";
import { retraining } from "../../session/actions.ts";
import { choicesOf, ofTheData, sameJson } from "../../session/choices.ts";
import { filesOf } from "../../session/data-files.ts";
import { editedName, freshPlan, returning } from "../../session/data-sets.ts";
import { carryOut, openRun, type Plan } from "../../session/open.ts";
import { draftKey, previewedOf, withoutReading } from "../../session/reading.ts";
import type { Session } from "../../session/session.ts";
import { sameFiles } from "../../session/shelf.ts";
import type { DraftText, Files, Options, SessionState, Source } from "../../session/state.ts";
import { announce } from "../../session/undo.ts";
import { openingStrings as strings } from "../../strings/opening.ts";
import { readingStrings } from "../../strings/reading.ts";
import { undoStrings } from "../../strings/shelf.ts";
import { whatWasRead } from "../common/open-file.ts";

/** The options that say how to learn. A task's defaults are spelled out, as a copy of its data would not get them. */
function learningOptions({ source, info }: SessionState): Options {
  const options: Options = (info?.options.task ? info.options : source?.options) ?? {};
  const { task, size, noise, preset, points, holdout, dataSeed, ...learning } = withoutReading(options);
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

/** Leaves out the options that name labels or attributes, unless the data still has those that were `known`. */
function withoutStale(options: Options, { labels }: data.Preview, known: readonly string[] = []): Options {
  const trained = labels.filter(({ train }) => train > 0).map(({ label }) => label);
  // Without a list of labels, costs cannot name one that the data has lost.
  const same = trained.every((label) => known.includes(label)) && (options.labels || trained.length === known.length);
  return same ? options : { ...options, labels: undefined, costs: undefined, init: undefined };
}

/** The plan that reads a data set's own files with other options, if that is all that the text asks for. */
async function rereading(session: Session, text: DraftText, preview: data.Preview): Promise<Plan | undefined> {
  const { shelf, state } = session;
  const set = shelf.find(text.copyOf);
  const open = set?.id === state.source?.set ? state.source : undefined;
  const files = set && (open?.files ?? (await shelf.files(set.version)));
  if (!files || !(await sameFiles(text.files, files))) return undefined;
  const work = shelf.shelved.works[set.id] ?? {};
  const before = (open ?? work).options ?? {};
  const { holdout, dataSeed, ...learning } = withoutReading(before);
  const sameTokens = before.tokenColumn === text.options.tokenColumn && before.encoding === text.options.encoding;
  const kept = { ...learning, ...(!sameTokens && { init: undefined }), ...previewedOf(text.options) };
  const options = withoutStale(kept, preview, open ? state.info?.labels : before.labels);
  if (set.earlier) await shelf.update(set.id, () => ({ earlier: undefined }));
  if (open) return retraining(session, undoStrings.data, (source) => ({ ...source, options }));
  return { ...returning({ options, typed: work.typed, set: set.id, version: set.version }, work), from: undefined };
}

/** Trains on previewed text. An edit of the present data keeps the settings, but for those that no longer fit. */
export async function useData(
  session: Session,
  text: DraftText,
  preview: data.Preview,
  edit: boolean,
): Promise<boolean> {
  const { name, files, options } = text;
  const key = draftKey(session.state);
  const planEdit = (): Plan => {
    const carried = withoutStale(learningOptions(session.state), preview, session.state.info?.labels);
    return revising(session, undoStrings.data, files, { ...carried, ...options });
  };
  const planNew = (options: Options): Plan => ({
    ...freshPlan(session, { name, files, options }),
    shelve: (source) => session.shelf.add({ ...source, name }, "editor"),
  });
  session.player.pause();
  const undo = { what: undoStrings.data, draft: { key, text: session.state.drafts[key] } };
  const used = await session.act(async (control) => {
    const plan = (await rereading(session, text, preview)) ?? (edit ? planEdit() : undefined);
    if (plan) return carryOut(session, { ...plan, undo }, control);
    const [whole, bare] = [withoutStale(options, preview, options.labels), previewedOf(options)];
    // The data of a link or a lesson must open even if its run no longer does.
    await carryOut(session, { ...planNew(whole), undo }, control).catch(async (error: unknown) => {
      if (control.signal?.aborted || sameJson(whole, bare)) throw error;
      await carryOut(session, { ...planNew(bare), undo }, control);
      session.set({ notice: readingStrings.settingsLost });
    });
  });
  if (!used) return false;
  // Whatever was typed while it trained stays a draft.
  const { drafts } = session.state;
  if (drafts[key] === undo.draft.text) session.set({ drafts: { ...drafts, [key]: undefined } });
  await announce(session, whatWasRead(session));
  return true;
}

/** A token, and what it says. */
export type Chosen = data.Relabelling & { text: string };
