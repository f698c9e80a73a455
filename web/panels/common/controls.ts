// The list control that the larger figures use, and the name of a weight in words.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { lab } from "../../engine/protocol.ts";
import { control } from "../../kit/ui/elements.ts";
import { attributeName, isolate } from "../../kit/ui/format.ts";
import type { Session } from "../../session/session.ts";
import { weightStrings } from "../../strings/weights.ts";

/** A labelled list of values, each with its title. */
export function select<T>(
  label: string,
  options: readonly (readonly [value: T, title: string])[],
  value: T,
  change: (value: T) => void,
): TemplateResult {
  const changed = (event: Event): void => {
    const option = options[Number(control(event).value)];
    if (option) change(option[0]);
  };
  return html`<label class="row"><span aria-hidden="true">${label}</span><select aria-label=${label} @change=${changed}>
    ${options.map(([each, title], i) => html`<option value=${i} .selected=${live(each === value)}>${title}</option>`)}
  </select></label>`;
}

/** A weight in words. Only a structure with a label for each token has a label to name. */
export function weightTitle({ state }: Session, { kind, feature = "", label }: lab.WeightName): string {
  const name = kind === "emission" ? attributeName(feature) : feature;
  const { labelled, nouns } = state.info?.kind ?? {};
  if (nouns?.column) return weightStrings.inColumn(name, label, nouns.column);
  return weightStrings.names[kind](isolate(name), labelled ? isolate(label) : "");
}
