import type { ReactiveController } from "lit";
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
    if (this.#waiting || !this.#question()) return;
    this.#waiting = true;
    // As an action it sees the run at rest, and the curves give way to it.
    void this.#host.session
      .act(() => this.#ask())
      .then(() => {
        this.#waiting = false;
        this.#host.requestUpdate();
      });
  }

  /** What there is to ask now, unless it has been asked already. */
  #question(): { frame: Frame; params: object } | undefined {
    const { frame } = this.#host.session.state;
    const params = this.#params();
    if (!frame || !params || !this.#host.isConnected) return undefined;
    return this.#asked?.frame === frame && this.#asked.params === JSON.stringify(params)
      ? undefined
      : { frame, params };
  }

  async #ask(): Promise<void> {
    const question = this.#question();
    if (!question) return;
    const { frame, params } = question;
    const { run, info } = this.#host.session.state;
    this.#asked = { frame, params: JSON.stringify(params) };
    const value = await run?.call<T>(this.#method, params);
    if (value) this.#answer = { frame, value, task: info?.options.task };
  }
}
