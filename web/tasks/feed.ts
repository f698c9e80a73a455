import type { ReactiveController } from "lit";
import { messageOf } from "../engine/errors.ts";
import type { Frame } from "../session/frame.ts";
import type { View } from "../ui/view.ts";

/** An answer of the engine, and the frame that it goes with. */
export interface Answer<T> {
  frame: Frame;
  value: T;
}

/** Calls an engine method again whenever the frame or the parameters change, one call at a time. */
export class Feed<T extends object> implements ReactiveController {
  readonly #host: View;
  readonly #method: string;
  readonly #params: () => object | undefined;
  #asked: { frame: Frame; params: string } | undefined;
  #answer: (Answer<T> & { task: string | undefined }) | undefined;
  #waiting = false;

  /** Nothing is asked while `params` gives undefined. */
  constructor(host: View, method: string, params: () => object | undefined = () => ({})) {
    this.#host = host;
    this.#method = method;
    this.#params = params;
    host.addController(this);
  }

  /** The latest answer for the present task. It stays while the next is on its way, so nothing flickers. */
  get answer(): Answer<T> | undefined {
    return this.#answer?.task === this.#host.session.state.info?.options.task ? this.#answer : undefined;
  }

  hostUpdate(): void {
    const { frame } = this.#host.session.state;
    const params = this.#params();
    if (this.#waiting || !frame || !params || !this.#host.isConnected) return;
    const text = JSON.stringify(params);
    if (this.#asked?.frame === frame && this.#asked.params === text) return;
    this.#asked = { frame, params: text };
    void this.#ask(frame, params);
  }

  async #ask(frame: Frame, params: object): Promise<void> {
    const { session } = this.#host;
    const { run, info } = session.state;
    this.#waiting = true;
    try {
      const value = await run?.call<T>(this.#method, params);
      // The run may have moved first. Its new frame then asks again.
      const late = value && "step" in value && value.step !== frame.step;
      if (value && !late) this.#answer = { frame, value, task: info?.options.task };
    } catch (error) {
      if (run === session.state.run && this.#host.isConnected) session.set({ error: messageOf(error) });
    }
    this.#waiting = false;
    this.#host.requestUpdate();
  }
}
