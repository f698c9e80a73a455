import type { lab, step } from "../../engine/protocol.ts";
import { bare, percent, precise, whole } from "../../kit/ui/format.ts";
import type { Frame } from "../../session/frame.ts";
import { explanationStrings as strings } from "../../strings/explanation.ts";

/** A step's facts, and what else decides the wording. */
interface Step extends step.Facts {
  /** The prediction is gold itself. Under a tolerance or a cost of 0, others are free too. */
  exact: boolean;
  /** The features are measurements, and not counts. */
  measured: boolean;
}

type Explain = (facts: Step, moved: boolean, options: lab.Options) => string;

function standing({ lead }: step.Facts): string {
  const gap = precise(Math.abs(lead));
  if (gap === precise(0)) return strings.level;
  return lead < 0 ? strings.trails(gap) : strings.leads(gap);
}

const rivalCost = ({ adjusted }: step.Facts): string => bare(adjusted?.cost ?? 0);
const rate = (facts: step.Facts): string => bare(Math.abs(facts.rate));
const amount = (step: Step): string => (step.measured ? strings.timesValues(rate(step)) : rate(step));
const costless = ({ exact }: Step): string => strings.prediction[exact ? "gold" : "free"];
const marginMet = (facts: step.Facts): boolean => precise(facts.loss) === precise(0);
const missedMargin = (facts: step.Facts): string => strings.margin.missed(rivalCost(facts), standing(facts));

const explanations: Record<string, Explain> = {
  perceptron(facts, moved) {
    if (facts.same) return strings.perceptron.right;
    const verdict = strings.prediction[facts.predicted.cost > 0 ? "wrong" : "inexact"];
    return moved ? strings.perceptron.wrong(verdict, standing(facts), amount(facts)) : strings.cancels;
  },
  svm(facts, moved) {
    if (facts.same) return strings.margin.met;
    if (!moved) return strings.cancels;
    if (marginMet(facts)) return strings.margin.exact + strings.margin.stillMoves(rate(facts));
    return missedMargin(facts) + strings.margin.svm(amount(facts));
  },
  pa(facts, moved) {
    if (facts.same) return strings.margin.met;
    if (marginMet(facts)) return strings.margin.exact + strings.margin.passive;
    if (!moved) return strings.cancels;
    const { free, clipped } = strings.margin;
    return missedMargin(facts) + (facts.clipped ? clipped(bare(facts.unclipped), rate(facts)) : free(rate(facts)));
  },
  crf(facts, moved) {
    const chance = facts.goldProbability;
    const shown = chance < 0.001 || chance > 0.999 ? precise(chance) : percent(chance, 1);
    return moved ? strings.crf.moves(shown, rate(facts), facts.measured) : strings.crf.certain;
  },
  direct(facts, moved) {
    const cost = bare(facts.predicted.cost);
    if (facts.same)
      return facts.predicted.cost > 0 ? strings.direct.stuck(cost) : strings.direct.right(costless(facts));
    if (!moved) return strings.cancels;
    return strings.direct[facts.rate > 0 ? "toward" : "away"](cost, rivalCost(facts), amount(facts));
  },
  ramp(facts, moved) {
    if (facts.same) return facts.predicted.cost > 0 ? strings.ramp.stuck : strings.ramp.safe(costless(facts));
    return moved ? strings.ramp.moves(rivalCost(facts), amount(facts)) : strings.cancels;
  },
  probit({ samples, wrongSamples }, moved, { baseline = false }) {
    if (moved) return strings.probit.moves(whole(wrongSamples), whole(samples), baseline && samples > 1);
    return strings.probit[wrongSamples > 0 ? "alike" : "right"](whole(samples));
  },
};

/** Why the weights moved at this step, or did not. */
export function sentence(frame: Frame, options: lab.Options): string {
  const { step, facts, changes, parameters, trainable, trace, trellis } = frame;
  if (!trainable) return strings.weightsOnly;
  if (step === 0) return options.warmStart ? strings.startWarm : strings.start;
  const exact = trace?.gold.every((label, position) => label === trace.predicted[position]) ?? false;
  const measured = !trellis || options.task === "outliers";
  return explanations[parameters.rule ?? ""]?.({ ...facts, exact, measured }, changes.total > 0, parameters) ?? "";
}

/** Says that a tie decided the step, if one did. */
export function tieNote({ trace, facts }: Frame): string {
  return trace && facts.tie ? strings.tie : "";
}
