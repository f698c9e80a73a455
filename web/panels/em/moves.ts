// The ways to move through EM. The engine works out any iteration that it is asked for, so a move only changes the view.

import type { ReactiveController } from "lit";
import { modes } from "../../session/choices.ts";
import type { Stepper } from "../../session/session.ts";
import type { View } from "../../session/view.ts";
import { type EmChoices, mostIterations } from "../../session/view-state.ts";

/** The curve and Play go this many iterations ahead, and as many again once those are done. */
const stretch = 30;
/** Play stays this many milliseconds on each iteration. */
const pace = 200;

export const plannedAt = (iteration: number): number =>
  Math.min(mostIterations, Math.ceil(iteration / stretch) * stretch);

/** While its tab is open, it also has the page's keys. */
export class Moves implements ReactiveController, Stepper {
  readonly #host: View;
  readonly #drawn: () => boolean;
  #timer: ReturnType<typeof setInterval> | undefined;

  /** Play waits until the chosen iteration is `drawn`. */
  constructor(host: View, drawn: () => boolean) {
    this.#host = host;
    this.#drawn = drawn;
    host.addController(this);
  }

  hostConnected(): void {
    this.#host.session.stepper = this;
  }

  hostDisconnected(): void {
    this.pause();
    if (this.#host.session.stepper === this) this.#host.session.stepper = undefined;
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  get #at(): EmChoices {
    return this.#host.session.view.em;
  }

  /** A choice that the user made, which stops Play. */
  go(changes: Partial<EmChoices>): void {
    const { iteration = 1 } = changes;
    this.pause();
    if (iteration >= 1 && iteration <= mostIterations) this.#host.session.show({ em: changes });
  }

  next(): void {
    const mode = modes.em[modes.em.indexOf(this.#at.mode) + 1];
    this.go(mode ? { mode } : { mode: "marginals", iteration: this.#at.iteration + 1 });
  }

  previous(): void {
    const mode = modes.em[modes.em.indexOf(this.#at.mode) - 1];
    this.go(mode ? { mode } : { mode: "likelihood", iteration: this.#at.iteration - 1 });
  }

  /** To the end of this iteration, or from there to the end of the next. */
  #onward(): Pick<EmChoices, "mode" | "iteration"> {
    const { mode, iteration } = this.#at;
    return { mode: "likelihood", iteration: Math.min(mostIterations, iteration + (mode === "likelihood" ? 1 : 0)) };
  }

  step(): void {
    this.go(this.#onward());
  }

  back(): void {
    if (this.#at.iteration > 1) this.go({ iteration: this.#at.iteration - 1 });
    else this.reset();
  }

  reset(): void {
    this.go({ iteration: 1, mode: "marginals" });
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.#play();
  }

  #play(): void {
    const tick = (): void => {
      if (!this.#drawn()) return;
      const em = this.#onward();
      this.#host.session.show({ em });
      if (em.iteration === plannedAt(em.iteration)) this.pause();
    };
    this.#timer = setInterval(tick, pace);
    this.#host.requestUpdate();
    tick();
  }

  pause(): void {
    if (!this.playing) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#host.requestUpdate();
  }
}
