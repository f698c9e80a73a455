// A row of radio buttons that looks like one switch.

import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export interface Switch<Id> {
  label: string;
  /** Of the radio buttons; the label, unless given. */
  name?: string;
  choices: readonly { id: Id; title: string | TemplateResult; hint?: string; disabled?: boolean; apart?: boolean }[];
  chosen: Id | undefined;
  choose: (id: Id) => void;
}

export const switchStyles: CSSResult = css`
  .switch { display: flex; flex-wrap: wrap; padding: 2px; border-radius: calc(var(--radius) * 0.85); background: var(--well); }
  .switch label {
    position: relative;
    display: grid;
    padding: 0.25em 0.7em;
    place-items: center;
    border-radius: calc(var(--radius) * 0.7);
    white-space: nowrap;
  }
  .switch .apart { margin-left: 7px; }
  .switch .apart::before { content: ""; position: absolute; inset: -2px auto -2px -5px; width: 3px; background: var(--surface); }
  .switch label:hover { background: var(--line); }
  .switch label:has(:checked) { background: var(--ink); color: var(--surface); }
  .switch label:has(:focus-visible) { outline: 2px solid var(--accent); outline-offset: 1px; }
  .switch label:has(:disabled) { opacity: 0.45; }
  .switch input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
  @container lab (width < 560px) { .switch label { padding: 0.4em 0.3em; font-size: max(0.92em, var(--least)); } }
  @media (forced-colors: active) { .switch label:has(:checked) { text-decoration: underline 2px; } }
`;

/** A row of radio buttons, drawn as one switch. */
export function switchOf<Id>({ label, name = label, choices, chosen, choose }: Switch<Id>): TemplateResult {
  return html`<div class="switch" role="radiogroup" aria-label=${label}>
    ${choices.map(
      ({ id, title, hint, disabled, apart }) => html`<label class=${apart ? "apart" : nothing} title=${hint ?? nothing}>
        <input type="radio" name=${name} value=${String(id)} ?disabled=${disabled} .checked=${live(id === chosen)}
          @change=${() => choose(id)}>${title}
      </label>`,
    )}
  </div>`;
}
