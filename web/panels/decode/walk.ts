// The Viterbi and forward–backward modes. The engine sends the whole table, and this shows it filled in as far as the
// cursor.

import { html, type TemplateResult } from "lit";
import type { decode } from "../../engine/protocol.ts";
import { control } from "../../kit/ui/elements.ts";
import { bare, heatClass, percent, short, whole } from "../../kit/ui/format.ts";
import { icon } from "../../kit/ui/icons.ts";
import { decodeStrings, walkStrings as strings } from "../../strings/decode.ts";
import type { Cell, DrawnPath, Link } from "./board.ts";
import { follow, Route } from "./cursor.ts";
import type { Scene, Stage } from "./scene.ts";
import { working } from "./working.ts";

/** Viterbi or forward–backward, as far as the cursor has come. */
class Progress {
  readonly route: Route;
  readonly index: number;
  readonly #stage: Stage;
  readonly #walk: decode.Walk;

  constructor(stage: Stage, walk: decode.Walk) {
    this.#stage = stage;
    this.#walk = walk;
    this.route = new Route(
      walk.pointers ? "viterbi" : "forward-backward",
      stage.answer.tokens.length,
      stage.labels.length,
    );
    this.index = this.route.indexOf(walk.cursor);
  }

  #reached(pass: decode.Cursor["pass"], place: decode.Question): boolean {
    return this.route.indexOf({ ...place, pass }) <= this.index;
  }

  #read(table: number[][] | undefined, { token, label }: decode.Question): number {
    return table?.[token - this.#stage.answer.from]?.[label] ?? 0;
  }

  #look({ token, label }: decode.Question): string {
    const { pass, token: here, label: chosen } = this.#walk.cursor;
    if (pass === "close") return token === this.#stage.answer.tokens.length - 1 ? "read" : "filled";
    if (token === here && (label === chosen || pass === "marginal")) return "now";
    const source = { forward: here - 1, backward: here + 1, trace: -1, marginal: -1 }[pass];
    return token === source ? "read" : "filled";
  }

  readonly cell = (place: decode.Question): Cell => {
    const { forward, backward, marginals, pointers } = this.#walk;
    if (!this.#reached("forward", place)) return { text: "", look: "empty", says: strings.notFilled };
    const [text, look] = [short(this.#read(forward, place)), this.#look(place)];
    if (pointers) return { text, look, says: strings.best(text, this.#stage.labels[this.#read(pointers, place)]) };
    if (!this.#reached("backward", place)) return { text: `α ${text}`, look, says: strings.sums(text) };
    const second = short(this.#read(backward, place));
    if (!this.#reached("marginal", place)) {
      return { text: `α ${text}`, second: `β ${second}`, look, says: strings.sums(text, second) };
    }
    const probability = this.#read(marginals, place);
    const says = decodeStrings.says.probability(percent(probability));
    return { text: percent(probability), look: `likely ${heatClass(probability, 1)}`, says };
  };

  /** The back-pointers found so far. Those already followed are drawn as kept. */
  #pointers(): Link[] {
    const { pointers = [], traced, cursor } = this.#walk;
    return pointers.flatMap((row, position) =>
      row.flatMap((from, label): Link[] => {
        const token = this.#stage.answer.from + position;
        if (from < 0 || !this.#reached("forward", { token, label })) return [];
        const tracing = cursor.pass === "trace" && cursor.token > 0;
        const followed = tracing && token > cursor.token && traced?.labels[token] === label;
        return [{ token, from, to: label, look: followed ? "kept" : "pointer" }];
      }),
    );
  }

  /** The links that the current cell's sum or maximum goes over. */
  #terms(): Link[] {
    const { cursor, working, pointers, traced } = this.#walk;
    const end = this.#stage.answer.tokens.length;
    if (cursor.pass === "marginal") return [];
    if (cursor.pass === "trace") return [{ token: end, from: traced?.labels.at(-1), look: "kept" }];
    return working.terms.map(({ label, share }, index): Link => {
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

  board(): Scene["board"] {
    const { cursor, traced, finalists, costs, pointers } = this.#walk;
    const done = traced && this.index === this.route.length - 1;
    const role = costs || finalists ? "adjusted" : "predicted";
    const paths: DrawnPath[] = done ? [{ role, path: finalists?.[0] ?? traced }] : [];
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

function tools(stage: Stage, walk: decode.Walk, progress: Progress): TemplateResult {
  const { route, index } = progress;
  const go = (target: (index: number) => number) => (): void =>
    progress.go(route.at(target(route.indexOf(stage.latest().cursor))));
  const [first, last] = [index === 0, index === route.length - 1];
  const can = walk.augmenting === "tokens" || (walk.augmenting === "zero-one" && !!walk.pointers);
  return html`
    <button aria-label=${strings.first} title=${strings.first} aria-disabled=${first} @click=${go(() => 0)}>${icon("reset")}</button>
    <button aria-label=${strings.previous} title=${strings.previous} aria-disabled=${first} @click=${go((at) => at - 1)}>${icon("left")}</button>
    <button class="lead" aria-disabled=${last} @click=${go((at) => at + 1)}>${strings.next}${icon("right")}</button>
    <button aria-disabled=${last} @click=${go((at) => route.nextColumn(at))}>${strings.column}</button>
    <button aria-disabled=${last} @click=${go(() => route.length - 1)}>${strings.finish}</button>
    <span class="muted small place">${strings.place(whole(index + 1), whole(route.length))}</span>
    <label class="check">
      <input type="checkbox" ?disabled=${!can} .checked=${can && stage.choices.augmented}
        @change=${(event: Event) => stage.choose({ augmented: control(event).checked })}>
      ${strings.augment(walk.factor === 1 ? undefined : bare(walk.factor))}
    </label>`;
}

export function walkScene(stage: Stage, walk: decode.Walk): Scene {
  const progress = new Progress(stage, walk);
  const done = progress.index === progress.route.length - 1;
  const lead = !walk.pointers ? strings.sumLeads[walk.cursor.pass === "marginal" ? 1 : 0] : strings.viterbiLead;
  return { lead, board: progress.board(), tools: tools(stage, walk, progress), detail: working(stage, walk, done) };
}
