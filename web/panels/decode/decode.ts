// The Decode tab. It decodes the step's example, the tables' sentence or a typed one, and hands the engine's answer to
// the chosen mode to draw.

import {
  type CSSResultGroup,
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { live } from "lit/directives/live.js";
import { asSentence, whole } from "../../kit/ui/format.ts";
import { pager } from "../../kit/ui/pager.ts";
import { Size } from "../../kit/ui/size.ts";
import { switchOf, switchStyles } from "../../kit/ui/switch.ts";
import type { Stepper } from "../../session/session.ts";
import { View } from "../../session/view.ts";
import { decodeStrings as strings } from "../../strings/decode.ts";
import { trellisStrings } from "../../strings/trellis.ts";
import "./board.ts";
import type { decode } from "../../engine/protocol.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { modes } from "../../session/choices.ts";
import { markedParts } from "../../session/cue.ts";
import { type Fed, Feed } from "../../session/feed.ts";
import { type DecodeChoices, freshDecodePlace } from "../../session/view-state.ts";
import { tryStrings } from "../../strings/controls.ts";
import { KeyMoves } from "../common/key-moves.ts";
import { scaleOf, scaleSwitch } from "../common/scale.ts";
import type { Board } from "./board.ts";
import { carriedOver } from "./chosen-on.ts";
import { follow } from "./cursor.ts";
import { deadCursor } from "./dead.ts";
import { inForce, inForceList, withPins } from "./in-force.ts";
import { coveredScene, sceneOf } from "./modes.ts";
import { Notation } from "./notation.ts";
import { hasSequence, numbersOf, requestOf } from "./request.ts";
import type { Stage } from "./scene.ts";
import { decodeStyles } from "./styles.ts";

/** With more labels than this, a mode that draws paths gives rows only to those that it needs. */
const fewLabels = 7;

class DecodeView extends View {
  static override properties: PropertyDeclarations = { mode: { reflect: true } };
  static override styles: CSSResultGroup = [View.styles, switchStyles, decodeStyles];

  declare mode: decode.Mode | null | undefined;
  readonly #size = new Size(this);
  // A sentence that cannot be decoded is this tab's matter, and must not stop Play.
  readonly #feed = new Feed(this, "decode", () => requestOf(this.session, this.#size.width), { keepsErrors: true });
  #deadEnd: string | undefined;
  #opened = false;
  /** In a mode that fills a table, the page's keys move through its cells, and do not train. */
  #moves: Stepper | undefined;

  constructor() {
    super();
    new KeyMoves(this, () => this.#moves);
  }

  readonly #choose = (changes: Partial<DecodeChoices>): void => this.session.show({ decode: changes });

  override willUpdate(changed: PropertyValues): void {
    const { session } = this;
    this.#moves = undefined;
    if (changed.has("mode") && this.mode && modes.decode.includes(this.mode)) this.#setMode(this.mode);
    this.mode = session.view.decode.mode;
    const { frame, info } = session.state;
    if (!frame || !info || this.#size.width === 0) return;
    const typed = session.view.decode.sentence.trim();
    this.#choose(carriedOver(session.view.decode, typed || info.tables?.sentence || frame.example, info.labels));
    this.#showCursor();
    this.#goToDeadEnd();
  }

  /** A link may come from a wider screen, whose window held the cursor though this one does not. */
  #showCursor(): void {
    const { walk, from = 0, emission = [] } = this.#feed.answer?.value ?? {};
    if (!walk || this.#opened) return;
    this.#opened = true;
    const { token } = walk.cursor;
    if (token >= from + emission.length) this.#choose({ tokenFrom: follow(walk.cursor, from, emission.length) });
  }

  /** Goes to where every path dies, once, so that the user can then look elsewhere. */
  #goToDeadEnd(): void {
    const { value: answer, params } = this.#feed.answer ?? {};
    const cursor = answer && deadCursor(answer);
    const deadEnd = JSON.stringify(cursor && [cursor.pass, cursor.token, params?.mode, params?.sentence]);
    if (cursor && deadEnd !== this.#deadEnd) {
      this.#choose({ cursor, tokenFrom: follow(cursor, answer.from, answer.emission.length) });
    }
    this.#deadEnd = deadEnd;
  }

  #setMode(mode: decode.Mode): void {
    if (mode !== this.session.view.decode.mode) this.#choose({ ...freshDecodePlace, mode });
  }

  override render(): TemplateResult {
    const { mode, sentence } = this.session.view.decode;
    const type = (event: Event): void => this.#choose({ sentence: control(event).value });
    const offered = modes.decode.filter((id) => id !== "gradient" || id === mode || this.session.state.info?.tables);
    const choices = offered.map((id) => ({ id, title: strings.modes[id] }));
    return html`<header>
        ${switchOf({ label: strings.mode, choices, chosen: mode, choose: (id) => this.#setMode(id) })}
        <input type="search" dir="auto" autocomplete="off" autocapitalize="off" spellcheck="false" ?disabled=${!this.session.state.frame}
          aria-label=${strings.sentence} placeholder=${strings.sentenceHint} .value=${live(sentence)} @input=${type}>
      </header>
      ${this.#body()}`;
  }

  #body(): unknown {
    const { session } = this;
    const { answer: shown, error } = this.#feed;
    const { frame, info } = session.state;
    if (frame && !hasSequence(session)) return html`<p>${info?.tables ? strings.noSentence : strings.noExamples}</p>`;
    const choices = session.view.decode;
    const labels = (shown?.info ?? info)?.labels ?? [];
    const constraints = inForce(choices, labels, shown?.value);
    if (error) return html`<p role="alert">${error}</p>${inForceList(constraints, this.#choose)}`;
    if (!shown) return nothing;
    const { value: answer, params } = shown;
    const tables = shown.info?.tables;
    const stage: Stage = {
      answer,
      labels,
      tables,
      choices,
      notation: new Notation(
        scaleOf(session),
        !!tables,
        tables ? tables.scale === "probability" : !!session.rule?.counts,
      ),
      constrained: constraints.length > 0,
      choose: this.#choose,
      latest: () => session.view.decode,
    };
    const scene = session.view.lesson?.hide?.includes("paths") ? coveredScene(stage) : sceneOf(stage, params.mode);
    if (!scene) return nothing;
    this.#moves = scene.moves;
    const lit = markedParts(session.state, answer.from, answer.emission.length);
    const needed = scene.needed && [...scene.needed, ...lit.flatMap(({ label, from = label }) => [label, from])];
    const trims = needed !== undefined && labels.length > fewLabels;
    const rows = [...labels.keys()].filter((label) => !trims || choices.allLabels || needed?.includes(label));
    const board: Board = {
      ...scene.board,
      cell: withPins(scene.board.cell, choices.pins),
      tokens: answer.tokens,
      from: answer.from,
      count: answer.emission.length,
      labels,
      rows,
      lit,
      numbers: numbersOf(session, params.mode),
      print: stage.notation.link,
    };
    return html`
      <p>${scene.lead}</p>
      <structlab-decode-board .board=${board}></structlab-decode-board>
      <div class="about">
        <span class="subject muted small">${this.#subject(shown)}</span>
        ${trims ? this.#allLabels(labels.length) : nothing}${this.#pager(answer)}
        <span class="small">${scaleSwitch(session)}</span>
      </div>
      ${inForceList(constraints, this.#choose)}
      <div class="tools">${scene.tools}</div>
      <div class="detail ${stage.notation.multiplies ? "multiplies" : ""}">${scene.detail}</div>`;
  }

  /** What is decoded, and with what. */
  #subject({ value: answer, frame, info, params: { sentence = "", averaged = false } }: Fed<"decode">): string {
    const typed = sentence.trim() !== "";
    const weights = frame.trainable ? strings.weights(frame.step, whole(frame.step), averaged) : strings.saved;
    const ofTables = typed ? strings.typedSentence : strings.ownSentence;
    return [
      info?.tables ? ofTables : strings.subject(typed, weights),
      ...(answer.warnings?.map(asSentence) ?? []),
      answer.lowered || answer.stripped ? tryStrings.folded(answer.lowered, answer.stripped) : "",
    ].join(" ");
  }

  #allLabels(count: number): TemplateResult {
    return html`<label class="check small muted"><input type="checkbox" .checked=${this.session.view.decode.allLabels}
      @change=${(event: Event) => this.#choose({ allLabels: control(event).checked })}>${trellisStrings.allLabels(count)}</label>`;
  }

  #pager({ from, emission: { length: count }, tokens: { length: total }, reason }: decode.Answer): unknown {
    if (count === total) return nothing;
    const { earlier, later } = trellisStrings;
    const text = trellisStrings.tokens(whole(from + 1), whole(from + count), whole(total));
    // Until a token has been asked about, the engine would keep the window on the closest call.
    const why = this.session.view.decode.why ?? (reason && { token: reason.token, label: -1 });
    const go = (tokenFrom: number): void => this.#choose({ tokenFrom, why });
    return html`<span class="row">${pager({ from, count, total, text, earlier, later, go })}</span>`;
  }
}

define("structlab-decode", DecodeView);
