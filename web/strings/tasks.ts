// The strings of the built-in tasks' pictures. Every argument that is a number is already formatted.

export const taskStrings = {
  adjust: "Adjust",
  source: "Source",
  panel: "This task's data",
  size: { title: "size", help: "The number of training examples." },
  noise: "noise",
  dataSeed: { title: "data seed", help: "Another seed generates other examples." },
  noiseHelp: (means: string) => `Here, ${means}.`,
  defaults: "Use the default data",
  presets: "Preset",
  replaced: "Generated points have replaced yours.",
} as const;

export const costStrings = {
  title: "The cost of each mistake",
  corner: "gold",
  called: "called",
  input: (gold: string, predicted: string) => `Cost of calling ${gold} ${predicted}`,
  times: (count: string) => `× ${count}`,
  mistake: (gold: string, predicted: string) => `${gold} called ${predicted} costs`,
  mean: (cost: string) => `Held-out cost: ${cost} per example`,
  counts: "The number of held-out readings that now pay this cost",
  ignored: {
    rule: "This rule never looks at the costs.",
    loss: "This task loss does not use the costs.",
  },
  reset: "Reset costs",
} as const;

export const segmentStrings = {
  signal: "The signal, and the segments that the rule compares",
  frame: "frame",
  onset: "onset",
  offset: "offset",
  span: (onset: number, offset: number) => `${onset}–${offset}`,
  inside: "in vowel",
  insideHint: "How probable it is that each frame lies inside the segment",
  tolerance: (frames: number) => `±${frames} ${frames === 1 ? "frame" : "frames"} is free; each one more costs 1`,
  map: "Every possible segment, by onset and offset. The arrow keys move through them.",
  shading: "What the map shows",
  scores: "score",
  adjusted: (factor: string, negative: boolean) =>
    `score ${negative ? "−" : "+"} ${factor === "1" ? "" : `${factor} × `}cost`,
  probability: "probability",
  samples: "share of samples",
  cell: (span: string, score: string, cost: string, chance?: string) =>
    `${span}: score ${score}, cost ${cost}${chance ? `, ${chance}` : ""}`,
  cellHint: "Each cell of the triangle is one possible answer.",
} as const;

export const letterStrings = {
  alone: "Pixels alone",
  together: "With transitions",
  wrong: "wrong",
  fixes: "Transitions fix this word.",
  spoils: "Transitions spoil this word.",
  agree: "The two readings agree.",
  bothWrong: "Both readings are wrong.",
  differ: "Transitions change the reading.",
  draw: "Draw letters",
  tool: "Tool",
  pen: "Draw",
  eraser: "Erase",
  pad: (place: number) => `Letter ${place}`,
  pixel: (row: number, column: number) => `row ${row}, column ${column}`,
  clear: "Clear",
  clearOne: (place: number) => `Clear letter ${place}`,
  clearAll: "Clear all",
  findFixed: "Show a word that transitions fix",
  findAny: "Show another word",
  hint: (letters: string) =>
    `Drag to draw, or use the arrow keys and Space. Type a letter to stamp it: ${letters.replaceAll(" ", "\u00a0")}.`,
  empty: "Draw a letter, and it is read here.",
  survey: (step: string, alone: string, together: string) =>
    `Held-out letters misread at step ${step}: ${alone} alone, ${together} with transitions.`,
  words: (fixed: string, spoiled: string, words: string) =>
    `They fix ${fixed} of ${words} words, and spoil ${spoiled}.`,
  weights: "Pixel weights: blue speaks for the letter",
  delta: "This step's change: + rises, − falls",
  noDelta: "This step changes no pixel's weight.",
  asTable: "table",
  image: (letter: string) => `Pixel weights of ${letter}`,
  deltaImage: (letter: string) => `Change in the pixel weights of ${letter}`,
} as const;

export const pondStrings = {
  slider: "Corrupted labels",
  count: (corrupted: string, labels: string) => `${corrupted} of ${labels}`,
  error: (error: string) => `Held-out error ${error}`,
  mark: "× corrupted",
  water: "WATER",
  ice: "ICE",
  model: "model",
  bars: "training days, by label",
  says: (label: string) => `says ${label}`,
  columns: ["degrees", "labelled WATER", "labelled ICE", "corrupted", "held out", "of those, called ICE"],
  markedTokens: (tokens: string) =>
    tokens ? `Corrupted in this example: ${tokens}` : "This example is not corrupted.",
} as const;

export const stressStrings = {
  marks: { MAIN: "main stress", second: "second", weak: "weak" },
} as const;
