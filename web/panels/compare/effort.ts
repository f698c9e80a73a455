// What a race and a sweep share: the choice of epochs and seeds, and the band that shows how much the seeds differ.

import { html, type TemplateResult } from "lit";
import type { compare, sandbox } from "../../engine/protocol.ts";
import { short, whole } from "../../kit/ui/format.ts";
import { trainingStrings as strings } from "../../strings/compare.ts";
import { select } from "../common/controls.ts";
import type { Context } from "../common/mode-view.ts";

const epochChoices = [1, 2, 5, 10, 20, 50, 100];
const seedChoices = [1, 3, 5, 10];

export function effortOf({ session }: Context): compare.Effort {
  const own = Math.min(Math.max(session.state.info?.options.epochs ?? 1, 1), Math.max(...epochChoices));
  return { epochs: session.view.compare.epochs ?? own, seeds: session.view.compare.seeds };
}

export function effortControls(context: Context): TemplateResult {
  const effort = effortOf(context);
  const list = (name: keyof compare.Effort, usual: number[]): TemplateResult => {
    const counts = [...new Set([...usual, effort[name]])].sort((a, b) => a - b);
    const options = counts.map((count) => [count, String(count)] as const);
    return select(strings[name], options, effort[name], (count) =>
      context.session.show({ compare: { [name]: count } }),
    );
  };
  return html`${list("epochs", epochChoices)}${list("seeds", seedChoices)}`;
}

export function conditionNotes(
  { session }: Context,
  { seeds, train, test }: compare.Results | compare.Trials,
): (string | false)[] {
  const share = ({ used, total }: sandbox.Share): string => strings.share(whole(used), whole(total));
  return [
    train.used < train.total && strings.sampledTrain(share(train)),
    test.used < test.total && strings.sampledTest(share(test)),
    seeds > 1 && strings.band(seeds),
    seeds > 1 && session.state.info?.options.shuffle === false && strings.unshuffled,
  ];
}

export function range({ low, high }: compare.Spread): string {
  return low === high ? "" : `${short(low)}–${short(high)}`;
}

/** The outline of a band: along its highs, and back along its lows. */
export function bandPoints(xs: readonly number[], spreads: readonly compare.Spread[]): [number, number][] {
  const edge = (side: "low" | "high"): [number, number][] => spreads.map((spread, i) => [xs[i] ?? 0, spread[side]]);
  return [...edge("high"), ...edge("low").reverse()];
}
