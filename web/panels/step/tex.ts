import type { lab, rules, step } from "../../engine/protocol.ts";
import { bare, exact, precise } from "../../kit/ui/format.ts";
import { inRole, texNumber } from "../../kit/ui/math.ts";
import { explanationStrings as strings } from "../../strings/explanation.ts";

// A rule's formulas, in the colours of the trellis and with this step's numbers.

const othersMean = `\\bar{\\ell}_{\\text{${strings.others}}}`;

const number = (value: number): string => texNumber(precise(value));
const plain = (value: number): string => texNumber(bare(value));
const operand = (value: number): string => (number(value).startsWith("-") ? `(${number(value)})` : number(value));
const score = ({ role, score }: step.Output): string => inRole(role, operand(score));

function hinge({ adjusted, predicted }: step.Facts, reference: step.Output): string {
  const rival = adjusted ?? predicted;
  return `${inRole(rival.role, plain(rival.cost))} + ${score(rival)} - ${score(reference)}`;
}

/** The sum that gives each rule's loss, where it is more than one number. */
const workings: Partial<Record<string, (facts: step.Facts) => string>> = {
  perceptron: ({ predicted, gold }) => `${score(predicted)} - ${score(gold)}`,
  svm: (facts) => hinge(facts, facts.gold),
  pa: (facts) => hinge(facts, facts.gold),
  crf: ({ logPartition, gold }) => `${inRole("expected", number(logPartition))} - ${score(gold)}`,
  ramp: (facts) => hinge(facts, facts.predicted),
};

function factors({ rule, epsilon = 0, c = 0 }: lab.Options, facts: step.Facts): string[][] {
  const eta = [`\\eta_t = ${plain(facts.eta)}`];
  if (rule === "perceptron") return [];
  if (rule === "direct") return [eta, [`\\varepsilon = ${texNumber(exact(epsilon))}`]];
  if (rule !== "pa") return [eta, [`1 - \\eta_t\\lambda = ${texNumber(exact(facts.shrink))}`]];
  if (facts.normSquared === 0) return [["\\tau = 0"]];
  const ratio = `${number(Math.max(0, facts.loss))} / ${plain(facts.normSquared)}`;
  const symbols = `\\min(C, \\text{${strings.loss}} / \\|\\Delta\\phi\\|^2)`;
  return [[`\\tau = ${symbols}`, `{} = \\min(${texNumber(exact(c))}, ${ratio}) = ${plain(facts.rate)}`]];
}

export interface FormulaLines {
  update: string;
  /** The values of the update's factors, each in pieces between which a line may break. */
  factors: string[][];
  /** The loss in symbols, then in numbers, in such pieces. */
  loss: string[];
}

/** The terms of the rule table's formulas that belong to one labelling. */
const terms = /(?:w\\cdot)?\\phi\([^()]*\)|\\ell\([^()]*\)|\\mathrm\{E\}\[\\phi\]/g;

function roleOf(term: string): rules.Role {
  if (term.includes("gamma")) return "sample";
  if (term.includes("mathrm")) return "expected";
  if (term.includes("^{0}")) return "predicted";
  return term.includes("hat") ? "adjusted" : "gold";
}

function coloured(tex: string): string {
  return tex.replaceAll("\\hat y", "\\hat{y}").replace(terms, (term) => inRole(roleOf(term), term));
}

/** Without facts, as at step 0, the lines hold only symbols. */
export function formulaLines(entry: rules.Rule, options: lab.Options, facts: step.Facts | undefined): FormulaLines {
  const baseline = options.baseline && (options.samples ?? 0) > 1;
  const update = coloured(baseline ? entry.update.replace(/\\ell\([^()]*\)/, `($& - ${othersMean})`) : entry.update);
  // The CRF's loss is worked out as a difference, so it is also written as one.
  const difference = entry.id === "crf" ? ` = ${inRole("expected", "\\ln Z")} - ${coloured("w\\cdot\\phi(y)")}` : "";
  const head = `\\text{${strings.loss}} = ${coloured(entry.loss)}${difference}`;
  if (!facts) return { update, factors: [], loss: [head] };
  const working = workings[entry.id]?.(facts);
  const steps = [...(working ? [working] : []), number(facts.loss)];
  return { update, factors: factors(options, facts), loss: [head, ...steps.map((tex) => `{} = ${tex}`)] };
}
