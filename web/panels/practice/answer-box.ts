// A box for a number that a student works out, with the mark that it was given.

import { type CSSResult, css, html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { control } from "../../kit/ui/elements.ts";
import { quizStrings as strings } from "../../strings/practice.ts";

export const answerStyles: CSSResult = css`
  .answer { display: flex; align-items: center; gap: 0.3em; }
  .answer input[type="text"][name] { width: 7em; min-height: max(24px, 1.9em - var(--least) / 2); }
  .mark { width: 1em; color: var(--tone); font-weight: 700; }
  [aria-invalid="true"] { box-shadow: inset 0 0 0 2px var(--danger); }
`;

interface AnswerBox {
  index: number;
  label: string;
  value: string;
  /** Undefined until it has been marked. */
  right: boolean | undefined;
  /** It is wrong only in its rounding. */
  rough?: boolean;
  settled: boolean;
  type: (text: string) => void;
}

export function answerBox({ index, label, value, right, rough, settled, type }: AnswerBox): TemplateResult {
  const [sign, meaning] = right ? ["✓", strings.right] : rough ? ["≈", strings.rough] : ["✗", strings.wrong];
  const mark =
    right === undefined
      ? html`<span class="mark"></span>`
      : html`<span class="mark ${right ? "good" : "bad"}" role="img" aria-label=${meaning}>${sign}</span>`;
  return html`<div class="answer"><input type="text" name="value-${index}" autocomplete="off" spellcheck="false"
    aria-label=${label} aria-invalid=${right === false} ?readonly=${settled}
    .value=${live(value)} @input=${(event: Event) => type(control(event).value)}>${mark}</div>`;
}
