// Keeps the shelf in the browser's storage, and in step with the other tabs. It never makes room: what does not fit
// stays in memory, the user is told, and it is tried again once something has been deleted.

import { offerOtherEdits } from "../../session/data-sets.ts";
import type { Session } from "../../session/session.ts";
import { emptyShelf, filesOn, type Keeper, type ShelfChange, type Shelved } from "../../session/shelf.ts";
import type { Files, SessionState } from "../../session/state.ts";
import { keepingStrings as strings } from "../../strings/keeping.ts";
import { NewerVersion, storageName } from "./database.ts";
import {
  commit,
  type Drafts,
  erase,
  readDraft,
  readEverything,
  readFiles,
  readStored,
  type Stored,
  type Write,
} from "./storage.ts";
import { resend, type Unsent } from "./unsent.ts";

function trouble(error: unknown): "newer" | "full" | "blocked" {
  if (error instanceof NewerVersion) return "newer";
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
}

/** `shelved`, with those of `other`'s data sets and lessons whose files are among `ids`. */
function withThose(shelved: Shelved, other: Shelved, ids: ReadonlySet<string>): Shelved {
  const sets = other.sets.filter(({ version }) => ids.has(version));
  const lessons = other.lessons.filter(({ id }) => ids.has(id));
  const merged = <T extends { id: string }>(list: T[], added: T[]): T[] => [
    ...new Map([...list, ...added].map((each) => [each.id, each])).values(),
  ];
  const works = { ...shelved.works, ...Object.fromEntries(sets.map(({ id }) => [id, other.works[id] ?? {}])) };
  return { ...shelved, sets: merged(shelved.sets, sets), lessons: merged(shelved.lessons, lessons), works };
}

/** Whether a write holds something that may be large. */
const isBulky = ({ files = {}, drafts = {} }: Write): boolean => Object.values({ ...files, ...drafts }).some(Boolean);

export class BrowserKeeper implements Keeper {
  /** Notes the present screen at once, and not at its usual pace. */
  onStore: (() => void) | undefined;
  /** Hears of a draft that another tab has stored or removed. */
  onDraft: ((key: string, text: Drafts[string]) => void) | undefined;
  readonly #session: Session;
  readonly #others = new BroadcastChannel(storageName());
  /** The shelf as it was last known to be stored. */
  #confirmed: Stored = emptyShelf;
  #waiting: Write[] = [];
  #turn: Promise<void> = Promise.resolve();
  /** The files and the drafts that did not fit. */
  readonly #unstored = { files: new Set<string>(), drafts: new Set<string>() };

  constructor(session: Session) {
    this.#session = session;
    const catchUp = async (drafts: string[] = []): Promise<void> => {
      this.#show(await readStored());
      for (const key of drafts) this.onDraft?.(key, await readDraft(key));
      // The list of data sets says how far each has come, which is not in the store.
      session.set({});
      if (session.state.keeping !== "off") offerOtherEdits(session);
    };
    this.#others.onmessage = ({ data }) => void this.#inTurn(() => catchUp(data?.drafts));
    // A page that comes back from the browser's history cache has heard nothing meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#inTurn(catchUp));
  }

  /** The writes that have not got through yet. */
  get unsent(): Unsent | undefined {
    const drafts = [...this.#unstored.drafts, ...this.#waiting.flatMap((write) => Object.keys(write.drafts ?? {}))];
    if (this.#waiting.length + drafts.length === 0) return undefined;
    const files = Object.assign({}, ...this.#waiting.map((write) => write.files));
    return { before: this.#confirmed, now: this.#pending(), files, drafts };
  }

  /** Fills the shelf, and answers where the user last did something. `unsent` is what this tab's last page left. */
  async load(unsent: Unsent | undefined): Promise<Stored["last"]> {
    try {
      const { stored, drafts } = await readEverything();
      this.#show(stored);
      this.#session.set({ drafts, keeping: "on" });
      if (unsent) await this.add(resend(unsent));
      return this.#confirmed.last;
    } catch (error) {
      this.#session.set({ keeping: trouble(error) });
      return undefined;
    }
  }

  read(version: string): Promise<Files | undefined> {
    return readFiles(version).catch(() => undefined);
  }

  write(change: ShelfChange, files?: Record<string, Files>): Promise<void> {
    return this.add({ change, files });
  }

  add(write: Write): Promise<void> {
    const { keeping } = this.#session.state;
    // Typing outruns the storing of a large text, and only its latest state is needed. The first write may be under way.
    const outdated = (old: Write, place: number): boolean =>
      place > 0 &&
      !old.change &&
      isBulky(old) &&
      Object.keys(old.drafts ?? {}).every((key) => key in (write.drafts ?? {}));
    this.#waiting = this.#waiting.filter((old, place) => !outdated(old, place));
    if (keeping === "on" || keeping === "full") this.#waiting.push(write);
    return this.#inTurn(() => this.#flush());
  }

  stored(): Promise<void> {
    this.onStore?.();
    return this.#turn;
  }

  keep(wanted: boolean): Promise<void> {
    const session = this.#session;
    if (!wanted) return this.#inTurn(() => this.#erase());
    session.set({ keeping: "on" });
    const { works, marks } = session.shelf.shelved;
    void this.write((stored) => ({
      ...stored,
      works: { ...stored.works, ...works },
      marks: { ...stored.marks, ...marks },
    }));
    void this.add(this.#again(filesOn(session.shelf.shelved), Object.keys(session.state.drafts)));
    return this.stored();
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#turn = this.#turn.then(work).catch((error: unknown) => this.#tell(trouble(error)));
    return this.#turn;
  }

  async #flush(): Promise<void> {
    while (this.#waiting.length > 0) {
      // Something large goes by itself, so that its failure stops nothing else.
      const firstBulky = this.#waiting.findIndex(isBulky);
      const writes = this.#waiting.slice(0, firstBulky < 0 ? undefined : Math.max(1, firstBulky));
      const { files = {}, drafts = {} } = writes[0] ?? {};
      const stored = await commit(writes).catch((error: unknown) => {
        if (trouble(error) !== "full" || firstBulky !== 0) throw error;
      });
      this.#waiting.splice(0, writes.length);
      const note = stored ? "delete" : "add";
      for (const id of Object.keys(files)) this.#unstored.files[note](id);
      for (const key of Object.keys(drafts)) this.#unstored.drafts[note](key);
      if (stored)
        this.#others.postMessage({ drafts: Object.keys(Object.assign({}, ...writes.map((write) => write.drafts))) });
      if (stored) this.#show(stored);
      this.#tell(this.#unstored.files.size + this.#unstored.drafts.size > 0 ? "full" : "on");
    }
  }

  retry(): Promise<void> {
    const { files, drafts } = this.#unstored;
    const needed = filesOn(this.#session.shelf.shelved);
    for (const id of files) {
      if (needed.has(id)) void this.add(this.#again(new Set([id]), []));
      else files.delete(id);
    }
    return this.add(this.#again(new Set(), [...drafts]));
  }

  /** The write that stores these files and drafts as they are in memory. */
  #again(ids: ReadonlySet<string>, keys: string[]): Write {
    const { shelf, state } = this.#session;
    const files = Object.fromEntries([...shelf.loaded].filter(([id]) => ids.has(id)));
    const drafts: Drafts = Object.fromEntries(keys.map((key) => [key, state.drafts[key]]));
    const { shelved } = shelf;
    return { change: (stored) => withThose(stored, shelved, ids), files, drafts };
  }

  #pending(): Stored {
    return this.#waiting.reduce((stored, { change }) => change?.(stored) ?? stored, this.#confirmed);
  }

  /** Shows what is stored, with what this tab has not stored yet. */
  #show(stored: Stored): void {
    const { shelf, state } = this.#session;
    this.#confirmed = stored;
    if (state.keeping === "off") return;
    const { last: _, ...next } = this.#pending();
    shelf.replace(withThose(next, shelf.shelved, this.#unstored.files));
  }

  #tell(keeping: NonNullable<SessionState["keeping"]>): void {
    const session = this.#session;
    if (keeping === session.state.keeping || session.state.keeping === "off") return;
    const notice = session.state.notice === strings.state.full ? undefined : session.state.notice;
    session.set({ keeping, notice: keeping === "on" ? notice : strings.state[keeping] });
  }

  /** What is on the screen stays there, until the user leaves it. */
  async #erase(): Promise<void> {
    const { shelf, state } = this.#session;
    await erase();
    this.#waiting = [];
    for (const unstored of Object.values(this.#unstored)) unstored.clear();
    this.#session.set({ keeping: "off", past: [], future: [], drafts: {} });
    const sets = shelf.shelved.sets.filter(({ id }) => id === state.source?.set);
    shelf.replace({ ...emptyShelf, sets });
    this.#others.postMessage({});
    this.onStore?.();
  }
}
