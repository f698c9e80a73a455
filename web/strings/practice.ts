import type { rules } from "../engine/protocol.ts";

const loss = (factor: number, size: string): string =>
  `${factor < 0 ? "−" : "+"} ${size === "1" ? "" : `${size} × `}loss`;

const cause = (index: number): string => (index === 0 ? "Likely cause:" : "Or:");

export const quizStrings = {
  title: (step: string) => `Quiz: work out step ${step}`,
  intro: "You are the learner, and this step has not been taken yet.",
  ahead: (next: string, step: string) =>
    `A tie decides step ${next}, so the quiz looks ahead to step ${step}. Your run has not moved.`,
  onlyTies: "A tie decides this step, and every one that comes soon after it.",
  ties: "Ask about ties too",
  stage: (index: number, count: number) => `${index} of ${count}.`,
  predicted: "Pick the prediction ŷ⁰: the answer with the highest score.",
  adjusted: (factor: number, size: string) => `Now pick the answer with the highest score ${loss(factor, size)}.`,
  chainHelp: (edges: boolean) =>
    edges
      ? "A score adds the emission that you pick under each token, the transitions between them, and the weights at the ends."
      : "A score adds the emission that you pick under each token.",
  tie: "In a tie, take the topmost label at the last token, then the topmost before that, and so on backwards.",
  window: (from: string, to: string, length: string) =>
    `These are tokens ${from} to ${to} of ${length}; the others are labelled for you.`,
  someLabels: "Only some of the labels are offered.",
  wholeLoss: (wrongOutside: boolean) =>
    `The loss is 1 unless every label is gold${wrongOutside ? ", and one outside these tokens is not" : ""}.`,
  segmentHelp: "A segment's score is the sum of weight × feature. Frames 5–13 run from 5 up to, but not including, 13.",
  emission: "Emission scores",
  transition: "Transitions",
  ends: "First and last token",
  fromTo: "from\u00a0↓ to\u00a0→",
  label: "label",
  gold: "gold",
  entering: (before?: string) => (before === undefined ? "start" : `from ${before}`),
  leaving: (after?: string) => (after === undefined ? "end" : `to ${after}`),
  tokenLoss: (value: string) => `loss ${value}`,
  pick: (label: string, token: string, position: number, score: string) =>
    `${label} for token ${position}, ${token}: ${score}`,
  segments: "Segments",
  feature: "feature",
  weight: "weight",
  taskLoss: "task loss",
  frames: (onset: number, offset: number) => `frames ${onset}–${offset}`,
  weights: "Enter each weight's new value.",
  weightsHelp: "Leave a box empty if its weight stays as it is. Keep two decimal places or more; 1/3 works too.",
  sentence: "The example and its labellings",
  token: "token",
  goldRow: "gold y",
  predictedRow: "ŷ⁰",
  update: "Weights to update",
  name: (kind: string, feature: string, label: string) =>
    kind === "transition"
      ? `${feature} → ${label}`
      : kind === "emission"
        ? `${feature} × ${label}`
        : `${kind} ${label}`,
  uses: (tokens: string[]) => `on ${tokens.length === 1 ? "token" : "tokens"} ${tokens.join(", ")}`,
  before: "before",
  after: "after",
  toward: "φ added",
  /** By what the rule moves away from, where that is not one answer. */
  away: { expected: "E[φ]", sample: "E[γℓ]" } as Partial<Record<rules.Role, string>>,
  subtracted: "φ subtracted",
  newValue: (name: string) => `New value of ${name}`,
  rate: (step: string) => `ηₜ = η/√t, with t = ${step}`,
  tau: (loss: string, norm: string) => `τ = min(C, loss / ‖φ(y) − φ(ŷ¹)‖²), with loss ${loss} and squared norm ${norm}`,
  right: "right",
  wrong: "wrong",
  rough: "close, but too rough",
  check: "Check",
  reveal: "Show the answer",
  proceed: "Continue",
  take: "Take it, and ask the next",
  takeTo: (step: string) => `Go on to step ${step}, and ask the next`,
  skip: "Skip to a mistake",
  noMistake: "No mistake in the next two epochs.",
  correct: "Correct.",
  incorrect: "Not yet.",
  revealed: "This is the answer.",
  total: (best: string) => `Over the whole example, its total is ${best}.`,
  lower: (chosen: string) => `Over the whole example your answer totals ${chosen}, and another has more.`,
  marked: "The weights marked ✗ are wrong. Put each one's numbers through the formula again.",
  someRough: "Those marked ≈ only need more digits.",
  causes: (slips: readonly { text: string }[]) => slips.map(({ text }, index) => `${cause(index)} ${text}`).join(" "),
  still: "This step leaves these weights as they were.",
} as const;

export const homeworkStrings = {
  needsSequences: "Worksheets and programming exercises need a task of sequences. Choose another task to set them.",
  sheetTitle: "Worksheet",
  sheetHelp:
    "A page to print: this rule on short examples from this data. Parameters left at their defaults are replaced " +
    "by easy numbers. A sheet and its key show the same fingerprint.",
  keepDefaults: "Keep this run's parameters",
  sheetSteps: "Steps",
  seed: "Seed",
  sheet: "Download worksheet",
  key: "Download key",
  traceTitle: "Programming exercise",
  traceHelp:
    "The examples come in training order, with their attributes, the options and the initial weights. " +
    "A student's program writes a JSON line for each step, with at least its delta:",
  traceLine: '{"t": 1, "delta": {"emission": {"w=fish": {"N": 1, "V": -1}}, "transition": {"N": {"V": 1}}}}',
  exportSteps: "Steps to export",
  examples: "Download examples",
  choose: "Check a trace",
  drop: "or drop it here. It is compared with this run from its start.",
  differs: (name: string, step: string) => `${name}: step ${step} is the first that differs.`,
  agrees: (name: string, steps: number) =>
    `${name}: ${steps === 1 ? "its one step agrees" : `all ${steps} steps agree`}.`,
  differences: "Differences",
  value: "value",
  expected: "expected",
  found: "found",
  more: (count: string) => `and ${count} more`,
  cause,
  wholeNumber: (name: string) => `${name} needs a whole number, 0 or more.`,
  refused: (name: string, cause: string) => `The trace ${name} was not checked: ${cause}`,
  tooLarge: "it is larger than the limit of 100 MB. Hand in fewer steps.",
} as const;

export const viterbiStrings = {
  title: "Quiz: Viterbi by hand",
  sentence: "Sentence to decode",
  sentenceHint: "Type a sentence",
  links: "Transitions",
  emission: "Emissions",
  start: "start",
  end: "end",
  trellis: "Viterbi's table",
  column: (token: string) => `Fill in the column of “${token}”.`,
  path: "Pick the best path, and give its total.",
  done: "That is the whole of Viterbi.",
  /** How a cell is made from those parts that the tables have. */
  rule: (first: boolean, linked: boolean, sign: string) =>
    first
      ? `A cell is ${linked ? `its label's start ${sign} ` : ""}its emission.`
      : `A cell is the largest (earlier cell${linked ? ` ${sign} transition` : ""}) ${sign} its emission.`,
  pathRule: (ends: boolean, sign: string) =>
    `Take the largest last cell${ends ? ` ${sign} end` : ""}, and follow the labels that won back from it.`,
  digits: {
    probability:
      "Keep two significant digits or more: 0.048, 2.0e-15, 2\u00a0×\u00a010^-15 and 1/3 all work. An empty cell is 0.",
    score: "Keep two decimal places or more. Write -inf for an impossible cell.",
  },
  cell: (label: string, token: string, position: number) => `${label} for token ${position}, ${token}`,
  from: (label: string) => `from ${label}`,
  total: { probability: "Its probability", score: "Its score" },
  checkCells: "Look again at the marked cells.",
  checkPath: "Another path has a higher total.",
  checkTotal: "The path is right, but not its total.",
  shown: "The answer is now in the table.",
  again: "Start again",
  sheetHelp:
    "A page to print: these tables, this sentence and an empty table to fill in. The key works out every cell.",
  sheetName: (key: boolean) => `${key ? "key" : "worksheet"}-viterbi.html`,
} as const;
