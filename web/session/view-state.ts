// Every choice of what to show, as one plain value that survives JSON. Together with the run it decides the whole
// screen, so whatever saves or restores a screen needs nothing else. `Session.show` changes it.

import type { data, decode, lab, lesson, rules } from "../engine/protocol.ts";
import type { Scale } from "../kit/ui/scale.ts";

export interface DecodeChoices
  extends Pick<decode.Request, "mode" | "sentence" | "tokenFrom" | "augmented" | "cursor" | "count"> {
  /** Without one, the tables' own, or scores for a trained run. The grids and Practice follow it too. */
  scale?: Scale;
  /** The labels that tokens must have. */
  pins?: decode.Pin[];
  /** The links that no path may use, by their labels' names. "" is the start or the end. */
  forbidden?: decode.Link[];
  /** Forbids every link that would make an invalid span. */
  validSpans?: boolean;
  /** How many cells of each column Viterbi keeps; without one, all. */
  beam?: number;
  /** The right labels of the tables' sentence, as they were typed. */
  gold?: string;
  /** The loss whose gradient the cells hold; without one, the CRF's. */
  loss?: "crf" | "hinge";
  /** The picked path; without one, the best. */
  path?: number[];
  /** The label to set against the prediction; without one, the closest call. */
  why?: decode.Question;
  /** The decoder that is drawn beside Viterbi. */
  decoder?: "greedy" | "posterior";
  allLabels: boolean;
  /** Names the sequence that the cursor, `path`, `why` and `pins` were chosen on. They are reset on another. */
  chosenOn?: string;
}

interface CompareChoices {
  /** "answers", "update", "race" or "sweep". */
  mode: string;
  /** Without a number, the run's own epochs. */
  epochs?: number;
  seeds: number;
  /** The parameter to sweep. */
  parameter?: string;
}

interface LandscapeChoices {
  /** "line" or "plane". */
  mode: string;
  along: "update" | "weight";
  over: "example" | "data";
  axes: "components" | "weights";
  /** Without one, the loss that the run's rule descends. */
  loss?: rules.LossName;
  /** The weight of each axis; null leaves it to the engine. */
  weights: (lab.WeightName | null)[];
  zoom: number;
}

export const mostIterations = 1000;

export interface EmChoices {
  /** The beat of the iteration, which counts from 1. */
  mode: "marginals" | "counts" | "tables" | "likelihood";
  iteration: number;
  /** Starts from tables in which all labels are alike. */
  even: boolean;
  /** The sequence whose marginals are shown, and the first token and word in view. */
  sequence: number;
  tokenFrom: number;
  wordFrom: number;
}

export interface DataChoices {
  section?: "labels" | "edit" | "save" | "shelf";
  heldOut: boolean;
  search: string;
  page: number;
  /** The token whose label and attributes are shown. */
  token?: Omit<data.Relabelling, "label">;
  features?: "switches" | "template";
}

export interface ScoreChoices {
  heldOut: boolean;
  /** The cell of the confusion matrix whose sentences are listed, and the page of those. */
  cell?: Omit<data.Mistake, "count">;
  page: number;
  matrixPages: { rows: number; columns: number };
}

/** A student's answer in the quiz, which is for the step and options that `on` names. */
export interface QuizAnswer {
  on: string;
  question: number;
  picks: number[];
  values: string[];
  marked?: "checked" | "revealed";
}

/** The letters on the drawing pads. `gold` is known only while they hold a held-out word, untouched. */
export interface Drawing {
  /** Each pad's pixels, row after row: "#" is ink and "." is paper. */
  bitmaps: string[];
  width: number;
  gold?: number[];
}

export interface PresenterChoices {
  presenting?: boolean;
  /** The panel that fills the screen alone: `main` is the chosen tab. */
  enlarged?: "main" | "answers" | "formula" | "weights" | "changes" | "curves";
  /** Help is open; for `keys`, with its list of keys unfolded. */
  help?: "screen" | "keys";
}

/** What a lesson's stop asks of the page. `cue.ts` reads it. */
export type Cue = Pick<lesson.Scene, "tab" | "step" | "sentence" | "parts" | "losses" | "marks" | "even"> &
  Pick<lab.Options, "task" | "rule"> & {
    /** What presenter mode keeps of the usual panels, if the stop lists no `parts`. */
    essentials: string[];
  };

/** Predict, Compare, Update, Predict again. */
export type Beat = 1 | 2 | 3 | 4;

/** What can open beside a step: the heat maps, the table of every change, or the list of a rule's samples. */
export type Side = "weights" | "changes" | "samples";

/** The choices of each panel, under the id of its tab if it has one. */
export interface Groups {
  /** `plainScores` shades the map of segments by score alone, and not by what the rule works from. */
  trellis: { allLabels: boolean; plainScores: boolean };
  weights: { search: string; lettersAsTable: boolean };
  decode: DecodeChoices;
  compare: CompareChoices;
  landscape: LandscapeChoices;
  em: EmChoices;
  data: DataChoices;
  scores: ScoreChoices;
  /** Until something is typed or drawn, the tab shows the task's sample, or else an `example` from the data. */
  try: { sentence?: string; example?: string; drawing?: Drawing };
  /**
   * The numbers for a worksheet and for the exported examples, as they were typed, the Viterbi quiz's sentence,
   * whether the quiz asks about steps that a tie decides, and whether a worksheet keeps the run's default parameters.
   */
  practice: { steps: string; seed: string; examples: string; sentence: string; ties: boolean; keepDefaults: boolean };
  /** What the user is in the middle of, which no link gives away: a template, a label, an answer, a weight. */
  unfinished: {
    template?: string;
    label?: string;
    quiz?: QuizAnswer;
    /** The text in EM's box of sequences, until the tables have it. */
    sequences?: string;
    /** `missed` is a first try that was wrong. */
    prediction?: { on: string; parts: string[]; missed?: string };
    weight?: lab.WeightName;
    /** The step that the weight's history goes to. An edit shortens the curves, but not this. */
    until?: number;
  };
}

interface Common {
  /** The id of the chosen tab. */
  tab?: string;
  beat: Beat;
  /** Without a choice, the heat maps are open where there is room, or where an author names them. */
  side?: Side | "none";
  /** Shows the averaged weights in place of the current ones. */
  averaged: boolean;
  /** The rules and losses whose curves are turned off. */
  hiddenCurves: string[];
  /** Set while the lessons are open: the menu, or a stop, with the parts that would give its answer away. */
  lesson?: { id?: string; stop?: number; screen?: number; hide?: string[] };
  cue?: Cue;
  /** Set once presenter mode or Help has been asked for. */
  presenter?: PresenterChoices;
  /** The element's attributes that the page's link gave, which a new link keeps. */
  linked?: { views?: string; controls?: string; theme?: string };
}

export interface ViewState extends Common, Groups {}

/** A panel's group takes only the fields that change. Anything else is replaced whole. Undefined removes a choice. */
export type ViewChanges = Partial<Common> & { [Name in keyof Groups]?: Partial<Groups[Name]> };

/** Decode's choices that belong to one sequence. The cursor opens on the first cell that has a choice to make. */
export const freshDecodePlace: Pick<DecodeChoices, "tokenFrom" | "cursor" | "path" | "why"> = {
  tokenFrom: 0,
  cursor: { pass: "forward", token: 1, label: 0 },
  path: undefined,
  why: undefined,
};

export const noConstraints: Partial<DecodeChoices> = { pins: undefined, forbidden: undefined, validSpans: undefined };

const groups: Groups = {
  trellis: { allLabels: false, plainScores: false },
  weights: { search: "", lettersAsTable: false },
  decode: plain({ ...freshDecodePlace, mode: "viterbi", sentence: "", augmented: false, count: 5, allLabels: false }),
  compare: { mode: "answers", seeds: 3 },
  landscape: { mode: "line", along: "update", over: "example", axes: "components", weights: [], zoom: 0 },
  em: { mode: "marginals", iteration: 1, even: false, sequence: 0, tokenFrom: 0, wordFrom: 0 },
  data: { heldOut: false, search: "", page: 0 },
  scores: { heldOut: true, page: 0, matrixPages: { rows: 0, columns: 0 } },
  try: {},
  practice: { steps: "3", seed: "1", examples: "50", sentence: "", ties: false, keepDefaults: false },
  unfinished: {},
};

export const firstView: ViewState = { beat: 3, averaged: false, hiddenCurves: [], ...groups };

/** A copy that JSON gives back unchanged. */
function plain<T>(value: T): T {
  return value === undefined ? value : JSON.parse(JSON.stringify(value));
}

/** The view with these changes. Whatever they leave equal, the view itself included, stays the same object. */
export function changedView(view: ViewState, changes: ViewChanges): ViewState {
  const next: Record<string, unknown> = { ...view };
  let changed = false;
  for (const [name, change] of Object.entries(changes)) {
    const value = name in groups ? Object.assign({}, next[name], change) : change;
    if (JSON.stringify(value) === JSON.stringify(next[name])) continue;
    changed = true;
    if (value === undefined) delete next[name];
    else next[name] = plain(value);
  }
  return changed ? (next as unknown as ViewState) : view;
}
