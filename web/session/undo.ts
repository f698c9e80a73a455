// Undo and Redo. Each puts back what a change replaced, and keeps what it replaces in turn for the other.

import { keepingStrings } from "../strings/keeping.ts";
import { undoStrings as strings } from "../strings/shelf.ts";
import { sameJson } from "./choices.ts";
import { carryOut, placeOf, remember } from "./open.ts";
import { planOf } from "./place.ts";
import { screenOf, showing } from "./screen.ts";
import type { Session } from "./session.ts";
import type { Replaced, Source } from "./state.ts";
import { homeOf } from "./work.ts";

/** Tells of a change that has just been made. It comes once the change is safe from a reload, or with a warning. */
export async function announce(session: Session, news: string): Promise<void> {
  await session.shelf.keeper?.stored();
  const { keeping = "figure", notice: other, source } = session.state;
  const safe = keeping === "on" || keeping === "off" || (keeping === "figure" && !source?.set);
  const warning = safe ? undefined : keepingStrings.state[keeping];
  const notice = [...new Set([news, other, warning])].filter(Boolean).join("\n");
  session.set({ notice, undoable: notice });
}

/** Does something to the present run, such as setting a weight, in a way that can be undone. */
export async function undoably(session: Session, what: string, change: () => Promise<boolean>): Promise<boolean> {
  session.player.pause();
  let place: Replaced["place"];
  // In its turn, so that it is the place after every step already asked for.
  void session.act(async () => {
    place = placeOf(session);
  });
  const changed = await change();
  if (place && !sameJson(place, placeOf(session))) remember(session, { what, place });
  return changed;
}

/** A data set goes back to the files that it had, unless another tab has changed it since. */
function takeBackFiles({ shelf }: Session, left: Source | undefined, { set, version }: Source): void {
  if (!set || !version || left?.set !== set || left.version === version) return;
  void shelf.update(set, (stored) => (stored.version === left.version ? { version } : {}));
}

/** Whether its data is still there. */
function possible({ shelf }: Session, { place, revive }: Replaced): boolean {
  const { set, version, files } = place?.source ?? {};
  return !!revive || !set || !!files || !!shelf.find(set)?.versions.some(({ id }) => id === version);
}

/** The change that Undo or Redo would take back, if there is one. */
export function nextIn(session: Session, list: "past" | "future"): Replaced | undefined {
  return session.state[list].findLast((replaced) => possible(session, replaced));
}

function travel(session: Session, from: "past" | "future"): Promise<boolean> {
  session.player.pause();
  return session.act(async (control) => {
    const wanted = nextIn(session, from);
    if (!wanted) return;
    const { what, place, screen, draft, revive, visit } = wanted;
    const { source, drafts } = session.state;
    const left: Replaced = {
      what,
      visit,
      place: place && placeOf(session),
      screen: screen && screenOf(session.view, session.shownTab),
      draft: draft && { key: draft.key, text: drafts[draft.key] },
    };
    await revive?.();
    if (place) {
      const elsewhere = visit || screen || homeOf(place.source) !== homeOf(source);
      const view = screen && showing(screen);
      await carryOut(session, { ...planOf(place), view, from: elsewhere ? "elsewhere" : undefined }, control);
      if (!elsewhere) takeBackFiles(session, source, place.source);
    }
    const [to, { state }] = [from === "past" ? "future" : "past", session] as const;
    const notice = from === "past" ? strings.undone(what) : strings.redone(what);
    session.set({
      [from]: state[from].slice(0, state[from].indexOf(wanted)),
      // Only Delete itself deletes.
      [to]: revive ? [] : [...state[to], left],
      ...(draft && { drafts: { ...state.drafts, [draft.key]: draft.text } }),
      error: undefined,
      notice,
      undoable: from === "future" ? notice : undefined,
      offer: from === "past" && !revive ? { notice, title: strings.redo, take: () => void redo(session) } : undefined,
    });
  });
}

export const undo = (session: Session): Promise<boolean> => travel(session, "past");
export const redo = (session: Session): Promise<boolean> => travel(session, "future");
