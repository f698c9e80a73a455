import { whole } from "../kit/ui/format.ts";
import { statusStrings } from "../strings/status.ts";
import type { Arrival } from "./beats.ts";
import type { Move } from "./frame.ts";
import type { SessionState } from "./state.ts";
import type { Store } from "./store.ts";

/** As much of a session as Play needs. */
type Session = Store<SessionState> & { move(move: Move, arrival: Arrival): Promise<boolean> };

/** Play's speeds, in steps a second. */
export const speeds: readonly number[] = [0.5, 1, 2, 5, 20, 60, 600];

/** After a stall, Play catches up by no more than this many seconds. */
const longestCatchUp = 0.1;

/** Up to these speeds there is time to run through each step's beats, and time for the dots to slide. */
const fastest = { beats: 1, motion: 2 };

function arrivalAt(speed: number): Arrival {
  return { beat: 4, pace: speed <= fastest.beats ? 160 / speed : undefined, motion: speed <= fastest.motion };
}

/** Steps a session on animation frames, never asking for a frame before the last is drawn. */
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
      const { playing, speed, frame, info } = this.#session.state;
      if (!playing) return;
      this.#request = requestAnimationFrame(tick);
      owed = Math.min(owed + ((now - (last ?? now)) / 1000) * speed, 1 + speed * longestCatchUp);
      last = now;
      if (waiting || owed < 1) return;
      // Play stops where the planned epochs end. Pressed again there, it goes on.
      const left = (info?.options.epochs ?? 0) * (info?.examples ?? 0) - (frame?.step ?? 0);
      const count = Math.min(Math.floor(owed), left > 0 ? left : owed);
      owed -= count;
      waiting = true;
      void this.#session.move({ to: "step", count }, arrivalAt(speed)).then((moved) => {
        waiting = false;
        if (!moved || count !== left) return;
        this.pause();
        this.#session.set({ notice: statusStrings.planned(whole(info?.options.epochs ?? 0)) });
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
