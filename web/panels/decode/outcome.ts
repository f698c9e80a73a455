// Viterbi's finished table for the tables' own sentence. It stands beside their editor, and follows what is typed there.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { Params } from "../../engine/methods.ts";
import { tokensThatFit } from "../../kit/figures/trellis-layout.ts";
import { define } from "../../kit/ui/elements.ts";
import { asSentence, whole } from "../../kit/ui/format.ts";
import { icon } from "../../kit/ui/icons.ts";
import { pager } from "../../kit/ui/pager.ts";
import { Size } from "../../kit/ui/size.ts";
import { switchStyles } from "../../kit/ui/switch.ts";
import { type Fed, Feed } from "../../session/feed.ts";
import { View } from "../../session/view.ts";
import { freshDecodePlace } from "../../session/view-state.ts";
import { outcomeStrings as strings } from "../../strings/tables.ts";
import { trellisStrings } from "../../strings/trellis.ts";
import { scaleOf, scaleSwitch } from "../common/scale.ts";
import "./board.ts";
import type { Board } from "./board.ts";
import { deadEnd } from "./dead.ts";
import { Notation } from "./notation.ts";
import { Progress } from "./progress.ts";
import type { Stage } from "./scene.ts";

/** Of a longer path, only this many labels are spelled. */
const longestSpelled = 24;

class OutcomeView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    switchStyles,
    css`
      :host { display: flex; flex-direction: column; gap: 0.45em; min-width: 0; min-height: 0; }
      .row { flex-wrap: wrap; justify-content: space-between; }
      .row .row { flex-wrap: nowrap; }
      structlab-decode-board { flex: 1 1 15em; min-height: 9em; }
      p { overflow-wrap: anywhere; }
      .primary { margin-left: auto; }
      .waiting { margin: auto; }
      .found { flex: 1 1 100%; font-size: 1.1em; }
      .found b { color: var(--predicted); word-spacing: 0.2em; }
      .dies, [role="alert"] { color: var(--danger); }
    `,
  ];

  readonly #size = new Size(this);
  readonly #feed = new Feed(this, "decode", () => this.#request(), { keepsErrors: true });
  #tokenFrom = 0;

  #request(): Params<"decode"> | undefined {
    const { info } = this.session.state;
    if (!info?.tables?.sentence || this.#size.width === 0) return undefined;
    const tokenCount = tokensThatFit(this.#size.width, info.labels, "totals");
    return { mode: "viterbi", cursor: { pass: "trace", token: 0, label: 0 }, tokenFrom: this.#tokenFrom, tokenCount };
  }

  override render(): TemplateResult {
    const { answer, error } = this.#feed;
    const { sentence, credit } = this.session.state.info?.tables ?? {};
    const body = error ? html`<p role="alert">${asSentence(error)}</p>` : answer && this.#trellis(answer);
    return html`<div class="row"><h2>${strings.title}</h2>${scaleSwitch(this.session)}</div>
      ${sentence ? body : html`<p class="waiting muted">${strings.waiting}</p>`}
      ${credit ? html`<p class="muted small">${credit}</p>` : nothing}`;
  }

  #trellis({ value: answer, info }: Fed<"decode">): unknown {
    const { session } = this;
    const { labels = [], tables } = info ?? {};
    const { tokens, from, emission, walk, dead, best } = answer;
    const notation = new Notation(scaleOf(session), true, tables?.scale === "probability");
    const choices = session.view.decode;
    const stage: Stage = {
      answer,
      labels,
      tables,
      notation,
      choices,
      constrained: false,
      choose: () => undefined,
      latest: () => choices,
    };
    const drawn = dead ? deadEnd(stage, dead).board : walk && new Progress(stage, walk).board();
    if (!drawn) return nothing;
    const [count, total] = [emission.length, tokens.length];
    const frame = {
      tokens,
      from,
      count,
      labels,
      rows: [...labels.keys()],
      numbers: "totals" as const,
      print: notation.link,
    };
    // No cell is being worked on.
    const cell: Board["cell"] = (place) => {
      const { look, ...rest } = drawn.cell(place);
      return { ...rest, look: look.replace(/^(now|read)/, "filled") };
    };
    const board: Board = { ...drawn, ...frame, cell, pick: undefined, current: undefined };
    const go = (tokenFrom: number): void => {
      this.#tokenFrom = tokenFrom;
      this.requestUpdate();
    };
    const { earlier, later } = trellisStrings;
    const text = trellisStrings.tokens(whole(from + 1), whole(from + count), whole(total));
    const path = best?.labels.slice(0, longestSpelled).map((label) => html`<bdi>${labels[label]}</bdi> `);
    const found =
      best &&
      html`<b>${path}${total > longestSpelled ? "… " : ""}</b>${notation.words.has(notation.spoken(best.score)).replace(" × ", "\u00a0×\u00a0")}.`;
    const stepThrough = (): void =>
      session.show({ tab: "decode", decode: { ...freshDecodePlace, mode: "viterbi", sentence: "" } });
    return html`<structlab-decode-board .board=${board}></structlab-decode-board>
      <div class="row">
        <p class="found ${dead ? "dies" : ""}" role="status">${dead ? asSentence(dead.message) : found}</p>
        ${count < total ? html`<span class="row">${pager({ from, count, total, text, earlier, later, go })}</span>` : nothing}
        ${session.state.offered?.includes("decode") ? html`<button class="primary" @click=${stepThrough}>${strings.stepThrough}${icon("right")}</button>` : nothing}
      </div>`;
  }
}

define("structlab-outcome", OutcomeView);
