import type { EngineRun, Progress } from "../engine/engine.ts";
import { messageOf } from "../engine/errors.ts";
import type { View } from "../ui/view.ts";

/** A call to make on the session's run. */
export interface Question {
  method: string;
  params: object;
  /** The answer does not depend on the step, so it is kept for as long as the run. */
  lasting?: boolean;
}

interface Asked {
  run: EngineRun;
  method: string;
  key: string;
  moment: unknown;
}

/** Work that is quicker than this many milliseconds shows no progress, and does not give way. */
const patience = 400;
/** Play is there to be watched, so it slows down this much for a figure to keep up. */
const patienceInPlay = 1500;

/** The latest answer of each method. */
const answers = new WeakMap<EngineRun, Map<string, Asked & { value: unknown }>>();

const sameQuestion = (a: Asked | undefined, b: Asked): boolean =>
  a?.run === b.run && a.method === b.method && a.key === b.key;
const same = (a: Asked | undefined, b: Asked): boolean => sameQuestion(a, b) && a?.moment === b.moment;

/** Keeps a view's figure up to date. Long work gives way to any action, and starts again afterwards. */
export class Feed {
  /** Why the answer in hand, if there is one, is not the one wanted. */
  state: "working" | "slow" | "waiting" | "cancelled" | "failed" | undefined;
  progress: Partial<Progress> = {};
  error = "";
  readonly #view: View;
  #asked: Asked | undefined;
  #call: AbortController | undefined;

  constructor(view: View) {
    this.#view = view;
    view.addController({ hostDisconnected: () => this.restart() });
  }

  /** Returns the method's latest answer on this run, and asks again if that is out of date. */
  ask<T>({ method, params, lasting }: Question): T | undefined {
    const { run, frame } = this.#view.session.state;
    if (!run || !this.#view.isConnected) return undefined;
    const wanted = { run, method, key: JSON.stringify(params), moment: lasting ? undefined : frame };
    const answer = answers.get(run)?.get(method);
    if (!sameQuestion(this.#asked, wanted)) this.#stop(undefined);
    const busy = this.#call || this.state === "waiting";
    if (!busy && !same(answer, wanted) && !same(this.#asked, wanted)) void this.#fetch(wanted, params);
    return this.state === "failed" ? undefined : (answer?.value as T | undefined);
  }

  /** For a view that has nothing to ask. */
  rest(): void {
    this.#stop(undefined);
  }

  cancel(): void {
    const asked = this.#asked;
    this.#stop("cancelled");
    this.#asked = asked;
    this.#view.requestUpdate();
  }

  restart(): void {
    this.#stop(undefined);
    this.#view.requestUpdate();
  }

  #stop(state: Feed["state"]): void {
    this.#call?.abort();
    this.#call = this.#asked = undefined;
    this.state = state;
  }

  async #fetch(asked: Asked, params: object): Promise<void> {
    const call = new AbortController();
    [this.#asked, this.#call, this.state, this.progress] = [asked, call, "working", {}];
    const timer = setTimeout(
      () => {
        if (this.#call === call) this.state = "slow";
        this.#view.requestUpdate();
      },
      this.#view.session.state.playing ? patienceInPlay : patience,
    );
    const onProgress = (progress: Progress): void => {
      if (this.#call === call && this.state === "slow") this.#advance(progress);
    };
    let failure: string | undefined;
    try {
      const value = await asked.run.call(asked.method, params, { signal: call.signal, onProgress });
      answers.set(asked.run, (answers.get(asked.run) ?? new Map()).set(asked.method, { ...asked, value }));
    } catch (error) {
      failure = messageOf(error);
    }
    clearTimeout(timer);
    if (this.#call !== call) return;
    [this.#call, this.state, this.error] = [undefined, failure ? "failed" : undefined, failure ?? ""];
    this.#view.requestUpdate();
  }

  #advance(progress: Progress): void {
    this.progress = progress;
    if (this.#view.session.pending > 0) {
      this.#call?.abort();
      [this.#call, this.state] = [undefined, "waiting"];
      this.#resumeWhenIdle();
    }
    this.#view.requestUpdate();
  }

  #resumeWhenIdle(): void {
    setTimeout(() => {
      const { session } = this.#view;
      if (this.state !== "waiting") return;
      if (session.pending > 0 || session.state.playing) this.#resumeWhenIdle();
      else this.restart();
    }, patience);
  }
}
