// What a user has done on one data set or built-in task, and how two browser tabs' doings are put together.

import { type Choices, sameJson } from "./choices.ts";
import type { Edit, Options, Source } from "./state.ts";
import type { Beat } from "./view-state.ts";

export interface Work {
  options?: Options;
  typed?: Source["typed"];
  step?: number;
  /** The step that the data opened on, or 0 once the user has moved from it. */
  opening?: number;
  beat?: Beat;
  edits?: Edit[];
  choices?: Choices;
}

/** What a run's work is kept under. A lesson's run has none. */
export function homeOf(source: Source | undefined): string | undefined {
  if (!source || source.borrowed) return undefined;
  return source.set ?? (source.files ? undefined : source.options.task);
}

/** Whether there is more to it than steps, which anyone can take again. */
export const hasHandiwork = (work: Work | undefined): boolean =>
  !!work?.edits?.length || !!work?.typed || !!work?.options?.points;

type Table = Record<string, unknown>;

/** `stored`, with the entries in which `now` differs from `before`, looking `depth` tables deep. */
export function mergeTables(stored: Table = {}, before: Table = {}, now: Table = {}, depth = 1): Table | undefined {
  const merged = { ...stored };
  for (const name of Object.keys({ ...before, ...now })) {
    if (sameJson(before[name], now[name])) continue;
    const inner = (table: Table): Table | undefined => table[name] as Table | undefined;
    merged[name] = depth > 1 ? mergeTables(inner(stored), inner(before), inner(now), depth - 1) : now[name];
    if (merged[name] === undefined) delete merged[name];
  }
  return Object.keys(merged).length > 0 ? merged : undefined;
}

/** Whether `work` has an edit that is not among these. */
export function hasOtherEdits(work: Work | undefined, edits: Edit[] | undefined): boolean {
  const known = byTarget(edits);
  return Object.entries(byTarget(work?.edits)).some(
    ([target, { value = 0 }]) => !known[target] || (known[target].value ?? 0) !== value,
  );
}

/** Whether the user has set something for `work` that these options have otherwise. */
export function hasOtherSettings(work: Work | undefined, options: Table = {}): boolean {
  return (
    !!work?.typed &&
    Object.entries(work.options ?? {}).some(([name, value]) => value !== undefined && !sameJson(value, options[name]))
  );
}

/** Of two edits to one weight at one step, only the later counts. */
function byTarget(edits: Edit[] = []): Record<string, Edit> {
  const target = ({ after, weight }: Edit): string =>
    JSON.stringify([after, weight?.kind, weight?.feature ?? "", weight?.label]);
  return Object.fromEntries(edits.map((edit) => [target(edit), edit]));
}

/** The stored work with a run from elsewhere in its place. Where both have edited a weight, the stored value stays. */
export function displaced(stored: Work, run: Work): Work {
  const { edits } = mergeWork(run, {}, { edits: stored.edits });
  return mergeWork(stored, {}, { ...run, edits, choices: undefined });
}

/** The stored work, with what one tab has changed since `before`. Whatever another tab changed meanwhile stays. */
export function mergeWork(stored: Work, before: Work, now: Work): Work {
  const plain = ({ typed: _typed, edits: _edits, choices: _choices, ...rest }: Work): Table => rest;
  const edits = mergeTables(byTarget(stored.edits), byTarget(before.edits), byTarget(now.edits));
  const merged: Work | undefined = mergeTables(plain(stored), plain(before), plain(now));
  // Options are replaced together, but points are handiwork: only a tab that has changed them replaces them.
  const points = before.options?.points === now.options?.points ? stored.options?.points : now.options?.points;
  return {
    ...merged,
    ...(points && { options: { ...merged?.options, points } }),
    typed: mergeTables(stored.typed, before.typed, now.typed, 2) as Work["typed"],
    edits: edits && (Object.values(edits) as Edit[]),
    choices: mergeTables(stored.choices, before.choices, now.choices, 2),
  };
}
