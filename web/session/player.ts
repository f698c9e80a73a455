// Play. It steps a session on animation frames, and never asks for a step before the last one is drawn, so a slow run
// slows Play down and builds up no backlog.

import type { Move } from "./frame.ts";
import type { SessionState } from "./state.ts";
import type { Store } from "./store.ts";

/** As much of a session as Play needs. */
type Session = Store<SessionState> & { move(move: Move): Promise<boolean> };

/** Play's speeds, in steps a second. */
export const speeds: readonly number[] = [0.5, 1, 2, 5, 20, 60, 600];

/** After a stall, Play catches up by no more than this many seconds. */
const longestCatchUp = 0.1;

export class Player {
  readonly #session: Session;
  #request = 0;

  constructor(session: Session) {
    this.#session = session;
  }

  play(): void {
    if (this.#session.state.playing) return;
    this.#session.set({ playing: true });
    let owed = 1;
    let waiting = false;
    let last: number | undefined;
    const tick = (now: number): void => {
      const { playing, speed } = this.#session.state;
      if (!playing) return;
      this.#request = requestAnimationFrame(tick);
      owed = Math.min(owed + ((now - (last ?? now)) / 1000) * speed, 1 + speed * longestCatchUp);
      last = now;
      if (waiting || owed < 1) return;
      const count = Math.floor(owed);
      owed -= count;
      waiting = true;
      void this.#session.move({ to: "step", count }).then(() => {
        waiting = false;
      });
    };
    this.#request = requestAnimationFrame(tick);
  }

  pause(): void {
    if (!this.#session.state.playing) return;
    cancelAnimationFrame(this.#request);
    this.#session.set({ playing: false });
  }

  toggle(): void {
    if (this.#session.state.playing) this.pause();
    else this.play();
  }
}
