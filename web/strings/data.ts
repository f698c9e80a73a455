const count = (number: string, noun: string): string => `${number} ${noun}${number === "1" ? "" : "s"}`;

export const dataStrings = {
  section: "Section",
  sections: { labels: "Labels and features", edit: "Paste or edit", save: "Save and export", shelf: "Your data sets" },
  private: "Your data never leaves your browser.",
  side: "Examples",
  training: (examples: string) => `Training (${examples})`,
  heldOut: (examples: string) => `Held out (${examples})`,
  pageOf: "page",
  page: (what: string, page: string, pages: string) => `${what} ${page} of ${pages}`,
  earlier: (what: string) => `Previous ${what}`,
  later: (what: string) => `Next ${what}`,
} as const;

export const labelStrings = {
  search: "Find a token or label",
  sentences: "Sentences",
  hint: "Click a token to change its label, and to see what the model is told about it.",
  noMatch: "No sentence has that token or label.",
  signals: "This task's examples are signals, with features of their own, so there are no tokens to relabel.",
  weightsOnly: "This run holds weights only, without its sentences.",
  labelOf: "Label of",
  label: "Label",
  newLabel: "New label",
  relabel: "Relabel",
  copies: "Relabelling makes a copy, among your data sets.",
  restarts: "A change trains again up to this step.",
} as const;

export const featureStrings = {
  title: "Features",
  kinds: { switches: "Switches", template: "Template" },
  titles: { columns: "extra columns", lower: "lower case" } as Record<string, string>,
  lastSwitch: "A model needs at least one feature: turn another on first.",
  attributesOf: "Attributes of",
  none: "These features give this token no attributes.",
  more: (number: string) => `and ${number} more`,
  own: "This data brings its own attributes, which are used as they are.",
  template: "CRF++ template",
  templateHelp:
    "Each U line is one attribute. %x[-1,0] is the previous token, and %x[0,1] this one's first extra column.",
  firstTemplate: "U00:%x[0,0]\nU01:%x[-1,0]\nU02:%x[1,0]\nU03:%x[-1,0]/%x[0,0]\n",
  useTemplate: "Use this template",
  useSwitches: "Use these switches",
} as const;

export const editStrings = {
  data: {
    title: "Training data",
    open: "Open file for training",
    clear: "Clear the training text",
    parts: "Parts of the training text",
    placeholder:
      "Paste or type here, or drop a file.\n\nthe\tDET\ndog\tNOUN\n\nOr the/DET dog/NOUN, CSV, cells from a spreadsheet, CoNLL-U, JSON, CRFsuite or SVMlight.",
  },
  test: {
    title: "Test data",
    open: "Open file for testing",
    clear: "Clear the test text",
    parts: "Parts of the test text",
    placeholder: "Optional. Without it, a share of the training data is held out.",
  },
  openFile: "Open file",
  clear: "Clear",
  cleared: "Cleared the text.",
  part: "part",
  fromLine: (line: string) => `from line ${line}`,
  notText: "This file cannot be shown as text.",
  format: "Format",
  detect: "detect",
  tokenColumn: "Token column",
  labelColumn: "Label column",
  holdout: "Hold out (%)",
  seed: "Split seed",
  preview: "What was understood",
  empty: "Whatever you paste is read here first. Your run stays as it is until you choose to use the data.",
  copy: "Start from the present data",
  reading: "Reading…",
  showLine: (line: string) => `Show line ${line}`,
  use: "Use this data",
  readAs: "Read as",
  size: (sequences: string, tokens: string) => `${count(sequences, "sequence")}, ${count(tokens, "token")}`,
  training: "Training",
  heldOut: "Held out",
  columns: "Columns",
  columnsUsed: (token: string, label: string) => `tokens from ${token}, labels from ${label}`,
  labels: (number: string) => count(number, "label"),
  onlyHeldOut: "held out only",
  warning: "Warning:",
} as const;

export const saveStrings = {
  save: "Save",
  run: "Download the run",
  runNote: "It contains your data, with the settings and the weights. Training resumes exactly where it stopped.",
  weights: "Download weights only",
  weightsNote:
    "It predicts, but cannot be trained further. It has no sentences, but still holds attribute names, and so words from your data.",
  open: "Open a saved file",
  openNote: "Either kind opens here, by a drop on the page, or on the command line with --model.",
  export: "Export",
  what: {
    heldOut: "Predictions, held out",
    training: "Predictions, training",
    file: "Predictions for a file",
    weights: "Weights",
    curves: "Learning curves",
  },
  as: (what: string, form: string) => `${what} as ${form}`,
  data: "The labelled data",
  dataParts: { training: "Training", test: "Test" },
  dataFile: (part: string) => `${part} file`,
} as const;

export const listStrings = {
  empty:
    "None yet. Each file that you open, text that you paste and copy that you edit is kept here, with your place in it.",
  name: (name: string) => `Name of ${name}`,
  about: (size: string, step: string | undefined, edits: number, draft: boolean) =>
    [size, step && `at step ${step}`, edits > 0 && count(String(edits), "edited weight"), draft && "has a draft"]
      .filter(Boolean)
      .join(" · "),
  fromLink: "from a link",
  savedRun: "saved run",
  open: "Open",
  isOpen: "Open now",
  keep: "Keep",
  download: "Download",
  remove: "Delete",
  of: (action: string, name: string) => `${action} ${name}`,
  removed: (name: string) => `Deleted ${name}.`,
  keeping: "In this browser",
  forget: "Forget my data",
  forgetAll: (sets: number) =>
    `This erases all ${sets} data sets, with your drafts and your marks in the lessons, and cannot be undone.`,
  confirm: "Erase everything",
  cancel: "Keep them",
  remember: "Remember again",
} as const;
