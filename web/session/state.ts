// What a session's store holds: the run, the view, and everything else that a redraw depends on. A panel or a feature
// whose state has a type of its own adds a field with `declare module`, as the lessons do.

import type { CallOptions, EngineRun } from "../engine/engine.ts";
import type { Answer, RunMethod, Sent } from "../engine/methods.ts";
import type { lab, rpc, step } from "../engine/protocol.ts";
import type { Frame } from "./frame.ts";
import type { Screen } from "./screen.ts";
import type { Beat, ViewState } from "./view-state.ts";

/** The run options that a user asks for. */
export type Options = Sent<lab.Options>;

/** Something that can be pointed at. */
export type Target = Sent<step.Target>;

export type Files = NonNullable<CallOptions["files"]>;

/** A weight or a parameter that was set by hand between two steps. */
export type Edit = Sent<lab.Change>;

/** What a run is made from. */
export interface Source {
  /** Only what was asked for; the engine fills in the rest. */
  options: Options;
  /** May be left out where `version` says which of the shelf's files they are. */
  files?: Files;
  /** The name of the user's data. */
  name?: string;
  /** The data set on the shelf, and the id of its files, which changes when it is edited. */
  set?: string;
  version?: string;
  /** The engine method that makes the run, "create" unless given. */
  method?: "create" | "resume";
  /**
   * The parameters that were typed under each rule, under `latest` the last value of each, and under `aside` the
   * options that the present rule does not take.
   */
  typed?: Record<string, Options>;
  /** Edits that this run has no weight for. They apply again once a run has. */
  setAside?: Edit[];
  /** A lesson's run, which takes the place of nothing of the user's: `changed` once they have set an option. */
  borrowed?: "untouched" | "changed";
}

/** All that it takes to make a run again and bring it to the same step. */
export interface Place {
  source: Source;
  step: number;
  edits?: Edit[];
  /** The step that the data opened on, if the user has not moved from it. */
  opening?: number;
}

/** The text in the data editors, while no run has it. */
export interface DraftText {
  name: string;
  files: Files;
  options: Options;
  /** The data set or task that it began as a copy of. */
  copyOf?: string;
}

/** What one change replaced. Undo puts back the parts that are here. */
export interface Replaced {
  /** Names the change, as in "the change of rule". */
  what: string;
  place?: Place;
  screen?: Screen;
  draft?: { key: string; text?: DraftText };
  /** Puts a deleted data set back on the shelf. */
  revive?: () => Promise<void>;
  /** The user only went to look at a run, so going back takes nothing off the shelf. */
  visit?: boolean;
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
  /** A button that goes with one notice. */
  offer?: { notice: string; title: string; take: () => void };
  /** The buttons that go with one error. */
  remedy?: { error: string; buttons: { title: string; take: () => void }[] };
  /** The preview has been opened for the user, and is yet to scroll into sight. */
  previewAsked?: boolean;
  /** The notice that tells of the change which Undo would take back. */
  undoable?: string;
  /** What Undo and Redo would put back, the next one last. */
  past: Replaced[];
  future: Replaced[];
  /** What is on the shelf. `session.shelf` changes it. */
  shelved: Listed;
  /** The editors' text, under the id of its data set. Text that belongs to none is under `looseDraft`. */
  drafts: Record<string, DraftText | undefined>;
  /** Where the user was before a lesson took over the screen. */
  beforeLesson?: { place: Place; screen: Screen };
  /** A file that was opened elsewhere, for the view that reads its kind to take. */
  handed?: { kind: "lesson" | "trace"; file: File };
  /** The ids of the tabs and the header's buttons that the element offers. */
  offered?: readonly string[];
  /** Whether the browser keeps the work, or why it cannot. An embedded element keeps nothing. */
  keeping?: "on" | "off" | "blocked" | "full" | "newer";
}

/** Data of the user's, on the shelf. */
export interface DataSet {
  id: string;
  name: string;
  /** A file stays as it was opened, and a link's data as it came: an edit of either makes a copy. */
  from: "file" | "link" | "editor";
  method?: "resume";
  /** It was stored by a release with other readers, and has not been opened since. */
  earlier?: boolean;
  /** The id of its files. */
  version: string;
  /** The files that it has had, oldest first, which Undo may want back. */
  versions: { id: string; size: number }[];
}

/** How a stop of a lesson was answered. The prediction is empty if the learner only asked for the reveal. */
export interface Mark {
  prediction: string;
  right: boolean;
}

/** The parts of the shelf that views draw. */
export interface Listed {
  sets: DataSet[];
  /** Lessons that were opened from files. The id is that of the file. */
  lessons: { id: string; name: string; title: string }[];
  /** By lesson, and then by stop. */
  marks: Record<string, Record<string, Mark>>;
}
