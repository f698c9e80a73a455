// The Try it tab: a box whose sentence is tagged as it is typed, and again after every step.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { messageOf } from "../../engine/errors.ts";
import type { step } from "../../engine/protocol.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { asSentence, precise, whole } from "../../kit/ui/format.ts";
import type { Frame } from "../../session/frame.ts";
import type { Source } from "../../session/state.ts";
import { View } from "../../session/view.ts";
import { tryStrings as strings } from "../../strings/controls.ts";

const sameData = (a: Source | undefined, b: Source | undefined): boolean =>
  a?.files === b?.files && a?.options.task === b?.options.task;

type Tagged = step.Tagged & { step: number };

class TryItView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    css`
      :host { display: flex; flex-direction: column; gap: 0.6em; min-height: 0; padding-top: 0.7em; }
      label { display: grid; gap: 0.3em; font-weight: 550; }
      input { width: 100%; font-size: 1.25em; font-weight: 400; }
      .scroll { flex: 0 1 auto; }
      ol { display: flex; flex-wrap: wrap; gap: 0.9em 0.8em; margin: 0; padding: 0.5em 0; list-style: none; }
      li { display: grid; align-content: start; justify-items: center; gap: 0.25em; max-width: 100%; }
      .token { max-width: 100%; font-size: 1.4em; font-weight: 620; }
      .new .token { text-decoration: underline wavy var(--rival) 1.5px; text-underline-offset: 0.2em; padding-bottom: 0.2em; margin-bottom: -0.2em; }
      .label { padding: 0.2em 0.7em; border: 2px dotted var(--predicted); border-radius: 1em; color: var(--predicted); font-weight: 600; }
      .flag { color: var(--rival); }
      [role="alert"] { color: var(--danger); }
    `,
  ];

  #asked: { text: string; frame: Frame | undefined } | undefined;
  #waiting = false;
  #tagged: Tagged | undefined;
  #error = "";
  /** Fills the box until something is typed. It is chosen again when the data changes. */
  #example: string | undefined;
  #source: Source | undefined;

  get #text(): string {
    const { frame, catalogue, info } = this.session.state;
    this.#example ??= catalogue?.tasks.find(({ id }) => id === info?.options.task)?.sample;
    this.#example ??= (frame?.trace?.tokens ?? frame?.trellis?.tokens)?.join(" ");
    return this.session.view.try.sentence ?? this.#example ?? "";
  }

  override willUpdate(): void {
    const { frame, source } = this.session.state;
    if (!sameData(source, this.#source)) [this.#example, this.#tagged] = [undefined, undefined];
    this.#source = source;
    if (this.#waiting || (this.#asked?.text === this.#text && this.#asked.frame === frame)) return;
    this.#asked = { text: this.#text, frame };
    void this.#tag(this.#text.trim(), frame?.step ?? 0);
  }

  async #tag(sentence: string, step: number): Promise<void> {
    this.#waiting = true;
    const { run } = this.session.state;
    try {
      const tagged = await (sentence ? run?.call("tag", { sentence }) : undefined);
      this.#tagged = tagged && { ...tagged, step };
      this.#error = "";
    } catch (error) {
      this.#tagged = undefined;
      if (run === this.session.state.run) this.#error = messageOf(error);
    }
    this.#waiting = false;
    this.requestUpdate();
  }

  override render(): TemplateResult {
    const type = (event: Event): void => this.session.show({ try: { sentence: control(event).value } });
    return html`
      <label>${strings.label}
        <input type="text" dir="auto" autocomplete="off" autocapitalize="off" spellcheck="false"
          placeholder=${strings.hint} .value=${live(this.#text)} @input=${type}>
      </label>
      ${this.#error ? html`<p role="alert">${this.#error}</p>` : nothing}
      ${this.#tagged ? this.#result(this.#tagged) : nothing}`;
  }

  #result({ tokens, labels, unseen, score, step, warnings = [], lowered, stripped }: Tagged): TemplateResult {
    const averaged = this.session.state.info?.options.average ?? false;
    return html`
      <div class="scroll" tabindex="0" role="group" aria-label=${strings.result}><ol dir="auto">
        ${tokens.map(
          (token, position) => html`<li class=${unseen[position] ? "new" : ""}>
            <span class="token clip">${token}</span>
            <bdi class="label">${labels[position]}</bdi>
            ${unseen[position] ? html`<span class="flag small">${strings.unseen}</span>` : nothing}
          </li>`,
        )}
      </ol></div>
      ${lowered || stripped ? html`<p class="folded">${strings.folded(lowered, stripped)}</p>` : nothing}
      <p class="muted small">
        ${strings.summary(precise(score), whole(step), averaged)} ${unseen.includes(true) ? strings.unseenNote : ""}
        ${warnings.map(asSentence).join(" ")}
      </p>`;
  }
}

define("structlab-try-it", TryItView);
