import type { Shown } from "../kit/ui/scale.ts";
import { trellisStrings } from "./trellis.ts";

const sign = (rounded: boolean): string => (rounded ? "≈" : "=");
const equals = ({ text, rounded }: Shown): string => `${sign(rounded)} ${text}`;
const about = ({ text, rounded }: Shown): string => (rounded ? `about ${text}` : text);

/** The words that change with the scale. */
export interface Wording {
  /** What a path has, and what its part of the sum over all paths is called. */
  name: string;
  share: string;
  has: (value: Shown) => string;
  /** The sign between the parts of a path. */
  join: string;
  /** Writes α, β or Z as it is shown. */
  of: (symbol: string) => string;
  sum: string;
  marginal: string;
  weight: (tables: boolean) => string;
  adds: (rounded: boolean) => string;
  margin: string;
  by: (margin: Shown) => string;
  /** The part that favours neither of two paths. */
  neutral: string;
}

const multiplying: Omit<Wording, "name" | "has"> = {
  share: "share",
  join: "×",
  of: (symbol) => symbol,
  sum: "Σ total",
  marginal: "total / Z",
  weight: (tables) => (tables ? "value" : "exp(w)"),
  adds: (rounded) => `${sign(rounded)} factor`,
  margin: "ratio",
  by: (margin) => `by a factor of ${about(margin)}`,
  neutral: "whose factor is above 1",
};

export const wordings: Record<"score" | "probability" | "exponential", Wording> = {
  score: {
    name: "score",
    share: "probability",
    has: (value) => `scores ${about(value)}`,
    join: "+",
    of: (symbol) => `ln ${symbol}`,
    sum: "ln Σ exp(total)",
    marginal: "exp(total − ln Z)",
    weight: (tables) => (tables ? "× score" : "× weight"),
    adds: (rounded) => `${sign(rounded)} adds`,
    margin: "margin",
    by: (margin) => `by ${about(margin)}`,
    neutral: "that adds more than 0",
  },
  probability: { ...multiplying, name: "probability", has: (value) => `has probability ${about(value)}` },
  exponential: { ...multiplying, name: "exp(score)", has: (value) => `has exp(score) ${equals(value)}` },
};

const roles: Record<string, string> = { ...trellisStrings.roles, former: "unconstrained" };

export const decodeStrings = {
  mode: "What to show",
  modes: {
    viterbi: "Viterbi",
    "forward-backward": "Forward–backward",
    paths: "Paths",
    decoders: "Three decoders",
    explain: "Why?",
    constraints: "Constraints",
    gradient: "Gradient",
  },
  sentence: "Sentence to decode",
  sentenceHint: "or type a sentence",
  noExamples: "This file holds weights and no examples. Type a sentence to decode.",
  noSentence: "Type a sentence to decode with these tables.",
  covered: "The paths are hidden until you answer. Each cell has its emission.",
  ownSentence: "The tables' own sentence.",
  typedSentence: "Your sentence, with these tables.",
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
    cell: (token: string, label: string, says: string, on: readonly string[]) =>
      [`${token} as ${label}: ${says}`, ...on.map((role) => `on the ${roles[role]} path`)].join(", "),
    emission: (score: string) => `emission ${score}`,
    both: (score: string, probability: string) => `emission and probability ${score}, ${probability}`,
    probability: (probability: string) => `probability ${probability}`,
    impossible: (value: string) => `${value}, impossible`,
  },
  almostNever: "<0.1%",
  almostAlways: ">99.9%",
  gold: "gold",
  path: "path",
  quoted: (token: string) => `“${token}”`,
  differs: "The best path has another label here",
  theBest: "the best path",
  thePrediction: "the prediction",
  loss: "loss",
  probability: "probability",
  features: "Features",
  feature: "feature",
  entries: "Entries of the tables",
  entry: "entry",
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
  words: Wording;
}

export const walkStrings = {
  viterbiLead: ({ name }: Wording) =>
    `Each cell keeps the best ${name} of any path that ends there, and an arrow back to where it came from.`,
  sumLead: (logarithms: boolean) =>
    `Viterbi with a sum in place of the best: α sums the paths into a cell and β those out${logarithms ? ", shown as logarithms" : ""}.`,
  marginalLead: ({ name }: Wording, logarithms: boolean) =>
    `A cell's probability is α × β / Z: the share of all paths, each weighted by ${name === "probability" ? "its probability" : "exp(score)"}, that pass through it.${logarithms ? " The cells show ln α and ln β." : ""}`,
  first: "First cell",
  previous: "Previous cell",
  next: "Next cell",
  column: "Next column",
  finish: "Finish",
  place: (index: string, total: string) => `${index} of ${total}`,
  augment: (factor?: string) => (factor ? `loss-augmented: add ${factor} × loss` : "loss-augmented"),
  notFilled: "not filled yet",
  best: (score: string, from?: string) => `best ${score}, from ${from ?? "the start"}`,
  sums: ({ of }: Wording, alpha: string, beta?: string) => `${of("α")} ${alpha}${beta ? `, ${of("β")} ${beta}` : ""}`,
  sumsRegion: "The sums of this cell",
  wordsRegion: "What the sums show",
  neighbour: { forward: "from", close: "from", trace: "from", backward: "to", marginal: "label" },
  columns: {
    best: "best so far",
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
  forward: ({ token, label, from, value, words }: CellWords) =>
    from === undefined
      ? `There is one way to begin with “${token}” as ${label}, and it ${words.has(value)}.`
      : `The best way to reach “${token}” as ${label} comes from ${from} and ${words.has(value)}. The other ways can never catch up, so they are dropped.`,
  unreachable: ({ token, label, value }: CellWords) =>
    `Every way to reach “${token}” as ${label} has a ${value.text} in it, so the cell is impossible and has no arrow.`,
  outOfBeam: ({ token, label }: CellWords) =>
    `No cell that the beam kept leads to “${token}” as ${label}, so it has no arrow.`,
  close: ({ from, value, words }: CellWords, ends: boolean) =>
    `The table is full. ${ends ? "With the link to the end, the" : "The"} best path ends in ${from} and ${words.has(value)}.`,
  trace: ({ token, label, from }: CellWords) =>
    `Read the path off from the end: “${token}” is ${label}, and its arrow points back to ${from}.`,
  traced: ({ total, words }: CellWords, tables: boolean, constrained: boolean, ends: boolean) =>
    `The arrows lead along the ${tables ? "best path" : "prediction"}, which ${words.has(total)}${ends ? ", its end included" : ""}. No ${constrained ? "allowed " : ""}path does better.`,
  tracedWithCost: ({ total, words }: CellWords) =>
    `The arrows lead along the path with the best score plus cost, which together ${words.has(total)}.`,
  zeroOneEnd: "Last, gold meets the best other path, which gets the cost. The winner is drawn.",
  summing: {
    forward: ({ token, label, value, words }: CellWords) =>
      `Every way to reach “${token}” as ${label} counts: ${words.of("α")} = ${words.sum} ${equals(value)}.`,
    close: ({ value, words }: CellWords) =>
      `Carried to the end, the sum covers every path: ${words.of("Z")} ${equals(value)}.`,
    backward: ({ token, label, value, words }: CellWords) =>
      `Every way on from “${token}” as ${label} counts: ${words.of("β")} = ${words.sum} ${equals(value)}.`,
    marginal: ({ token, total, words }: CellWords) =>
      `Each label of “${token}” has probability ${words.marginal}, where ${words.of("Z")} ${equals(total)}.`,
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

export const deadStrings = {
  at: (token: string) => `No path is possible: every one dies at “${token}”.`,
  atEnd: "No path is possible: none can reach the end.",
  notReached: "never reached",
  region: "Why every path dies",
  waysInto: (token: string, label: string) => `The table lists the ways into “${token}” as ${label}.`,
  waysToEnd: "The table lists the ways to the end.",
  loosen: "Removing a constraint may let a path through.",
  edit: "Change the sentence or the tables to let a path through.",
} as const;

export const pathStrings = {
  lead: ({ name, join }: Wording, tables: boolean) =>
    `Pick a path from the list, or click cells to make your own. ${
      tables || join === "×"
        ? `Its ${name} is the ${join === "×" ? "product" : "sum"} of what it passes.`
        : "Its score is its features φ times their weights."
    }`,
  best: "Best",
  howMany: "Best paths to list",
  covered: (share: string) => `${share} together`,
  picked: (words: Wording, score: string, loss: string | undefined, probability: string) =>
    `picked: ${words.name} ${score}${loss === undefined ? "" : `, loss ${loss}`}, ${words.share} ${probability}`,
  impossible: "picked: impossible",
  barred: "but it breaks a constraint",
  list: "The best paths",
  phi: "φ",
  uses: "uses",
} as const;

export const decoderStrings = {
  lead: "Viterbi finds the best whole path. Greedy never looks ahead. Posterior takes each token's likeliest label.",
  region: "The decoders compared",
  decoder: "decoder",
  viterbi: "Viterbi",
  greedy: "Greedy",
  posterior: "Posterior",
  against: "against",
  cells: "Cells: emission and probability",
  expectedRight: "expected right",
  greedyAgrees: "Greedy finds Viterbi's path here.",
  greedyDiffers: (has: string, best: string) => `Greedy commits early, and ${has} to Viterbi's ${best}.`,
  greedyDies: "Greedy commits early, and walks into a dead end.",
  posteriorImpossible: "Posterior's labels are each the likeliest alone, but together they make an impossible path.",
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
  onlyLabel: (token: string, label: string) => `Only ${label} is possible at “${token}”, so nothing competes with it.`,
  impossible: (token: string, label: string) => `No possible path has ${label} at “${token}”, so it cannot compete.`,
  prediction: ({ name }: Wording, score: string) => `prediction: ${name} ${score}`,
  rival: ({ name }: Wording, label: string, score: string) => `best path with ${label} there: ${name} ${score}`,
  wins: ({ token, winner, loser }: Contest, by: string, runnerUp: boolean) =>
    `At “${token}”, ${winner} beats ${runnerUp ? `the runner-up, ${loser},` : loser} ${by}.`,
  tied: ({ token, winner, loser }: Contest) =>
    `At “${token}”, ${winner} and ${loser} tie. The tie rule decides: the earliest label wins, from the last token backwards.`,
  spreads: "Changing it changes other labels too.",
  howToRead: ({ neutral }: Wording, tables: boolean) =>
    `${tables ? "Entries" : "Features"} that both paths share cancel. ${tables ? "Δ uses" : "Δφ"} is positive for the prediction's own and negative for the rival's. A row ${neutral} favours the prediction.`,
  difference: (tables: boolean) => (tables ? "Δ uses" : "Δφ"),
} as const;

export const gradientStrings = {
  lead: (picks: boolean) =>
    `What a CRF layer sends back into a network: the loss's gradient on each score.${picks ? " Click a cell to make it gold." : ""}`,
  needsGold: "A loss needs the right answer: a gold path.",
  howToGive: "Type a label for each token, or click a cell: the other tokens then take the best path's labels.",
  gold: "Gold labels",
  goldHint: "a label for each token",
  losses: { crf: "CRF", hinge: "Hinge" },
  says: (value: string) => `gradient ${value}`,
  at: (token: string) => `at “${token}”`,
  columns: { crf: "P", hinge: "rival" },
  difference: (name: string) => `${name} − gold`,
  table: "The gradient at one token",
  region: "What the gradient says",
  crf: (loss: string) =>
    `The CRF's loss is −ln P(gold) = ${loss}. Its gradient on a score is that label's probability, less 1 if it is gold.`,
  hinge: (loss: string) =>
    `The hinge loss is ${loss}. Its gradient is +1 on the rival, the best path once each mistake adds 1, and −1 on gold. Where they agree it cancels.`,
  noHinge: "The hinge loss is 0: gold beats every path by at least 1 for each mistake, so nothing is sent back.",
  backward:
    "The network steps against it, so a score with − rises and one with + falls. A score here is always a logarithm.",
} as const;
