// What is on the screen besides the run, as the fields that links, attributes and snippets all use.

import { type Choices, choicesOf, type Fields, modes, readChoices, resetting, together } from "./choices.ts";
import type { Kind } from "./options.ts";
import { firstView, type Side, type ViewChanges, type ViewState } from "./view-state.ts";

export interface Screen {
  tab?: string;
  beat?: number;
  side?: string;
  /** Of the open tab. */
  mode?: string;
  /** In Decode, Try it or the Viterbi quiz. */
  sentence?: string;
  averaged?: boolean;
  /** The open tab's other choices. */
  choices?: Choices;
}

/** In the order in which they are written. */
export const screenKinds = {
  beat: "whole",
  tab: "text",
  side: "text",
  mode: "text",
  sentence: "text",
  averaged: "boolean",
  choices: "json",
} as const satisfies Record<keyof Screen, Kind>;

export const sides: readonly (Side | "none")[] = ["weights", "changes", "samples", "none"];

/** A tab's choices, and those of the heat maps beside it. The editor of tables and Practice share their scale with Decode. */
function fieldsOf(tab: string): Fields {
  const own =
    tab !== "unfinished" && Object.hasOwn(firstView, tab) && !["beat", "averaged", "hiddenCurves"].includes(tab);
  return {
    ...((tab === "tables" || tab === "practice") && { decode: ["scale"] }),
    ...(own && { [tab]: true }),
    weights: true,
  };
}

const modeField = (tab: string): string => (tab === "data" ? "section" : "mode");

/** The screen with this tab open. What is as in the first view is left out. */
export function screenOf(view: ViewState, tab: string = view.tab ?? "trellis"): Screen {
  const { [tab]: group, ...beside } = choicesOf(view, fieldsOf(tab)) as Record<string, Record<string, string>>;
  // Without `chosenOn`, Decode takes its choices to be for the sequence that it opens on.
  const { [modeField(tab)]: mode, sentence, chosenOn: _, ...others } = group ?? {};
  const curves = (tab === "compare" || tab === "landscape") && view.hiddenCurves.length > 0;
  const choices = {
    ...(Object.keys(others).length > 0 && { [tab]: others }),
    ...beside,
    ...(curves && { hiddenCurves: view.hiddenCurves }),
  };
  return {
    tab: view.tab,
    beat: view.beat === firstView.beat ? undefined : view.beat,
    side: view.side,
    mode,
    sentence,
    averaged: view.averaged || undefined,
    choices: Object.keys(choices).length > 0 ? choices : undefined,
  };
}

/** No two tabs have a mode of the same name. */
export function tabOfMode(mode: unknown): string | undefined {
  return Object.entries<readonly unknown[]>(modes).find(([, names]) => names.includes(mode))?.[0];
}

/** The changes that a screen names, and no others. The name of each field that makes no sense goes to `refuse`. */
export function chosenIn(screen: Screen, refuse: (name: string) => void = () => undefined): ViewChanges {
  const { mode, sentence, averaged, choices } = screen;
  const modeTab = tabOfMode(mode);
  const tab = typeof screen.tab === "string" ? screen.tab : modeTab;
  const beat = ([1, 2, 3, 4] as const).find((each) => each === screen.beat);
  const side = sides.find((each) => each === screen.side);
  if (mode !== undefined && !modeTab) refuse(`mode=${mode}`);
  if (screen.side !== undefined && !side) refuse(`side=${screen.side}`);
  const typed = typeof sentence === "string";
  return together(
    { ...(tab && { tab }), ...(beat && { beat }), ...(side && { side }) },
    typeof averaged === "boolean" ? { averaged } : {},
    readChoices(choices, refuse),
    modeTab ? { [modeTab]: { [modeField(modeTab)]: mode } } : {},
    typed && tab === "practice" ? { practice: { sentence } } : {},
    typed && tab !== "try" ? { decode: { sentence } } : {},
    typed && tab !== "decode" ? { try: { sentence } } : {},
  );
}

/** The changes that show a screen whole, whatever was chosen before. Without a tab, it is of `firstTab`. */
export function showing(screen: Screen, firstTab = "trellis"): ViewChanges {
  const chosen = chosenIn(screen);
  const { beat, averaged, hiddenCurves } = firstView;
  const first = { tab: undefined, side: undefined, beat, averaged, hiddenCurves };
  return together(first, resetting(fieldsOf(chosen.tab ?? firstTab)), chosen);
}
