// Opens and changes tables. What is typed in them is a draft, which outlasts its use, so that "1/3" stays as it was
// written. The run has the last tables that had no bad cell.

import * as v from "valibot";
import type { CallOptions } from "../engine/engine.ts";
import type { tables } from "../engine/protocol.ts";
import { shelfStrings, undoStrings } from "../strings/shelf.ts";
import { choicesOf, ofTheData } from "./choices.ts";
import { blankTables, editedName, freshPlan } from "./data-sets.ts";
import { carryOut, openRun, placeOf, remember } from "./open.ts";
import type { Session } from "./session.ts";
import type { DraftText, Replaced, SessionState, Source } from "./state.ts";

/** The key of the draft of the tables with this id. */
export const tablesDraft = (id: string | undefined): string => `tables/${id}`;

/** A lesson's tables have a draft apart from the preset's. */
export function tablesKey({ source, info }: SessionState): string {
  const id = source?.set ?? info?.options.task ?? source?.name;
  return tablesDraft(source?.borrowed ? `lesson/${id}` : id);
}

const versionOf = ({ source }: SessionState): string => source?.version ?? "";

const cells = v.array(v.string());
const sheetShape = v.object({ labels: cells, words: cells, emission: v.array(cells), sentence: v.string() });
const sheets = new WeakMap<DraftText, tables.Sheet>();

/** Stored text of another shape is passed over. */
function sheetIn(text: DraftText): tables.Sheet | undefined {
  try {
    const sheet = sheets.get(text) ?? JSON.parse(String(text.files.sheet));
    if (!sheets.has(text) && v.is(sheetShape, sheet)) sheets.set(text, sheet as tables.Sheet);
  } catch {
    return undefined;
  }
  return sheets.get(text);
}

/** The draft of a sheet. One that is in use names the version of the tables that it made. */
export function draftOf(state: SessionState, sheet: tables.Sheet, inUse: boolean): DraftText {
  const copyOf = inUse ? versionOf(state) : undefined;
  const text = { name: "", options: {}, files: { sheet: JSON.stringify(sheet) }, copyOf };
  sheets.set(text, sheet);
  return text;
}

/** What has been typed in the open tables, unless other tables have since taken its place. */
export function typedTables(state: SessionState): { sheet: tables.Sheet; inUse: boolean } | undefined {
  const text = state.drafts[tablesKey(state)];
  const inUse = text?.copyOf !== undefined;
  const sheet = text && (!inUse || text.copyOf === versionOf(state)) ? sheetIn(text) : undefined;
  return sheet && { sheet, inUse };
}

/** Something was typed that the run lacks, as a rule because a cell is bad. */
export const hasUnusedTables = (state: SessionState): boolean =>
  !!state.info?.tables && typedTables(state)?.inUse === false;

export function keepTyped(session: Session, sheet: tables.Sheet, inUse = false): void {
  const { state } = session;
  session.set({ drafts: { ...state.drafts, [tablesKey(state)]: draftOf(state, sheet, inUse) } });
}

const verdicts = new WeakMap<tables.Sheet, tables.Checked>();

/** What the engine says of a sheet. A large one takes seconds, so it is asked once. */
export async function checkSheet(session: Session, sheet: tables.Sheet, control: CallOptions): Promise<tables.Checked> {
  const checked = verdicts.get(sheet) ?? (await (await session.engine()).call("tablesCheck", { sheet }, control));
  verdicts.set(sheet, checked);
  return checked;
}

/**
 * Makes a sheet the run's tables, within an action, or answers its first problem. The user's own tables change in place,
 * unless another tab has changed them first. A preset, a file and a link's tables stay, and the shelf gets a copy.
 */
export async function useSheet(
  session: Session,
  sheet: tables.Sheet,
  control: CallOptions,
): Promise<string | undefined> {
  const { shelf, state } = session;
  const { file, problems } = await checkSheet(session, sheet, control);
  if (!file) return problems[0]?.message;
  const set = shelf.find(state.source?.set);
  const own = set?.from === "editor" && set.version === state.source?.version ? set : undefined;
  const wasBlank = state.source?.files?.data === blankTables;
  const name = own?.name ?? (wasBlank ? shelfStrings.ownTables : editedName(state));
  const key = tablesKey(state);
  const shelve = async (made: Source): Promise<Source> => {
    if (own) return shelf.revise({ ...made, set: own.id });
    const copy = await shelf.add({ ...made, name }, "editor");
    // The typing goes on in the copy.
    const { drafts } = session.state;
    session.set({ drafts: { ...drafts, [tablesDraft(copy.set)]: drafts[key] } });
    return copy;
  };
  const source = { name, files: { data: file }, options: {}, set: own?.id };
  await carryOut(session, { source, shelve, view: choicesOf(session.view, ofTheData) }, control);
  if (!own) session.set({ drafts: { ...session.state.drafts, [key]: undefined } });
  const typed = typedTables(session.state);
  if (!typed || typed.inUse || typed.sheet === sheet) keepTyped(session, sheet, true);
  return undefined;
}

/** Replaces the open tables with a changed sheet, in a way that can be undone. Resolves to whether it could. */
export function reviseTables(session: Session, change: (sheet: tables.Sheet) => tables.Sheet): Promise<boolean> {
  return session.act(async (control) => {
    const { state } = session;
    const typed = typedTables(state);
    const sheet = typed?.inUse ? typed.sheet : await state.run?.call("tablesSheet", {}, control);
    if (!sheet) return;
    const key = tablesKey(state);
    const undo: Replaced = {
      what: undoStrings.tables,
      place: placeOf(session),
      draft: { key, text: state.drafts[key] },
    };
    const problem = await useSheet(session, change(sheet), control);
    if (problem) throw new Error(problem);
    // A draft that still has a bad cell must not take the change back once that is mended.
    if (typed && !typed.inUse) keepTyped(session, change(typed.sheet));
    remember(session, undo);
  });
}

/** Puts a tables file on the shelf as a new data set, and opens it. Resolves to whether it could. */
export function openTables(session: Session, name: string, fileText: string): Promise<boolean> {
  const shelve = (made: Source): Promise<Source> => session.shelf.add({ ...made, name }, "editor");
  return openRun(session, () => ({ ...freshPlan(session, { name, files: { data: fileText }, options: {} }), shelve }));
}
