// Gives a quiz the page's moving keys, which would otherwise train and throw a half-typed answer away.

import type { ReactiveController } from "lit";
import type { View } from "../../session/view.ts";

export class QuizClicker implements ReactiveController {
  readonly #host: View;
  readonly #moves: { next?: () => void; step?: () => void } = {};
  readonly #next: () => void;

  /** `next` reveals the answer, or goes on from one that is settled. */
  constructor(host: View, next: () => void) {
    this.#host = host;
    this.#next = next;
    host.addController(this);
  }

  /** A student who presses Page Down means to scroll, and not to see the answer. */
  hostUpdated(): void {
    const { session, isConnected } = this.#host;
    this.#moves.next = this.#moves.step = session.view.presenter?.presenting ? this.#next : undefined;
    if (isConnected) session.stepper = this.#moves;
  }

  hostDisconnected(): void {
    if (this.#host.session.stepper === this.#moves) this.#host.session.stepper = undefined;
  }
}
