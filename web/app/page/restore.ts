import { isolate } from "../../kit/ui/format.ts";
import { type Memory, memoryOf } from "../../panels/data/memory.ts";
import { type Place, placeOf, returnTo } from "../../panels/data/place.ts";
import type { Session } from "../../session/session.ts";
import { keepingStrings as strings } from "../../strings/keeping.ts";
import { noteWrite, takeLastWrite } from "./last-write.ts";
import { eraseKept, type Kept, NewerVersion, newId, readKept, writeDraft, writeKept } from "./storage.ts";

/** While the run plays, its place is written at most once in this many milliseconds. */
const interval = 500;

function trouble(error: unknown): "newer" | "full" | "blocked" {
  if (error instanceof NewerVersion) return "newer";
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
}

async function recall(memory: Memory): Promise<Kept> {
  try {
    const kept = await readKept();
    memory.own ??= kept.own;
    memory.draft ??= kept.draft;
    memory.keeping ??= "on";
    return kept;
  } catch (error) {
    memory.keeping = trouble(error);
    return {};
  }
}

/** Opens the run that this browser kept. Resolves to false, and never rejects, if there is none that opens. */
export async function restoreRun(session: Session): Promise<boolean> {
  noteWrite(undefined);
  return reopen(session, await recall(memoryOf(session)));
}

/**
 * Goes on from a link to the kept place, if this tab got further before it was reloaded than its address did.
 * Resolves to whether it did.
 */
export async function overtakeLink(session: Session): Promise<boolean> {
  const last = takeLastWrite();
  if (!last?.stamp) return false;
  const { frame, tab } = session.state;
  const sameAddress = last.hash === location.hash;
  const kept = await recall(memoryOf(session));
  const differs = kept.place?.step !== frame?.step || kept.tab !== tab;
  return last.stamp === kept.stamp && (sameAddress || differs) && reopen(session, kept);
}

async function reopen(session: Session, { place, tab }: Kept): Promise<boolean> {
  if (!place) return false;
  const before = session.state.tab;
  session.set({ tab });
  if (!(await returnTo(session, place))) {
    session.set({ tab: before, error: undefined });
    return false;
  }
  const { files, name = strings.ownData } = place.source;
  if (files) session.set({ notice: strings.restored(isolate(name)) });
  return true;
}

/** Writes a session's place whenever it changes, one write at a time. */
class Keeper {
  readonly #session: Session;
  readonly #memory: Memory;
  #seen: unknown[] | undefined;
  #behind = false;
  /** The address at the last change, which it cannot yet have shown. */
  #hash = "";
  #writtenDraft: Memory["draft"];
  #writing: Promise<void> | undefined;

  constructor(session: Session) {
    this.#session = session;
    this.#memory = memoryOf(session);
    this.#writtenDraft = this.#memory.draft;
  }

  /** The first run is not written until it changes, so a mere visit to a link replaces nothing. */
  readonly follow = (): void => {
    const { run, info, frame, tab } = this.#session.state;
    if (!run) return;
    const [before, now] = [this.#seen, [info, frame?.step, tab, this.#memory.draft]];
    this.#seen = now;
    if (before?.some((value, i) => value !== now[i])) this.#writeSoon();
  };

  readonly keep = async (wanted: boolean): Promise<void> => {
    this.#memory.keeping = wanted ? "on" : "off";
    if (wanted) this.#writeSoon();
    await this.#writing;
    if (!wanted) await this.#erase();
    this.#session.set({});
  };

  /** Drops a write that is still waiting, as the run that it would find may not be the user's. */
  stop(): void {
    this.#behind = false;
    noteWrite(undefined);
  }

  async #erase(): Promise<void> {
    try {
      await eraseKept();
      noteWrite(undefined);
      Object.assign(this.#memory, { own: undefined, previous: undefined });
      this.#writtenDraft = undefined;
    } catch (error) {
      this.#memory.keeping = trouble(error);
    }
  }

  #writeSoon(): void {
    this.#behind = true;
    this.#hash = location.hash;
    this.#writing ??= this.#catchUp();
    this.#memory.stored = this.#writing;
  }

  async #catchUp(): Promise<void> {
    // The action that changed the state finishes, and is drawn, first.
    await new Promise((resolve) => setTimeout(resolve));
    while (this.#behind && this.#memory.keeping !== "off") {
      this.#behind = false;
      await this.#write();
      if (this.#session.state.playing) await new Promise((resolve) => setTimeout(resolve, interval));
    }
    this.#writing = undefined;
  }

  async #store(place: Place): Promise<void> {
    const stamp = newId();
    // Noted first, as a reload may come between the write and the news of it. A write that fails leaves no such stamp.
    noteWrite({ stamp, hash: this.#hash });
    await writeKept(place, this.#session.state.tab, stamp);
    const { draft } = this.#memory;
    if (draft !== this.#writtenDraft) await writeDraft(draft);
    this.#writtenDraft = draft;
  }

  async #write(): Promise<void> {
    const session = this.#session;
    // It fails only if the run has just been replaced, and the new one is then written.
    const place = await placeOf(session).catch(() => undefined);
    if (!place) return;
    const { files } = place.source;
    const newData = files && files !== this.#memory.own?.source.files;
    if (files) this.#memory.own = place;
    const keeping = await this.#store(place).then(() => "on" as const, trouble);
    if (this.#memory.keeping === "off" || (keeping === this.#memory.keeping && !newData)) return;
    this.#memory.keeping = keeping;
    if (keeping === "on" || !files) return session.set({});
    session.set({ notice: strings.state[keeping] });
  }
}

/** Keeps the session's data and place in this browser from now on. Returns the function that stops it. */
export function keepRun(session: Session): () => void {
  const [keeper, memory] = [new Keeper(session), memoryOf(session)];
  memory.keep = keeper.keep;
  if (!memory.keeping) void recall(memory).then(() => session.set({}));
  keeper.follow();
  const unsubscribe = session.subscribe(keeper.follow);
  return () => {
    unsubscribe();
    keeper.stop();
  };
}
