export const openingStrings = {
  ownData: "Your data",
  undo: "Undo",
  undone: "Returned to the previous run.",
  redo: "Redo",
  resumed: (name: string, step: string) => `Opened the saved run ${name} at step ${step}.`,
  weightsOnly: (name: string) => `Opened ${name}. It holds weights only, so it predicts but cannot be trained.`,
  relabelled: (token: string, label: string) =>
    `Relabelled ${token} as ${label} in your copy of the data, and trained again from the start.`,
  edited: (title: string) => `${title} (edited)`,
} as const;
