// Turns to other data: a built-in task, or one of the user's data sets, each as the user left it.

import { isolate } from "../kit/ui/format.ts";
import { shelfStrings as strings, undoStrings } from "../strings/shelf.ts";
import { carryOut, openRun, type Plan, presentRule } from "./open.ts";
import { withRule } from "./parameters.ts";
import { previewedOf, previewIfRefused, previewIfRevised } from "./reading.ts";
import type { Session } from "./session.ts";
import { withSuffix } from "./shelf.ts";
import type { DataSet, SessionState, Source } from "./state.ts";
import { editsOf, noteWork } from "./visit.ts";
import { hasHandiwork, hasOtherEdits, hasOtherSettings, type Work } from "./work.ts";

/** The plan that tells the story of new data from its first beat, under the present rule. */
export function freshPlan({ state }: Session, source: Source): Plan {
  const rule = state.catalogue?.rules.find(({ id }) => id === presentRule(state));
  const options = source.method === "resume" ? source.options : { rule: presentRule(state), ...source.options };
  const start: Partial<Plan> = source.method === "resume" ? {} : { move: { to: "opening" }, view: { beat: 1 } };
  const instead =
    rule?.counts && options.rule === rule.id && source.method !== "resume" ? state.catalogue?.defaultRule : undefined;
  return { source: { ...source, options }, ...start, instead, undo: { what: undoStrings.data } };
}

/** The plan that opens work from the shelf. */
export function returning(source: Source, { step = 0, edits = [], opening, beat }: Work): Plan {
  const place = { source, move: { to: "seek", step } as const, edits, opening: opening || undefined };
  return { ...place, view: beat && { beat }, from: "shelf", undo: { what: undoStrings.data } };
}

/** A task keeps the present rule. It opens afresh, unless the user has edited or set something on it. */
export async function chooseTask(session: Session, task: string): Promise<void> {
  session.player.pause();
  const { tab } = session.state.catalogue?.presets.find(({ id }) => id === task) ?? {};
  const fresh = (): Plan => {
    const plan = freshPlan(session, { options: { task } });
    return tab ? { ...plan, view: { ...plan.view, tab } } : plan;
  };
  let notice: string | undefined;
  await session.act(async (control) => {
    noteWork(session);
    const work = session.shelf.shelved.works[task];
    if (work?.options && hasHandiwork(work)) {
      const left = { options: work.options, typed: work.typed };
      const rule = presentRule(session.state) ?? left.options.rule ?? "";
      const source = rule === left.options.rule ? left : withRule(session, left, rule);
      // The present rule may not be able to get that far.
      await carryOut(session, returning(source, work), control).catch((error: unknown) => {
        if (control.signal?.aborted) throw error;
        return carryOut(session, returning(left, work), control).catch(() => undefined);
      });
      notice = session.state.source?.options.task === task ? strings.asLeft : undefined;
    }
    if (!notice) await carryOut(session, { ...fresh(), from: "elsewhere" }, control);
  });
  const take = (): void => void openRun(session, () => ({ ...fresh(), undo: { what: undoStrings.afresh } }));
  if (notice) session.set({ notice, offer: { notice, title: strings.afresh, take } });
}

/** Tables that have nothing in them yet. They go on the shelf once something is typed. */
export const blankTables = '{"scale": "probability", "labels": ["A", "B"], "emission": {}}\n';

export function startTables(session: Session): Promise<boolean> {
  session.player.pause();
  const source = { name: strings.ownTables, files: { data: blankTables }, options: {} };
  return openRun(session, () => ({
    ...freshPlan(session, source),
    view: { tab: "tables", decode: { scale: undefined } },
    from: "elsewhere",
  }));
}

/** What to call a changed copy of the present data. */
export function editedName({ source, catalogue, info }: SessionState): string {
  const task = catalogue && [...catalogue.tasks, ...catalogue.presets].find(({ id }) => id === info?.options.task);
  const name = source?.name?.replace(/\.(structlab|gz)$/, "") ?? task?.title ?? strings.ownData;
  return name.includes(strings.edited) ? name : withSuffix(name, strings.edited);
}

/** Makes a link's data the user's own. */
export function keepDataSet({ shelf }: Session, { id, name }: DataSet): Promise<void> {
  const free = shelf.freeName(name, id);
  return shelf.update(id, () => ({ from: "file", name: free }));
}

export function titleOf({ name, from }: DataSet): string {
  return from === "link" ? strings.fromLink(name) : name;
}

/** Resolves to whether its run was opened. Data that can no longer be read opens in the preview. */
export async function chooseDataSet(session: Session, id: string): Promise<boolean> {
  const opened = await openDataSet(session, id);
  if (opened) await previewIfRevised(session);
  else if (session.state.error) await previewIfRefused(session, session.shelf.find(id));
  return opened;
}

function openDataSet(session: Session, id: string): Promise<boolean> {
  session.player.pause();
  return session.act(async (control) => {
    noteWork(session);
    const set = session.shelf.find(id);
    if (!set) throw new Error(strings.gone(undefined));
    const work = session.shelf.shelved.works[id] ?? {};
    const { options = {}, typed } = work;
    const source = { options, typed, set: id, version: set.version, method: set.method };
    const reading = set.method ? {} : previewedOf(options);
    const fresh = (options: Source["options"]): Plan => ({
      ...freshPlan(session, { ...source, options }),
      from: "elsewhere",
    });
    if (work.step === undefined) return carryOut(session, fresh(options), control);
    // The data must open even if its last run no longer does.
    await carryOut(session, returning(source, work), control).catch(async (error: unknown) => {
      if (control.signal?.aborted) throw error;
      await carryOut(session, fresh(reading), control);
      session.set({ notice: strings.placeLost(isolate(set.name)) });
    });
  });
}

/** Says so if the open data set has work that this run lacks, as after an edit in another tab, or an older link. */
export function offerOtherEdits(session: Session): void {
  const { source, notice: shown } = session.state;
  const set = source?.set;
  noteWork(session);
  if (!set) return;
  const work = session.shelf.shelved.works[set];
  const settings = session.state.visit?.foreign && hasOtherSettings(work, source.options) && strings.otherSettings;
  const notice = hasOtherEdits(work, editsOf(session)) ? strings.otherEdits : settings || undefined;
  if (!!notice === (shown === strings.otherEdits || shown === strings.otherSettings)) return;
  session.set({
    notice,
    offer: notice ? { notice, title: strings.showThem, take: () => void chooseDataSet(session, set) } : undefined,
  });
}
