// Saves the user's data and step in the browser as they work, and brings them back at the next visit. storage.ts has
// the records themselves.

import { isolate } from "../../kit/ui/format.ts";
import { placeOf, returnTo } from "../../session/place.ts";
import type { Session } from "../../session/session.ts";
import type { Keeper, Place, Source } from "../../session/state.ts";
import { screenOf, showing } from "../../session/view-state.ts";
import { keepingStrings as strings } from "../../strings/keeping.ts";
import { noteWrite, takeLastWrite } from "./last-write.ts";
import { eraseKept, type Kept, NewerVersion, newId, readKept, writeDraft, writeKept } from "./storage.ts";

/** While the run plays, its place is written at most once in this many milliseconds. */
const interval = 500;

function trouble(error: unknown): "newer" | "full" | "blocked" {
  if (error instanceof NewerVersion) return "newer";
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
}

async function recall(session: Session): Promise<Kept> {
  try {
    const kept = await readKept();
    const { own = kept.own, unusedData = kept.draft, keeping = "on" } = session.state;
    session.set({ own, unusedData, keeping });
    return kept;
  } catch (error) {
    session.set({ keeping: trouble(error) });
    return {};
  }
}

/** Opens the run that this browser kept. Resolves to false, and never rejects, if there is none that opens. */
export async function restoreRun(session: Session): Promise<boolean> {
  noteWrite(undefined);
  return reopen(session, await recall(session));
}

/**
 * After a reload, opens the stored place if it is newer than the link in the address (see last-write.ts).
 * Resolves to whether it did.
 */
export async function overtakeLink(session: Session): Promise<boolean> {
  const last = takeLastWrite();
  if (!last?.stamp) return false;
  const { frame, view } = session.state;
  const sameAddress = last.hash === location.hash;
  const kept = await recall(session);
  const differs =
    kept.place?.step !== frame?.step || JSON.stringify(showing(kept.screen ?? {})) !== JSON.stringify(showing(view));
  return last.stamp === kept.stamp && (sameAddress || differs) && reopen(session, kept);
}

async function reopen(session: Session, { place, screen = {} }: Kept): Promise<boolean> {
  if (!place) return false;
  const before = session.view;
  session.show(showing(screen));
  if (!(await returnTo(session, place))) {
    session.show(showing(before));
    session.set({ error: undefined });
    return false;
  }
  const { files, name = strings.ownData } = place.source;
  if (files) session.set({ notice: strings.restored(isolate(name)) });
  return true;
}

/** Writes a session's place to the browser's storage whenever it changes, one write at a time. */
export class PlaceKeeper implements Keeper {
  readonly #session: Session;
  #running = false;
  #seen: unknown[] | undefined;
  #behind = false;
  #erasing = false;
  /** The address when the run last changed, and so before the address showed that change. */
  #hash = "";
  #writtenDraft: Source | undefined;
  #writing: Promise<void> | undefined;
  /** The last place written on the user's data. Storing it in the session at every step would redraw every view. */
  #own: Place | undefined;

  constructor(session: Session) {
    this.#session = session;
    session.subscribe(() => {
      this.#offerOwn();
      this.#follow();
    });
  }

  get running(): boolean {
    return this.#running;
  }

  start(): void {
    const session = this.#session;
    [this.#running, this.#seen, this.#writtenDraft] = [true, undefined, session.state.unusedData];
    session.set({ keeper: this });
    if (!session.state.keeping) void recall(session);
  }

  /** Drops a write that is still waiting, as the run that it would find may not be the user's. */
  stop(): void {
    [this.#running, this.#behind] = [false, false];
    noteWrite(undefined);
  }

  async keep(wanted: boolean): Promise<void> {
    if (wanted) {
      this.#session.set({ keeping: "on" });
      this.#writeSoon();
      return this.stored();
    }
    this.#erasing = true;
    await this.stored();
    await this.#erase();
    this.#erasing = false;
  }

  async stored(): Promise<void> {
    await this.#writing;
  }

  get #off(): boolean {
    return this.#erasing || this.#session.state.keeping === "off";
  }

  /** The first run is not written until it changes, so a mere visit to a link replaces nothing. */
  #follow(): void {
    const { run, info, frame, view, unusedData } = this.#session.state;
    if (!run || !this.#running) return;
    const [before, now] = [this.#seen, [info, frame?.step, view.tab, view.beat, view.side, unusedData]];
    this.#seen = now;
    if (before?.some((value, i) => value !== now[i])) this.#writeSoon();
  }

  /** Gives the session the way back to the user's data, once it shows other data. */
  #offerOwn(): void {
    const { own, source } = this.#session.state;
    const left = this.#own && this.#own.source.files !== source?.files;
    if (left && own !== this.#own) this.#session.set({ own: this.#own });
  }

  async #erase(): Promise<void> {
    try {
      await eraseKept();
      noteWrite(undefined);
      this.#own = this.#writtenDraft = undefined;
      this.#session.set({ keeping: "off", own: undefined, previous: undefined });
    } catch (error) {
      this.#session.set({ keeping: trouble(error) });
    }
  }

  #writeSoon(): void {
    this.#behind = true;
    this.#hash = location.hash;
    this.#writing ??= this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    // The action that changed the state finishes, and is drawn, first.
    await new Promise((resolve) => setTimeout(resolve));
    while (this.#behind && !this.#off) {
      this.#behind = false;
      await this.#write();
      if (this.#session.state.playing) await new Promise((resolve) => setTimeout(resolve, interval));
    }
    this.#writing = undefined;
  }

  async #store(place: Place): Promise<void> {
    const stamp = newId();
    // The note goes first, since the page may reload just after the write. If the write fails, no record matches it.
    noteWrite({ stamp, hash: this.#hash });
    await writeKept(place, screenOf(this.#session.view), stamp);
    const { unusedData } = this.#session.state;
    if (unusedData !== this.#writtenDraft) await writeDraft(unusedData);
    this.#writtenDraft = unusedData;
  }

  async #write(): Promise<void> {
    const session = this.#session;
    const place = placeOf(session);
    if (!place) return;
    const { files } = place.source;
    const newData = files && files !== (this.#own ?? session.state.own)?.source.files;
    if (files) this.#own = place;
    const keeping = await this.#store(place).then(() => "on" as const, trouble);
    if (this.#off || (keeping === session.state.keeping && !newData)) return;
    session.set(keeping === "on" || !files ? { keeping } : { keeping, notice: strings.state[keeping] });
  }
}
