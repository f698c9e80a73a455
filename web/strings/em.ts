// The EM tab, which tells an iteration of Baum–Welch in four beats.

import { count } from "./count.ts";

export const emStrings = {
  beats: "The four beats of an iteration",
  names: { marginals: "Guess", counts: "Count", tables: "New tables", likelihood: "Likelihood" },
  even: "Symmetric start",
  evenHint: "Start from tables in which every label is like every other",
  moves: "Iterations",
  iteration: (number: string) => `Iteration ${number}`,
  position: "Iteration",
  working: "Running EM",
  use: "Use these tables",
  useHint: (iteration: string) => `Open the tables after iteration ${iteration}, to decode with them or edit them`,
  name: (title: string, iterations: string) => `${title} after ${count(iterations, "iteration")}`,
  used: (name: string) =>
    `The tables that EM found are now open, as “${name}”. Those it started from are still in the list of tasks.`,
  guess: (words: string) => `Guess starting numbers for ${count(words, "new word")}`,
  guessHint: "Each word gets about its share of the tokens, a little more under one label than under the others",
  download: "Download",
  downloadHint: (iteration: string) => `Save the tables after iteration ${iteration} as a file`,
  fileName: (iteration: number) => `tables-em-${iteration}.json`,
} as const;

/** A sentence, and a note under it. */
type Told = readonly [says: string, note: string];

export const emStory = {
  guess: (first: boolean, invites: boolean): Told => [
    first
      ? "The data has no labels, so guess them: by these tables, how likely is each label at each token?"
      : "Guess again, with the new tables: how likely is each label at each token?",
    `These are the marginals, from forward–backward. ${invites ? "Press Next to follow one iteration, or Play to watch EM learn." : "Each column adds up to 100%."}`,
  ],
  guessAlike: [
    "No label differs from another in these tables, so every token gets the same guess.",
    "The marginals are the same, whatever the data says.",
  ] as Told,
  count: (cell: string, times: string): Told => [
    `Count the guesses as if they were labels: ${cell} is expected ${times} times.`,
    "A token that is 70% one label adds 0.7 to that label's count. Pairs of neighbours are counted in the same way.",
  ],
  countAlike: [
    "Equal guesses give equal counts: every label gets the same mix of words.",
    "A token that is 50% one label adds 0.5 to that label's count.",
  ] as Told,
  divide: (cell: string, before: string, after: string, times: string, total: string): Told => [
    `Turn the counts into probabilities: ${cell} goes from ${before} to ${after}.`,
    `Each count is divided by its row's total, here ${times}\u00a0÷\u00a0${total}. The start is divided by the number of sequences.`,
  ],
  divideAlike: [
    "Equal counts give equal rows, so the labels are still all alike.",
    "Each has only learnt how common the words are in the whole data.",
  ] as Told,
  divideStill: [
    "The counts give back the tables that they came from.",
    "Each count is divided by its row's total, and nothing moves.",
  ] as Told,
  rose: (before: string, after: string, first: boolean, invites: boolean, found: string): Told => [
    `The new tables explain the data better: its log-likelihood rose from ${before} to ${after}.`,
    first
      ? `It can never fall.${invites ? " Press Play to repeat these four beats, and watch the labels draw apart." : ""}`
      : found,
  ],
  levelled: (value: string, found: string): Told => [
    `The log-likelihood has levelled off at ${value}. From another start it may end higher.`,
    found,
  ],
  found: (high: string, highValue: string, low: string, lowValue: string) =>
    `Without seeing one label, EM now gives ${high} a probability of ${highValue}, against ${lowValue} as ${low}.`,
  stuck: (value: string): Told => [
    `Stuck at ${value}: labels that start alike get the same counts, and so stay alike for ever.`,
    "EM can widen a difference between labels, but cannot make one. Start from tables in which they differ a little.",
  ],
  cell: (word: string, label: string) => `${word ? `“${word}”` : "any other word"} as ${label}`,
} as const;

export const emFigures = {
  marginals: "How likely each label is",
  sequence: (number: string, total: string) => `sequence ${number} of ${total}`,
  earlierSequence: "Previous sequence",
  laterSequence: "Next sequence",
  tables: {
    marginals: "The tables so far",
    counts: "Expected counts",
    tables: "The tables, before → after",
    likelihood: "The tables, before → after",
  },
  emission: "Words",
  links: "Start and transitions",
  start: "start",
  end: "end",
  unseen: "any other",
  corners: { token: "token", word: "word", link: "link" },
  to: (label: string) => `→ ${label}`,
  words: (from: string, to: string, total: string) => `words ${from}–${to} of ${total}`,
  earlierWords: "Earlier words",
  laterWords: "Later words",
  likelihood: "Log-likelihood of the data",
  curve: (iteration: string, value: string) => `The log-likelihood by iteration. After ${iteration} it is ${value}.`,
  axis: "iterations",
} as const;

export const sequenceStrings = {
  open: "Sequences",
  title: "Unlabelled sequences",
  help: "One sequence a line, with spaces between its tokens. With none, EM learns from the tables' sentence.",
  use: "Learn from these",
  file: "Open a file",
  discard: "Discard changes",
  unused: "Sequences (edited)",
  tooLarge: (name: string) =>
    `${name} is larger than 1 MB, which is the most that this box takes. The command line takes more.`,
} as const;
