// The editor of tables, and the grids beside Decode.

import { count } from "./count.ts";

export const tablesStrings = {
  sentence: "Sentence",
  gold: "Gold path",
  hints: {
    sentence: "The words to label, with spaces between them",
    gold: "The right label of each word, for the gradient",
    credit: "The book or paper that these tables are from",
  },
  transitions: "Transitions",
  transitionsHint: "from a row to a column",
  emissions: "Emissions",
  emissionsHint: "each word under each label",
  positions: "Scores by position",
  positionsHint: "as a neural tagger gives them",
  paste: {
    transition: "Paste a transition grid here",
    emission: "Paste an emission grid here",
    positions: "Paste a row for each word here",
  },
  howTo: "Copy a grid, with its headings, from a spreadsheet or a PDF. Or type in the cells: 0.25, 1/4 or 2.5e-1.",
  notAGrid: "This box takes a whole grid at once. Copy one and paste it here, or type in the cells.",
  /** What an empty cell counts as, by the scale of the tables and the scale that is shown. */
  blank: { probability: { probability: "0", score: "−∞" }, score: { probability: "1", score: "0" } },
  swap: "Read it the other way round",
  lines: { start: "start", end: "end", unseen: "other words" },
  leftOut: "Left out, so it counts for nothing. Type a number to bring it in.",
  leaveOut: (line: string) => `Leave out ${line}`,
  sum: "sum",
  link: (from: string, to: string) => `${from} → ${to}`,
  emitted: (word: string, label: string) => `${word} as ${label}`,
  position: (word: string, number: number) => `${word} (${number})`,
  unnamed: "name",
  labelName: (number: number) => `Label ${number}`,
  wordName: (number: number) => `Word ${number}`,
  remove: (name: string) => `Remove ${name}`,
  addLabel: "+ Add a label",
  addWord: "+ Add a word",
  addMissing: (words: readonly string[]) =>
    words.length > 3
      ? `Add the sentence's ${words.length} missing words`
      : `Add the missing ${words.length > 1 ? "words" : "word"} ${words.join(", ")}`,
  search: "Find a word",
  noMatch: "No word has those letters.",
  range: (from: string, to: string, total: string, what: string) => `${from}–${to} of ${total} ${what}`,
  pages: { words: "words", from: "rows of labels", to: "columns of labels" },
  earlier: (what: string) => `Earlier ${what}`,
  later: (what: string) => `Later ${what}`,
  numbers: "The numbers are",
  scales: { probability: "probabilities", score: "scores (logarithms)" },
  rows: "with a row for each",
  rowKinds: { words: "word", positions: "position" },
  dropped: (rows: string) => `That left out ${count(rows, "row")} of numbers. Undo brings back what was there.`,
  credit: "Source",
  kept: (name: string) => `Your changes are kept in ${name}, in the Task list.`,
  stale: (others: number) =>
    `${others > 0 ? `There ${others > 1 ? "are" : "is"} ${count(String(others), "more problem")}. ` : ""}The trellis keeps the last good tables.`,
  show: "Show",
  unused: "The trellis does not have these changes yet.",
  use: "Use them",
} as const;

export const outcomeStrings = {
  title: "The best path",
  waiting: "Type a sentence, and its trellis appears here.",
  stepThrough: "Step through it",
} as const;
