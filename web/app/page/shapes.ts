// What stored values must look like. A value of another shape is passed over, and takes none of its neighbours along.

import * as v from "valibot";
import type { DataSet, DraftText, Files, Listed, Mark, Place } from "../../session/state.ts";
import type { Work } from "../../session/work.ts";

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const table = v.record(v.string(), v.unknown());
const files = v.record(v.string(), v.union([v.string(), v.instance(Uint8Array)]));
const edits = v.optional(v.array(table));
const typed = v.optional(v.record(v.string(), table));

/** The engine checks the options and edits themselves. */
const shape =
  <T>(schema: v.GenericSchema) =>
  (value: unknown): value is T =>
    v.is(schema, value);

export const isTable = (value: unknown): value is Record<string, unknown> =>
  v.is(table, value) && !Array.isArray(value);
export const isFiles = shape<Files>(files);
export const isDraft = shape<DraftText>(v.object({ name: v.string(), options: table, files }));
export const isWork = shape<Work>(v.object({ options: v.optional(table), typed, step: v.optional(whole), edits }));
export const isMark = shape<Mark>(v.object({ prediction: v.string(), right: v.boolean() }));
export const isLesson = shape<Listed["lessons"][number]>(
  v.object({ id: v.string(), name: v.string(), title: v.string() }),
);

export const isPlace = shape<Place>(
  v.object({
    source: v.object({
      options: table,
      name: v.optional(v.string()),
      method: v.optional(v.picklist(["create", "resume"])),
      files: v.optional(files),
      typed,
    }),
    step: whole,
    edits,
  }),
);

export const isDataSet = shape<DataSet>(
  v.object({
    id: v.string(),
    name: v.string(),
    version: v.string(),
    versions: v.array(v.object({ id: v.string(), size: whole })),
  }),
);

export function listOf<T>(value: unknown, is: (item: unknown) => item is T): T[] {
  return Array.isArray(value) ? value.filter(is) : [];
}

export function tableOf<T>(value: unknown, is: (item: unknown) => item is T): Record<string, T> {
  return Object.fromEntries(Object.entries(isTable(value) ? value : {}).filter(([, item]) => is(item))) as Record<
    string,
    T
  >;
}
