// Stops Play and Train at the end of the first epoch without mistakes, for a user who has asked for that.

import type { rpc } from "../../engine/protocol.ts";
import { whole } from "../../kit/ui/format.ts";
import { train } from "../../session/actions.ts";
import type { Session } from "../../session/session.ts";
import { jumpStrings as strings } from "../../strings/controls.ts";

export class CleanStop {
  readonly #session: Session;
  /** Stops watching the session. */
  readonly release: () => void;
  /** The last step that Play was seen at. */
  #seen: number;

  constructor(session: Session) {
    this.#session = session;
    this.#seen = session.state.frame?.step ?? 0;
    this.release = session.subscribe(() => this.#watch());
  }

  /** Trains for up to that many epochs. */
  async train(epochs: number): Promise<void> {
    const session = this.#session;
    session.player.pause();
    const outcome = await this.#seek(() => {
      const from = session.state.frame?.step ?? 0;
      return { from, to: from + epochs * (session.state.info?.examples ?? 0) };
    });
    if (!outcome) return this.#redraw();
    // No more epochs: this draws the run and reports its scores.
    await train(session, 0);
    session.set({
      notice: `${outcome.found ? strings.stopped(whole(outcome.epoch)) : strings.none} ${session.state.notice ?? ""}`,
    });
  }

  /** Whenever Play has passed the end of an epoch, asks the engine about that epoch. */
  #watch(): void {
    const { frame, info, playing } = this.#session.state;
    const [from, to] = [this.#seen, frame?.step ?? 0];
    this.#seen = to;
    if (playing && info && Math.floor(to / info.examples) > Math.floor(from / info.examples))
      void this.#check(from, to);
  }

  async #check(from: number, to: number): Promise<void> {
    const session = this.#session;
    const outcome = await this.#seek(() => ({ from, to }));
    if (!outcome) return this.#redraw();
    if (!outcome.found) return;
    // Play may have asked for more steps already, so this goes back to the very step.
    if (await session.move({ to: "seek", step: outcome.step }))
      session.set({ notice: strings.stopped(whole(outcome.epoch)) });
  }

  async #seek(range: () => { from: number; to: number }): Promise<rpc.CleanResult | undefined> {
    const session = this.#session;
    let outcome: rpc.CleanResult | undefined;
    await session.act(async (options) => {
      outcome = await session.state.run?.call("seekClean", range(), options);
      if (outcome?.found) session.player.pause();
    });
    return outcome;
  }

  /** A search that was cancelled or failed has still moved the run. */
  async #redraw(): Promise<void> {
    const { error } = this.#session.state;
    await this.#session.move({ to: "step", count: 0 });
    this.#session.set({ error });
  }
}
