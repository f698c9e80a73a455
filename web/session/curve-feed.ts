// Keeps a session's learning curves up to date. Measuring them can be slow, so a long measurement stops for anything
// that the user asks for, and goes on afterwards.

import { messageOf } from "../engine/errors.ts";
import type { SessionState } from "./state.ts";
import type { Store } from "./store.ts";

/** As much of a session as the curves need. */
type Session = Store<SessionState> & { readonly pending: number };

/** Unless asked for, curves are fetched at most once in this many milliseconds. */
const interval = 400;
/** A fetch that stopped for an action goes on after this many milliseconds. */
const pause = 30;
/** A fetch that ends within this many reports of progress is quick, and is never stopped. */
const quickSlices = 2;

export class CurveFeed {
  readonly #session: Session;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #fetchedAtStep = 0;

  constructor(session: Session) {
    this.#session = session;
  }

  async refresh(): Promise<void> {
    const session = this.#session;
    const { run, frame } = session.state;
    const giveWay = new AbortController();
    let slices = 0;
    const onProgress = (): void => {
      if (++slices > quickSlices && session.pending > 0) giveWay.abort();
    };
    this.#fetchedAtStep = frame?.step ?? 0;
    try {
      const curves = await run?.call("curves", {}, { signal: giveWay.signal, onProgress });
      if (run && run === session.state.run) session.set({ curves });
    } catch (error) {
      if (run !== session.state.run) return;
      if (giveWay.signal.aborted) this.#refreshAfter(session.state.playing ? interval : pause);
      else session.set({ error: messageOf(error) });
    }
  }

  /** Refreshes soon, if the run has gone past the last point. */
  follow(): void {
    const { frame, curves } = this.#session.state;
    const known = Math.max(this.#fetchedAtStep, curves?.points.at(-1)?.step ?? 0);
    if ((frame?.step ?? 0) > known) this.#refreshAfter(interval);
  }

  #refreshAfter(delay: number): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      void this.refresh();
    }, delay);
  }
}
