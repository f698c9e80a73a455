import { count } from "./count.ts";

export const openingStrings = {
  resumed: (name: string, step: string) => `Opened the saved run ${name} at step ${step}.`,
  weightsOnly: (name: string) => `Opened ${name}. It holds weights only, so it predicts but cannot be trained.`,
  known: "It was already among your data sets, so it is as you left it.",
  notOffered: {
    trace: "it is a trace, and this figure has no Practice tab to check it in.",
    lesson: "it is a lesson, and this figure has no lessons.",
  },
  noTraceHere: "it is a trace, which is checked against a run on sentences. Choose its task and rule first.",
  relabelled: (token: string, label: string, name: string) =>
    `Relabelled ${token} as ${label} in ${name}, and trained again to this step.`,
  tables: (name: string, labels: string, rows: string, positions: boolean, scale: string) =>
    `Read ${name} as tables of ${scale === "probability" ? "probabilities" : "scores"}: ${count(labels, "label")}, ${count(rows, positions ? "position" : "word")}.`,
} as const;
