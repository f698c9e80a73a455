import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { lab } from "../../engine/protocol.ts";
import { attributeName, exact, isolate } from "../../kit/ui/format.ts";
import { optionValue, ruleEntry } from "../../session/rules.ts";
import type { Session } from "../../session/session.ts";
import { control } from "../../session/view.ts";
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

/** The numeric parameters that tell most about a rule's step, such as "η 0.5 · λ 0.01". */
export function summary(session: Session, settings: lab.Options): string {
  const telling = ["eta", "c", "epsilon", "lambda", "noiseStd"];
  return (ruleEntry(session, settings.rule)?.parameters ?? [])
    .filter(({ id }) => telling.includes(id) && optionValue(settings, id))
    .map(({ id, symbol }) => `${symbol}\u00a0${exact(Number(optionValue(settings, id)))}`)
    .join(" · ");
}

export function weightTitle({ state }: Session, { kind, feature = "", label }: lab.WeightName): string {
  const name = kind === "emission" ? attributeName(feature) : feature;
  return weightStrings.names[kind](isolate(name), state.info?.structure === "segment" ? "" : isolate(label));
}
