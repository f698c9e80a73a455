// Each browser tab keeps its own screen, its Undo and its short drafts in sessionStorage, which no other tab sees and
// which can be written while the page unloads. So a reload comes back to exactly that screen.

import type { step } from "../../engine/protocol.ts";
import { choicesOf, everyField, readChoices, resetting, together } from "../../session/choices.ts";
import { placeOf, returnTo } from "../../session/place.ts";
import { draftKey } from "../../session/reading.ts";
import { showing } from "../../session/screen.ts";
import type { Session } from "../../session/session.ts";
import type { DraftText, Files, Place, Replaced, SessionState } from "../../session/state.ts";
import type { ViewState } from "../../session/view-state.ts";
import type { Address } from "./address.ts";
import { storageName } from "./database.ts";
import { isDraft, isPlace, isTable, listOf } from "./shapes.ts";
import type { Unsent } from "./unsent.ts";

const version = 1;
/** Longer files are left to the shelf, since a tab has only a few megabytes. */
const longest = 200_000;

export interface TabRecord extends Pick<SessionState, "past" | "future" | "visit" | "beforeLesson" | "speed"> {
  /** The address's latest fragments. A page that loads with another has been sent elsewhere. */
  hashes: string[];
  unsent?: Unsent;
  /** The address had yet to show the last change. */
  behind: boolean;
  place: Place;
  furthest?: number;
  view: Pick<ViewState, "tab" | "beat" | "side" | "averaged" | "lesson" | "cue" | "presenter" | "linked">;
  choices: unknown;
  scrolled: Partial<step.Viewport>;
  /** How far down the page was, where it is taller than the window. */
  top: number;
  /** Null where this tab has no text, whatever another has typed. */
  drafts: Record<string, DraftText | null>;
}

function isShort(files: Files = {}): boolean {
  return Object.values(files).every((content) => !(content instanceof Blob) && content.length <= longest);
}

const fits = ({ place, draft, revive }: Replaced): boolean =>
  !revive && isShort(place?.source.files) && isShort(draft?.text?.files);

const toText = (_: string, value: unknown): unknown =>
  value instanceof Uint8Array ? { $bytes: Array.from(value, (byte) => String.fromCharCode(byte)).join("") } : value;

const fromText = (_: string, value: unknown): unknown =>
  isTable(value) && typeof value.$bytes === "string" ? Uint8Array.from(value.$bytes, (c) => c.charCodeAt(0)) : value;

/** What the record needs from the rest of the page. */
interface Surroundings {
  /** The keys of the drafts that this tab has changed. */
  typedIn: ReadonlySet<string>;
  address: Address;
  unsent?: Unsent;
}

function recordOf(session: Session, { typedIn, address, unsent }: Surroundings): TabRecord | undefined {
  const place = placeOf(session);
  if (!place || !isShort(place.source.files)) return undefined;
  const { past, future, visit, beforeLesson, speed, drafts, view, curves } = session.state;
  const { tab, beat, side, averaged, lesson, cue, presenter, linked, hiddenCurves } = view;
  const { tokenFrom, labelFrom } = session.viewport;
  const keys = [...typedIn, draftKey(session.state)].filter((key) => isShort(drafts[key]?.files));
  return {
    hashes: address.recent,
    behind: address.behind,
    unsent: unsent && {
      ...unsent,
      files: Object.fromEntries(Object.entries(unsent.files).filter(([, files]) => isShort(files))),
    },
    place,
    furthest: (curves?.end ?? 0) > place.step ? curves?.end : undefined,
    // Like every dialog, Help is closed by a reload.
    view: { tab, beat, side, averaged, lesson, cue, presenter: presenter && { ...presenter, help: undefined }, linked },
    choices: { ...choicesOf(view, everyField), hiddenCurves },
    scrolled: { tokenFrom, labelFrom },
    top: scrollY,
    drafts: Object.fromEntries(keys.map((key) => [key, drafts[key] ?? null])),
    past: past.filter(fits),
    future: future.filter(fits),
    visit,
    beforeLesson: isShort(beforeLesson?.place.source.files) ? beforeLesson : undefined,
    speed,
  };
}

export function writeTabRecord(session: Session, surroundings: Surroundings): void {
  const record = session.state.keeping === "off" ? undefined : recordOf(session, surroundings);
  // If it is too long, the oldest changes go first. With no record, the address decides.
  const attempts = record ? [record, { ...record, past: record.past.slice(-3), future: [] }] : [];
  for (const attempt of [...attempts, undefined]) {
    try {
      if (attempt) sessionStorage.setItem(storageName(), JSON.stringify({ version, ...attempt }, toText));
      else sessionStorage.removeItem(storageName());
      return;
    } catch {
      // The next attempt is shorter.
    }
  }
}

export function readTabRecord(): TabRecord | undefined {
  try {
    const record = JSON.parse(sessionStorage.getItem(storageName()) ?? "null", fromText);
    return record?.version === version && isPlace(record.place) && Array.isArray(record.hashes) ? record : undefined;
  } catch {
    return undefined;
  }
}

/** Whether the page has loaded again where it was: by a reload, or by Back from another site. */
export function isReturn({ hashes }: TabRecord): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return hashes.includes(location.hash) && arrival?.type !== "navigate";
}

/** Brings back what outlasts the screen: Undo, and what this tab has typed. */
export function recallHistory(session: Session, { past, future, drafts }: TabRecord, returning: boolean): void {
  const changes = (list: unknown): Replaced[] => listOf(list, (item): item is Replaced => isTable(item));
  const typed = Object.entries(drafts ?? {}).filter(([, text]) => isDraft(text) || returning);
  const own = Object.fromEntries(typed.map(([key, text]) => [key, isDraft(text) ? text : undefined]));
  session.set({ past: changes(past), future: changes(future), drafts: { ...session.state.drafts, ...own } });
}

/** Resolves to whether the screen came back. */
export async function restoreTab(session: Session, record: TabRecord): Promise<boolean> {
  const { place, furthest, choices, visit, beforeLesson, speed } = record;
  const { tab, beat, side, averaged, ...room } = record.view;
  const view = together(showing({ tab, beat, side, averaged }), resetting(everyField), readChoices(choices), room);
  if (room.lesson) {
    // The panel covers the answer to its question, so it must be there when the run is drawn.
    await import("../../features/lessons/panel.ts");
    session.set({ course: { stop: 1, screen: 0, busy: false, resumed: true } });
  }
  if (!(await returnTo(session, place, { view, furthest, from: "elsewhere" }))) {
    session.set({ course: undefined });
    return false;
  }
  session.set({ visit, beforeLesson, speed });
  session.look(record.scrolled);
  void scrollBack(record.top);
  return true;
}

/** The browser gives up on this before the run is drawn. Panels arrive one by one, so it may take some frames. */
async function scrollBack(top: number): Promise<void> {
  for (let frame = 0; frame < 60 && scrollY < top - 1; frame++) {
    await new Promise(requestAnimationFrame);
    scrollTo(0, top);
  }
}
