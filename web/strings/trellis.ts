import type { rules } from "../engine/protocol.ts";

const roles: Record<rules.Role, string> = {
  gold: "gold",
  predicted: "prediction",
  adjusted: "rival",
  sample: "samples",
  expected: "expected",
};

export const trellisStrings = {
  figure: "Trellis",
  roles,
  better: "better",
  token: "Token",
  start: "start",
  end: "end",
  before: "so far",
  after: "rest",
  cell: (label: string, link: string, score: string, probability?: string) =>
    `${label}: link ${link}, token ${score}${probability ? `, probability ${probability}` : ""}`,
  score: (score: string) => `score ${score}`,
  plusCost: (cost: string) => ` + cost ${cost}`,
  andCost: (cost: string) => `, cost ${cost}`,
  marginals: "probability",
  marginalsHint: "Shading and band width show how probable each label and link is.",
  scoreHint: "A path's score is the sum of the numbers along it.",
  sample: (count: number, cost: string) => `${count}× cost ${cost}`,
  sampleHint: "Trace this sampled path",
  otherSamples: (count: number) => `and ${count} more`,
  allLabels: (count: number) => `all ${count} labels`,
  tokens: (first: string, last: string, total: string) => `tokens ${first}–${last} of ${total}`,
  earlier: "Earlier tokens",
  later: "Later tokens",
  position: "The whole sequence. Marks show where the compared labellings leave gold.",
} as const;
