// The table of keyboard shortcuts, and what each one does.

import { hasPopovers } from "../../kit/browsers/popover.ts";
import { chooseRule } from "../../session/actions.ts";
import { chooseTask } from "../../session/data-sets.ts";
import { speeds } from "../../session/player.ts";
import type { Session, Stepper } from "../../session/session.ts";
import { moveOf } from "./mover.ts";
import { enlargeableIn, present, setRoom } from "./state.ts";

/** The element that the keys work on, and its session. */
export interface Stage {
  element: HTMLElement;
  session: Session;
}

export interface Shortcut {
  /** Values of `KeyboardEvent.key`, letters in lower case. */
  keys: readonly string[];
  /** Set for a key that moves whatever is being shown. */
  moves?: keyof Stepper;
  /** `index` says which of the keys was pressed. */
  run: (stage: Stage, index: number) => void;
}

/** A control of one of the element's views, if that is on the page. */
function controlOf({ element }: Stage, view: string, selector: string): HTMLElement | null | undefined {
  return element.shadowRoot?.querySelector(`structlab-${view}`)?.shadowRoot?.querySelector<HTMLElement>(selector);
}

function press(view: string, selector = "button"): Shortcut["run"] {
  return (stage) => {
    const control = controlOf(stage, view, selector);
    control?.focus();
    control?.click();
  };
}

function move(moves: keyof Stepper, keys: string[]): Shortcut {
  const run = (stage: Stage): void => {
    // The parameters of one stop must not lie over the next.
    if (stage.session.guide?.leads && hasPopovers) controlOf(stage, "parameters", ":popover-open")?.hidePopover();
    moveOf(stage.session, moves)?.();
  };
  return { keys, moves, run };
}

/** The item before `current` for the first of two keys, and the one after it for the second. */
function neighbour<T>(items: readonly T[], current: T, index: number): T | undefined {
  return items.at((items.indexOf(current) + (index === 0 ? -1 : 1)) % items.length);
}

function changeRule({ session }: Stage, index: number): void {
  const { catalogue, info } = session.state;
  // The keys leave the baseline but never reach it, since it would stop them on a task that it refuses.
  const rules = catalogue?.rules.filter((rule) => !rule.counts || rule === session.rule) ?? [];
  const rule = neighbour(
    rules.map(({ id }) => id),
    info?.options.rule,
    index,
  );
  if (rule) void chooseRule(session, rule);
}

function changeTask({ session }: Stage, index: number): void {
  const { catalogue, info } = session.state;
  const task = neighbour(
    (info?.tables ? catalogue?.presets : catalogue?.tasks)?.map(({ id }) => id) ?? [],
    info?.options.task,
    index,
  );
  if (task) void chooseTask(session, task);
}

function changeSpeed({ session }: Stage, index: number): void {
  const { speed } = session.state;
  session.set({ speed: speeds[speeds.indexOf(speed) + (index === 0 ? -1 : 1)] ?? speed });
}

function showTab({ element, session }: Stage, index: number): void {
  const tab = element.shadowRoot?.querySelectorAll<HTMLElement>('.ways > [role="tablist"] > *')[index];
  if (element.shadowRoot?.activeElement?.role === "tab") tab?.focus();
  tab?.click();
  if (session.view.presenter?.enlarged) setRoom(session, { enlarged: "main" });
}

/** The heat maps may be closed, and their code not yet here. */
async function searchWeights(stage: Stage): Promise<void> {
  const { session } = stage;
  if (session.state.info?.tables)
    return press(session.shownTab === "tables" ? "tables" : "grids", '[type="search"]')(stage, 0);
  session.show({ side: "weights" });
  await customElements.whenDefined("structlab-weights");
  await new Promise(requestAnimationFrame);
  press("weights", '[type="search"]')(stage, 0);
}

function enlargeNext({ session }: Stage): void {
  const { presenting, enlarged } = session.view.presenter ?? {};
  if (!presenting) present(session, true);
  setRoom(session, { enlarged: neighbour([undefined, ...enlargeableIn(session)], enlarged, 1) });
}

/** The full page's keys, in the order that Help lists them. */
export const shortcuts = {
  next: move("next", ["PageDown"]),
  previous: move("previous", ["PageUp"]),
  step: move("step", ["ArrowRight"]),
  back: move("back", ["ArrowLeft"]),
  play: move("toggle", ["p"]),
  speed: { keys: ["-", "+", "="], run: changeSpeed },
  mistake: { keys: ["n"], run: ({ session }) => session.beats.nextMistake() },
  train: { keys: ["t"], run: press("transport", "form button") },
  reset: move("reset", ["r"]),
  rule: { keys: ["[", "]"], run: changeRule },
  task: { keys: ["{", "}"], run: changeTask },
  parameters: { keys: ["m"], run: press("parameters") },
  tab: { keys: [..."12345"], run: showTab },
  averaged: { keys: ["a"], run: ({ session }) => session.show({ averaged: !session.view.averaged, side: "weights" }) },
  search: { keys: ["/"], run: searchWeights },
  curves: { keys: ["c"], run: press("curves") },
  lessons: { keys: ["l"], run: press("lessons-button") },
  open: { keys: ["o"], run: press("open-data", "input") },
  share: { keys: ["s"], run: press("share") },
  present: { keys: ["f"], run: ({ session }) => present(session, !session.view.presenter?.presenting) },
  enlarge: { keys: ["e"], run: enlargeNext },
  help: { keys: ["?"], run: ({ session }) => setRoom(session, { help: "keys" }) },
} satisfies Record<string, Shortcut>;

/** The keys that mean nothing for tables. */
export const ofTraining: readonly string[] = [
  "speed",
  "mistake",
  "train",
  "rule",
  "parameters",
  "averaged",
  "curves",
] satisfies (keyof typeof shortcuts)[];
