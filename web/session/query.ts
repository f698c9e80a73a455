// One of two ways for a view to get numbers from the engine. A Query is for work that may be long, so it has progress
// and Cancel. For quick answers that belong with the step on the screen, see feed.ts.

import type { ReactiveController } from "lit";
import type { CallOptions } from "../engine/engine.ts";
import { messageOf } from "../engine/errors.ts";
import type { Progress } from "../engine/public.ts";
import type { View } from "./view.ts";

/** Work that is quicker than this many milliseconds shows no progress, and is never interrupted. */
const patience = 300;

interface Question<T> {
  key: readonly unknown[];
  fetch: (control: CallOptions) => Promise<T | undefined> | undefined;
}

export const sameKey = (a: readonly unknown[] | undefined, b: readonly unknown[]): boolean =>
  a?.length === b.length && a.every((item, i) => item === b[i]);

/**
 * Keeps a view's answer up to date. Slow work is dropped for a newer question. It also stops when the user moves the
 * run, and starts again once the session is idle.
 */
export class Query<T> implements ReactiveController {
  /** The latest answer, which is to an earlier question while `state` is set. */
  value: T | undefined;
  state: "working" | "slow" | "waiting" | "cancelled" | "failed" | undefined;
  progress: Partial<Progress> = {};
  error = "";
  readonly #host: View;
  #question: Question<T> | undefined;
  #call: AbortController | undefined;

  constructor(host: View) {
    this.#host = host;
    host.addController(this);
  }

  get busy(): boolean {
    return this.state === "working" || this.state === "slow" || this.state === "waiting";
  }

  hostDisconnected(): void {
    this.restart();
  }

  /** Asks, unless every item of the key is as it was last time. */
  ask(key: Question<T>["key"], fetch: Question<T>["fetch"]): void {
    if (sameKey(this.#question?.key, key) || !this.#host.isConnected) return;
    this.#question = { key, fetch };
    if (this.state !== "working" && this.state !== "waiting") void this.#answer(this.#question);
  }

  /** Drops the question, so that the next one counts as new. */
  rest(): void {
    this.#stop(undefined);
    this.#question = undefined;
  }

  restart(): void {
    this.rest();
    this.#host.requestUpdate();
  }

  cancel(): void {
    this.#stop("cancelled");
    this.#host.requestUpdate();
  }

  #stop(state: Query<T>["state"]): void {
    this.#call?.abort();
    this.#call = undefined;
    this.state = state;
  }

  async #answer(question: Question<T>): Promise<void> {
    this.#stop("working");
    const call = new AbortController();
    [this.#call, this.progress] = [call, {}];
    const timer = setTimeout(() => this.#call === call && this.#slowDown(question), patience);
    const onProgress = (progress: Progress): void => {
      if (this.#call === call && this.state === "slow") this.#advance(progress);
    };
    let value: T | undefined;
    let error = "";
    try {
      value = await question.fetch({ signal: call.signal, onProgress });
    } catch (cause) {
      error = messageOf(cause);
    }
    clearTimeout(timer);
    if (this.#call !== call) return;
    const newer = this.#question !== question && this.#question;
    if (!(error && newer)) [this.value, this.error] = [value, error];
    [this.#call, this.state] = [undefined, error ? "failed" : undefined];
    if (newer) void this.#answer(newer);
    this.#host.requestUpdate();
  }

  #slowDown(question: Question<T>): void {
    if (this.#question && this.#question !== question) void this.#answer(this.#question);
    else this.state = "slow";
    this.#host.requestUpdate();
  }

  #advance(progress: Progress): void {
    this.progress = progress;
    // Waiting for the download holds no action up.
    if (this.#host.session.pending > 0 && progress.phase !== "download") {
      this.#stop("waiting");
      this.#resumeWhenIdle();
    }
    this.#host.requestUpdate();
  }

  #resumeWhenIdle(): void {
    setTimeout(() => {
      const { session } = this.#host;
      if (this.state !== "waiting") return;
      if (session.pending > 0 || session.state.playing) this.#resumeWhenIdle();
      else this.restart();
    }, patience);
  }
}
