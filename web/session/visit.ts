// Keeps the shelf up to date with what the user does on the present data. It writes only what has changed since it
// last looked, so a second tab on the same data takes nothing away.

import { isolate } from "../kit/ui/format.ts";
import { shelfStrings as strings } from "../strings/shelf.ts";
import { choicesOf, ofTheData, sameJson } from "./choices.ts";
import type { Session } from "./session.ts";
import { newId } from "./shelf.ts";
import type { Edit, Source } from "./state.ts";
import { displaced, hasHandiwork, hasOtherEdits, hasOtherSettings, homeOf, mergeWork, type Work } from "./work.ts";

interface Visit {
  home: string;
  /** The work as it was when it was last written, or when the visit began. */
  seen: Work;
  /** The run came from elsewhere, such as a link, and has not yet taken the place of the one on the shelf. */
  foreign: boolean;
}

declare module "./state.ts" {
  interface SessionState {
    /** Changed in place, as nothing is drawn from it. */
    visit?: Visit;
  }
}

/** The run's edits, and those that wait for a run with their weights. */
export function editsOf({ state: { run, source } }: Session): Edit[] | undefined {
  const edits = [...(run?.recipe?.changes ?? []), ...(source?.setAside ?? [])];
  return edits.length > 0 ? edits : undefined;
}

function workOf(session: Session, { options, typed }: Source): Work {
  const { view, opening = 0, state } = session;
  const choices = choicesOf(view, ofTheData);
  return { options, typed, step: state.frame?.step, opening, beat: view.beat, edits: editsOf(session), choices };
}

export function beginVisit(session: Session, foreign: boolean): void {
  const { source } = session.state;
  const home = homeOf(source);
  session.set({ visit: source && home ? { home, seen: workOf(session, source), foreign } : undefined });
}

/** Two sets of points cannot be merged, so those that this visit never saw become a data set, which needs no files. */
function setPointsAside(session: Session, work: Work): void {
  const { shelf } = session;
  const [id, version, name] = [newId(), newId(), shelf.freeName(strings.earlierPoints)];
  void shelf.put({ id, name, from: "editor", version, versions: [{ id: version, size: 0 }] }, work, {});
  session.set({ notice: strings.pointsKept(isolate(name)) });
}

/**
 * Writes what has changed. A foreign run takes the place of the one on the shelf once it is moved, or if `adopt` says
 * so; but mere steps do not displace what was typed or edited.
 */
export function noteWork(session: Session, adopt = false): void {
  const { shelf, state } = session;
  const { visit, source, run } = state;
  if (!visit || !source || !run || homeOf(source) !== visit.home) return;
  const { home, seen, foreign } = visit;
  const now = workOf(session, source);
  if (!adopt && sameJson(now, seen)) return;
  const differs = (...names: (keyof Work)[]): boolean => names.some((name) => !sameJson(now[name], seen[name]));
  const kept = shelf.shelved.works[home];
  const wouldLose = source.set
    ? hasOtherEdits(kept, now.edits) || hasOtherSettings(kept, now.options)
    : hasHandiwork(kept);
  const adopts = foreign && (adopt || differs("typed", "edits") || (!wouldLose && differs("options", "step")));
  const merge = (stored: Work = {}): Work => {
    if (adopts) return mergeWork(displaced(stored, seen), seen, now);
    return mergeWork(stored, foreign ? { ...now, choices: seen.choices } : seen, now);
  };
  const points = kept?.options?.points;
  if (points && points !== seen.options?.points && points !== merge(kept).options?.points)
    setPointsAside(session, kept);
  Object.assign(visit, { seen: now, foreign: foreign && !adopts });
  void shelf.change((shelved) => {
    const deleted = source.set && !shelved.sets.some(({ id }) => id === home);
    return deleted ? shelved : { ...shelved, works: { ...shelved.works, [home]: merge(shelved.works[home]) } };
  });
}
