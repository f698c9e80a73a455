// Looks things up in the catalogue's descriptions of the rules, so that no view needs to know a rule by name.

import type { lab, rules } from "../engine/protocol.ts";
import type { Session } from "./session.ts";

export function ruleEntry({ state }: Session, id: string | undefined): rules.Rule | undefined {
  return state.catalogue?.rules.find((rule) => rule.id === id);
}

/** Whether the weights that predict are averaged. */
export function averages({ state, rule }: Session): boolean {
  return !!state.info?.options.average && !rule?.counts;
}

/** The value of the option that the catalogue names by this id. */
export function optionValue(options: lab.Options, id: string): unknown {
  return options[id as keyof lab.Options];
}
