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
  /** Whether the last fetch ran to its end. */
  #whole = false;

  constructor(session: Session) {
    this.#session = session;
  }

  async refresh(): Promise<void> {
    const session = this.#session;
    const { run } = session.state;
    const giveWay = new AbortController();
    let slices = 0;
    const onProgress = (): void => {
      if (++slices > quickSlices && session.pending > 0) giveWay.abort();
    };
    this.#whole = false;
    try {
      const curves = await run?.call("curves", {}, { signal: giveWay.signal, onProgress });
      if (!run || run !== session.state.run) return;
      this.#whole = true;
      session.set({ curves });
      this.follow();
    } catch (error) {
      if (run !== session.state.run) return;
      if (giveWay.signal.aborted) this.#refreshAfter(session.state.playing ? interval : pause);
      else session.set({ error: messageOf(error) });
    }
  }

  /** Refreshes soon, if the step in view has not been measured. */
  follow(): void {
    if (this.#behind) this.#refreshAfter(interval);
  }

  get #behind(): boolean {
    const { frame, curves } = this.#session.state;
    if (!this.#whole || !frame || !curves) return !this.#whole;
    const { here, points } = curves;
    if (!here || here.step === frame.step) return false;
    // The last point may be there only because the run was.
    return here.step === points.at(-1)?.step || !points.some(({ step }) => step === frame.step);
  }

  #refreshAfter(delay: number): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      if (!this.#behind) return;
      // Play would leave a new figure behind at once, so only new points are worth a fetch.
      const { playing, frame, curves } = this.#session.state;
      if (playing && this.#whole && (frame?.step ?? 0) <= (curves?.end ?? 0)) this.#refreshAfter(interval);
      else void this.refresh();
    }, delay);
  }
}
