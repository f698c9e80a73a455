// The tables that say which element each tab and header button shows, and where its code is. A new view is a row here.

import type { structure } from "../../engine/protocol.ts";
import { taskTrials, taskUpdates } from "../../panels/tasks/table.ts";
import type { Part } from "../../session/part.ts";
import type { SessionState } from "../../session/state.ts";
import { controlStrings as strings } from "../../strings/controls.ts";

/** `story` is told in beats. `panel` keeps the tables and the formula, `column` only the tables, and `full` nothing. */
export type Room = "story" | "panel" | "column" | "full";

/** A part may ask for another room than its tab's. */
type TabPart = Part & { room?: Room };

export interface Tab {
  /** Its name in the `views` attribute. */
  id: string;
  group: keyof typeof strings.groups;
  title: string;
  /** What it shows for each view that a structure may declare. `any` is for every run that is not tables. */
  parts: Partial<Record<structure.View | "any", TabPart>>;
  /** What it shows instead for a built-in task. */
  byTask?: Record<string, Part>;
  room: Room;
}

const loadTables = (): Promise<unknown> => import("../../panels/tables/tables.ts");
const dataPart: Part = { tag: "structlab-data", load: () => import("../../panels/data/data-tab.ts") };
const practicePart: Part = { tag: "structlab-practice", load: () => import("../../panels/practice/practice.ts") };

/** The tabs of the main panel, in order. docs/architecture.md says how to add one. */
export const tabs: readonly Tab[] = [
  {
    id: "trellis",
    group: "learn",
    title: strings.groups.learn,
    room: "story",
    parts: {
      trellis: { tag: "structlab-update" },
      signal: { tag: "structlab-segment-update", load: () => import("../../panels/tasks/segment-update.ts") },
      arcs: { tag: "structlab-arcs-update", load: () => import("../../panels/arcs/update.ts") },
      plane: { tag: "structlab-plane", load: () => import("../../panels/plane/step.ts") },
    },
    byTask: taskUpdates,
  },
  {
    id: "tables",
    group: "tables",
    title: strings.groups.tables,
    room: "full",
    parts: { tables: { tag: "structlab-tables", load: loadTables } },
  },
  {
    id: "decode",
    group: "decode",
    title: strings.decode,
    room: "column",
    parts: { decode: { tag: "structlab-decode", load: () => import("../../panels/decode/decode.ts") } },
  },
  {
    id: "try",
    group: "decode",
    title: strings.tryIt,
    room: "panel",
    parts: {
      try: { tag: "structlab-try-it", load: () => import("../../panels/try/try-it.ts") },
      arcs: { tag: "structlab-parse", load: () => import("../../panels/arcs/parse.ts"), room: "full" },
      plane: { tag: "structlab-plane-ends", load: () => import("../../panels/plane/ends.ts"), room: "full" },
    },
    byTask: taskTrials,
  },
  {
    id: "em",
    group: "em",
    title: strings.groups.em,
    room: "full",
    parts: { em: { tag: "structlab-em", load: () => import("../../panels/em/em.ts") } },
  },
  {
    id: "compare",
    group: "rules",
    title: strings.compare,
    room: "full",
    parts: { any: { tag: "structlab-compare", load: () => import("../../panels/compare/compare.ts") } },
  },
  {
    id: "landscape",
    group: "rules",
    title: strings.landscape,
    room: "full",
    parts: { any: { tag: "structlab-landscape", load: () => import("../../panels/landscape/landscape.ts") } },
  },
  {
    id: "data",
    group: "data",
    title: strings.data,
    room: "full",
    parts: { any: dataPart, tables: dataPart },
  },
  {
    id: "scores",
    group: "data",
    title: strings.scores,
    room: "full",
    parts: { any: { tag: "structlab-scores", load: () => import("../../panels/scores/scores-tab.ts") } },
  },
  {
    id: "practice",
    group: "practice",
    title: strings.practice,
    room: "full",
    parts: { quiz: practicePart, "viterbi-practice": practicePart },
  },
];

/** The panels that are not on the first screen. */
const laterPanels: Record<string, Part["load"]> = {
  weights: () => import("../../panels/weights/weights.ts"),
  changes: () => import("../../panels/step/changes.ts"),
  samples: () => import("../../panels/step/samples.ts"),
  outcome: () => import("../../panels/decode/outcome.ts"),
};

export function panelPart(id: string, { info }: SessionState): Part {
  if (id === "curves") return { tag: "structlab-large-curves", load: () => import("../../panels/curves/large.ts") };
  // Tables have their grids where a trained run has its heat maps.
  if (id === "weights" && info?.tables) return { tag: "structlab-grids", load: loadTables };
  return { tag: `structlab-${id}`, load: laterPanels[id] };
}

/** What sits at the end of the header, in order. */
export const headerActions: readonly (Part & { id: string })[] = [
  { id: "lessons", tag: "structlab-lessons-button" },
  { id: "open", tag: "structlab-open-data" },
  { id: "share", tag: "structlab-share" },
];

/** Stands beside the panels while the lessons are open. */
export const lessonPart: Part = { tag: "structlab-lesson", load: () => import("../../features/lessons/panel.ts") };

/** The full page's buttons for presenter mode and Help, which arrive with its own code; and what they open. */
export const roomButtons: Part = { tag: "structlab-room-buttons" };
export const roomPart: Part = { tag: "structlab-room", load: () => import("../../features/presenter/room.ts") };

export function partOf(tab: Tab, { info }: SessionState): TabPart | undefined {
  // Until there is a run, the tabs of a trained one are offered.
  if (!info) return tab.id === "tables" || tab.id === "em" ? undefined : Object.values(tab.parts)[0];
  const declared = info.kind.views.map((view) => tab.parts[view]).find(Boolean);
  return tab.byTask?.[info.options.task ?? ""] ?? declared ?? (info.tables ? undefined : tab.parts.any);
}
