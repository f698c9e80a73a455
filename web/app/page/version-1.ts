// Reads version 1 of the storage, which had room for one data set, one draft and two places: the last one, and the last
// on the user's own data. It writes nothing; the first change stores the result.

import { looseDraft } from "../../session/reading.ts";
import type { Screen } from "../../session/screen.ts";
import { emptyShelf, type Shelved, sizeOf } from "../../session/shelf.ts";
import type { DataSet, DraftText, Edit, Place } from "../../session/state.ts";
import type { Work } from "../../session/work.ts";
import { shelfStrings } from "../../strings/shelf.ts";
import { isDraft, isFiles, isPlace, isTable, listOf } from "./shapes.ts";

/** The id of version 1's data set, and of its files. */
export const firstFiles = "first";

type Table = Record<string, unknown>;

interface Migrated {
  stored: Shelved & { last?: { place: Place; screen: Screen } };
  drafts: Record<string, DraftText>;
}

function workAt({ source: { options }, step, opening = 0, edits }: Place): Work {
  const asked = Object.entries(options).some(
    ([name, value]) => value !== undefined && name !== "task" && name !== "rule",
  );
  return { options, step, opening, edits, typed: asked ? { latest: {} } : undefined };
}

export function fromVersion1(page: Table, filesRecord: Table, draftRecord: Table): Migrated {
  const { template, ...files } = isFiles(filesRecord.files) ? filesRecord.files : {};
  const hasData = "data" in files || "run" in files;
  const placeFrom = (stored: unknown): Place | undefined => {
    if (!isPlace(stored)) return undefined;
    const { filesId, recipe, source, step, opening } = stored as Place & Table;
    const changes = listOf(isTable(recipe) && recipe.changes, isTable) as Edit[];
    const place = { source, step, opening, edits: changes.length > 0 ? changes : undefined };
    if (filesId === undefined) return place;
    if (filesId !== filesRecord.id || !(hasData || template)) return undefined;
    const text = template instanceof Uint8Array ? new TextDecoder().decode(template) : template;
    const options = typeof text === "string" ? { ...source.options, template: text } : source.options;
    return { ...place, source: { ...source, options, ...(hasData && { set: firstFiles, version: firstFiles }) } };
  };
  const [own, place] = [placeFrom(page.own), placeFrom(page.place)];
  const works: Shelved["works"] = {};
  for (const each of [own, place]) {
    const home = each?.source.set ?? each?.source.options.task;
    if (each && home) works[home] = workAt(each);
  }
  const { name = shelfStrings.ownData } = (place?.source.set ? place : own)?.source ?? {};
  const versions = [{ id: firstFiles, size: sizeOf(files) }];
  const set: DataSet = { id: firstFiles, name, from: "file", version: firstFiles, versions, earlier: true };
  const { tab, beat, side } = page as Screen;
  const draft = isTable(draftRecord.source) && { name: shelfStrings.ownData, ...draftRecord.source };
  return {
    stored: {
      ...emptyShelf,
      sets: hasData ? [{ ...set, ...("run" in files && { method: "resume" }) }] : [],
      works,
      last: place && { place, screen: { tab, beat, side } },
    },
    drafts: isDraft(draft) ? { [place?.source.set ?? looseDraft]: draft } : {},
  };
}
