// The page's records. "page" is the shelf: it is small, and written often. "files/ID" holds a data set or a lesson,
// and never changes. "draft/KEY" holds the editors' text. web/test/testdata has an example of each version.

import type { Screen } from "../../session/screen.ts";
import { filesOn, type Shelved } from "../../session/shelf.ts";
import type { DraftText, Files, Place } from "../../session/state.ts";
import { NewerVersion, settled, transact } from "./database.ts";
import { isDataSet, isDraft, isFiles, isLesson, isMark, isPlace, isTable, isWork, listOf, tableOf } from "./shapes.ts";
import { firstFiles, fromVersion1 } from "./version-1.ts";

const version = 2;

export interface Stored extends Shelved {
  /**
   * Where the user last did something, in any tab. A visit with no link opens there. Unless the run was
   * `foreign` to the shelf, the work on the shelf is newer than `place`, as it has every tab's changes.
   */
  last?: { place: Place; screen: Screen; foreign?: boolean };
}

export type Drafts = Record<string, DraftText | undefined>;

/** What one transaction does. A draft that is undefined is removed. */
export interface Write {
  change?: (stored: Stored) => Stored;
  files?: Record<string, Files>;
  drafts?: Drafts;
}

/** Version 1's files stay where they are, since a nearly full store has no room for a copy. */
const filesKey = (id: string): string => (id === firstFiles ? "files" : `files/${id}`);
const draftPrefix = "draft/";

/** A damaged record reads as empty. A newer version's record throws, so reading one before writing protects it. */
async function read(store: IDBObjectStore, key: string): Promise<Record<string, unknown>> {
  const record: unknown = await settled(store.get(key));
  if (!isTable(record) || typeof record.version !== "number") return {};
  if (record.version > version) throw new NewerVersion();
  return record;
}

/** The shelf, and the drafts that version 1 has left to move. */
async function readShelf(store: IDBObjectStore): Promise<{ stored: Stored; drafts?: Drafts }> {
  const page = await read(store, "page");
  if (page.version !== version) return fromVersion1(page, await read(store, "files"), await read(store, "draft"));
  const marks = Object.entries(tableOf(page.marks, isTable)).map(([lesson, stops]) => [lesson, tableOf(stops, isMark)]);
  const { place, screen, foreign } = isTable(page.last) ? page.last : {};
  return {
    stored: {
      sets: listOf(page.sets, isDataSet),
      lessons: listOf(page.lessons, isLesson),
      marks: Object.fromEntries(marks),
      works: tableOf(page.works, isWork),
      last: isPlace(place) && isTable(screen) ? { place, screen, foreign: foreign === true } : undefined,
    },
  };
}

export function readStored(): Promise<Stored> {
  return transact("readonly", async (store) => (await readShelf(store)).stored);
}

export function readEverything(): Promise<{ stored: Stored; drafts: Drafts }> {
  return transact("readonly", async (store) => {
    const { stored, drafts = {} } = await readShelf(store);
    for (const key of (await settled(store.getAllKeys())).map(String)) {
      const { text } = key.startsWith(draftPrefix) ? await read(store, key) : {};
      if (isDraft(text)) drafts[key.slice(draftPrefix.length)] = text;
    }
    return { stored, drafts };
  });
}

export function readDraft(key: string): Promise<DraftText | undefined> {
  return transact("readonly", async (store) => {
    const { text } = await read(store, draftPrefix + key);
    return isDraft(text) ? text : undefined;
  });
}

export function readFiles(id: string): Promise<Files | undefined> {
  return transact("readonly", async (store) => {
    const { files } = await read(store, filesKey(id));
    if (!isFiles(files)) return undefined;
    // Version 1 kept a template among the files, and it is now an option.
    const { template: _, ...data } = files;
    return data;
  });
}

/** Makes the writes on what is stored at that moment, whichever tab wrote it, and answers the result. */
export function commit(writes: readonly Write[]): Promise<Stored> {
  return transact("readwrite", async (store) => {
    const { stored: before, drafts: moved } = await readShelf(store);
    const after = writes.reduce((stored, { change }) => change?.(stored) ?? stored, before);
    const needed = filesOn(after);
    for (const id of filesOn(before)) if (!needed.has(id)) store.delete(filesKey(id));
    if (moved) store.delete("draft");
    if (moved && !needed.has(firstFiles)) store.delete("files");
    for (const { files = {}, drafts = {} } of [{ drafts: moved } as Write, ...writes]) {
      for (const [id, each] of Object.entries(files))
        if (needed.has(id)) store.put({ version, files: each }, filesKey(id));
      for (const [key, text] of Object.entries(drafts)) {
        if (text) store.put({ version, text }, draftPrefix + key);
        else store.delete(draftPrefix + key);
      }
    }
    store.put({ version, ...after }, "page");
    return after;
  });
}

export function erase(): Promise<void> {
  return transact("readwrite", async (store) => {
    await readShelf(store);
    store.clear();
  });
}
