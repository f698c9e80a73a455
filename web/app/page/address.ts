// Keeps a link to the present run in the address bar, so that a copied address shows the same thing. It
// replaces the history's entry, so Back leaves the page and does not go through every step.

import { screenOf } from "../../session/screen.ts";
import type { Session } from "../../session/session.ts";
import type { ViewState } from "../../session/view-state.ts";

/** Milliseconds between writes. Safari refuses more than a hundred in half a minute. */
const interval = { paused: 350, playing: 1500 };

export class Address {
  /** The last few fragments of the present run. A reload may begin just before one is replaced. */
  recent: string[] = [];
  readonly #session: Session;
  /** The state that the address was last written for. Undefined while a link is being opened, when it must stay. */
  #shown: unknown[] | undefined;
  #screen: { view?: ViewState; text?: string } = {};
  #behind = false;
  #busy = false;

  constructor(session: Session) {
    this.#session = session;
    session.subscribe(() => {
      if (this.#shown && this.#state().some((value, i) => value !== this.#shown?.[i])) this.refresh();
    });
  }

  /** Whether the last change may not be in the address yet. */
  get behind(): boolean {
    return this.#busy;
  }

  hold(): void {
    this.#shown = undefined;
  }

  /** Takes the address as it is to be the present run's, and writes from the next change on. */
  follow(): void {
    this.recent = [location.hash];
    this.#shown = this.#state();
    this.#behind = false;
  }

  refresh(): void {
    this.#shown = this.#state();
    this.#behind = true;
    if (!this.#busy) void this.#catchUp();
  }

  #state(): unknown[] {
    const { info, frame, playing, view, source } = this.#session.state;
    if (view !== this.#screen.view)
      this.#screen = { view, text: JSON.stringify(screenOf(view, this.#session.shownTab)) };
    return [
      info,
      frame?.step,
      playing,
      source?.name,
      this.#screen.text,
      view.lesson,
      view.linked,
      view.presenter?.presenting,
    ];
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
    const { linkOf, mayFit, writeLink } = await import("../../features/share/write-link.ts");
    const { id: lesson, stop } = this.#session.view.lesson ?? {};
    // A lesson from a file is in this browser only.
    const onSite = lesson && !lesson.includes(":");
    const link = onSite ? { options: {}, lesson, stop } : mayFit(this.#session) && (await linkOf(this.#session));
    const present = this.#session.view.presenter?.presenting || undefined;
    const fragment = link ? await writeLink({ ...link, present }) : undefined;
    // A link that was pasted in the meantime stays.
    if (!this.#shown || location.hash !== before) return;
    const address = new URL(location.href);
    address.hash = fragment ?? "";
    history.replaceState(null, "", address);
    this.recent = [...this.recent.slice(-3), location.hash];
  }
}
