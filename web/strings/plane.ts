// The strings of the figures of points in a plane. Every argument that is a number is already formatted.

export const planeStrings = {
  at: (x: string, y: string) => `(${x}, ${y})`,
  figure: "Points in a plane, with each label's arrow and region",
  scores: "Each label's arrow and score",
  point: (at: string) => `of ${at}`,
  columns: { label: "label", arrow: "arrow", score: "score" },
  scoreHint: "The arrow's x times the point's x, plus the arrow's y times the point's y",
  pull: (multiple: string) => `${multiple} × point`,
  margin: "margin: a lead under 1",
  shades: "deeper colour: more probable",
  samples: "sampled boundaries",
  old: "old boundaries",
  scaled: (factor: string) => `arrows at ${factor} × true length`,
  toEnds: "What the outlier does",
} as const;

export const editStrings = {
  role: "point editor",
  keys: "Arrows choose a point, and Shift with an arrow moves it. Enter relabels it, Space adds another and Delete deletes it.",
  shortKeys: "Shift+arrows move, Enter relabels, Space adds.",
  hint: "Drag a point, or press an empty spot to add one.",
  own: (preset: string) => `Your points. Held-out ones stay “${preset}”.`,
  reshuffled: "Trained again, and in a newly shuffled order.",
  tools: "Edit the points",
  add: "Add",
  pen: "The label of new points",
  relabel: "Relabel",
  remove: "Delete",
  point: (label: string, at: string) => `${label} at ${at}`,
  chosen: (point: string, place: number, count: number) => `${point}, point ${place} of ${count}`,
  added: (point: string) => `Added ${point}.`,
  moved: (point: string) => `Moved to ${point}.`,
  relabelled: (point: string) => `Now ${point}.`,
  removed: (point: string) => `Deleted ${point}.`,
  none: "Choose a point first.",
  last: "The last point cannot be deleted.",
  full: (most: number) => `There can be at most ${most} points.`,
} as const;

export const endStrings = {
  title: (epochs: number, averaged: boolean) =>
    `Each rule's ${averaged ? "averaged " : ""}weights after ${epochs} ${epochs === 1 ? "epoch" : "epochs"}`,
  missed: "Each × is a held-out point that it gets wrong.",
  lead: "Hatching shows what the ringed point changes. Dashes are the boundaries without it.",
  choose: "Choose a point to see how far it drags each rule.",
  figure: (rule: string) => `Points in a plane, with the regions that ${rule} ends with`,
  loss: (name: string) => `(${name} loss)`,
  error: "Held-out error",
  without: (error: string) => `${error} without the ringed point`,
  wrong: (wrong: number, count: number) => `Gets ${wrong} of these ${count} wrong`,
} as const;
