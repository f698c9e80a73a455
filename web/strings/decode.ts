import type { rules } from "../engine/protocol.ts";
import { trellisStrings } from "./trellis.ts";

/** A printed number, which may have lost some digits. */
interface Shown {
  text: string;
  rounded: boolean;
}

const sign = (rounded: boolean): string => (rounded ? "≈" : "=");
const equals = ({ text, rounded }: Shown): string => `${sign(rounded)} ${text}`;
const about = ({ text, rounded }: Shown): string => (rounded ? `about ${text}` : text);

export const decodeStrings = {
  mode: "What to show",
  modes: {
    viterbi: "Viterbi",
    "forward-backward": "Forward–backward",
    paths: "Paths",
    decoders: "Three decoders",
    explain: "Why?",
  },
  sentence: "Sentence to decode",
  sentenceHint: "or type a sentence",
  noExamples: "This file holds weights and no examples. Type a sentence to decode.",
  subject: (typed: boolean, weights: string) => `${typed ? "Your sentence" : "This step's example"}, with ${weights}.`,
  weights: (step: number, text: string, averaged: boolean) =>
    step === 0
      ? "the initial weights"
      : averaged
        ? `the averaged weights after step ${text}`
        : `the weights before step ${text}`,
  saved: "the saved weights",
  board: "Decoding trellis",
  says: {
    cell: (token: string, label: string, says: string, roles: readonly rules.Role[]) =>
      [`${token} as ${label}: ${says}`, ...roles.map((role) => `on the ${trellisStrings.roles[role]} path`)].join(", "),
    emission: (score: string) => `emission ${score}`,
    both: (score: string, probability: string) => `emission and probability ${score}, ${probability}`,
    probability: (probability: string) => `probability ${probability}`,
  },
  almostNever: "<0.1%",
  almostAlways: ">99.9%",
  gold: "gold",
  path: "path",
  thePrediction: "the prediction",
  score: "score",
  loss: "loss",
  probability: "probability",
  features: "Features",
  feature: "feature",
  weight: "× weight",
  adds: (rounded: boolean) => `${sign(rounded)} adds`,
  sum: (name: string, rounded: boolean) => (rounded ? `${name} ≈` : name),
  others: (count: string) => `${count} smaller ones`,
} as const;

interface CellWords {
  token: string;
  label: string;
  /** The label that Viterbi keeps; absent at the first token. */
  from?: string;
  value: Shown;
  total: Shown;
}

export const walkStrings = {
  viterbiLead: "Each cell keeps the best score of any path that ends there, and an arrow back to where it came from.",
  sumLeads: [
    "Viterbi with a sum in place of the best: α sums the paths into a cell and β those out, shown as logarithms.",
    "A cell's probability is α × β / Z: the share of all paths, each weighted by exp(score), that pass through it.",
  ],
  first: "First cell",
  previous: "Previous cell",
  next: "Next cell",
  column: "Next column",
  finish: "Finish",
  place: (index: string, total: string) => `${index} of ${total}`,
  augment: (factor?: string) => (factor ? `loss-augmented: add ${factor} × loss` : "loss-augmented"),
  notFilled: "not filled yet",
  best: (score: string, from?: string) => `best ${score}, from ${from ?? "the start"}`,
  sums: (alpha: string, beta?: string) => `α ${alpha}${beta ? `, β ${beta}` : ""}, in logarithms`,
  sumsRegion: "The sums of this cell",
  wordsRegion: "What the sums show",
  neighbour: { forward: "from", close: "from", trace: "from", backward: "to", marginal: "label" },
  columns: {
    best: "best so far",
    alpha: "ln α",
    beta: "ln β",
    start: "start",
    transition: "transition",
    end: "end",
    emission: "emission",
    cost: "cost",
    total: (rounded: boolean) => `${sign(rounded)} total`,
    kept: "keep",
    share: "share",
  },
  kept: "✓",
  tie: "Two totals tie, so the earlier label is kept.",
  forward: ({ token, label, from, value }: CellWords) =>
    from === undefined
      ? `There is one way to begin with “${token}” as ${label}, and it scores ${about(value)}.`
      : `The best way to reach “${token}” as ${label} comes from ${from} and scores ${about(value)}. The other ways can never catch up, so they are dropped.`,
  close: ({ from, value }: CellWords) =>
    `The table is full. With the end weights added, the best path ends in ${from} and scores ${about(value)}.`,
  trace: ({ token, label, from }: CellWords) =>
    `Read the path off from the end: “${token}” is ${label}, and its arrow points back to ${from}.`,
  traced: (total: Shown, augmented: boolean) =>
    augmented
      ? `The arrows lead along the path with the best score plus cost, ${about(total)}.`
      : `The arrows lead along the prediction, which scores ${about(total)}. No path scores more.`,
  zeroOneEnd: "Last, gold meets the best other path, which gets the cost. The winner is drawn.",
  summing: {
    forward: ({ token, label, value }: CellWords) =>
      `Every way to reach “${token}” as ${label} counts: ln α = ln Σ exp(total) ${equals(value)}.`,
    close: ({ value }: CellWords) => `With the end weights added, the sum covers every path: ln Z ${equals(value)}.`,
    backward: ({ token, label, value }: CellWords) =>
      `Every way on from “${token}” as ${label} counts: ln β = ln Σ exp(total) ${equals(value)}.`,
    marginal: ({ token, total }: CellWords) =>
      `Each label of “${token}” has probability exp(total − ln Z), where ln Z ${equals(total)}.`,
  },
  notes: {
    tokens: "Each wrong label has its cost added, so the same algorithm finds the loss-adjusted path.",
    summedTokens: "With costs added these are the sums of softmax-margin. The CRF rule uses the plain ones.",
    zeroOne: "Zero-one loss belongs to a whole path, so the table stays plain and the cost is added at the end.",
    summedZeroOne: "Zero-one loss belongs to a whole path, so it cannot be added to these cells.",
    spanF1:
      "Span F1 does not split over tokens, so it cannot be added to the cells. Rules that need that refuse this loss.",
    unlabelled: "A typed sentence comes with no right answer, so there is no loss to add.",
  },
} as const;

export const pathStrings = {
  lead: "Pick a path from the list, or click cells to make your own. Its score is its features φ times their weights.",
  best: "Best",
  howMany: "Best paths to list",
  covered: (share: string) => `${share} together`,
  picked: (score: string, loss: string | undefined, probability: string) =>
    `picked: score ${score}${loss === undefined ? "" : `, loss ${loss}`}, probability ${probability}`,
  list: "The best paths",
  phi: "φ",
  total: "score",
} as const;

export const decoderStrings = {
  lead: "Viterbi finds the best whole path. Greedy never looks ahead. Posterior takes each token's likeliest label.",
  region: "The decoders compared",
  decoder: "decoder",
  viterbi: "Viterbi",
  greedy: "Greedy",
  posterior: "Posterior",
  against: "against",
  cells: "Cells: emission score and probability",
  expectedRight: "expected right",
  greedyAgrees: "Greedy finds Viterbi's path here.",
  greedyDiffers: (greedy: string, best: string) => `Greedy commits early, and scores ${greedy} to Viterbi's ${best}.`,
  posteriorAgrees: "Posterior decoding agrees with Viterbi.",
  posteriorDiffers: "Posterior differs: it seeks the most tokens right, not the likeliest whole path.",
} as const;

interface Contest {
  token: string;
  winner: string;
  loser: string;
}

export const explainStrings = {
  lead: "Click a predicted cell to see why it beats the runner-up, or any other cell to see why that one loses.",
  oneLabel: "There is only one label, so nothing competes with it.",
  region: "The reason",
  prediction: (score: string) => `prediction: score ${score}`,
  rival: (label: string, score: string) => `best path with ${label} there: score ${score}`,
  wins: ({ token, winner, loser }: Contest, margin: Shown, runnerUp: boolean) =>
    `At “${token}”, ${winner} beats ${runnerUp ? `the runner-up, ${loser},` : loser} by ${about(margin)}.`,
  tied: ({ token, winner, loser }: Contest) =>
    `At “${token}”, ${winner} and ${loser} tie. The tie rule decides: the earliest label wins, from the last token backwards.`,
  spreads: "Changing it changes other labels too.",
  howToRead:
    "Features that both paths share cancel. Δφ is positive for the prediction's own and negative for the rival's. A row that adds more than 0 favours the prediction.",
  difference: "Δφ",
  margin: "margin",
} as const;
