// The fields that say how to read the editors' text: its format, its columns and how much to hold out.

import { type CSSResult, css, html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Format } from "../../engine/public.ts";
import { control } from "../../kit/ui/elements.ts";
import { editStrings as strings } from "../../strings/data.ts";
import type { Draft, Reading } from "./draft.ts";

export const readingStyles: CSSResult = css`
  .reading { grid-column: 1 / -1; }
  .reading label { display: grid; flex: 1 1 7em; gap: 0.1em; color: var(--muted); }
  .reading :is(input, select) { width: 100%; color: var(--ink); }
`;

const mostHeldOut = 90;

/** The overrides of format and columns, and the hold-out split. */
export function readingFields(
  { reading, texts }: Draft,
  { formats, columns }: { formats: string[]; columns: string[] },
  change: (changes: Reading) => void,
): TemplateResult {
  const column = (name: "tokenColumn" | "labelColumn"): TemplateResult => html`<label>${strings[name]}
    <input type="text" list="columns" autocomplete="off" autocapitalize="off" placeholder=${strings.detect}
      .value=${live(reading[name] ?? "")} @input=${(event: Event) => change({ [name]: control(event).value || undefined })}>
  </label>`;
  const number = (title: string, value: number, max: number, take: (value: number) => Reading): TemplateResult => {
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
  const option = (id: string): TemplateResult =>
    html`<option value=${id} .selected=${live(id === (reading.format ?? "auto"))}>${id === "auto" ? strings.detect : id}</option>`;
  return html`<div class="reading wrap">
    <label>${strings.format}
      <select @change=${(event: Event) => change({ format: control(event).value as Format })}>${formats.map(option)}</select>
    </label>
    ${column("tokenColumn")}${column("labelColumn")}
    <datalist id="columns">${columns.map((name) => html`<option value=${name}></option>`)}</datalist>
    ${number(strings.holdout, Math.round((reading.holdout ?? 0) * 100), mostHeldOut, (percent) => ({ holdout: percent / 100 }))}
    ${number(strings.seed, reading.dataSeed ?? 1, Number.MAX_SAFE_INTEGER, (dataSeed) => ({ dataSeed }))}
  </div>`;
}
