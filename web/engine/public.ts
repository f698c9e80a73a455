// The types of StructLab's JavaScript API. This file imports nothing: it is published as structlab.d.ts.

/** Text, or its bytes: in UTF-8, unless a byte-order mark or the option `encoding` says otherwise. */
export type Data = string | ArrayBufferView | ArrayBuffer | Blob;

export type Rule = "perceptron" | "svm" | "pa" | "crf" | "direct" | "ramp" | "probit" | "hmm";
export type Format = "auto" | "columns" | "conllu" | "slash" | "csv" | "jsonl" | "crfsuite" | "svmlight";

/** A model's weights, or a change to them. A missing weight is 0. */
export interface Weights {
  labels: string[];
  /** By attribute, then label. */
  emission: Record<string, Record<string, number>>;
  /** By the label left, then the label entered. */
  transition: Record<string, Record<string, number>>;
  start: Record<string, number>;
  end: Record<string, number>;
  /** The emission of a word that training lacked, by label. Only `hmm` has it. */
  unseen?: Record<string, number>;
}

/** How a run learns. What is left out takes a default that suits the task and rule. */
export interface Settings {
  /** The id of a built-in task; give this or `data`. */
  task?: string;
  /** For a generated task: the number of examples, how noisy they are, and the generator's seed. */
  size?: number;
  noise?: number;
  dataSeed?: number;
  /** For the task `points`: "separable", "overlapping" or "outlier". */
  preset?: string;
  /** For the task `points`: your own training points, such as "0.5,1.5,A -1,0,B". */
  points?: string;
  /** The fraction of `data` to hold out when there is no `test`. */
  holdout?: number;
  format?: Format;
  /** The columns of `data` that hold the tokens and the labels. */
  tokenColumn?: string;
  labelColumn?: string;
  /** The encoding of data that is given as bytes: a WHATWG label, such as "windows-1250" or "gbk". */
  encoding?: string;
  /** Leaves out the sentences that have a broken line, and counts them in a warning. */
  skipBad?: boolean;
  /** A feature preset, such as "word". */
  features?: string;
  rule?: Rule;
  eta?: number;
  lambda?: number;
  c?: number;
  epsilon?: number;
  schedule?: "constant" | "sqrt";
  samples?: number;
  noiseAll?: boolean;
  noiseMean?: number;
  noiseStd?: number;
  baseline?: boolean;
  /** What `hmm` adds to every count. */
  smoothing?: number;
  loss?: "hamming" | "mean-hamming" | "zero-one" | "span-f1";
  /** The cost of a wrong token, by gold label and then predicted label; a missing cost is 1. */
  costs?: Record<string, Record<string, number>>;
  transitions?: "all" | "start" | "inner" | "none";
  labels?: string[];
  /** What `train()` runs when it is given no number. The warm start does not count. */
  epochs?: number;
  seed?: number;
  shuffle?: boolean;
  /** Whether the averaged weights predict and are exported. */
  average?: boolean;
  init?: Partial<Weights>;
  /** Epochs of a convex rule that give the initial weights. */
  warmStart?: number;
  /** The rule of the warm start. */
  warmRule?: Pick<Settings, "rule" | "eta" | "lambda" | "c" | "schedule">;
}

/** The columns that hold the tokens and the labels, by name or by number from 1. */
export interface Columns {
  tokenColumn?: string | number;
  labelColumn?: string | number;
}

export interface RunOptions extends Omit<Settings, keyof Columns>, Columns {
  /** Labelled data to train on. */
  data?: Data;
  /** Held-out data. */
  test?: Data;
  /** A CRF++ feature template. */
  template?: Data;
}

export interface RunInfo {
  /** The options with every default filled in. */
  options: Settings;
  structure: "chain" | "segment" | "tree" | "points";
  labels: string[];
  /** The number of steps taken. */
  step: number;
  examples: number;
  testExamples: number;
  attributes: number;
  warnings: string[];
}

/** One step: next w = shrink × w + delta. */
export interface Trace {
  t: number;
  tokens: string[];
  /** A label for each token. In a tree it is the position of the word's head, from "1", or "0" for the root. */
  gold: string[];
  predicted: string[];
  /** The loss-adjusted prediction, for rules that have one. */
  adjusted?: string[];
  /** The task loss of `predicted`. */
  taskLoss: number;
  /** The rule's own loss. */
  loss: number;
  /** The step size of the rule "pa". */
  tau?: number;
  /** This step's learning rate η_t, for rules that have one. */
  eta?: number;
  /** What every weight is multiplied by: 1 − η_t λ. */
  shrink: number;
  delta: Weights;
}

/** `taskLoss` is a mean over sequences and the rest are fractions; the last three need span labels. */
export interface Scores {
  tokens: number;
  taskLoss: number;
  accuracy: number;
  precision?: number;
  recall?: number;
  f1?: number;
}

export interface Training {
  epochs: { seconds: number }[];
  /** The scores on the held-out data, where there is any. */
  test?: Scores;
}

export interface Prediction {
  labels: string[];
  score: number;
  /** For each token, whether the training data lacks it. */
  unseen: boolean[];
}

/** Names one weight. `feature` is an emission's attribute, or the label that a transition leaves. */
export interface WeightName {
  kind: "emission" | "transition" | "start" | "end";
  feature?: string;
  label: string;
}

export interface Progress {
  /** What is being done, such as "warm-start", "train" or "seek". */
  phase: string;
  done: number;
  total: number;
  step: number;
  epoch: number;
}

/** Watches or stops a long call. */
export interface Control {
  /** If this throws, the call stops and rejects with what it threw. */
  onProgress?: (progress: Progress) => void;
  /** Stops the call, which rejects with an AbortError. Steps already taken are kept. */
  signal?: AbortSignal;
}

/** A model in training. Its calls run one at a time, in the order they were made. */
export interface Run {
  info(): Promise<RunInfo>;
  /** Learns from the next example. */
  step(): Promise<Trace>;
  /** Trains for this many more epochs. */
  train(options?: Control & { epochs?: number }): Promise<Training>;
  /** Goes to the state after this step, backwards or forwards. */
  seek(step: number, control?: Control): Promise<RunInfo>;
  predict(tokens: readonly string[]): Promise<Prediction>;
  /** Scores labelled data, or the held-out data when none is given. */
  evaluate(
    data?: Data,
    options?: Control & Columns & Pick<Settings, "format" | "encoding" | "skipBad">,
  ): Promise<Scores>;
  /** The weights that predict, unless `averaged` chooses. */
  weights(options?: { averaged?: boolean }): Promise<Weights>;
  /** Sets one weight by hand. */
  edit(weight: WeightName, value: number): Promise<RunInfo>;
  /** The file that the command line's --model names. With `weightsOnly` it leaves the data out. */
  save(options?: { weightsOnly?: boolean }): Promise<Uint8Array>;
  /** Stops the run's calls and frees its memory. */
  close(): Promise<void>;
}

/** A number for each label. Text may be a fraction, such as "1/6", or "-inf", which forbids as -Infinity does. */
export type TableRow = Record<string, number | string>;

/** Numbers to decode with, and no training data. Any `Weights` will do. A table that is left out is no factor. */
export interface Tables {
  /** Scores, the default, add, and probabilities multiply. A missing number is 0 on either scale. */
  scale?: "score" | "probability";
  labels?: string[];
  start?: TableRow;
  /** By the label left. */
  transition?: Record<string, TableRow>;
  end?: TableRow;
  /** By the token, or by "w=" and the token. */
  emission?: Record<string, TableRow>;
  /** The emission of any other token. */
  unseen?: TableRow;
  /** In place of `emission`, a row for each token of one sentence, such as a network's logits. */
  positions?: TableRow[];
}

/** Text with a sentence on each line and spaces between its tokens, or a list of tokens for each sentence. */
export type Sentences = Data | readonly (readonly string[])[];

/** A sentence's best path. `score` and `logZ` are natural logarithms. */
export interface Decoded {
  labels: string[];
  score: number;
  logZ: number;
  /** For each token, the probability of each label. A beam changes neither these nor `logZ`. */
  marginals: Record<string, number>[];
  /** About the whole call, and so only on the first sentence. */
  warnings?: string[];
}

export interface Reestimated {
  /** Before any iteration, and then after each. */
  logLikelihood: number[];
  tables: Tables;
  warnings?: string[];
}

/** One engine, on a thread of its own, holding any number of runs. */
export interface Lab {
  createRun(options: RunOptions, control?: Control): Promise<Run>;
  /** Opens what `Run.save` or the command line wrote. */
  openRun(saved: Exclude<Data, string>, control?: Control): Promise<Run>;
  /** Decodes each sentence with tables, or with a tables file. A `beam` keeps that many cells of each column. */
  decode(
    tables: Tables | Data,
    sentences: Sentences,
    options?: Control & { beam?: number; encoding?: string },
  ): Promise<Decoded[]>;
  /** Improves tables of probabilities on unlabelled sentences, by Baum–Welch. */
  em(
    tables: Tables | Data,
    sentences: Sentences,
    options?: Control & { iterations?: number; encoding?: string },
  ): Promise<Reestimated>;
  /** Stops the engine and all its runs. */
  close(): Promise<void>;
}

export interface LoadOptions {
  /** Told how much of the engine has been downloaded, from 0 to 1. */
  onDownload?: (fraction: number) => void;
}
