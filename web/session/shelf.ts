// The shelf holds the user's data sets, their work on each and on the built-in tasks, and their lessons and marks.
// Every change is a function of the shelf, so the full page can make it again on what the browser has stored, and
// leave alone what another tab wrote. An embedded element's shelf lasts as long as the element.

import { sameJson } from "./choices.ts";
import type { DataSet, Files, Listed, SessionState, Source } from "./state.ts";
import type { Store } from "./store.ts";
import type { Work } from "./work.ts";

export interface Shelved extends Listed {
  /** By the id of a data set or a task. */
  works: Record<string, Work>;
}

export type ShelfChange = (shelved: Shelved) => Shelved;

/** The full page's storage. */
export interface Keeper {
  /** Stores a change and the files that it brings. It resolves once they are stored, or could not be. */
  write(change: ShelfChange, files?: Record<string, Files>): Promise<void>;
  read(version: string): Promise<Files | undefined>;
  /** Erases what the browser keeps and stops keeping, or starts again. */
  keep(wanted: boolean): Promise<void>;
  /** Tries again to store what did not fit. */
  retry(): Promise<void>;
  /** Resolves once the present screen has been stored, or could not be. */
  stored(): Promise<void>;
}

export const emptyShelf: Shelved = { sets: [], lessons: [], marks: {}, works: {} };

/** An edited data set keeps earlier files for Undo: always the last, and more up to these limits. */
const earlier = { count: 50, bytes: 50 << 20 };

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export async function bytesOf(content: Files[string]): Promise<Uint8Array> {
  if (content instanceof Uint8Array) return content;
  return new Uint8Array(await new Blob([content]).arrayBuffer());
}

export function sizeOf(files: Files): number {
  const size = (content: Files[string]): number =>
    content instanceof Uint8Array ? content.length : new Blob([content]).size;
  return Object.values(files).reduce((sum, content) => sum + size(content), 0);
}

export async function sameFiles(a: Files, b: Files): Promise<boolean> {
  for (const name of Object.keys({ ...a, ...b })) {
    const [first, second] = await Promise.all([bytesOf(a[name] ?? ""), bytesOf(b[name] ?? "")]);
    if (first.length !== second.length || first.some((byte, i) => byte !== second[i])) return false;
  }
  return true;
}

/** The ids of all the files that a shelf needs. */
export function filesOn({ sets, lessons }: Listed): Set<string> {
  return new Set([...sets.flatMap(({ versions }) => versions), ...lessons].map(({ id }) => id));
}

/** "train.txt" with "(2)" is "train (2).txt", which still opens as the same kind of file. */
export function withSuffix(name: string, suffix: string): string {
  return name.replace(/((\.\w{1,9})?(\.gz)?)$/, (ending) => ` ${suffix}${ending}`);
}

export class Shelf {
  keeper: Keeper | undefined;
  readonly #store: Store<SessionState>;
  #shelved = emptyShelf;
  readonly #files = new Map<string, Files>();

  constructor(store: Store<SessionState>) {
    this.#store = store;
  }

  get shelved(): Readonly<Shelved> {
    return this.#shelved;
  }

  /** The files that are in memory. */
  get loaded(): ReadonlyMap<string, Files> {
    return this.#files;
  }

  /** Takes the shelf as it now is. Views are drawn again only for what they list, and not for every step. */
  replace(shelved: Shelved): void {
    this.#shelved = shelved;
    const { works: _, ...listed } = shelved;
    const { source, shelved: shown } = this.#store.state;
    if (sameJson([listed.sets, listed.lessons, listed.marks], [shown.sets, shown.lessons, shown.marks])) return;
    const needed = filesOn(shelved);
    for (const id of this.#files.keys()) if (!needed.has(id)) this.#files.delete(id);
    const name = this.find(source?.set)?.name ?? source?.name;
    this.#store.set({ shelved: listed, ...(source && name !== source.name && { source: { ...source, name } }) });
  }

  async change(change: ShelfChange, files: Record<string, Files> = {}): Promise<void> {
    for (const [id, each] of Object.entries(files)) this.#files.set(id, each);
    this.replace(change(this.#shelved));
    await this.keeper?.write(change, files);
  }

  find(id: string | undefined): DataSet | undefined {
    return this.#shelved.sets.find((set) => set.id === id);
  }

  async files(version: string): Promise<Files | undefined> {
    const files = this.#files.get(version) ?? (await this.keeper?.read(version));
    if (files) this.#files.set(version, files);
    return files;
  }

  /** The data sets that hold just these files. */
  async holding(files: Files): Promise<DataSet[]> {
    const size = sizeOf(files);
    const found: DataSet[] = [];
    for (const set of this.#shelved.sets) {
      if (set.versions.find(({ id }) => id === set.version)?.size !== size) continue;
      if (await sameFiles(files, (await this.files(set.version)) ?? {})) found.push(set);
    }
    return found;
  }

  /** The name, numbered if a data set of the user's own, other than this one, has it. */
  freeName(name: string, id?: string): string {
    const taken = new Set(
      this.#shelved.sets.filter((set) => set.id !== id && set.from !== "link").map((set) => set.name),
    );
    let free = name;
    for (let number = 2; taken.has(free); number++) free = withSuffix(name, `(${number})`);
    return free;
  }

  /** Puts a source's files on the shelf as a new data set, and answers the source with its place there. */
  async add(source: Source & { name: string }, from: DataSet["from"], id: string = newId()): Promise<Source> {
    const { files = {}, options, method } = source;
    const [version, name] = [newId(), from === "link" ? source.name : this.freeName(source.name, id)];
    const versions = [{ id: version, size: sizeOf(files) }];
    await this.put({ id, name, from, version, versions, ...(method === "resume" && { method }) }, { options }, files);
    return { ...source, name, set: id, version };
  }

  put(set: DataSet, work: Work, files: Files): Promise<void> {
    const add: ShelfChange = (shelved) => ({
      ...shelved,
      sets: [...shelved.sets.filter(({ id }) => id !== set.id), set],
      works: { ...shelved.works, [set.id]: work },
    });
    return this.change(add, { [set.version]: files });
  }

  /** Gives a data set a source's files, and answers the source with their id. */
  async revise(source: Source & { set: string }): Promise<Source> {
    const { files = {} } = source;
    const added = { id: newId(), size: sizeOf(files) };
    const revise = ({ versions }: DataSet): Partial<DataSet> => {
      let bytes = 0;
      const fits = ({ size }: { size: number }, age: number): boolean => {
        bytes += size;
        return age === 0 || (age < earlier.count && bytes <= earlier.bytes);
      };
      const kept = versions
        .filter(({ id }) => id !== added.id)
        .reverse()
        .filter(fits)
        .reverse();
      return { version: added.id, versions: [...kept, added] };
    };
    await this.update(source.set, revise, { [added.id]: files });
    return { ...source, version: added.id };
  }

  update(id: string, changes: (set: DataSet) => Partial<DataSet>, files?: Record<string, Files>): Promise<void> {
    const changed = (set: DataSet): DataSet => (set.id === id ? { ...set, ...changes(set) } : set);
    return this.change((shelved) => ({ ...shelved, sets: shelved.sets.map(changed) }), files);
  }

  async remove(id: string): Promise<void> {
    await this.change(({ sets, works: { [id]: _, ...works }, ...rest }) => ({
      ...rest,
      sets: sets.filter((set) => set.id !== id),
      works,
    }));
    await this.keeper?.retry();
  }
}
