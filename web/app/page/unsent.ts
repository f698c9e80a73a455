// A page that unloads takes its unfinished writes with it. So the tab's own record holds the shelf as it was stored and
// as it was to become, and the next page in that tab makes the difference again.

import { sameJson } from "../../session/choices.ts";
import { filesOn } from "../../session/shelf.ts";
import type { Files } from "../../session/state.ts";
import { mergeTables, mergeWork } from "../../session/work.ts";
import type { Stored, Write } from "./storage.ts";

export interface Unsent {
  before: Stored;
  now: Stored;
  files: Record<string, Files>;
  /** The keys of drafts, whose text is in the tab's record already. */
  drafts?: string[];
}

function mergeLists<T extends { id: string }>(stored: T[], before: T[], now: T[]): T[] {
  const byId = (list: T[]): Record<string, T> => Object.fromEntries(list.map((each) => [each.id, each]));
  return Object.values(mergeTables(byId(stored), byId(before), byId(now)) ?? {}) as T[];
}

/** It changes nothing if the writes did get through. A data set whose files were too long to note is left as stored. */
export function resend({ before, now, files }: Unsent): Write {
  const change = (stored: Stored): Stored => {
    const there = new Set([...filesOn(stored), ...Object.keys(files)]);
    const complete = now.sets.flatMap((set) =>
      there.has(set.version) ? [set] : before.sets.filter(({ id }) => id === set.id),
    );
    const works = { ...stored.works };
    for (const home of Object.keys({ ...before.works, ...now.works })) {
      const work = now.works[home];
      if (work) works[home] = mergeWork(stored.works[home] ?? {}, before.works[home] ?? {}, work);
      else delete works[home];
    }
    return {
      sets: mergeLists(stored.sets, before.sets, complete),
      lessons: mergeLists(stored.lessons, before.lessons, now.lessons).filter(({ id }) => there.has(id)),
      marks: (mergeTables(stored.marks, before.marks, now.marks, 2) ?? {}) as Stored["marks"],
      works,
      last: sameJson(before.last, now.last) ? stored.last : now.last,
    };
  };
  return { change, files };
}
