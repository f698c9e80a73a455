// The page's records in IndexedDB. "page" is small and written often; "files" holds the user's data, and is written
// only when that changes; "draft" holds what is in the editors. web/test/testdata/storage-1.json is version 1.

import type { Place, Source } from "../../session/state.ts";
import type { Screen } from "../../session/view-state.ts";

const version = 1;
const storeName = "records";
/** Some browsers never answer when storage is blocked. */
const patience = 3000;

type Files = NonNullable<Source["files"]>;

/** A place whose source names its files by an id. */
interface StoredPlace extends Omit<Place, "source"> {
  source: Omit<Source, "files">;
  filesId?: string;
}

/** Its screen's fields are all optional, so a record without a beat opens at the usual one. */
interface PageRecord extends Screen {
  version: number;
  /** A random id of this write, which last-write.ts compares with its note. */
  stamp: string;
  place: StoredPlace;
  /** The last place on the user's own data, which outlives a visit to a built-in task. */
  own?: StoredPlace;
}

export interface Kept {
  stamp?: unknown;
  screen?: Partial<Record<keyof Screen, unknown>>;
  place?: Place;
  own?: Place;
  draft?: Source;
}

export class NewerVersion extends Error {}

const fileIds = new WeakMap<Files, string>();

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

function idOf(files: Files): string {
  const id = fileIds.get(files) ?? newId();
  fileIds.set(files, id);
  return id;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isPlace(value: unknown): value is StoredPlace {
  if (!isObject(value) || !isObject(value.source) || !isObject(value.source.options)) return false;
  const { name = "", method = "create" } = value.source;
  const stepped = Number.isSafeInteger(value.step) && Number(value.step) >= 0;
  return stepped && typeof name === "string" && (method === "create" || method === "resume");
}

function isDraft(value: unknown): value is Source {
  const isContent = (content: unknown): boolean => typeof content === "string" || content instanceof Uint8Array;
  return (
    isObject(value) && isObject(value.options) && isObject(value.files) && Object.values(value.files).every(isContent)
  );
}

/** A damaged record reads as empty. A newer version's record throws, so reading one before writing protects it. */
async function read(store: IDBObjectStore, key: "page" | "files" | "draft"): Promise<Record<string, unknown>> {
  const record: unknown = await settled(store.get(key));
  if (!isObject(record)) return {};
  if (typeof record.version === "number" && record.version > version) throw new NewerVersion();
  return record.version === version ? record : {};
}

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error?.name === "VersionError" ? new NewerVersion() : request.error);
  });
}

async function connect(): Promise<IDBDatabase> {
  // Copies of the page in different folders of one host each keep their own.
  const request = indexedDB.open(`structlab ${location.pathname.replace(/[^/]*$/, "")}`, version);
  request.onupgradeneeded = () => request.result.createObjectStore(storeName);
  const silence = new Promise<never>((_, reject) => setTimeout(() => reject(new Error("no answer")), patience));
  const database = await Promise.race([settled(request), silence]);
  database.onversionchange = () => database.close();
  return database;
}

/** Does all of `work` or none of it, and none if the records are a newer version's. */
async function transact<T>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore, page: Record<string, unknown>) => T | Promise<T>,
): Promise<T> {
  const database = await connect();
  try {
    const transaction = database.transaction(storeName, mode);
    const committed = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
    const store = transaction.objectStore(storeName);
    let result: T;
    try {
      result = await work(store, await read(store, "page"));
    } catch (error) {
      if (!transaction.error) transaction.abort();
      throw error;
    }
    if (await committed) return result;
    throw transaction.error;
  } finally {
    database.close();
  }
}

export function readKept(): Promise<Kept> {
  return transact("readonly", async (store, page) => {
    const { id, files } = await read(store, "files");
    const whole = isObject(files) && typeof id === "string" ? (files as Files) : undefined;
    if (whole) fileIds.set(whole, String(id));
    const { source: draft } = await read(store, "draft");
    const joined = (stored: unknown): Place | undefined => {
      if (!isPlace(stored)) return undefined;
      const { filesId, ...place } = stored;
      if (filesId === undefined) return place;
      return whole && filesId === id ? { ...place, source: { ...place.source, files: whole } } : undefined;
    };
    return {
      stamp: page.stamp,
      screen: page,
      place: joined(page.place),
      own: joined(page.own),
      draft: isDraft(draft) ? draft : undefined,
    };
  });
}

export function writeKept(place: Place, screen: Screen, stamp: string): Promise<void> {
  const { files, ...source } = place.source;
  const stored: StoredPlace = { ...place, source, filesId: files && idOf(files) };
  return transact("readwrite", async (store, page) => {
    const own = isPlace(page.own) ? page.own : undefined;
    if (files && own?.filesId !== stored.filesId) {
      await read(store, "files");
      store.put({ version, id: stored.filesId, files }, "files");
    }
    store.put({ version, stamp, ...screen, place: stored, own: files ? stored : own } satisfies PageRecord, "page");
  });
}

export function writeDraft(source: Source | undefined): Promise<void> {
  return transact("readwrite", async (store) => {
    await read(store, "draft");
    store.put({ version, source }, "draft");
  });
}

export function eraseKept(): Promise<void> {
  return transact("readwrite", async (store) => {
    await Promise.all([read(store, "files"), read(store, "draft")]);
    store.clear();
  });
}
