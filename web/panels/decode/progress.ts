// The table of Viterbi or forward–backward, filled in as far as the cursor. The engine sends all of it.

import type { decode } from "../../engine/protocol.ts";
import { heatClass, percent } from "../../kit/ui/format.ts";
import { beamStrings } from "../../strings/constraints.ts";
import { decodeStrings, walkStrings as strings } from "../../strings/decode.ts";
import { isPruned, lostCell } from "./beam.ts";
import type { Cell, DrawnPath, Link } from "./board.ts";
import { follow, Route } from "./cursor.ts";
import { formerPath, type Scene, type Stage, valueAt } from "./scene.ts";

/** Every back-pointer in the window. An impossible cell has none. */
export function pointerLinks(answer: decode.Answer, { pointers = [] }: decode.Walk): (Link & { to: number })[] {
  return pointers.flatMap((row, position) =>
    row.flatMap((from, to) => (from < 0 ? [] : { token: answer.from + position, from, to, look: "pointer" as const })),
  );
}

/** Viterbi or forward–backward, as far as the cursor has come. */
export class Progress {
  readonly route: Route;
  readonly index: number;
  readonly #stage: Stage;
  readonly #walk: decode.Walk;

  constructor(stage: Stage, walk: decode.Walk) {
    this.#stage = stage;
    this.#walk = walk;
    this.route = new Route(walk, stage.answer.tokens.length, stage.labels.length);
    this.index = this.route.indexOf(walk.cursor);
  }

  #reached(pass: decode.Cursor["pass"], place: decode.Question): boolean {
    return this.route.indexOf({ ...place, pass }) <= this.index;
  }

  #look({ token, label }: decode.Question): string {
    const { pass, token: here, label: chosen } = this.#walk.cursor;
    if (pass === "close") return token === this.#stage.answer.tokens.length - 1 ? "read" : "filled";
    if (token === here && (label === chosen || pass === "marginal")) return "now";
    const source = { forward: here - 1, backward: here + 1, trace: -1, marginal: -1 }[pass];
    return token === source ? "read" : "filled";
  }

  readonly cell = (place: decode.Question): Cell => {
    const { answer, notation } = this.#stage;
    const { forward, backward, marginals, pointers } = this.#walk;
    if (!this.#reached("forward", place)) return { text: "", look: "empty", says: strings.notFilled };
    const score = valueAt(answer, forward, place);
    const [text, look] = [notation.cell(score), `${this.#look(place)} ${score === -Infinity ? "impossible" : ""}`];
    if (pointers && score === -Infinity)
      return this.#inBeam(place, { text, look, says: decodeStrings.says.impossible(text) });
    if (pointers) {
      const says = strings.best(text, this.#stage.labels[valueAt(answer, pointers, place)]);
      return this.#inBeam(place, { text, look, says });
    }
    if (!this.#reached("backward", place)) return { text: `α ${text}`, look, says: strings.sums(notation.words, text) };
    const second = notation.cell(valueAt(answer, backward, place));
    if (!this.#reached("marginal", place)) {
      return { text: `α ${text}`, second: `β ${second}`, look, says: strings.sums(notation.words, text, second) };
    }
    const probability = valueAt(answer, marginals, place);
    const says = decodeStrings.says.probability(percent(probability));
    return { text: percent(probability), look: `likely ${heatClass(probability, 1)}`, says };
  };

  /** A column is pruned once it is full. */
  #inBeam(place: decode.Question, cell: Cell): Cell {
    const { answer, labels } = this.#stage;
    const full = this.#reached("forward", { token: place.token, label: labels.length - 1 });
    if (!answer.beam || !full || cell.look.includes("impossible")) return cell;
    if (!isPruned(answer, place)) return { ...cell, look: `${cell.look} kept-cell` };
    const pruned = { ...cell, look: `${cell.look} pruned`, says: `${cell.says}, ${beamStrings.pruned}` };
    const lost = lostCell(answer);
    if (lost?.token !== place.token || lost.label !== place.label) return pruned;
    return { ...pruned, mark: "lost", says: `${pruned.says}, ${beamStrings.lost}` };
  }

  /** The back-pointers found so far. Those already followed are drawn as kept. */
  #pointers(): Link[] {
    const { traced, cursor } = this.#walk;
    const tracing = cursor.pass === "trace" && cursor.token > 0;
    return pointerLinks(this.#stage.answer, this.#walk)
      .filter(({ token, to }) => this.#reached("forward", { token, label: to }))
      .map((link) => {
        const followed = tracing && link.token > cursor.token && traced?.labels[link.token] === link.to;
        return followed ? { ...link, look: "kept" } : link;
      });
  }

  /** The links that the current cell's sum or maximum goes over. */
  #terms(): Link[] {
    const { cursor, working, pointers, traced } = this.#walk;
    const end = this.#stage.answer.tokens.length;
    if (cursor.pass === "marginal") return [];
    if (cursor.pass === "trace") return [{ token: end, from: traced?.labels.at(-1), look: "kept" }];
    return working.terms.flatMap(({ label, share, total, pruned }, index): Link | [] => {
      if (total === -Infinity || pruned) return [];
      const other = label < 0 ? undefined : label;
      const ends =
        cursor.pass === "forward"
          ? { token: cursor.token, from: other, to: cursor.label }
          : cursor.pass === "close"
            ? { token: end, from: other }
            : { token: cursor.token + 1, from: cursor.label, to: other };
      if (pointers) return { ...ends, look: index === working.chosen ? "kept" : "candidate" };
      return { ...ends, look: "summed", width: 0.7 + 7 * share };
    });
  }

  /** What Viterbi found, and the path that a beam or the constraints kept it from. */
  #paths(): DrawnPath[] {
    const { answer } = this.#stage;
    const { traced, finalists, costs } = this.#walk;
    const missed = lostCell(answer) && answer.best;
    const found = finalists?.[0] ?? traced;
    const former = !answer.beam && !costs && formerPath(answer);
    const paths: DrawnPath[] = found
      ? [{ role: costs || finalists || missed ? "adjusted" : "predicted", path: found }]
      : [];
    if (missed) paths.push({ role: "predicted", path: missed });
    return former ? [...paths, { role: "former", path: former }] : paths;
  }

  board(): Scene["board"] {
    const { cursor, pointers } = this.#walk;
    const done = pointers && this.index === this.route.length - 1;
    const paths = done ? this.#paths() : [];
    const links = [...this.#pointers(), ...(done ? [] : this.#terms())];
    const pass = cursor.pass === "backward" || cursor.pass === "marginal" ? cursor.pass : "forward";
    const pick = (place: decode.Question): void => this.go({ ...place, pass });
    return {
      cell: this.cell,
      paths,
      links,
      pick,
      tall: !pointers,
      current: cursor.pass === "close" ? undefined : cursor,
    };
  }

  go(cursor: decode.Cursor): void {
    const { answer, choose } = this.#stage;
    choose({ cursor, tokenFrom: follow(cursor, answer.from, answer.emission.length) });
  }
}
