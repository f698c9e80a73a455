// Replaces the run: it makes the new one, replays it to its step, and only then shows it. So after an error or Cancel
// the present run is as it was, and otherwise Undo can bring it back.

import type { CallOptions, EngineRun } from "../engine/engine.ts";
import { messageOf } from "../engine/errors.ts";
import { asSentence } from "../kit/ui/format.ts";
import { shelfStrings } from "../strings/shelf.ts";
import { ofTheData, readChoices, resetting, sameJson, together } from "./choices.ts";
import type { Move } from "./frame.ts";
import { openWithConsent } from "./large-model.ts";
import { withRule } from "./parameters.ts";
import type { Session } from "./session.ts";
import type { Edit, Options, Place, Replaced, SessionState, Source } from "./state.ts";
import type { ViewChanges } from "./view-state.ts";
import { beginVisit, editsOf, noteWork } from "./visit.ts";
import { homeOf } from "./work.ts";

export interface Plan {
  source: Source;
  move?: Move;
  /** Without a list, a saved run keeps its own. */
  edits?: Edit[];
  /** An edit that the run has no weight for is an error, and is not set aside. */
  exact?: boolean;
  /** A later step that the run had reached, up to which its curves go. */
  furthest?: number;
  opening?: number;
  view?: ViewChanges;
  /** What Undo is to put back besides the run. Without it, the change cannot be undone. */
  undo?: Replaced;
  /** Where the run comes from, unless the user has just made it: its place on the shelf, or elsewhere, such as a link. */
  from?: "shelf" | "elsewhere";
  /** The rule to train if the source's own refuses the data, as one that counts words does with pixels. */
  instead?: string;
  /** Puts the data on the shelf, once the engine has read it and before it is shown. */
  shelve?: (source: Source) => Promise<Source>;
}

/** Undo goes back this many changes. */
const longestPast = 50;

export function placeOf(session: Session): Place | undefined {
  const { source, run, frame } = session.state;
  if (!source || !run || !frame) return undefined;
  // The shelf has the files, and lets go of them when their data set is deleted.
  const { files, setAside: _, ...rest } = source;
  const shelved = !!session.shelf.find(source.set);
  const edits = editsOf(session) ?? (source.method === "resume" ? [] : undefined);
  return { source: shelved ? rest : { ...rest, files }, step: frame.step, opening: session.opening, edits };
}

/** The run's rule. Tables have none, and their source holds the one that the user had before them. */
export const presentRule = ({ info, source }: SessionState): Options["rule"] =>
  info?.options.rule ?? source?.options.rule;

/** Lets Undo put back what a change has replaced. */
export function remember(session: Session, replaced: Replaced): void {
  session.set({ past: [...session.state.past, replaced].slice(-longestPast), future: [] });
}

/** A plan that is given as a function is made when its turn comes, so that quick changes build on one another. */
export function openRun(
  session: Session,
  planned: Plan | ((control: CallOptions) => Plan | Promise<Plan>),
): Promise<boolean> {
  return session.act(async (control) => {
    await carryOut(session, typeof planned === "function" ? await planned(control) : planned, control);
  });
}

/** As `openRun`, within an action. */
export async function carryOut(session: Session, plan: Plan, control: CallOptions): Promise<void> {
  const engine = await session.engine();
  if (!session.state.catalogue) session.set({ catalogue: await engine.call("catalogue") });
  const source = await withFiles(session, plan.source);
  let run: EngineRun | undefined;
  try {
    run = await openWithConsent(session, engine, source, control);
    await show(session, run, { ...plan, source }, control);
  } catch (error) {
    void run?.close();
    if (plan.instead && !run && !control.signal?.aborted)
      return carryOutInstead(session, plan, messageOf(error), control);
    if (control.signal?.aborted && session.state.run) session.set({ notice: shelfStrings.cancelled });
    throw error;
  }
}

async function carryOutInstead(
  session: Session,
  { instead = "", ...plan }: Plan,
  refusal: string,
  control: CallOptions,
): Promise<void> {
  await carryOut(session, { ...plan, source: withRule(session, plan.source, instead, false) }, control);
  // A refusal ends with advice, which has now been followed.
  const cause = asSentence(refusal.replace(/: [^:]*$/, ""));
  session.set({ notice: shelfStrings.otherRule(cause, session.rule?.short ?? "") });
}

async function withFiles({ shelf }: Session, source: Source): Promise<Source> {
  const name = shelf.find(source.set)?.name ?? source.name;
  const files = source.files ?? (source.version === undefined ? undefined : await shelf.files(source.version));
  if (source.version !== undefined && !files) throw new Error(shelfStrings.gone(name));
  return { ...source, name, files };
}

/** Gives the run the edits that it has weights for, and answers the others. */
async function applyEdits(run: EngineRun, { edits, exact, source, move }: Plan, control: CallOptions): Promise<Edit[]> {
  if (!edits || (edits.length === 0 && source.method !== "resume")) return [];
  const { fitting = edits, others = [] } = exact ? {} : await run.call("sortEdits", { changes: edits }, control);
  const step = move?.to === "seek" ? move.step : 0;
  if (!sameJson(fitting, run.recipe?.changes ?? []))
    await run.call("restore", { recipe: { changes: fitting, step } }, control);
  return others;
}

/** The source as later changes should start from it: with a template as an option, and a saved run's options. */
function settled({ files, ...source }: Source, run: EngineRun): Source {
  const { template, ...data } = files ?? {};
  const { options } = run.info;
  if (source.method === "resume" && Object.keys(source.options).length === 0) return { ...source, files, options };
  if (template === undefined) return { ...source, files };
  const rest = Object.keys(data).length > 0 ? data : undefined;
  return { ...source, files: rest, options: { ...source.options, template: options.template } };
}

/** Takes the run to the furthest step that it had reached, so that its curves go as far as they did. */
async function extendCurves({ viewport }: Session, run: EngineRun, plan: Plan, control: CallOptions): Promise<void> {
  const { move, furthest } = plan;
  if (!furthest) return;
  // A recorded run would wait for the engine to go there, though its curves may reach that far already.
  if (run.takeover) {
    await run.call("view", { move, viewport }, control);
    if ((await run.call("curves", {}, control)).end === furthest) return;
  }
  await run.call("view", { move: { to: "seek", step: furthest }, viewport }, control);
}

async function show(session: Session, run: EngineRun, plan: Plan, control: CallOptions): Promise<void> {
  const { shelf } = session;
  const { source: old } = session.state;
  const home = plan.shelve && !plan.source.set ? undefined : homeOf(settled(plan.source, run));
  const sameHome = home ? home === homeOf(old) : !plan.shelve && !!plan.source.borrowed && !!old?.borrowed;
  noteWork(session);
  // Before the first run, the view is as the element's attributes or the stored screen have set it.
  const swaps = old && (!sameHome || plan.from);
  const stored = readChoices(shelf.shelved.works[home ?? ""]?.choices);
  const picked = { unfinished: { weight: undefined, until: undefined } };
  const view = together(swaps ? resetting(ofTheData) : {}, swaps || !old ? stored : {}, picked, plan.view);
  // The editor of tables has a sentence of its own, so one that a link or an author gives opens in Decode.
  if (run.info.tables && plan.view?.decode?.sentence && plan.from) view.tab ??= session.view.tab ?? "decode";
  let setAside: Edit[] = [];
  const replay = async (): ReturnType<Session["prepare"]> => {
    setAside = await applyEdits(run, plan, control);
    await extendCurves(session, run, plan, control);
    return session.prepare(run, plan.move, view, control);
  };
  const adopt = await replay().catch((error: unknown) => {
    // With no run to stay on, Cancel shows the new one as far as it has come.
    if (session.state.run || !control.signal?.aborted) throw error;
    return session.prepare(run, undefined, view, {});
  });
  const made = { ...settled(plan.source, run), setAside: setAside.length > 0 ? setAside : undefined };
  if (run.info.tables) made.options = { ...run.info.options, rule: presentRule(session.state) ?? made.options.rule };
  const source = plan.shelve ? await plan.shelve(made) : made;
  noteWork(session);
  const place = placeOf(session);
  adopt((frame) => {
    const { move, opening } = plan;
    session.opening = move?.to === "opening" ? (move.step ?? frame.step) : opening;
    // The old curves stand in for the moment until the new arrive, so that the scrubber does not jump.
    const newlyAside = setAside.length > (sameHome ? (old?.setAside?.length ?? 0) : 0) && !!old;
    return {
      source,
      curves: sameHome ? session.state.curves : undefined,
      notice: newlyAside ? shelfStrings.setAside(setAside.length) : undefined,
    };
  });
  if (plan.undo && place) remember(session, { place, visit: !!plan.from, ...plan.undo });
  if (plan.from || !sameHome) beginVisit(session, plan.from !== "shelf");
  if (!plan.from) noteWork(session, true);
}
