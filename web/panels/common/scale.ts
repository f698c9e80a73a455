// The one switch between probabilities and their logarithms, which every view of a chain's scores follows.

import type { TemplateResult } from "lit";
import type { Scale } from "../../kit/ui/scale.ts";
import { switchOf } from "../../kit/ui/switch.ts";
import type { Session } from "../../session/session.ts";
import { scaleStrings as strings } from "../../strings/scale.ts";

const scales: readonly Scale[] = ["probability", "score"];

/** Until the user chooses, tables are shown as they were written, and a trained run's weights as scores. */
export function scaleOf({ view, state }: Session): Scale {
  return view.decode.scale ?? (state.info?.tables?.scale === "probability" ? "probability" : "score");
}

/** Its view needs `switchStyles`. */
export function scaleSwitch(session: Session): TemplateResult {
  return switchOf({
    label: strings.label,
    choices: scales.map((id) => ({ id, ...strings.scales[id] })),
    chosen: scaleOf(session),
    choose: (scale) => session.show({ decode: { scale } }),
  });
}
