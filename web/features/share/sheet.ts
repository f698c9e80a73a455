// What the tabs of the Share dialog are built from.

import { html, nothing, type TemplateResult } from "lit";
import { control } from "../../kit/ui/elements.ts";
import type { Session } from "../../session/session.ts";
import { shareStrings as strings } from "../../strings/share.ts";
import type { Choices, Offer } from "./offer.ts";

/** What each of the dialog's tabs draws from. */
export interface Sheet {
  offer: Offer;
  choices: Choices;
  /** The element's shadow root, which holds the panels. */
  lab: ShadowRoot;
  choose: (changes: Partial<Choices>) => void;
  say: (message: string) => void;
  saveRun: () => void;
  session: Session;
  /** Undefined until it has been made, which happens once for each key while the dialog is open. */
  awaited: <T>(key: string, make: () => Promise<T>) => { value: T } | undefined;
}

export const note = (text: string): TemplateResult => html`<p class="muted">${text}</p>`;

export function copyable(
  { say }: Sheet,
  label: string,
  text: string,
  rows: number,
  more: unknown = nothing,
): TemplateResult {
  const copy = async (event: Event): Promise<void> => {
    control(event).closest(".copyable")?.querySelector("textarea")?.select();
    try {
      await navigator.clipboard.writeText(text);
      say(strings.copied);
    } catch {
      say(strings.copyByHand);
    }
  };
  return html`<div class="copyable">
    <textarea readonly aria-label=${label} rows=${rows} spellcheck="false" .value=${text}></textarea>
    <div class="row"><button class="primary" @click=${copy}>${strings.copy}</button>${more}</div>
  </div>`;
}

export function select(
  label: string,
  titles: [string, string][],
  value: string,
  set: (value: string) => void,
): unknown {
  return html`<label class="row">${label}<select @change=${(event: Event) => set(control(event).value)}>
    ${titles.map(([id, title]) => html`<option value=${id} .selected=${id === value}>${title}</option>`)}
  </select></label>`;
}

export function saveButton({ saveRun }: Sheet, look = ""): TemplateResult {
  return html`<button class=${look} @click=${saveRun}>${strings.saveRun}</button>`;
}

export function fileInstead(sheet: Sheet): TemplateResult {
  return html`<p>${sheet.offer.link ? strings.tooLarge : strings.weightsOnly}</p><div>${saveButton(sheet, "primary")}</div>`;
}

export const isLocal = (address: string): boolean =>
  /^(file:|https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/])/.test(address);

/** Stands in for something that may need the engine. */
export function waiting({ state }: Session): TemplateResult {
  return note(state.run?.takeover ? strings.needsEngine : strings.preparing);
}
