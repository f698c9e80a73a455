// Declares the attributes of <struct-lab>, and reads them into the run and the views that the page's author asks for. A
// bad value becomes an error that names the attribute.

import type { PropertyDeclarations } from "lit";
import { modes } from "../../session/choices.ts";
import {
  fileNames,
  invalid,
  type Kind,
  kebab,
  optionKinds,
  optionNames,
  readValue,
  tryValue,
} from "../../session/options.ts";
import { chosenIn, type Screen, screenKinds, sides } from "../../session/screen.ts";
import type { Wanted } from "../../session/wanted.ts";
import { elementStrings as strings } from "../../strings/element.ts";
import type { StructLabProperties } from "./public.ts";
import { headerActions, tabs } from "./tabs.ts";

const panelIds: readonly string[] = ["answers", "formula", "weights", "changes", "curves"];
const tabIds = tabs.map(({ id }) => id);
const viewIds: readonly string[] = [...tabIds, ...panelIds];
export const pickerIds: readonly string[] = ["task", "rule", "parameters"];
export const buttonIds = ["reset", "back", "step", "play"] as const;

const textNames = [...fileNames, "views", "controls", "theme"];
const kinds: Record<string, Kind> = {
  ...optionKinds,
  ...Object.fromEntries(textNames.map((name) => [name, "text"])),
  ...screenKinds,
  step: "whole",
  edits: "json",
};

/** Text that is not valid is kept as it is, for the alert to quote. */
export const properties: PropertyDeclarations = Object.fromEntries(
  Object.entries(kinds).map(([name, kind]) => {
    const converter = (text: string | null): unknown => (text === null ? undefined : (tryValue(kind, text) ?? text));
    return [name, { attribute: kebab(name), converter }];
  }),
);

/** A change to one of these makes a new run. */
export const runProperties: readonly string[] = [...optionNames, ...fileNames, "edits"];

/** A change to one of these shows the open tab afresh. `tab` and `beat` change nothing but themselves. */
export const screenProperties = ["side", "mode", "sentence", "averaged", "choices"] as const satisfies (keyof Screen)[];

/** Throws an error that names the first bad attribute, as `readLook` does. */
export function readWanted(given: StructLabProperties): Wanted {
  const read = (name: keyof StructLabProperties): unknown => readValue(kebab(name), kinds[name] ?? "text", given[name]);
  const options = optionNames.map((name) => [name, read(name)]).filter(([, value]) => value !== undefined);
  const edits = read("edits");
  if (edits !== undefined && !Array.isArray(edits)) throw invalid("edits", JSON.stringify(edits), strings.editList);
  const screen = screenProperties.map((name) => [name, read(name)]);
  const wanted: Wanted = {
    ...Object.fromEntries(screen),
    options: Object.fromEntries(options),
    step: read("step"),
    edits,
  };
  checkChoice("side", wanted.side, sides);
  checkChoice("mode", wanted.mode, Object.values(modes).flat());
  chosenIn({ choices: wanted.choices }, (name) => {
    throw new Error(strings.badChoice(name));
  });
  return wanted;
}

/** What the author asks to be shown. */
export interface Look {
  views: readonly string[];
  controls: readonly string[];
  /** The author listed the views, so each of them is open from the start. */
  named: boolean;
  /** The author asked for a beat or for Next, so the story is told whatever the views are. */
  tells: boolean;
  /** The tab that is open until another is chosen. */
  firstTab?: string;
}

function pick(name: string, text: string | undefined, choices: readonly string[]): readonly string[] {
  const names = String(text ?? "")
    .split(/[\s,]+/)
    .filter(Boolean);
  const unknown = names.find((each) => ![...choices, "all", "none"].includes(each));
  if (unknown) throw invalid(name, unknown, strings.anyOf(choices));
  return names.length === 0 || names.includes("all") ? choices : names.filter((each) => each !== "none");
}

function checkChoice(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value && !choices.includes(value)) throw invalid(name, value, strings.oneOf(choices));
}

/** A lesson's text speaks of its own figures, whichever views the author chose. */
export function lookForLesson(look: Look): Look {
  return { ...look, named: false, views: viewIds };
}

export function readLook({ views, controls, tab, theme, beat }: StructLabProperties): Look {
  const controlIds = [...pickerIds, ...headerActions.map(({ id }) => id), "transport", "next", ...buttonIds];
  checkChoice("tab", tab, tabIds);
  checkChoice("theme", theme, ["auto", "light", "dark"]);
  if (beat !== undefined && beat !== null) checkChoice("beat", String(beat) || " ", ["1", "2", "3", "4"]);
  const named = !!views && !/\ball\b/.test(views);
  const shown = pick("views", views, viewIds);
  return {
    named,
    firstTab: tabIds.find((id) => shown.includes(id)),
    tells: !!beat || /\bnext\b/.test(controls ?? ""),
    views: shown,
    // A figure of a few views gets a few buttons.
    controls: pick("controls", controls ?? (views && views !== "all" ? "next,back,step,play" : "all"), controlIds),
  };
}
