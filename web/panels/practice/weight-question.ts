// The quiz's question that asks for the new values of some weights.

import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import type { lab, quiz, rules } from "../../engine/protocol.ts";
import { exact, isolate, whole } from "../../kit/ui/format.ts";
import { math } from "../../kit/ui/math.ts";
import { texOf } from "../../kit/ui/terms.ts";
import { quizStrings as strings } from "../../strings/practice.ts";
import { answerBox, answerStyles } from "./answer-box.ts";
import type { Attempt } from "./attempt.ts";
import { symbols } from "./symbols.ts";
import { table, word } from "./table.ts";

export const weightStyles: CSSResult = css`
  ${answerStyles}
  .labelling { color: var(--role); }
  .uses { display: inline-block; }
  .formula { padding-block: 0.3em; }
`;

function givens({ rule, loss, norm }: quiz.WeightQuestion, step: number): string {
  const { eta, lambda, epsilon, c, schedule } = rule;
  const values = Object.entries({ η: eta, λ: lambda, ε: epsilon, C: c })
    .filter(([, value]) => value)
    .map(([symbol, value]) => `${symbol} = ${exact(value ?? 0)}`);
  if (schedule === "sqrt") values.push(strings.rate(whole(step)));
  if (c !== undefined) values.push(strings.tau(exact(loss), exact(norm)));
  return values.join("; ");
}

function sentence({ tokens, gold, predicted, adjusted }: lab.Trace, rule: rules.Rule): TemplateResult {
  const row = (role: string, name: string, labels: string[]): unknown[] =>
    [symbols(name), ...labels].map((text) => html`<bdi class="labelling role-${role}">${text}</bdi>`);
  const rows = [row("gold", strings.goldRow, gold), row("predicted", strings.predictedRow, predicted)];
  if (adjusted) rows.push(row("adjusted", rule.adjusted?.symbol ?? "", adjusted));
  const head = tokens.map((token, i) => html`<span class="muted small">${i + 1}</span><br>${word(token)}`);
  return table(strings.sentence, [strings.token, ...head], rows);
}

function valueBox(name: string, index: number, attempt: Attempt): TemplateResult {
  const { values, feedback, settled } = attempt;
  const type = (text: string): void => {
    attempt.values[index] = text;
    attempt.changed();
  };
  const [label, value] = [strings.newValue(name), values[index] ?? ""];
  return answerBox({
    index,
    label,
    value,
    right: feedback?.right?.[index],
    rough: feedback?.rough?.[index],
    settled,
    type,
  });
}

function cellRow(cell: quiz.AskedCell, index: number, attempt: Attempt, labelled: boolean): unknown[] {
  const { kind, feature = "", label, before, uses, toward, away } = cell;
  const name = labelled ? strings.name(kind, isolate(feature), isolate(label)) : feature;
  const tokens = uses?.map(({ token, value }) => `${token + 1}${value === 1 ? "" : ` (× ${exact(value)})`}`);
  return [
    html`${name} ${tokens ? html`<span class="muted small uses">${strings.uses(tokens)}</span>` : nothing}`,
    ...[before, toward, away].filter((value) => value !== undefined).map(exact),
    valueBox(name, index, attempt),
  ];
}

/** What the rule needs to update some weights, with a box for the new value of each. */
export function weightQuestion(
  question: quiz.WeightQuestion,
  attempt: Attempt,
  { rule, step, labelled }: { rule: rules.Rule; step: number; labelled: boolean },
): TemplateResult {
  const { cells } = question;
  const head = [
    strings.weight,
    strings.before,
    ...(cells[0]?.toward === undefined ? [] : [strings.toward]),
    ...(cells[0]?.away === undefined ? [] : [strings.away[rule.away] ?? strings.subtracted]),
    strings.after,
  ];
  return html`<div class="question">
    <p class="muted small help">${strings.weightsHelp}</p>
    <div class="wrap">
      <div class="scroll formula" tabindex="0" role="group" aria-label=${rule.title}>${math(texOf(question.update))}</div>
      <span>${symbols(givens(question, step))}</span>
    </div>
    <div class="tables">
      ${question.sentence ? sentence(question.sentence, rule) : nothing}
      ${table(
        strings.update,
        head,
        cells.map((cell, index) => cellRow(cell, index, attempt, labelled)),
      )}
    </div>
  </div>`;
}
