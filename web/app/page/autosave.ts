// Stores the user's work as they go: on the shelf, as the last place, and in this tab's own record.

import { sameJson } from "../../session/choices.ts";
import { placeOf } from "../../session/place.ts";
import { screenOf } from "../../session/screen.ts";
import type { Session } from "../../session/session.ts";
import type { SessionState } from "../../session/state.ts";
import { noteWork } from "../../session/visit.ts";
import type { Address } from "./address.ts";
import type { BrowserKeeper } from "./keeper.ts";
import type { Drafts, Stored } from "./storage.ts";
import { writeTabRecord } from "./tab-record.ts";

/** Milliseconds between writes. */
const interval = { paused: 60, playing: 500 };

/** The parts of the state that change many times a second, and are not kept. */
const passing = new Set<string>([
  "pointed",
  "tilt",
  "passing",
  "progress",
  "download",
] satisfies (keyof SessionState)[]);

export class Autosave {
  /** The keys of the drafts that this tab has changed. */
  readonly typedIn = new Set<string>();
  readonly #session: Session;
  readonly #keeper: BrowserKeeper;
  readonly #address: Address;
  #running = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #last: Stored["last"];
  #drafts: Drafts;

  /** What the session holds by now is taken to be stored. */
  constructor(session: Session, keeper: BrowserKeeper, address: Address) {
    this.#address = address;
    [this.#session, this.#keeper, this.#drafts] = [session, keeper, session.state.drafts];
    keeper.onStore = this.#save;
    keeper.onDraft = this.#takeDraft;
    session.subscribe((changes) => {
      if (this.#running && Object.keys(changes).some((name) => !passing.has(name)))
        this.#timer ??= setTimeout(this.#save, interval[session.state.playing ? "playing" : "paused"]);
    });
    addEventListener("pagehide", this.#save);
    document.addEventListener("visibilitychange", this.#save);
  }

  /** The present screen becomes the last place only once it changes, so a mere visit to a link replaces nothing. */
  start(): void {
    [this.#running, this.#last] = [true, this.#present()];
    this.#save();
  }

  /** While a link is being opened, the address and the screen do not belong together. */
  stop(): void {
    this.#store();
    this.#running = false;
  }

  #present(): Stored["last"] {
    const session = this.#session;
    const place = placeOf(session);
    if (!place || place.source.borrowed || place.source.files) return undefined;
    return { place, screen: screenOf(session.view, session.shownTab), foreign: session.state.visit?.foreign };
  }

  readonly #save = (): void => {
    this.#store();
    if (this.#running)
      writeTabRecord(this.#session, { typedIn: this.typedIn, address: this.#address, unsent: this.#keeper.unsent });
  };

  /** Shows another tab's text, unless this tab has its own there. */
  readonly #takeDraft = (key: string, text: Drafts[string]): void => {
    const { drafts, keeping } = this.#session.state;
    if (keeping === "off" || this.typedIn.has(key) || drafts[key] !== this.#drafts[key]) return;
    this.#drafts = { ...this.#drafts, [key]: text };
    this.#session.set({ drafts: { ...drafts, [key]: text } });
  };

  #store(): void {
    if (this.#running) {
      noteWork(this.#session);
      const last = this.#present();
      if (last && !sameJson(last, this.#last)) void this.#keeper.add({ change: (stored) => ({ ...stored, last }) });
      this.#last = this.#session.state.keeping === "off" ? undefined : last;
      this.#storeDrafts();
    }
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #storeDrafts(): void {
    const [before, now] = [this.#drafts, this.#session.state.drafts];
    this.#drafts = now;
    for (const key of Object.keys({ ...before, ...now })) {
      if (before[key] === now[key]) continue;
      this.typedIn.add(key);
      void this.#keeper.add({ drafts: { [key]: now[key] } });
    }
  }
}
