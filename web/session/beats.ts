// A step is told in four beats: Predict, Compare, Update, Predict again. One frame from the engine holds all four, so
// moving between them only changes the view. This file has the buttons' ways of moving through beats and steps.
import type { Move } from "./frame.ts";
import type { SessionState } from "./state.ts";
import type { Store } from "./store.ts";
import type { Beat, ViewChanges } from "./view-state.ts";

/** How a move comes onto the screen. */
export interface Arrival {
  /** The beat to rest on; without one, the present beat. */
  beat?: Beat;
  /** Goes through the earlier beats first, staying this many milliseconds on each. */
  pace?: number;
  motion?: boolean;
}

/** As much of a session as the beats need. */
type Session = Store<SessionState> & {
  move(move: Move, arrival?: Arrival): Promise<boolean>;
  show(changes: ViewChanges, alongside?: Partial<SessionState>): void;
  player: { pause(): void };
};

/** Step stays this many milliseconds on each of the first three beats. */
const stepPace = 260;

/** Whether a lesson or the quiz is waiting for a prediction that the story and the plot of answers would give away. */
export function isCovered({ view, info }: SessionState): boolean {
  // The choice of Practice outlasts a change to a task that has none.
  const asks = info?.kind.views.some((each) => each === "quiz" || each === "viterbi-practice") ?? true;
  return (view.tab === "practice" && asks) || !!view.lesson?.hide?.some((part) => part !== "curves");
}

/** The beat that the figures show. Where the story is not told, they keep to the weights before the step. */
export function beatOf(state: SessionState): Beat {
  const { telling, passing, view, frame } = state;
  const beat = telling && !isCovered(state) ? (passing ?? view.beat) : 3;
  // Before the first step there is no update to show.
  return beat > 2 && !frame?.trace ? 2 : beat;
}

export class Beats {
  readonly #session: Session;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Presses of Next and Page Up take turns, since each depends on where the last one ends. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(session: Session) {
    this.#session = session;
    session.subscribe((changes) => {
      if (!("passing" in changes)) return;
      clearTimeout(this.#timer);
      const { passing, pace } = session.state;
      if (!passing) return;
      this.#timer = setTimeout(() => session.set({ passing: passing < 3 ? after(passing) : undefined }), pace);
    });
  }

  go(beat: Beat): void {
    this.#session.player.pause();
    this.#session.show({ beat }, { passing: undefined, motion: true });
  }

  /** Takes the next step at once, and runs through its beats. */
  step(): Promise<boolean> {
    return this.move({ to: "step", count: 1 }, { beat: 4, pace: stepPace, motion: true });
  }

  /** One beat on, and after the fourth to the next step. */
  next(): void {
    this.#inTurn((beat) => {
      if (!beat) return this.step();
      if (beat < 4 && this.#session.state.frame?.trace) return this.go(after(beat));
      return this.move({ to: "step", count: 1 }, { beat: 1, motion: true });
    });
  }

  /** One beat back, and before the first to the end of the last step. */
  previous(): void {
    this.#inTurn((beat) => {
      const step = this.#session.state.frame?.step ?? 0;
      if (beat && beat > 1 && step > 0) return this.go((beat - 1) as Beat);
      return this.move({ to: "back", count: 1 }, beat && step > 1 ? { beat: 4 } : {});
    });
  }

  back(): void {
    void this.move({ to: "back", count: 1 });
  }

  /** Rests on the beat that shows the mistake. */
  nextMistake(): void {
    void this.move({ to: "mistake" }, { beat: 2, motion: true });
  }

  /** A move that the user asked for, which stops Play. */
  move(move: Move, arrival?: Arrival): Promise<boolean> {
    this.#session.player.pause();
    const done = this.#session.move(move, arrival);
    this.#turn = Promise.all([this.#turn, done]);
    return done;
  }

  /** Resolves when every press so far has had its turn. */
  caughtUp(): Promise<unknown> {
    return this.#turn;
  }

  /** `act` gets no beat where the story is not on the screen, and then moves by whole steps. */
  #inTurn(act: (beat: Beat | undefined) => unknown): void {
    this.#session.player.pause();
    this.#turn = this.#turn.then(() => {
      const { state } = this.#session;
      return act(state.telling && !isCovered(state) ? beatOf(state) : undefined);
    });
  }
}

const after = (beat: Beat): Beat => (beat + 1) as Beat;
