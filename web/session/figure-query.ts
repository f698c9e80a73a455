// A Query for one engine method, whose latest answer the session keeps. A race takes seconds, and should not be run
// again after a look at another tab.

import type { Answer, Params, RunMethod } from "../engine/methods.ts";
import { Query, sameKey } from "./query.ts";
import type { View } from "./view.ts";

/** A call to make on the session's run. */
export interface Question<M extends RunMethod> {
  method: M;
  params: Params<M>;
  /** The answer does not depend on the step, so it is kept for as long as the run. */
  lasting?: boolean;
}

export class FigureQuery extends Query<void> {
  readonly #view: View;

  constructor(view: View) {
    super(view);
    this.#view = view;
  }

  /** Returns the method's latest answer on this run, and asks again if that is out of date. */
  figure<M extends RunMethod>({ method, params, lasting }: Question<M>): Answer<M> | undefined {
    const { run, frame, slowAnswers } = this.#view.session.state;
    if (!run) return undefined;
    const key = [run, method, JSON.stringify(params), lasting ? undefined : frame];
    // The cache is typed by method, which TypeScript cannot follow through a generic key.
    const kept = slowAnswers as Partial<Record<M, { key: unknown[]; value: Answer<M> }>>;
    if (sameKey(kept[method]?.key, key)) this.rest();
    else {
      this.ask(key, async (control) => {
        kept[method] = { key, value: await run.call(method, params, control) };
      });
    }
    return this.state === "failed" ? undefined : kept[method]?.value;
  }
}
