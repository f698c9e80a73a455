export const keepingStrings = {
  restored: (name: string) => `Restored your run on ${name}, which this browser had kept.`,
  state: {
    on: "This browser keeps your data sets, your place in each, your drafts and your marks in the lessons.",
    figure: "This figure stores nothing, so a reload loses your data. Download it, or the run, to keep it.",
    off: "This page has forgotten your data and place, and stores nothing until you reload or ask. Small data is still in its address, as part of the link, until you choose a built-in task.",
    blocked: "This browser's storage is blocked, so a reload loses your work. Download the run to keep it.",
    full: "This browser's storage is full, so a reload loses your latest work. Nothing was removed to make room: download the run, or delete a data set under Data.",
    newer:
      "This browser holds work from a newer StructLab, which is left as it is. Download the run to keep what you do here.",
  },
} as const;
