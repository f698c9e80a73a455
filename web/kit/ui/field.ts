// A form field made from a description: a number with a slider, a checkbox or a list of choices.

import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { parameterStrings as strings } from "../../strings/controls.ts";
import { control } from "./elements.ts";

/** A labelled control with a line of help. */
export interface Field {
  /** Unique within a shadow root. */
  name: string;
  title: string;
  help: string;
  kind: "number" | "integer" | "boolean" | "choice";
  choices?: readonly string[];
  /** The span of a number's slider. Other values can be typed, and the engine judges them. */
  min?: number;
  max?: number;
  log?: boolean;
  /** Hears of each value that the slider is dragged through, and of none once it has been let go. */
  slide?: ((value: number | undefined) => void) | undefined;
}

type Value = number | boolean | string;
/** Resolves to whether the change was taken. */
type Change = (value: Value) => Promise<boolean>;

export const fieldStyles: CSSResult = css`
  .field { display: grid; grid-template-columns: 6.2em 1fr; align-items: center; gap: 0 0.6em; }
  .field label { font-weight: 550; }
  .field p { grid-column: 2; line-height: 1.25; }
  .field :is(select, input[type="number"][type]) { min-height: 1.9em; }
  .field input[type="number"] { flex: none; width: 6.5em; }
  .field input[type="range"] { flex: 1; width: 3em; height: 24px; margin: 0; }
  .field input[type="checkbox"] { width: 1.15em; height: 24px; margin: 0; }
`;

function slider({ title, kind, min, max, log, slide }: Field, value: number, change: Change): unknown {
  if (min === undefined || max === undefined) return nothing;
  const logarithmic = log && min > 0;
  const place = (number: number): number => (logarithmic ? Math.log10(Math.max(min, number)) : number);
  const chosen = (event: Event): number => {
    const position = control(event).valueAsNumber;
    const number = logarithmic ? 10 ** position : position;
    return kind === "integer" ? Math.round(number) : Number(number.toPrecision(2));
  };
  const preview = (event: Event): void => {
    const box = control(event).parentElement?.querySelector("input");
    if (box) box.value = String(chosen(event));
    slide?.(chosen(event));
  };
  // A slider that is put back where it was fires no change. Any other does, just after the pointer lifts.
  const release = (): void => void setTimeout(() => slide?.(undefined));
  const step = logarithmic || kind === "number" ? (place(max) - place(min)) / 40 : 1;
  return html`<span class="muted small">${min}</span>
    <input type="range" class=${slide ? "live" : ""} aria-label=${strings.slider(title)} aria-valuetext=${value}
      min=${place(min)} max=${place(max)} step=${step} .value=${String(place(value))}
      @input=${preview} @pointerup=${release} @pointercancel=${release} @change=${(event: Event) => change(chosen(event))}>
    <span class="muted small">${max}</span>`;
}

function input(field: Field, value: unknown, change: Change): TemplateResult {
  const { name, kind, choices } = field;
  const [id, help] = [`field-${name}`, `help-${name}`];
  if (kind === "choice") {
    return html`<select id=${id} aria-describedby=${help} @change=${(event: Event) => change(control(event).value)}>
      ${choices?.map((choice) => html`<option .selected=${live(choice === value)}>${choice}</option>`)}
    </select>`;
  }
  if (kind === "boolean") {
    return html`<input type="checkbox" id=${id} aria-describedby=${help} .checked=${live(Boolean(value))}
      @change=${(event: Event) => change(control(event).checked)}>`;
  }
  const typed = async (event: Event): Promise<void> => {
    const box = control(event);
    const taken = Number.isFinite(box.valueAsNumber) && (await change(box.valueAsNumber));
    if (!taken) box.value = String(value ?? 0);
  };
  return html`<input type="number" id=${id} aria-describedby=${help} step=${kind === "integer" ? 1 : "any"}
      .value=${String(value ?? 0)} @change=${typed}>
    ${slider(field, Number(value), change)}`;
}

export function field(description: Field, value: unknown, change: Change): TemplateResult {
  const { name, title, help } = description;
  return html`<div class="field">
    <label for="field-${name}">${title}</label>
    <div class="row">${input(description, value, change)}</div>
    <p id="help-${name}" class="muted small">${help}</p>
  </div>`;
}
