// Decides which panels are on the screen, from what the author allows, what the user has opened, and the room.
import { cueOf, isOnCue } from "../../session/cue.ts";
import type { SessionState } from "../../session/state.ts";
import type { Side } from "../../session/view-state.ts";
import type { Look } from "./attributes.ts";
import { partOf, type Room, type Tab, tabs } from "./tabs.ts";

/** Stacked below 900 px. From 1600 px there is room for the heat maps beside everything else. */
export type Width = "narrow" | "usual" | "wide";

export function widthClass(pixels: number): Width {
  return pixels < 900 ? "narrow" : pixels < 1600 ? "usual" : "wide";
}

export interface Arrangement {
  offered: readonly Tab[];
  tab: Tab | undefined;
  room: Room;
  /** The beats and their sentence. */
  story: boolean;
  /** Set where a lesson's stop has chosen the panels. It may do without the tab's figure and the beat's sentence. It `stays` until the user moves the run. */
  cued?: { figure: boolean; sentence: boolean; stays: boolean } | undefined;
  /** The panels beside the tab's own figure, under it, and in the column at the side. Each is `structlab-NAME`. */
  beside: string[];
  under: string[];
  side: string[];
  /** What the user may open at the side. */
  sides: Side[];
}

type Panels = Omit<Arrangement, "offered" | "tab" | "room">;

const those = <Id extends string>(wanted: Partial<Record<Id, boolean>>): Id[] =>
  (Object.keys(wanted) as Id[]).filter((id) => wanted[id]);

/** The figures of a step, with the weights that move under them, and perhaps one table at the side. */
function learning({ view, frame }: SessionState, { views, named }: Look, width: Width): Panels {
  const has = (id: string): boolean => views.includes(id);
  const crowded = !!view.lesson || !!view.presenter?.presenting;
  const roomy = width === "narrow" || (width === "wide" && !crowded);
  const sides = those<Side>({
    samples: has("changes") && frame?.facts.away === "sample",
    changes: has("changes"),
    weights: has("weights"),
  });
  const wanted =
    view.side ?? (named || (width === "wide" && !crowded) || frame?.trainable === false ? "weights" : "none");
  const side = sides.filter((id) => id === wanted);
  const squeezed = side.length > 0 && !roomy;
  return {
    story: true,
    beside: those({ answers: has("answers") && (!squeezed || named) }),
    under: those({ formula: has("formula") && !(squeezed && crowded), moves: has("changes") }),
    side,
    sides,
  };
}

/** Any other tab, or none, keeps the panels that its `room` leaves. */
function elsewhere({ view }: SessionState, { views, named, tells }: Look, tab: Tab | undefined, room: Room): Panels {
  const has = (id: string): boolean => room !== "full" && views.includes(id);
  return {
    story: !tab && (tells || has("formula") || has("changes")),
    beside: those({ answers: has("answers") && named }),
    under: those({ formula: has("formula") && room === "panel" && (named || !!view.lesson) }),
    side: those({ weights: has("weights"), changes: has("changes") }),
    sides: [],
  };
}

/** Tables have no steps to tell. Their grids stand beside Decode, and the finished trellis beside their editor. */
function withTables({ views }: Look, tab: Tab | undefined): Panels {
  const grids = tab?.room !== "full" && views.includes("weights");
  return {
    story: false,
    beside: [],
    under: [],
    side: those({ outcome: tab?.id === "tables", weights: grids }),
    sides: [],
  };
}

/** Only what a stop needs, and a table that the user has opened. Once they move the run, the sentence tells of that. */
function forStop(state: SessionState, parts: readonly string[], usual: Panels): Panels {
  const opened = usual.sides.find((id) => id === state.view.side);
  const exists = (id: string): boolean => !state.info?.tables || id === "weights";
  const wanted = (...ids: string[]): string[] =>
    ids.filter((id) => exists(id) && (parts.includes(id) || id === opened));
  const stays = isOnCue(state);
  return {
    ...usual,
    cued: { figure: parts.includes("figure"), sentence: parts.includes("sentence") || !stays, stays },
    beside: wanted("answers", "curves"),
    under: wanted("formula", "moves"),
    side: usual.side.includes("outcome") ? usual.side : wanted("weights", "changes", "samples"),
  };
}

function offeredTabs(state: SessionState, { views }: Look): Tab[] {
  const offered = tabs.filter((each) => views.includes(each.id) && partOf(each, state));
  // A figure of a step would have nothing to show of tables.
  const empty = state.info?.tables && offered.length === 0 && views.join() !== "weights";
  return empty ? tabs.filter(({ id }) => id === "decode") : offered;
}

export function arrange(state: SessionState, look: Look, width: Width): Arrangement {
  const offered = offeredTabs(state, look);
  const tab = offered.find(({ id }) => id === state.view.tab) ?? offered[0];
  const room = (tab && partOf(tab, state)?.room) ?? tab?.room ?? "panel";
  const learns = tab ? tab.room === "story" : look.views.includes("answers");
  const trained = learns ? learning(state, look, width) : elsewhere(state, look, tab, room);
  const usual = state.info?.tables ? withTables(look, tab) : trained;
  const cue = cueOf(state);
  const parts = cue?.parts ?? (state.view.presenter?.presenting ? cue?.essentials : undefined);
  const panels = parts ? forStop(state, parts, usual) : usual;
  const { enlarged } = state.view.presenter ?? {};
  if (!enlarged || (state.info?.tables && enlarged !== "main" && enlarged !== "weights"))
    return { offered, tab, room, ...panels };
  // The tab stays, out of sight, so that it keeps its place.
  const alone = enlarged === "main" ? [] : [enlarged];
  return { offered, tab, room, ...panels, cued: undefined, beside: alone, under: [], side: [], sides: [] };
}
