// Scrolls a panel's tables to the weights that a lesson's stop marks.

import type { ReactiveController } from "lit";
import { marksOf } from "../../session/cue.ts";
import type { View } from "../../session/view.ts";

export class RevealMarks implements ReactiveController {
  readonly #host: View;
  /** The marks and the room that were last scrolled for, so that the user can then scroll away. */
  #done: unknown[] = [];

  constructor(host: View) {
    this.#host = host;
  }

  hostUpdated(): void {
    const { session, renderRoot } = this.#host;
    const marks = marksOf(session.state);
    if (marks.weights.length === 0 || session.state.pointed) return;
    const now = [marks, session.state.frame, this.#host.clientHeight];
    if (now.every((value, i) => value === this.#done[i])) return;
    const scrolled = this.#done[0] === marks && this.#done[2] === now[2];
    this.#done = now;
    for (const box of renderRoot.querySelectorAll(".scroll")) {
      // A table that has been scrolled gets a new frame for its new rows.
      if (scrolled && box.scrollTop > 0) continue;
      const bottoms = [...box.querySelectorAll(".lit")].map((each) => each.getBoundingClientRect().bottom);
      const below = Math.max(...bottoms) - box.getBoundingClientRect().top - box.clientHeight;
      // Not scrollIntoView, which would also move the host's page.
      box.scrollTop = Math.ceil(Math.max(0, box.scrollTop + below));
    }
  }
}
