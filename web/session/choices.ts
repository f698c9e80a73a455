// Takes choices out of a view, and checks those that come back from a link, an attribute or storage. Only what differs
// from the first view is written, so a choice that a later release adds opens at its default.

import * as v from "valibot";
import { firstView, type Groups, mostIterations, type ViewChanges, type ViewState } from "./view-state.ts";

export type Choices = { [Name in keyof Groups]?: Partial<Groups[Name]> } & { hiddenCurves?: string[] };

/** Some fields of some groups; `true` stands for all of a group's. */
export type Fields = { [Name in keyof Groups]?: readonly (keyof Groups[Name])[] | true };

export const modes = {
  decode: ["viterbi", "forward-backward", "paths", "decoders", "explain", "constraints", "gradient"],
  compare: ["answers", "update", "race", "sweep"],
  landscape: ["line", "plane"],
  em: ["marginals", "counts", "tables", "likelihood"],
  data: ["labels", "edit", "save", "shelf"],
} as const;

const text = v.string();
const yesNo = v.boolean();
const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const index = between(0, 1e9);
const few = <T>(item: v.GenericSchema<T>, most: number): v.GenericSchema<T[]> =>
  v.pipe(v.array(item), v.maxLength(most));
const weight = v.object({
  kind: v.picklist(["emission", "transition", "start", "end"]),
  feature: v.optional(text),
  label: text,
});

/** The compiler holds this to the fields of `Groups`, so a new choice cannot be forgotten here. */
const schemas: { [Name in keyof Groups]: { [Field in keyof Groups[Name]]-?: v.GenericSchema<Groups[Name][Field]> } } = {
  trellis: { allLabels: yesNo, plainScores: yesNo },
  weights: { search: text, lettersAsTable: yesNo },
  decode: {
    mode: v.picklist(modes.decode),
    sentence: text,
    tokenFrom: index,
    augmented: yesNo,
    cursor: v.object({
      pass: v.picklist(["forward", "close", "trace", "backward", "marginal"]),
      token: between(-1, 1e9),
      label: between(-1, 1e9),
    }),
    count: between(1, 100),
    path: v.array(index),
    why: v.object({ token: index, label: between(-1, 1e9) }),
    decoder: v.picklist(["greedy", "posterior"]),
    allLabels: yesNo,
    chosenOn: text,
    scale: v.picklist(["probability", "score"]),
    pins: v.array(v.object({ token: index, label: index })),
    forbidden: v.array(v.object({ from: text, to: text })),
    validSpans: yesNo,
    beam: index,
    gold: text,
    loss: v.picklist(["crf", "hinge"]),
  },
  compare: { mode: v.picklist(modes.compare), epochs: between(1, 1000), seeds: between(1, 100), parameter: text },
  landscape: {
    mode: v.picklist(modes.landscape),
    along: v.picklist(["update", "weight"]),
    over: v.picklist(["example", "data"]),
    axes: v.picklist(["components", "weights"]),
    loss: v.picklist(["hinge", "log", "probit", "ramp", "task"]),
    weights: few(v.nullable(weight), 2),
    zoom: between(-20, 20),
  },
  em: {
    mode: v.picklist(modes.em),
    iteration: between(1, mostIterations),
    even: yesNo,
    sequence: index,
    tokenFrom: index,
    wordFrom: index,
  },
  data: {
    section: v.picklist(modes.data),
    heldOut: yesNo,
    search: text,
    page: index,
    token: v.object({ heldOut: yesNo, sentence: index, token: index }),
    features: v.picklist(["switches", "template"]),
  },
  scores: {
    heldOut: yesNo,
    cell: v.object({ gold: text, predicted: text }),
    page: index,
    matrixPages: v.object({ rows: index, columns: index }),
  },
  try: {
    sentence: text,
    example: text,
    drawing: v.object({
      bitmaps: few(v.pipe(text, v.regex(/^[#.]{1,1024}$/)), 30),
      width: between(1, 32),
      gold: v.optional(v.array(index)),
    }),
  },
  practice: { steps: text, seed: text, examples: text, sentence: text, ties: yesNo, keepDefaults: yesNo },
  unfinished: {
    template: text,
    label: text,
    quiz: v.object({
      on: text,
      question: index,
      picks: v.array(between(-1, 1e9)),
      values: v.array(text),
      marked: v.optional(v.picklist(["checked", "revealed"])),
    }),
    sequences: text,
    prediction: v.object({ on: text, parts: v.array(text), missed: v.optional(text) }),
    weight,
    until: index,
  },
};

/** The choices that make sense only on the data that they were made on. Each data set and task keeps its own. */
export const ofTheData: Fields = {
  weights: ["search"],
  decode: [
    "sentence",
    "tokenFrom",
    "cursor",
    "path",
    "why",
    "chosenOn",
    "pins",
    "forbidden",
    "validSpans",
    "beam",
    "gold",
  ],
  landscape: ["weights"],
  em: true,
  data: ["heldOut", "search", "page", "token", "features"],
  scores: ["cell", "page", "matrixPages"],
  try: true,
  practice: ["sentence"],
  unfinished: true,
};

export const everyField: Fields = Object.fromEntries(Object.keys(schemas).map((name) => [name, true]));

type Table<T = unknown> = Record<string, Record<string, T> | undefined>;

const schemaTable = schemas as Table<v.GenericSchema>;
const defaults = firstView as unknown as Table;

/** Builds a table with the groups and fields that `fields` names. */
function tabulate(fields: Fields, value: (group: string, field: string) => unknown): Table {
  const row = (group: string, names: readonly string[] | true): Record<string, unknown> =>
    Object.fromEntries(
      (names === true ? Object.keys(schemaTable[group] ?? {}) : names).map((field) => [field, value(group, field)]),
    );
  return Object.fromEntries(Object.entries(fields).map(([group, names]) => [group, row(group, names)]));
}

export const sameJson = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** Those of the fields that differ from the first view. */
export function choicesOf(view: ViewState, fields: Fields): Choices {
  const differing = tabulate(fields, (group, field) => {
    const value = (view as unknown as Table)[group]?.[field];
    return sameJson(value, defaults[group]?.[field]) ? undefined : value;
  });
  const groups = Object.entries<object>(JSON.parse(JSON.stringify(differing)));
  return Object.fromEntries(groups.filter(([, group]) => Object.keys(group).length > 0));
}

/** The changes that give the fields their first values. */
export const resetting = (fields: Fields): ViewChanges => tabulate(fields, (group, field) => defaults[group]?.[field]);

/** One set of changes with the effect of these in turn. */
export function together(...list: (ViewChanges | undefined)[]): ViewChanges {
  const all: Table = {};
  for (const [name, change] of list.flatMap((changes) => Object.entries((changes ?? {}) as Table))) {
    all[name] = name in schemas ? { ...all[name], ...change } : change;
  }
  return all;
}

/** The choices among `given` that make sense. The name of each other one goes to `refuse`. */
export function readChoices(given: unknown, refuse: (name: string) => void = () => undefined): Choices {
  const entries = (value: unknown, name: string): [string, unknown][] => {
    if (typeof value === "object" && value && !Array.isArray(value)) return Object.entries(value);
    if (value !== undefined) refuse(name);
    return [];
  };
  const choices: Table = {};
  let hidden = {};
  for (const [group, fields] of entries(given, "choices")) {
    if (group === "hiddenCurves" && v.is(v.array(text), fields)) hidden = { hiddenCurves: fields };
    else if (!Object.hasOwn(schemas, group)) refuse(group);
    else
      for (const [field, value] of entries(fields, group)) {
        const known = schemaTable[group] ?? {};
        const schema = Object.hasOwn(known, field) ? known[field] : undefined;
        if (schema && v.is(schema, value)) choices[group] = { ...choices[group], [field]: value };
        else refuse(`${group}.${field}`);
      }
  }
  return { ...choices, ...hidden };
}
