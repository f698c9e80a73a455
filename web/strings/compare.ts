const list = (names: readonly string[]): string => new Intl.ListFormat("en-GB").format(names);

const raised = (exponent: number): string =>
  String(exponent).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));

export const plotsStrings = {
  title: "Every answer",
  lead: (step: string, example: string | undefined) =>
    `Step ${step} under each rule, from the same weights${example ? `, on “${example}”` : " and example"}.`,
  still: "no move",
  stillSame: "no move: it compares a dot with itself",
  all: (count: string) => `The dots are all ${count} answers.`,
  highest: (shown: string, count: string) => `The dots are the ${shown} highest of ${count} answers.`,
  some: (shown: string, count: string) => `The dots are ${shown} of ${count} answers: the best, and a sample.`,
  power: (exponent: number) => `about 10${raised(exponent)}`,
  figure: (rule: string) => `${rule}: each answer as a dot, by task loss and score. The arrow keys move through them.`,
  wins: (share: string) => `wins ${share}`,
  key: "Key",
  /** A name, and what follows it. */
  signs: {
    gold: ["right answer", ""],
    predicted: ["prediction:", "highest"],
    adjusted: ["rival or better answer", ""],
    ring: ["ring:", "in two roles"],
    share: ["size:", "probability, or wins"],
    pull: ["arrow:", "the push"],
    line: ["search:", "the first dot wins"],
    margin: ["margin:", "stay under it"],
  },
} as const;

export const updateStrings = {
  title: "One update",
  lead: (step: string, still: readonly string[]) =>
    `Step ${step} as each rule would take it, from the same weights and example. ${
      still.length > 0 ? `${list(still)} would not move; the rest` : "They"
    } differ in what they move away from, and how far.`,
  example: "The example and its answers",
  table: "The update under each rule",
  score: "score",
  cost: "task loss",
  /** A word, a symbol and its superscript. */
  pulls: {
    gold: ["gold", "y", ""],
    predicted: ["prediction", "ŷ", "0"],
    rival: ["rival", "ŷ", "1"],
    nudged: ["nudged", "ŷ", "−ε"],
    expected: ["expectation", "", ""],
    better: ["good noise", "", ""],
    worse: ["costly noise", "", ""],
  } as Record<string, [name: string, symbol: string, power: string]>,
  toward: "moves toward",
  away: "and away from",
  about: (number: string) => `≈${number}`,
  ownLoss: "its own loss",
  delta: (weight: string) => `Δ ${weight}`,
  moved: "weights moved",
  size: "length of Δ",
  shrink: "shrinkage",
  taskLoss: "task loss → after",
  parameters: (rule: string) => `${rule} has this run's parameters, and the others their defaults.`,
  fromCounts: "The weights are the HMM's, which itself only counts. The rules have their defaults.",
  cancels: "Δ is zero when a rule's two answers have the same features.",
  largest: "The weights shown are those that some rule moves furthest.",
  window: (first: string, last: string, length: string) =>
    `Tokens ${first}–${last} of ${length}; the scores count them all.`,
} as const;

export const trainingStrings = {
  epochs: "Epochs",
  seeds: "Seeds",
  train: "Task loss on training data",
  test: "Task loss on held-out data",
  short: { train: "train", test: "held-out" },
  diverged: "Diverged: its weights grew past any finite number.",
  band: (seeds: number) => `A line is the mean of ${seeds} seeds, and its band their range.`,
  unshuffled: "Shuffling is off, so a seed changes only probit's noise.",
  share: (used: string, total: string) => `${used} of ${total}`,
  sampledTrain: (share: string) => `Trained on a seeded sample: ${share} examples.`,
  sampledTest: (share: string) => `Scored on a seeded sample: ${share} held-out examples.`,
} as const;

export const raceStrings = {
  title: "Race",
  lead: (winners: readonly string[], heldOut: boolean) =>
    `Every rule starts afresh and sees the same examples in the same order.${
      winners.length > 0 ? ` Lowest ${heldOut ? "held-out" : "training"} loss in this race: ${list(winners)}.` : ""
    }`,
  chart: (title: string) => `${title}, by step, for each rule`,
  steps: "steps, warm start included",
  step: "step",
  final: "Final loss",
  warm: "warm start",
  warmSteps: (steps: string) => `${steps} steps`,
  by: (rule: string) => `of ${rule}`,
  refused: "Cannot train here: see below.",
  uneven: "A rule whose warm start takes all the epochs gets one more.",
  baseline: "The HMM sees only the word, and counts for one epoch. The others have the run's features.",
  noWarm: "none",
  warmNote: "A ring marks where a rule takes over from its warm start. Point at a row to pick out its curves.",
  noTest: "This run has no held-out data.",
} as const;

export const sweepStrings = {
  title: "Sweep",
  parameter: "Vary",
  lead: (setting: string, heldOut: boolean, inUse: boolean) =>
    `Trained afresh with each value, ${setting} ends with the lowest ${heldOut ? "held-out" : "training"} loss.${
      inUse ? " The run already uses it." : ""
    }`,
  allFailed: "No value could be trained with the other parameters as they are. Lower η or λ.",
  noParameter: (rule: string) => `${rule} has no parameter to sweep. Choose another rule above.`,
  apply: (setting: string) => `Apply ${setting}`,
  chart: (title: string, symbol: string) => `${title}, for each value of ${symbol}`,
  table: "The loss for each value",
  range: "range",
  now: "now",
  best: "best",
  diverged: "diverged",
  refused: "not allowed",
  heldOutNote: "Dashed: training loss. A value chosen on held-out data looks a little better there than on new data.",
  noTest: "This run has no held-out data, so the values are judged by training loss, which rewards overfitting.",
} as const;
