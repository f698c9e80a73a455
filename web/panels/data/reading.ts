// The fields that say how to read the editors' text: its format, its encoding and how much to hold out.

import { type CSSResult, css, html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { control } from "../../kit/ui/elements.ts";
import type { Options } from "../../session/state.ts";
import { editStrings as strings } from "../../strings/data.ts";
import type { Draft } from "./draft.ts";

export const readingStyles: CSSResult = css`
  .reading { grid-column: 1 / -1; }
  .reading label { display: grid; flex: 1 1 6em; gap: 0.1em; color: var(--muted); }
  .reading .encoding { flex: 3 1 16em; }
  .reading :is(input, select) { width: 100%; color: var(--ink); }
`;

const mostHeldOut = 90;

/** The overrides of format and encoding, and the hold-out split. */
export function readingFields(
  { options, texts }: Draft,
  formats: string[],
  change: (changes: Options) => void,
): TemplateResult {
  const number = (title: string, value: number, max: number, take: (value: number) => Options): TemplateResult => {
    const typed = (event: Event): void => {
      const box = control(event);
      const allowed = Math.min(max, Math.max(0, Math.round(box.valueAsNumber) || 0));
      if (event.type === "change") box.value = String(allowed);
      if (allowed !== value && box.value !== "") change(take(allowed));
    };
    return html`<label>${title}
      <input type="number" min="0" max=${max} ?disabled=${!texts.test.empty} .value=${String(value)} @input=${typed} @change=${typed}>
    </label>`;
  };
  const option = (id: string, title: string, chosen: string): TemplateResult =>
    html`<option value=${id} .selected=${live(id === chosen)}>${title}</option>`;
  const { format = "auto", encoding = "" } = options;
  // A link may name an encoding that the list lacks.
  const encodings = Object.entries<string>({ "": strings.detect, ...strings.encodings });
  if (!encodings.some(([id]) => id === encoding)) encodings.push([encoding, encoding]);
  const typed = !texts.data.encoded && !texts.test.encoded;
  return html`<div class="reading wrap">
    <label>${strings.format}
      <select @change=${(event: Event) => change({ format: control(event).value, tokenColumn: undefined, labelColumn: undefined })}>
        ${formats.map((id) => option(id, id === "auto" ? strings.detect : id, format))}
      </select>
    </label>
    <label class="encoding">${strings.encoding}
      <select ?disabled=${typed} @change=${(event: Event) => change({ encoding: control(event).value || undefined })}>
        ${typed ? option("", strings.typedText, "") : encodings.map(([id, title]) => option(id, title, encoding))}
      </select>
    </label>
    ${number(strings.holdout, Math.round((options.holdout ?? 0) * 100), mostHeldOut, (percent) => ({ holdout: percent / 100 }))}
    ${number(strings.seed, options.dataSeed ?? 1, Number.MAX_SAFE_INTEGER, (dataSeed) => ({ dataSeed }))}
  </div>`;
}
