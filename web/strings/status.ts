import { count } from "./count.ts";

const phases: Record<string, string> = {
  download: "Loading the engine",
  "warm-start": "Warm start",
  train: "Training",
  seek: "Replaying",
  read: "Reading",
  features: "Finding features",
};

export interface WhatWasRead {
  name: string;
  format: string;
  examples: string;
  heldOut: string;
  labels: string;
  attributes: string;
}

export const statusStrings = {
  unusedTables:
    "Some of what you typed in Tables is not in use, so this has the last good tables. Mend it there first.",
  loading: "Loading the engine",
  tabFailed: "This view did not load. Check the connection and reload the page.",
  retry: "Retry",
  reload: "Reload",
  cancel: "Cancel",
  dismiss: "Dismiss",
  phase: (phase: string) => phases[phase] ?? "Working",
  notFound: {
    mistake: "No mistake in the next two epochs: every training example is labelled correctly.",
    tie: "No tie in the next two epochs.",
    zero: "No zero update in the next two epochs.",
  },
  notInherited: "This rule could not train with the values that you typed for another, so it has its own.",
  severalFiles:
    "Each file is a data set of its own, in the Task list. To train on one and test on another, use Data → Paste or edit.",
  unreadable: (name: string) => `${name} could not be opened. Choose a file, not a folder.`,
  refused: (name: string, cause: string) => `${name} was not opened: ${cause}`,
  read: ({ name, format, examples, heldOut, labels, attributes }: WhatWasRead) =>
    `Read ${name}${format ? ` as ${format}` : ""}: ${count(examples, "sequence")} to train on, ${heldOut} held out, ${count(labels, "label")}, ${count(attributes, "attribute")}.`,
  trained: (step: string, accuracy?: string, f1?: string) =>
    `Trained to step ${step}.${accuracy ? ` Held-out accuracy ${accuracy}${f1 ? `, span F1 ${f1}` : ""}.` : ""}`,
  planned: (epochs: string) => `Paused at the end of the planned epochs (${epochs}). Press Play to go on.`,
  announce: (step: string, sentences: string) => `Step ${step}. ${sentences}`,
} as const;
