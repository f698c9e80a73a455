// Plays one recorded run. It answers a call only with exactly what the engine would, and notes each answer, so that
// the engine can later be brought to the same state and checked against them.

import type { Reply, Request } from "./messages.ts";
import type { lab, rpc, step } from "./protocol.ts";
import { answerAmong, type Moment, type RecordedRun, same, spanAt } from "./recording.ts";

export class Playback {
  readonly info: rpc.RunInfo;
  /** Each call that has been answered, in order. */
  readonly journal: [request: Request, answer: unknown][] = [];
  #tapes: Tape[];

  /** Figures on one page may have recorded the same run at other steps, or for other views. */
  constructor(runs: [RecordedRun, ...RecordedRun[]]) {
    this.info = runs[0].info;
    this.#tapes = runs.map((run) => new Tape(run));
  }

  /** Undefined if the recordings lack the answer, and the run then stays where it is. */
  answer(request: Request): Reply | undefined {
    const replies = this.#tapes.map((tape) => tape.answer(request));
    const reply = replies.find(Boolean);
    if (!reply) return undefined;
    // A recording that could not follow a move is left behind.
    this.#tapes = this.#tapes.filter((tape) => same(tape.recipe, reply.recipe));
    this.journal.push([request, reply.result]);
    return structuredClone(reply);
  }
}

/** A place in one recording. */
class Tape {
  readonly #run: RecordedRun;
  /** Undefined for a new run, which is at step 0. */
  #at: Moment | undefined;
  /** Curves reach as far as the run has ever been. */
  #furthest = 0;
  #awaitsEdits: boolean;

  constructor(run: RecordedRun) {
    this.#run = run;
    this.#awaitsEdits = run.restore !== undefined;
  }

  get recipe(): lab.Recipe | undefined {
    if (!this.#at) return undefined;
    const { hash: _hash, ...recipe } = this.#at.link;
    return recipe;
  }

  answer({ method, params }: Request): Reply | undefined {
    const result = this.#result(method, JSON.parse(params));
    return result && this.#at ? { result, recipe: this.recipe } : undefined;
  }

  #result(method: string, params: Record<string, unknown>): unknown {
    const { restore, moments } = this.#run;
    if (restore && this.#awaitsEdits) {
      const info = answerAmong([restore], method, params);
      if (info) [this.#at, this.#awaitsEdits] = [moments[0], false];
      return info;
    }
    if (method === "view") return this.#view(params as Partial<rpc.ViewParams>);
    if (method === "link") return this.#at?.link;
    if (method === "curves") {
      const { end } = moments.find(({ step }) => step === this.#furthest)?.curves ?? {};
      return this.#at?.curves.end === end ? this.#at?.curves : undefined;
    }
    return answerAmong(this.#at?.calls ?? [], method, params);
  }

  #view({ move, viewport }: Partial<rpc.ViewParams>): rpc.ViewResult | undefined {
    const destination = this.#destination(move ?? {});
    const moment = this.#run.moments.find(({ step }) => step === destination);
    const frame = moment && viewport && cut(moment, viewport);
    if (frame) [this.#at, this.#furthest] = [moment, Math.max(this.#furthest, frame.step)];
    return frame;
  }

  #destination({ to, count = 0, step = 0 }: Partial<rpc.ViewMove>): number | undefined {
    const present = this.#at?.step ?? 0;
    if (!to) return present;
    if (to === "step") return present + count;
    if (to === "back") return Math.max(0, present - count);
    if (to === "seek") return step;
    return to === "opening" && !step && !this.#at ? this.#run.opening : undefined;
  }
}

/** The frame for a viewport, put together from a moment's parts. */
function cut(moment: Moment, viewport: step.Viewport): rpc.ViewResult | undefined {
  const { answers, changes, ...frame } = moment.frame;
  const { tokenFrom, search, labelFrom, averaged } = viewport;
  if (typeof tokenFrom === "number" || labelFrom) return undefined;
  if (averaged !== moment.averaged || search !== (moment.search ?? "")) return undefined;
  const trellises = spanAt(moment.trellises, viewport.tokenCount);
  const weights = spanAt(moment.weights, viewport.labelCount)?.weights;
  const emission = weights && rowsOf(weights.emission, weights.rowTotal, viewport.rowFrom, viewport.rowCount);
  const changed = rowsOf(changes.rows, changes.total, viewport.changeFrom, viewport.changeCount);
  // Tables have no example, and so no answers to list.
  const listed = viewport.answers && frame.trainable;
  if (!trellises || !weights || !emission || !changed || (listed && !answers)) return undefined;
  const shown = [...emission.rows, ...weights.transition].flatMap(({ values }) => values);
  const largest = shown.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return {
    ...frame,
    ...trellises,
    ...(listed && { answers }),
    weights: { ...weights, emission: emission.rows, rowFrom: emission.from, largest },
    changes: { ...changes, ...changed },
  };
}

/** The engine's window on a table of `total` rows, if it lies within the `top` ones that were recorded. */
function rowsOf<T>(top: T[], total: number, wanted: number, room: number): { from: number; rows: T[] } | undefined {
  const count = Math.min(Math.max(room, 1), total);
  const from = Math.min(Math.max(wanted, 0), total - count);
  return from + count <= top.length ? { from, rows: top.slice(from, from + count) } : undefined;
}
