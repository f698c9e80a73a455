// The Decode tab. It decodes the step's example or a typed sentence, and hands the engine's answer to the chosen mode
// to draw.

import {
  type CSSResultGroup,
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { live } from "lit/directives/live.js";
import { tokensThatFit } from "../../kit/figures/trellis-layout.ts";
import { asSentence, whole } from "../../kit/ui/format.ts";
import { pager } from "../../kit/ui/pager.ts";
import { Size } from "../../kit/ui/size.ts";
import { switchOf, switchStyles } from "../../kit/ui/switch.ts";
import { View } from "../../session/view.ts";
import { decodeStrings as strings } from "../../strings/decode.ts";
import { trellisStrings } from "../../strings/trellis.ts";
import "./board.ts";
import type { Params } from "../../engine/methods.ts";
import type { decode } from "../../engine/protocol.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { Feed } from "../../session/feed.ts";
import { type DecodeChoices, freshDecodePlace } from "../../session/view-state.ts";
import { tryStrings } from "../../strings/controls.ts";
import type { Board } from "./board.ts";
import { decodersScene } from "./decoders.ts";
import { explainScene } from "./explain.ts";
import { pathsScene } from "./paths.ts";
import type { Scene, Stage } from "./scene.ts";
import { decodeStyles } from "./styles.ts";
import { walkScene } from "./walk.ts";

const modes: readonly decode.Mode[] = ["viterbi", "forward-backward", "paths", "decoders", "explain"];

/** With more labels than this, a mode that draws paths gives rows only to those that it needs. */
const fewLabels = 7;
/** Cells that name α and β are wider, so only this share of the usual tokens fits. */
const wideCells = 0.82;

function sceneOf(stage: Stage): Scene | undefined {
  const { walk, ranking, decoders, reason } = stage.answer;
  if (walk) return walkScene(stage, walk);
  if (ranking) return pathsScene(stage, ranking);
  if (decoders) return decodersScene(stage, decoders);
  return reason && explainScene(stage, reason);
}

class DecodeView extends View {
  static override properties: PropertyDeclarations = { mode: { reflect: true } };
  static override styles: CSSResultGroup = [View.styles, switchStyles, decodeStyles];

  declare mode: decode.Mode | null | undefined;
  readonly #size = new Size(this);
  // A sentence that cannot be decoded is this tab's matter, and must not stop Play.
  readonly #feed = new Feed(this, "decode", () => this.#request(), { keepsErrors: true });

  readonly #choose = (changes: Partial<DecodeChoices>): void => this.session.show({ decode: changes });

  override willUpdate(changed: PropertyValues): void {
    const { session } = this;
    if (changed.has("mode") && this.mode && modes.includes(this.mode)) this.#setMode(this.mode);
    this.mode = session.view.decode.mode;
    const { frame, info } = session.state;
    if (!frame || !info || this.#size.width === 0) return;
    const typed = session.view.decode.sentence.trim();
    const sequence = JSON.stringify([typed || frame.example, info.labels]);
    const { chosenOn = sequence } = session.view.decode;
    this.#choose({ ...(sequence === chosenOn ? {} : freshDecodePlace), chosenOn: sequence });
  }

  #request(): Params<"decode"> | undefined {
    const { state, view } = this.session;
    const choices = this.session.view.decode;
    if (!state.info || this.#size.width === 0 || !(state.frame?.trainable || choices.sentence.trim())) return undefined;
    const share = choices.mode === "forward-backward" ? wideCells : 1;
    const tokenCount = tokensThatFit(this.#size.width * share, state.info.labels);
    return { ...choices, tokenCount, averaged: view.averaged };
  }

  #setMode(mode: decode.Mode): void {
    if (mode !== this.session.view.decode.mode) this.#choose({ ...freshDecodePlace, mode });
  }

  override render(): TemplateResult {
    const { mode, sentence } = this.session.view.decode;
    const type = (event: Event): void => this.#choose({ sentence: control(event).value });
    const choices = modes.map((id) => ({ id, title: strings.modes[id] }));
    return html`<header>
        ${switchOf({ label: strings.mode, choices, chosen: mode, choose: (id) => this.#setMode(id) })}
        <input type="search" dir="auto" autocomplete="off" autocapitalize="off" spellcheck="false" ?disabled=${!this.session.state.frame}
          aria-label=${strings.sentence} placeholder=${strings.sentenceHint} .value=${live(sentence)} @input=${type}>
      </header>
      ${this.#body()}`;
  }

  #body(): unknown {
    const { answer: shown, error } = this.#feed;
    const choices = this.session.view.decode;
    if (this.session.state.frame?.trainable === false && !choices.sentence.trim())
      return html`<p>${strings.noExamples}</p>`;
    if (error) return html`<p role="alert">${error}</p>`;
    if (!shown) return nothing;
    const { value: answer, frame, info } = shown;
    const labels = info?.labels ?? [];
    const scene = sceneOf({ answer, labels, choices, choose: this.#choose, latest: () => this.session.view.decode });
    if (!scene) return nothing;
    const trims = scene.needed !== undefined && labels.length > fewLabels;
    const rows = [...labels.keys()].filter((label) => !trims || choices.allLabels || scene.needed?.includes(label));
    const board: Board = {
      ...scene.board,
      tokens: answer.tokens,
      from: answer.from,
      count: answer.emission.length,
      labels,
      rows,
    };
    const { sentence = "", averaged = false } = shown.params;
    const weights = this.session.state.frame?.trainable
      ? strings.weights(frame.step, whole(frame.step), averaged)
      : strings.saved;
    return html`
      <p>${scene.lead}</p>
      <structlab-decode-board .board=${board}></structlab-decode-board>
      <div class="about">
        <span class="subject muted small">
          ${strings.subject(sentence.trim() !== "", weights)} ${answer.warnings?.map(asSentence).join(" ")}
          ${answer.lowered || answer.stripped ? tryStrings.folded(answer.lowered, answer.stripped) : nothing}
        </span>
        ${trims ? this.#allLabels(labels.length) : nothing}${this.#pager(answer)}
      </div>
      <div class="tools">${scene.tools}</div>
      <div class="detail">${scene.detail}</div>`;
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
