// One of two ways for a view to get numbers from the engine. A Feed is for quick answers that belong with the step on
// the screen. For work that may be long, see query.ts.

import type { ReactiveController } from "lit";
import type { CallOptions } from "../engine/engine.ts";
import { messageOf } from "../engine/errors.ts";
import type { Answer, Params, RunMethod } from "../engine/methods.ts";
import type { Frame } from "./frame.ts";
import type { SessionState } from "./state.ts";
import type { View } from "./view.ts";

/** An answer of the engine, with what was asked and the state of the run that it goes with. */
export interface Fed<M extends RunMethod> {
  frame: Frame;
  info: SessionState["info"];
  params: Params<M>;
  value: Answer<M>;
}

/**
 * Calls a quick engine method again whenever the frame or the parameters change. The call waits its turn among
 * the session's actions, so the run cannot move under it.
 */
export class Feed<M extends RunMethod> implements ReactiveController {
  /** Why there is no answer, in a feed that keeps its errors. */
  error = "";
  readonly #host: View;
  readonly #method: M;
  readonly #params: () => Params<M> | undefined;
  readonly #keepsErrors: boolean;
  #asked: { frame: Frame; params: string } | undefined;
  #answer: Fed<M> | undefined;
  #waiting = false;

  /** Nothing is asked while `params` gives undefined. An error that is not kept goes to the session's alert. */
  constructor(host: View, method: M, params: () => Params<M> | undefined, { keepsErrors = false } = {}) {
    this.#host = host;
    this.#method = method;
    this.#params = params;
    this.#keepsErrors = keepsErrors;
    host.addController(this);
  }

  /** The latest answer for the present task. It stays while the next is on its way, so nothing flickers. */
  get answer(): Fed<M> | undefined {
    return this.#answer?.info?.options.task === this.#host.session.state.info?.options.task ? this.#answer : undefined;
  }

  hostUpdate(): void {
    if (this.#waiting || !this.#question()) return;
    this.#waiting = true;
    void this.#host.session
      .act((control) => this.#ask(control))
      .then(() => {
        this.#waiting = false;
        this.#host.requestUpdate();
      });
  }

  /** What there is to ask now, unless it has been asked already. */
  #question(): { frame: Frame; params: Params<M> } | undefined {
    const { frame } = this.#host.session.state;
    const params = this.#params();
    if (!frame || !params || !this.#host.isConnected) return undefined;
    return this.#asked?.frame === frame && this.#asked.params === JSON.stringify(params)
      ? undefined
      : { frame, params };
  }

  async #ask(control: CallOptions): Promise<void> {
    const question = this.#question();
    if (!question) return;
    const { frame, params } = question;
    const { run, info } = this.#host.session.state;
    this.#asked = { frame, params: JSON.stringify(params) };
    try {
      const value = await run?.call(this.#method, params, control);
      if (value) [this.#answer, this.error] = [{ frame, info, params, value }, ""];
    } catch (error) {
      // A wait for the engine was cancelled. Once that has come, the answer is quick.
      if (control.signal?.aborted) void run?.takeover?.then(() => this.#askAgain());
      if (!this.#keepsErrors || control.signal?.aborted) throw error;
      [this.#answer, this.error] = [undefined, messageOf(error)];
    }
  }

  #askAgain(): void {
    this.#asked = undefined;
    this.#host.requestUpdate();
  }
}
