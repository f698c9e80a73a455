// The Try it tab: a box whose sentence is tagged as it is typed, and again after every step.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Params } from "../../engine/methods.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { asSentence, precise, whole } from "../../kit/ui/format.ts";
import { type Fed, Feed } from "../../session/feed.ts";
import { averages } from "../../session/rules.ts";
import { View } from "../../session/view.ts";
import { tryStrings as strings } from "../../strings/controls.ts";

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

  readonly #feed = new Feed(this, "tag", () => this.#request(), { keepsErrors: true });

  get #sample(): string | undefined {
    const { catalogue, info } = this.session.state;
    return catalogue?.tasks.find(({ id }) => id === info?.options.task)?.sample;
  }

  get #text(): string {
    const { sentence, example } = this.session.view.try;
    return sentence ?? this.#sample ?? example ?? "";
  }

  override willUpdate(): void {
    const { frame, view } = this.session.state;
    if ((view.try.sentence ?? this.#sample ?? view.try.example) !== undefined) return;
    this.session.show({ try: { example: (frame?.trace?.tokens ?? frame?.trellis?.tokens)?.join(" ") } });
  }

  #request(): Params<"tag"> | undefined {
    const sentence = this.#text.trim();
    return sentence ? { sentence } : undefined;
  }

  override render(): TemplateResult {
    const { answer, error } = this.#feed;
    const type = (event: Event): void =>
      this.session.show({ try: { sentence: control(event).value, example: undefined } });
    return html`
      <label>${strings.label}
        <input type="text" dir="auto" autocomplete="off" autocapitalize="off" spellcheck="false" ?disabled=${!this.session.state.frame}
          placeholder=${strings.hint} .value=${live(this.#text)} @input=${type}>
      </label>
      ${this.#request() && error ? html`<p role="alert">${error}</p>` : nothing}
      ${this.#request() && answer ? this.#result(answer) : nothing}`;
  }

  #result({ value, frame: { step } }: Fed<"tag">): TemplateResult {
    const { tokens, labels, unseen, score, warnings = [], lowered, stripped } = value;
    const averaged = averages(this.session);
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
