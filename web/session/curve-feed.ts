import { messageOf } from "../engine/errors.ts";
import type { Curves } from "./frame.ts";
import type { Session } from "./session.ts";

/** While the run outgrows its curves, they are fetched at most once in this many milliseconds. */
const interval = 400;

/** Keeps a session's curves up to date, apart from its frames so that a step never waits for them. */
export class CurveFeed {
  readonly #session: Session;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #fetchedAtStep = 0;

  constructor(session: Session) {
    this.#session = session;
  }

  refresh(): void {
    const { run, frame } = this.#session.state;
    this.#fetchedAtStep = frame?.step ?? 0;
    const current = (): boolean => run === this.#session.state.run;
    run?.call<Curves>("curves").then(
      (curves) => current() && this.#session.set({ curves }),
      (error: unknown) => current() && this.#session.set({ error: messageOf(error) }),
    );
  }

  /** Refreshes soon, if the run has gone past the last point. */
  follow(): void {
    const { frame, curves } = this.#session.state;
    const known = Math.max(this.#fetchedAtStep, curves?.points.at(-1)?.step ?? 0);
    if (this.#timer || (frame?.step ?? 0) <= known) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.refresh();
    }, interval);
  }
}
