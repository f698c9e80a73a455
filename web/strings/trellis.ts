const roles: Record<string, string> = {
  gold: "right answer",
  predicted: "prediction",
  adjusted: "rival",
  sample: "samples",
  expected: "probability",
  again: "new prediction",
  pointed: "this answer",
};

export const trellisStrings = {
  figure: "Trellis. The arrow keys move through its nodes and links.",
  roles,
  better: "better answer",
  old: "old prediction",
  goldToo: "right answer (gold)",
  token: "Token",
  start: "start",
  end: "end",
  before: "so far",
  after: "rest",
  cell: (label: string, link: string, score: string, probability?: string) =>
    `${label}: link ${link}, token ${score}${probability ? `, probability ${probability}` : ""}`,
  score: (score: string) => `scores ${score}`,
  plusCost: (cost: string) => ` + ${cost}`,
  sharesHint: "The wider a band and the larger a dot, the greater its share.",
  allLabels: (count: number) => `all ${count} labels`,
  tokens: (first: string, last: string, total: string) => `tokens ${first}–${last} of ${total}`,
  earlier: "Earlier tokens",
  later: "Later tokens",
  position: "The whole sequence. Marks show where the compared labellings leave the right answer.",
} as const;
