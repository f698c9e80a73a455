export const controlStrings = {
  name: "StructLab",
  task: "Task",
  ownData: "Your data",
  rule: "Rule",
  parameters: "Parameters",
  openData: "Open data",
  openHint: "Train on a labelled file. It never leaves your browser.",
  drop: "Drop a labelled file to train on it. It never leaves your browser.",
  views: "Views",
  update: "Update",
  tryIt: "Try it",
  close: "Close",
  transport: "Training controls",
  reset: "Reset",
  back: "Back",
  step: "Step",
  play: "Play",
  pause: "Pause",
  speed: "Speed",
  speedHint: "Updates a second",
  perSecond: (speed: number) => `${speed}/s`,
  nextMistake: "Next mistake",
  train: "Train",
  epochCount: "Epochs to train",
  epochs: (count: number) => (count === 1 ? "epoch" : "epochs"),
} as const;

export const parameterStrings = {
  none: "This rule has no parameters of its own.",
  general: "Loss, warm start and order",
  help: (help: string, range?: string) => (range ? `${help} (${range.replaceAll(" ", "\u00a0")})` : help),
  restarts: "A change trains again from the start, up to this step.",
  defaults: "Use defaults",
  slider: (name: string) => `${name} slider`,
  options: {
    loss: { title: "task loss", help: "What a wrong labelling costs." },
    transitions: { title: "transitions", help: "Which weights exist beside emissions." },
    warmStart: { title: "warm start", help: "Epochs of a convex rule first; 0 turns it off." },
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
  lossChart: "The rule's own loss on training data",
  train: "train",
  test: "test",
  loss: "loss",
  stepColumn: "step",
  table: "The curves as a table",
  sampled: "sampled",
  sampledNote: "The data is large, so each point is measured on a seeded sample.",
} as const;

export const tryStrings = {
  label: "Type a sentence",
  hint: "Words, with spaces between them",
  result: "Tagged sentence",
  unseen: "unseen",
  unseenNote:
    "An unseen word was not in the training data, so its label rests on its other features and its neighbours.",
  summary: (score: string, step: string, averaged: boolean) =>
    `Score ${score}, with the ${averaged ? "averaged " : ""}weights after step ${step}.`,
} as const;
