// Sums up a rule's parameters for the heading of a column or a row.

import type { lab } from "../../engine/protocol.ts";
import { exact } from "../../kit/ui/format.ts";
import { optionValue, ruleEntry } from "../../session/rules.ts";
import type { Session } from "../../session/session.ts";

/** The numeric parameters that tell most about a rule's step, such as "η 0.5 · λ 0.01". */
export function summary(session: Session, settings: lab.Options): string {
  const telling = ["eta", "c", "epsilon", "lambda", "noiseStd", "smoothing"];
  return (ruleEntry(session, settings.rule)?.parameters ?? [])
    .filter(({ id }) => telling.includes(id) && optionValue(settings, id))
    .map(({ id, symbol }) => `${symbol}\u00a0${exact(Number(optionValue(settings, id)))}`)
    .join(" · ");
}
