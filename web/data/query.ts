import type { ReactiveController } from "lit";
import type { CallOptions, Progress } from "../engine/engine.ts";
import { messageOf } from "../engine/errors.ts";
import type { View } from "../ui/view.ts";

/** A question that gave way is asked again after this many milliseconds. */
const pause = 300;
/** An answer that comes within this many slices of the engine's time need not give way. */
const quickSlices = 2;

interface Question<T> {
  key: unknown[];
  fetch: (control: CallOptions) => Promise<T | undefined> | undefined;
}

/** Keeps a view's answer from the engine up to date. A long question gives way to actions, and to newer questions. */
export class Query<T> implements ReactiveController {
  /** The latest answer, which may be to an earlier question while `waiting`. */
  value: T | undefined;
  error = "";
  progress: Progress | undefined;
  waiting = false;
  cancelled = false;
  readonly #host: View;
  #question: Question<T> | undefined;
  #abort = new AbortController();

  constructor(host: View) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.forget();
  }

  /** Asks, unless every item of the key is as it was last time. */
  ask(key: unknown[], fetch: Question<T>["fetch"]): void {
    if (this.#question?.key.every((item, i) => item === key[i])) return;
    this.#question = { key, fetch };
    this.cancelled = false;
    if (!this.waiting) void this.#answer();
  }

  cancel(): void {
    this.cancelled = true;
    this.#abort.abort();
    this.#host.requestUpdate();
  }

  /** Makes the next question count as new. */
  forget(): void {
    this.#question = undefined;
    this.#abort.abort();
    this.#host.requestUpdate();
  }

  async #answer(): Promise<void> {
    this.waiting = true;
    let answered: Question<T> | undefined;
    while (this.#question && this.#question !== answered && !this.cancelled) {
      const question = this.#question;
      if (await this.#attempt(question)) answered = question;
      else if (!this.cancelled) await new Promise((resolve) => setTimeout(resolve, pause));
      this.#host.requestUpdate();
    }
    this.waiting = false;
    this.progress = undefined;
  }

  /** Resolves to false if it was interrupted. */
  async #attempt(question: Question<T>): Promise<boolean> {
    const abort = new AbortController();
    this.#abort = abort;
    let slices = 0;
    const onProgress = (progress: Progress): void => {
      if (++slices <= quickSlices) return;
      if (question !== this.#question || this.#host.session.pending > 0) abort.abort();
      this.progress = progress;
      this.#host.requestUpdate();
    };
    try {
      this.value = await question.fetch({ signal: abort.signal, onProgress });
      this.error = "";
    } catch (error) {
      if (abort.signal.aborted) return false;
      if (question === this.#question) [this.value, this.error] = [undefined, messageOf(error)];
    }
    return true;
  }
}
