export const controlStrings = {
  name: "StructLab",
  tagline: (learner = "tagger") => `Watch a ${learner} learn from its mistakes`,
  task: "Task",
  baseline: (title: string) => `${title}: a baseline that counts, beside the seven rules`,
  presets: "Tables, as in a textbook",
  blankTables: "Your own tables…",
  tablesTagline: "Work through a book's tables",
  rule: "Rule",
  parameters: "Parameters",
  openData: "Open data",
  openHint: "Train on a labelled file, or open tables or a saved run. It never leaves your browser.",
  drop: "Drop a labelled file, tables, a saved run, a trace or a lesson. It never leaves your browser.",
  lessons: "Lessons",
  views: "Views",
  groups: {
    learn: "Learn",
    tables: "Tables",
    decode: "Decode",
    em: "EM",
    rules: "Rules",
    data: "Data",
    practice: "Practice",
  },
  data: "Examples",
  scores: "Scores",
  decode: "Cell by cell",
  compare: "Compare rules",
  landscape: "Loss landscape",
  tryIt: "Try it",
  practice: "Practice",
  close: "Close",
  transport: "Training controls",
  reset: "Reset",
  back: "Back",
  step: "Step",
  play: "Play",
  pause: "Pause",
  speed: "Speed",
  speedHint: "steps a second, for Play",
  perSecond: (speed: number) => `${speed}/s`,
  nextMistake: "Next mistake",
  more: "More",
  moreControls: "More controls",
  train: "Train",
  epochCount: "Epochs to train",
  epochs: (count: number) =>
    `${count === 1 ? "epoch" : "epochs"}, or ${count === 1 ? "pass" : "passes"} over the examples`,
} as const;

export const parameterStrings = {
  none: "This rule has no parameters of its own.",
  costs: "The cost of each mistake",
  general: "Loss, warm start and order",
  help: (help: string, range?: string) => (range ? `${help} (${range.replaceAll(" ", "\u00a0")})` : help),
  counts:
    "The HMM always has every transition, and no warm start, initial weights or average. Yours come back with another rule.",
  restarts: "A change trains again from the start, up to this step.",
  defaults: "Use defaults",
  slider: (name: string) => `${name} slider`,
  options: {
    loss: { title: "task loss", help: "What a wrong labelling costs." },
    transitions: { title: "transitions", help: "Which weights exist beside emissions." },
    warmStart: { title: "warm start", help: "Epochs of a convex rule first; 0 turns it off." },
    epochs: { title: "epochs", help: "The planned length of the run, which the curves span." },
    seed: { title: "seed", help: "Fixes the order of examples, and any noise." },
    shuffle: { title: "shuffle", help: "Take examples in a new order each epoch." },
    average: { title: "average", help: "Predict with the mean of the weights so far." },
  },
} as const;

export const curveStrings = {
  scrubber: "Position in the run",
  step: (step: string) => `Step ${step}`,
  epoch: (epoch: number) => `epoch ${epoch}`,
  warm: "warm start",
  title: "Learning curves",
  error: "error",
  errorChart: "Error on training and held-out data",
  lossChart: "The rule's own loss, as a mean over the steps since the last point",
  train: "train",
  test: "held-out",
  loss: "mean loss",
  stepColumn: "step",
  table: "The curves as a table",
  measuredAt: (step: string) => `at ${step}`,
  measuredNote: "The step at which these figures were last measured.",
  sampledNote: "The data is large, so each point is measured on a seeded sample.",
} as const;

export const tryStrings = {
  label: "Type a sentence",
  hint: "Words, with spaces between them",
  result: "Tagged sentence",
  folded: (capitals: boolean, punctuation: boolean) =>
    `The training data has no ${[capitals && "capitals", punctuation && "punctuation"].filter(Boolean).join(" or ")}, so the sentence is read without ${capitals ? "them" : "it"}.`,
  unseen: "unseen",
  unseenNote:
    "An unseen word was not in the training data, so its label rests on its other features and its neighbours.",
  summary: (score: string, step: string, averaged: boolean) =>
    `Score ${score}, with the ${averaged ? "averaged " : ""}weights after step ${step}.`,
} as const;

export const jumpStrings = {
  tie: {
    title: "Next tie",
    help: "The tie rule chooses a labelling that the update uses. The CRF and probit have none.",
  },
  zero: { title: "Next zero update", help: "Δ is zero, so the weights at most shrink." },
  stop: "Stop Play and Train on an epoch without mistakes",
  stopped: (epoch: string) => `Stopped: epoch ${epoch} had no mistakes.`,
  none: "No epoch was free of mistakes.",
} as const;
