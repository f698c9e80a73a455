import type { rules } from "../engine/protocol.ts";

const losses: Record<rules.LossName, string> = {
  task: "task loss",
  hinge: "hinge",
  log: "log",
  ramp: "ramp",
  probit: "probit",
};

export const landscapeStrings = {
  losses,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  search: "Search weights",
  searchHint: "Search",
  noMatch: "No weight matches.",
  sampled: (used: string, total: string) => `Measured on a seeded sample: ${used} of ${total} training examples.`,
  noise: (samples: string, std: string) =>
    `Probit is estimated from ${samples} draws of noise an example, with σ ${std}.`,
} as const;

export const lineStrings = {
  title: "Along a line",
  along: "Along",
  alongs: { update: "this update", weight: "one weight" },
  weight: "Weight",
  over: "Over",
  overs: { example: "this example", data: "the training data" },
  lead: "The task loss is a staircase: flat, with no slope to follow. So the rules descend stand-ins for it, which slope toward the lower stairs.",
  flat: "The task loss is flat here, so it gives no hint of where to go. Zoom out, or try another line.",
  still: (step: string) => `Step ${step} moves no weight, so this follows one weight instead.`,
  chart: "The task loss and its four stand-ins, along a line of weights",
  y: { example: "Loss on this example", data: "Mean loss on training data" },
  multiples: "multiples of this update",
  valueOf: (weight: string) => `the weight ${weight}`,
  position: "position",
  before: "before",
  after: "after",
  beforeStep: (step: string) => `before step ${step}`,
  legend: "The losses before and after",
  loss: "loss",
  about: {
    task: "What we care about. Direct loss aims at it.",
    hinge: "SVM and PA. Convex, and never under the ramp.",
    log: "CRF. Convex, smooth, and blind to costs.",
    ramp: "Never under the stairs; levels off when far wrong.",
    probit: "The stairs, blurred by noise on the weights.",
  },
  othersHeld: "The other weights stay as they were before the step.",
} as const;

export const planeStrings = {
  title: "Over a plane",
  loss: "Loss",
  axes: "Axes",
  kinds: { components: "principal components", weights: "two weights" },
  pickers: ["Across", "Up"],
  name: (loss: rules.LossName, penalised: boolean) =>
    penalised ? "log loss + λ/2 ‖w‖²" : loss === "task" ? "task loss" : `${losses[loss]} loss`,
  lead: (name: string) =>
    `Contours of the mean ${name} on the training data, with the run's path. The bluer, the higher the loss.`,
  chart: (name: string) => `Contours of the ${name}, with the run's path`,
  component: (index: number, share: string) => `component ${index} (${share} of the path's variance)`,
  start: "start",
  now: (step: string, loss: string) => `step ${step}: ${loss}`,
  shadow: (step: string, loss: string) => `shadow of step ${step}: ${loss}`,
  trueLoss: (loss: string) => `its true loss: ${loss}`,
  offPlane: (step: string, distance: string) =>
    `The weights of step ${step} lie ${distance} off this plane. The dot is their shadow on it, so the two losses differ.`,
  optimum: "optimum",
  key: "Key",
  taken: "the path so far",
  ahead: "still to come",
  span: (low: string, high: string) =>
    low === high ? `The loss is ${low} all over this map.` : `On this map the loss runs from ${low} to ${high}.`,
  gapTitle: "The gap to the optimum",
  objective: (lambda: string) =>
    `The CRF descends the mean log loss + λ/2\u00a0‖w‖², with λ = ${lambda}. L-BFGS finds its lowest point over all the weights.`,
  at: (step: string) => `at step ${step}`,
  atOptimum: "at the optimum",
  gap: (rounded: boolean) => (rounded ? "gap ≈" : "gap"),
  distance: "distance in weights",
  unconverged: (gradient: string) =>
    `L-BFGS stopped with a gradient of length ${gradient}, so the true optimum is a little lower. A larger λ helps.`,
  noOptimum: {
    rule: "Choose the CRF to see its true optimum, and how far the run is from it.",
    size: "This model or its data is too large to find the CRF's optimum here.",
    lambda: "With λ = 0 the weights may grow for ever, so there may be no optimum to mark.",
  } as Record<string, string>,
  setLambda: (lambda: string) => `Set λ to ${lambda}`,
  through: (optimum: boolean) =>
    `The plane passes through ${optimum ? "the optimum" : "the current weights"}. The path is projected onto it, so its true losses can differ from the contours.`,
  straight: "The path spans no plane yet, so the axes are two weights.",
  noPath: "This model is too large to replay, so its path is not drawn.",
  grid: (name: string) => `The ${name}: a column for each position across, a row for each up`,
  path: "The path",
  step: "step",
} as const;
