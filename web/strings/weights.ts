import type { lab } from "../engine/protocol.ts";

const names: Record<lab.WeightKind, (feature: string, label: string) => string> = {
  emission: (feature, label) => (label ? `${feature} as ${label}` : feature),
  transition: (feature, label) => `${feature} → ${label}`,
  start: (_, label) => `start → ${label}`,
  end: (_, label) => `${label} → end`,
};

export const weightStrings = {
  tabs: "Which weights",
  current: "Weights",
  averaged: "Averaged",
  before: (step: string) => `before step ${step}`,
  after: (step: string) => `after step ${step}`,
  initial: "at the start",
  search: "Search attributes",
  searchHint: "Search",
  noMatch: "No attribute matches.",
  emission: "emission",
  feature: "feature",
  transition: "transition",
  emissionMap: "Emission weights",
  transitionMap: "Transition weights",
  leadsTo: " →",
  start: "start",
  end: "end",
  rises: "rises",
  falls: "falls",
  labels: (first: number, last: number, total: number) => `labels ${first}–${last} of ${total}, this step's first`,
  earlier: "Earlier labels",
  later: "Later labels",
  edits: (count: number) => (count === 1 ? "1 edit" : `${count} edits`),
  pickHint: "Click a weight to set it, or to see its history",
  editList: "Edited weights",
  names,
} as const;

export const changeStrings = {
  region: "Changed weights",
  count: (count: number, text: string) => (count === 1 ? "1 weight changes" : `${text} weights change`),
  before: "before",
  shrinkage: "shrink",
  observed: "observed",
  expected: "expected",
  brief: { observed: "obs.", expected: "exp." },
  delta: "Δ",
  after: "after",
  notYet: "Nothing has changed yet.",
  none: "This step changes no weight.",
  onlyShrinks: (factor: string) => `Δ is zero. Every weight only shrinks, by the factor ${factor}.`,
} as const;
