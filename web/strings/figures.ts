// What Compare rules and Loss landscape share.

const phases: Record<string, string> = {
  compare: "Trying each rule",
  race: "Racing the rules",
  sweep: "Trying each value",
  landscape: "Measuring the loss",
  optimum: "Finding the optimum",
};

export const figureStrings = {
  mode: "Figure",
  noLandscape:
    "The HMM counts, and takes no steps down a loss, so it has no landscape. Choose another rule to see one.",
  weightsOnly: "This file holds weights only, so there are no examples to measure. Open the whole run, or some data.",
  table: "Table",
  asTable: "The figure as a table",
  waiting: "This figure will catch up when the run stands still.",
  cancelled: "Cancelled. The run is as it was.",
  again: "Start again",
  phases,
} as const;
