import type { EngineRun } from "../../engine/engine.ts";
import type { Answer, Params, RunMethod } from "../../engine/methods.ts";
import { Query, sameKey } from "../../session/query.ts";
import type { View } from "../../session/view.ts";

/** A call to make on the session's run. */
export interface Question<M extends RunMethod> {
  method: M;
  params: Params<M>;
  /** The answer does not depend on the step, so it is kept for as long as the run. */
  lasting?: boolean;
}

/** The latest answer of each method. */
const answers = new WeakMap<EngineRun, Map<string, { key: unknown[]; value: unknown }>>();

/** A query whose answers outlive a visit to another mode or tab, since a race takes seconds. */
export class FigureQuery extends Query<void> {
  readonly #view: View;

  constructor(view: View) {
    super(view);
    this.#view = view;
  }

  /** Returns the method's latest answer on this run, and asks again if that is out of date. */
  figure<M extends RunMethod>({ method, params, lasting }: Question<M>): Answer<M> | undefined {
    const { run, frame } = this.#view.session.state;
    if (!run) return undefined;
    const key = [run, method, JSON.stringify(params), lasting ? undefined : frame];
    const kept = answers.get(run) ?? new Map();
    answers.set(run, kept);
    if (sameKey(kept.get(method)?.key, key)) this.rest();
    else
      this.ask(key, async (control) => void kept.set(method, { key, value: await run.call(method, params, control) }));
    return this.state === "failed" ? undefined : kept.get(method)?.value;
  }
}
