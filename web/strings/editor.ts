export const editorStrings = {
  region: "Weight editor",
  value: (name: string) => `Weight of ${name}`,
  around: (step: string, after: string, averaged?: string) =>
    `before step ${step}\nthen ${after}${averaged ? `, averaged ${averaged}` : ""}`,
  atStart: "Type a value and press Enter.",
  weightsOnly: "This file holds weights only, so it has no run to edit or to look back on.",
  counted: "It follows from the counts, so it cannot be set.",
  fraction: (count: string, k: string, total: string, outcomes: string, probability: string, weight: string) =>
    `(${count} + ${k}) / (${total} + ${k} × ${outcomes}) ≈ ${probability}, and its ln is ${weight}`,
  notANumber: "Type a number, such as -1.5. The weight has not changed.",
  close: "Close the weight editor",
} as const;

export const historyStrings = {
  chart: (until: string, first: string, last: string) =>
    `The weight goes from ${first} at the start to ${last} after step ${until}.`,
  clickHint: "Click to go to a step",
  notYet: "Its history begins with the first step.",
  long: (steps: string) => `Its history means going through ${steps} steps again.`,
  waiting: (playing: boolean) => (playing ? "Pause to see its history." : "Working out its history…"),
  show: "Show history",
  moves: "Updates that moved this weight",
  count: (count: number, text: string) =>
    count === 0 ? "no step moved it" : count === 1 ? "1 step moved it" : `${text} steps moved it`,
  counted: (count: number, text: string) =>
    count === 0 ? "no step counted it" : count === 1 ? "1 step counted it" : `${text} steps counted it`,
  added: (count: string) => `count +${count}`,
  move: (step: string, delta: string, index: string, total: string) => `step ${step}: ${delta} (${index} of ${total})`,
  earlier: "Earlier move",
  later: "Later move",
  current: "current",
  averaged: "averaged",
} as const;

export const editListStrings = {
  note: "Edits are part of the run: going back, saving, and a change of rule or parameter all keep them.",
  edit: (value: string, step: string) => `set to ${value} before step ${step}`,
  go: "Go there",
  remove: "Remove this edit",
} as const;
