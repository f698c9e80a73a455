// What the Try it tab has for any structure: a box whose sentence goes to the engine as it is typed, and again after
// every step, and the notes on how it was read.

import { type CSSResult, css, html, nothing, type ReactiveController, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Answer, Params, RunMethod } from "../../engine/methods.ts";
import type { step } from "../../engine/protocol.ts";
import { control } from "../../kit/ui/elements.ts";
import { asSentence, precise, whole } from "../../kit/ui/format.ts";
import { type Fed, Feed } from "../../session/feed.ts";
import { averages } from "../../session/rules.ts";
import type { View } from "../../session/view.ts";
import { tryStrings as strings } from "../../strings/controls.ts";

export const typedSentenceStyles: CSSResult = css`
  :host { display: flex; flex-direction: column; gap: 0.6em; min-height: 0; padding-top: 0.7em; }
  label { display: grid; gap: 0.3em; font-weight: 550; }
  input { width: 100%; font-size: 1.25em; font-weight: 400; }
  [role="alert"] { color: var(--danger); }
`;

/** The methods that answer for a typed sentence. */
type Trial = { [M in RunMethod]: Answer<M> extends step.Tagged ? M : never }[RunMethod];

export class TypedSentence<M extends Trial> implements ReactiveController {
  readonly #host: View;
  readonly #feed: Feed<M>;
  readonly #unseenNote: string;

  /** `unseenNote` says what becomes of a word that the training data lacks. */
  constructor(host: View, { method, unseenNote }: { method: M; unseenNote: string }) {
    this.#host = host;
    this.#unseenNote = unseenNote;
    host.addController(this);
    const request = (): Params<M> | undefined => {
      const sentence = this.text.trim();
      return sentence ? ({ sentence } as Params<M>) : undefined;
    };
    this.#feed = new Feed(host, method, request, { keepsErrors: true });
  }

  get #chosen(): string | undefined {
    const { catalogue, info, view } = this.#host.session.state;
    return (
      view.try.sentence ?? catalogue?.tasks.find(({ id }) => id === info?.options.task)?.sample ?? view.try.example
    );
  }

  get text(): string {
    return this.#chosen ?? "";
  }

  get answer(): Fed<M> | undefined {
    return this.text.trim() ? this.#feed.answer : undefined;
  }

  /** Data that has no sample sentence starts with the step's own. */
  hostUpdate(): void {
    if (this.#chosen !== undefined) return;
    const { session } = this.#host;
    const { frame } = session.state;
    session.show({ try: { example: (frame?.trace?.tokens ?? frame?.trellis?.tokens)?.join(" ") } });
  }

  type(sentence: string): void {
    this.#host.session.show({ try: { sentence, example: undefined } });
  }

  box(): TemplateResult {
    const { error } = this.#feed;
    return html`
      <label>${strings.label}
        <input type="text" dir="auto" autocomplete="off" autocapitalize="off" spellcheck="false" ?disabled=${!this.#host.session.state.frame}
          placeholder=${strings.hint} .value=${live(this.text)} @input=${(event: Event) => this.type(control(event).value)}>
      </label>
      ${this.text.trim() && error ? html`<p role="alert">${error}</p>` : nothing}`;
  }

  notes({ unseen, score, warnings = [], lowered, stripped }: step.Tagged): TemplateResult {
    const step = this.answer?.frame.step ?? 0;
    return html`
      ${lowered || stripped ? html`<p class="folded">${strings.folded(lowered, stripped)}</p>` : nothing}
      <p class="muted small">
        ${strings.summary(precise(score), whole(step), averages(this.#host.session))} ${unseen.includes(true) ? this.#unseenNote : ""}
        ${warnings.map(asSentence).join(" ")}
      </p>`;
  }
}
