export const shelfStrings = {
  ownData: "Your data",
  ownTables: "Your tables",
  edited: "(edited)",
  title: "Your data sets",
  linkData: "Unnamed data",
  fromLink: (name: string) => `${name} (from a link)`,
  gone: (name: string | undefined) => `${name ?? "That data"} is no longer in this browser: it has been deleted.`,
  asLeft: "This task is as you left it, with what you had set and edited.",
  afresh: "Start afresh",
  otherEdits:
    "This data set has edited weights, from another tab or an earlier visit, that this run lacks. They are kept.",
  otherSettings: "You left this data set with other settings than this link has. They are kept.",
  earlierPoints: "Your earlier points",
  pointsKept: (name: string) =>
    `You had other points, from another tab or an earlier visit. The Task list keeps them as “${name}”.`,
  showThem: "Show them",
  cancelled: "Cancelled. The run is as it was.",
  placeLost: (name: string) => `Your last run on ${name} could not be made again, so it starts afresh.`,
  otherRule: (cause: string, rule: string) => `${cause}. So the rule is now ${rule}.`,
  setAside: (count: number) =>
    count === 1
      ? "One of your edited weights does not apply to this run. It is kept, and comes back with a run that it fits."
      : `${count} of your edited weights do not apply to this run. They are kept, and come back with a run that they fit.`,
} as const;

const optionNames: Record<string, string> = {
  warmStart: "warm start",
  dataSeed: "the examples",
  size: "the examples",
  preset: "the examples",
  average: "averaging",
  shuffle: "order",
};

/** Each change is named so as to follow "Undo". */
export const undoStrings = {
  undo: "Undo",
  redo: "Redo",
  hint: (verb: string, what: string) => `${verb} ${what}`,
  undone: (what: string) => `Undid ${what}.`,
  redone: (what: string) => `Redid ${what}.`,
  option: (name: string) => `the change of ${optionNames[name] ?? name}`,
  rule: "the change of rule",
  defaults: "the return to the defaults",
  data: "the change of data",
  afresh: "the fresh start",
  link: "the link",
  lesson: "the move in the lesson",
  reset: "the reset",
  edit: "the edit of a weight",
  points: "the edit of the points",
  removal: "the removal of an edit",
  tables: "the change to the tables",
  relabel: "the relabelling",
  clear: "the clearing of the text",
  replace: "the replacing of the text",
  typing: "the typing",
  drawing: "the wiping of the letters",
  deletion: (name: string) => `the deletion of ${name}`,
} as const;
