// What frames the story of a step. Its sentences come from the engine, with each rule's description.

import type { rules } from "../engine/protocol.ts";
import { count } from "./count.ts";

export const storyStrings = {
  beats: "The four beats of a step",
  names: ["Predict", "Compare", "Update", "Predict again"],
  next: "Next",
  start: "No step has been taken yet, and this example comes first.",
  startWarm: "The weights come from the warm start, and this example comes first.",
  invite: "Take a step to learn from it.",
  weightsOnly: "This file holds weights only. It can predict, but has no steps to show.",
  covered: "Hidden until you answer.",
} as const;

export const formulaStrings = {
  region: "This update",
  loss: "this step's loss",
  hint: "Point at a symbol for its meaning.",
  warmStart: (epochs: number) =>
    epochs > 0 ? `warm start: ${epochs} ${epochs === 1 ? "epoch" : "epochs"}` : "warm start: off",
  warmHint: "A convex rule trains first, and its averaged weights are where this rule begins.",
} as const;

const weights = (count: number, text: string): string => (count === 1 ? "1 weight" : `${text} weights`);

export const moveStrings = {
  region: "The weights that move",
  /** By beat. */
  title: (count: number, text: string, beat: number) => {
    if (count === 0) return beat === 4 ? "No weight moved" : beat === 3 ? "No weight moves" : "No weight will move";
    return `${weights(count, text)} ${beat === 4 ? "moved" : beat < 3 ? "will move" : count === 1 ? "moves" : "move"}`;
  },
  /** The title under a rule that counts. */
  counted: (count: number, text: string, beat: number) => {
    if (count === 0) return beat === 4 ? "No count changed" : "No count changes";
    return `${text} counts ${beat === 4 ? "rose" : beat < 3 ? "will rise" : "rise"}`;
  },
  countNote: "P is the probability.",
  chance: (text: string) => `P ${text}`,
  words: "words",
  links: "links",
  largest: "The largest moves are shown.",
  /** Replaces the title where there is no room for that note. */
  someOf: (shown: number, total: string, counts: boolean) => `${shown} of ${total} ${counts ? "counts" : "moves"}`,
  cancel: "What both answers share cancels:",
  up: "up",
  down: "down",
  add: "add",
  take: "take",
  sides: { weights: "All weights", changes: "Table", samples: "Samples" },
} as const;

const lossName = ({ countsMistakes, mistake }: rules.Facts): string => (countsMistakes ? `${mistake}s` : "cost");

export const answerStrings = {
  all: (count: string, answers: string) => `All ${count} ${answers}`,
  some: (shown: string, count: string, answers: string) => `${shown} of ${count} ${answers}`,
  about: "about",
  highestWins: "the highest wins",
  picked: (hull: boolean, best: string) =>
    `Too many to draw: ${hull ? "the upper hull, " : ""}the ${best} best, and a seeded sample.`,
  figure: "Each answer as a dot, by task loss and score. The arrow keys move through them.",
  score: "score",
  cost: lossName,
  tooHigh: (facts: rules.Facts) => `too high for their ${lossName(facts)}`,
  costOf: (cost: string, { countsMistakes, mistake }: rules.Facts) =>
    countsMistakes ? count(cost, mistake) : `cost ${cost}`,
  probability: (chance: string) => `probability ${chance}`,
  wins: (share: string) => `wins ${share} of the samples`,
  letGo: (symbol: string, value: string) => `Let go to train again from the start, with ${symbol} = ${value}.`,
  tilt: (symbol: string) => `Tilt the line: ${symbol}`,
} as const;

export const sampleStrings = {
  region: "Samples",
  title: (count: string) => `All ${count} samples`,
  noiseOn: "noise γ on",
  choose: "Point at a weight to see its own noise.",
  sample: "answer",
  noneWrong: "none",
  cost: "loss ℓ",
  noise: "noise γ",
  blame: "ℓ − ℓ̄",
  baseline: (others: string) => `In each row, ℓ̄ is the average loss of the other ${others}.`,
  product: "product",
  total: "sum",
  mean: "this step's loss",
  delta: "Δ",
} as const;
