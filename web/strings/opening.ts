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
  edited: "(edited)",
} as const;
