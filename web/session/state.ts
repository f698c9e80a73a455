// What a session's store holds: the run, the view, and everything else that a redraw depends on. A panel or a feature
// whose state has a type of its own adds a field with `declare module`, as the lessons do.

import type { CallOptions, EngineRun } from "../engine/engine.ts";
import type { Answer, RunMethod, Sent } from "../engine/methods.ts";
import type { lab, rpc, step } from "../engine/protocol.ts";
import type { Frame } from "./frame.ts";
import type { Beat, ViewState } from "./view-state.ts";

/** The run options that a user asks for. */
export type Options = Sent<lab.Options>;

/** Something that can be pointed at. */
export type Target = Sent<step.Target>;

/** What a run is made from. */
export interface Source {
  /** Only what was asked for; the engine fills in the rest. */
  options: Options;
  files?: CallOptions["files"];
  /** The name of the user's data. */
  name?: string;
  /** The engine method that makes the run, "create" unless given. */
  method?: "create" | "resume";
  /** A lesson's run, which the page must not save over the user's own. */
  borrowed?: boolean;
}

/** All that it takes to make a run again and bring it to the same step. */
export interface Place {
  source: Source;
  step: number;
  /** The weights that were set by hand, if there may be any. */
  recipe?: Sent<lab.Recipe>;
  /** The step that the data opened on, if the user has not moved from it. */
  opening?: number;
}

/** What the full page's storage lets the panels do. */
export interface Keeper {
  /** Erases what the browser keeps and stops keeping, or starts again. */
  keep(wanted: boolean): Promise<void>;
  /** Resolves once the latest change has been stored, or could not be. */
  stored(): Promise<void>;
}

export interface SessionState {
  view: ViewState;
  /** How much of the engine has arrived, from 0 to 1. */
  download: number;
  catalogue?: rpc.Catalogue;
  /** The source, run and info change together, once a new run has been made and drawn. */
  source?: Source;
  run?: EngineRun;
  info?: rpc.RunInfo;
  frame?: Frame;
  curves?: lab.Curves;
  /** A cache of each slow method's latest answer on this run. Filling it redraws nothing. */
  slowAnswers: { [M in RunMethod]?: { key: unknown[]; value: Answer<M> } };
  /** The story of the step is on the screen, so the figures follow its beats. */
  telling?: boolean;
  /** The beat that Step is passing through on its way to `view.beat`, and the milliseconds that each one gets. */
  passing?: Beat;
  pace?: number;
  /** The figures may move to what they now show, and need not jump there. */
  motion?: boolean;
  pointed?: { target: Target; relatives: step.Relatives };
  /** The value that the rule's tilting parameter is being dragged to. */
  tilt?: number;
  playing: boolean;
  speed: number;
  /** Set while an action is taking long enough to be shown. */
  progress?: Partial<lab.Progress>;
  error?: string;
  notice?: string;
  /** A button that goes with one notice, such as Undo. */
  offer?: { notice: string; title: string; take: () => void };
  /** The run that the last change of data replaced. */
  previous?: Place;
  /** The last place on the user's own data, to come back to from other data. */
  own?: Place;
  /** What is in the data editors, while no run has it. */
  unusedData?: Source;
  /** The feature template as it was typed. */
  typedTemplate?: string;
  /** Whether the browser keeps the run, or why it cannot. An embedded element has neither of these. */
  keeping?: "on" | "off" | "blocked" | "full" | "newer";
  keeper?: Keeper;
}
