// The user steps through Viterbi or forward–backward one cell at a time. This file knows the order of the cells.

import type { decode } from "../../engine/protocol.ts";

/** The order in which a dynamic program fills its cells. */
export class Route {
  readonly #tokens: number;
  readonly #labels: number;
  readonly #passes: readonly decode.Pass[];

  constructor({ pointers, traced }: decode.Walk, tokens: number, labels: number) {
    this.#tokens = tokens;
    this.#labels = labels;
    // A beam that dies leaves no path to trace.
    const after: decode.Pass[] = pointers ? (traced ? ["trace"] : []) : ["backward", "marginal"];
    this.#passes = ["forward", "close", ...after];
  }

  /** How many stops a pass makes at each token. */
  #stops(pass: decode.Pass): number {
    return pass === "forward" || pass === "backward" ? this.#labels : 1;
  }

  #size(pass: decode.Pass): number {
    return pass === "close" ? 1 : this.#tokens * this.#stops(pass);
  }

  /** A token's turn in a pass, and also the token whose turn that is. */
  #turn(pass: decode.Pass, token: number): number {
    return pass === "forward" || pass === "marginal" ? token : this.#tokens - 1 - token;
  }

  #start(pass: decode.Pass): number {
    const before = this.#passes.slice(0, Math.max(0, this.#passes.indexOf(pass)));
    return before.reduce((count, earlier) => count + this.#size(earlier), 0);
  }

  get length(): number {
    return this.#passes.reduce((count, pass) => count + this.#size(pass), 0);
  }

  indexOf({ pass, token, label }: decode.Cursor): number {
    if (pass === "close" || !this.#passes.includes(pass)) return this.#start("close");
    const stops = this.#stops(pass);
    const turn = this.#turn(pass, Math.min(token, this.#tokens - 1));
    return this.#start(pass) + turn * stops + Math.min(label, stops - 1);
  }

  at(index: number): decode.Cursor {
    const place = Math.max(0, Math.min(index, this.length - 1));
    const pass = this.#passes.findLast((candidate) => this.#start(candidate) <= place) ?? "forward";
    const [offset, stops] = [place - this.#start(pass), this.#stops(pass)];
    return { pass, token: this.#turn(pass, Math.floor(offset / stops)), label: offset % stops };
  }

  /** The last stop at the token before this index's. */
  previousColumn(index: number): number {
    return this.indexOf({ ...this.at(index), label: 0 }) - 1;
  }

  /** The last stop at the token after this index. */
  nextColumn(index: number): number {
    return this.indexOf({ ...this.at(index + 1), label: this.#labels - 1 });
  }
}

/** Slides a window of `count` tokens just enough to hold the cursor and the neighbour that it reads. */
export function follow({ pass, token }: decode.Cursor, from: number, count: number): number {
  const left = pass === "backward" || pass === "trace" ? token : token - 1;
  return Math.max(0, left + 2 - count, Math.min(from, left));
}
