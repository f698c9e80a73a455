// Keeps a link to the present run in the address bar, so that a reload or a copied address shows the same thing. It
// replaces the history's entry, so Back leaves the page and does not go through every step.

import type { Session } from "../../session/session.ts";

/** Milliseconds between writes. Safari refuses more than a hundred in half a minute. */
const interval = { paused: 350, playing: 1500 };

export class Address {
  readonly #session: Session;
  readonly #isOwn: () => boolean;
  /** The state that the address was last written for. Undefined while a link is being opened, when it must stay. */
  #shown: unknown[] | undefined;
  #behind = false;
  #busy = false;

  constructor(session: Session, isOwn: () => boolean) {
    this.#session = session;
    this.#isOwn = isOwn;
    session.subscribe(() => {
      if (this.#shown && this.#state().some((value, i) => value !== this.#shown?.[i])) this.refresh();
    });
  }

  /** Whether this page wrote the present address for the user's own run, as after a reload. */
  get own(): boolean {
    return history.state?.own === true;
  }

  hold(): void {
    this.#shown = undefined;
  }

  /** Writes from the next change on. */
  follow(): void {
    this.#shown = this.#state();
    this.#behind = false;
  }

  refresh(): void {
    this.#shown = this.#state();
    this.#behind = true;
    if (!this.#busy) void this.#catchUp();
  }

  #state(): unknown[] {
    const { info, frame, playing, view } = this.#session.state;
    return [info, frame?.step, playing, view.tab, view.beat, view.side, view.lesson, view.linked];
  }

  async #catchUp(): Promise<void> {
    this.#busy = true;
    while (this.#behind && this.#shown) {
      this.#behind = false;
      // It fails if the run has just been replaced, and the new one is then written; or where history is forbidden.
      await this.#write().catch(() => undefined);
      await new Promise((done) => setTimeout(done, interval[this.#session.state.playing ? "playing" : "paused"]));
    }
    this.#busy = false;
  }

  async #write(): Promise<void> {
    const before = location.hash;
    const { linkOf, writeLink } = await import("../../features/share/write-link.ts");
    const { id: lesson, stop } = this.#session.view.lesson ?? {};
    const link = lesson ? { options: {}, lesson, stop } : await linkOf(this.#session);
    const fragment = link && (await writeLink(link));
    // A link that was pasted in the meantime stays.
    if (!this.#shown || location.hash !== before) return;
    const address = new URL(location.href);
    address.hash = fragment ?? "";
    history.replaceState({ own: this.#isOwn() }, "", address);
  }
}
