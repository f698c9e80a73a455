// The Try it tab of a chain: each word of the typed sentence with its label.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { step } from "../../engine/protocol.ts";
import { define } from "../../kit/ui/elements.ts";
import { View } from "../../session/view.ts";
import { tryStrings as strings } from "../../strings/controls.ts";
import { TypedSentence, typedSentenceStyles } from "../common/typed-sentence.ts";

class TryItView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    typedSentenceStyles,
    css`
      .scroll { flex: 0 1 auto; }
      ol { display: flex; flex-wrap: wrap; gap: 0.9em 0.8em; margin: 0; padding: 0.5em 0; list-style: none; }
      li { display: grid; align-content: start; justify-items: center; gap: 0.25em; max-width: 100%; }
      .token { max-width: 100%; font-size: 1.4em; font-weight: 620; }
      .new .token { text-decoration: underline wavy var(--rival) 1.5px; text-underline-offset: 0.2em; padding-bottom: 0.2em; margin-bottom: -0.2em; }
      .label { padding: 0.2em 0.7em; border: 2px dotted var(--predicted); border-radius: 1em; color: var(--predicted); font-weight: 600; }
      .flag { color: var(--rival); }
    `,
  ];

  readonly #sentence = new TypedSentence(this, { method: "tag", unseenNote: strings.unseenNote });

  override render(): TemplateResult {
    const { answer } = this.#sentence;
    return html`${this.#sentence.box()}${answer ? this.#result(answer.value) : nothing}`;
  }

  #result(tagged: step.Tagged): TemplateResult {
    const { tokens, labels, unseen } = tagged;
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
      ${this.#sentence.notes(tagged)}`;
  }
}

define("structlab-try-it", TryItView);
