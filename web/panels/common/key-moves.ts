// Gives a view the page's moving keys for as long as it is on the screen.

import type { ReactiveController } from "lit";
import type { Stepper } from "../../session/session.ts";
import type { View } from "../../session/view.ts";

type Moves = Partial<Stepper> | undefined;

export class KeyMoves implements ReactiveController {
  readonly #host: View;
  readonly #current: () => Moves;
  #offered: Moves;

  /** `current` is asked after each drawing. Where it gives undefined, the keys go back to the run. */
  constructor(host: View, current: () => Moves) {
    this.#host = host;
    this.#current = current;
    host.addController(this);
  }

  hostUpdated(): void {
    if (!this.#host.isConnected) return;
    this.#offered = this.#current();
    this.#host.session.stepper = this.#offered;
  }

  hostDisconnected(): void {
    if (this.#host.session.stepper === this.#offered) this.#host.session.stepper = undefined;
  }
}
