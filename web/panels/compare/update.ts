// The mode that shows the present step as each rule would take it, side by side.

import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import type { compare, lab } from "../../engine/protocol.ts";
import { asSentence, bare, exact, heatClass, signed, whole } from "../../kit/ui/format.ts";
import { together } from "../../kit/ui/sums.ts";
import { ruleEntry } from "../../session/rules.ts";
import type { Session } from "../../session/session.ts";
import { updateStrings as strings } from "../../strings/compare.ts";
import { weightTitle } from "../common/controls.ts";
import type { Content, Context } from "../common/mode-view.ts";
import { rounds } from "../common/printer.ts";
import { summary } from "./summary.ts";

interface Row {
  title: string;
  cell: (column: compare.Column) => TemplateResult;
  /** It begins a group of rows. */
  first?: boolean;
}

export const updateStyles: CSSResult = css`
  .update { --columns: 23.5em minmax(0, 1fr); }
  /* An output of a few named parts makes a small example, and its features have long names. */
  @container lab (width >= 900px) {
    .update:has(.parts) { --columns: 18.5em minmax(0, 1fr); --names: 16.5em; }
  }
  .update :is(th, td) { height: 1.9em; padding-block: 0; }
  .update tr > :not(:first-child) { text-align: center; }
  .update .example :is(th, td) { max-width: 7em; padding-inline: 0.25em; }
  .update .example thead th { color: var(--role); line-height: 1.2; border-bottom: 2px var(--stroke, solid) var(--role, var(--line)); }
  .update .example tbody th { font-weight: 600; }
  .update .wrong { color: var(--role); font-weight: 700; text-decoration: underline 2px var(--stroke); text-underline-offset: 0.2em; }
  .update tfoot { color: var(--muted); }
  .rules { table-layout: fixed; }
  .rules tr > :first-child { position: sticky; left: 0; width: var(--names, 11.5em); background: var(--surface); }
  .rules thead th { padding-block: 0.15em; line-height: 1.2; vertical-align: top; white-space: normal; }
  .rules thead b { display: block; color: var(--ink); font-size: 1.08em; font-weight: 650; }
  .rules thead .own { border-radius: 6px 6px 0 0; background: var(--well); }
  .rules td.heat { border-inline: 1px solid var(--surface); background: var(--heat); }
  .rules td.pull { color: var(--role, var(--ink)); font-weight: 550; }
  .rules .first > * { border-top: 1px solid var(--edge); }
  .update .rules td.reason { padding-top: 0.4em; text-align: left; vertical-align: top; }
  @container view (width < 84em) {
    .rules { table-layout: auto; }
    .rules tr > * { padding-inline: 0.25em; }
    .rules tr > :first-child { min-width: 8.8em; max-width: 8.8em; }
    .rules td.pull { line-height: 1.1; white-space: normal; }
  }
`;

const roles: Partial<Record<string, string>> = {
  gold: "role-gold",
  predicted: "role-predicted",
  rival: "role-adjusted",
  nudged: "role-adjusted",
};

function pullName(pull: string): TemplateResult {
  const [name, symbol, power] = strings.pulls[pull] ?? [];
  return html`${name} <span>${symbol}<sup>${power}</sup></span>`;
}

/** A rule's own loss is a sum of the answers' scores and costs, so the scores and the losses share one precision. */
function amount({ answers, columns }: compare.Updates, value: number): string {
  const values = [...answers.map(({ score }) => score), ...columns.map(({ loss }) => loss)];
  const text = together(values).texts[values.indexOf(value)] ?? "";
  return rounds(text, value) ? strings.about(text) : text;
}

function example({ state: { info } }: Session, updates: compare.Updates): unknown {
  const { tokens, answers } = updates;
  if (answers.length === 0) return nothing;
  const parts = info?.kind.parts;
  const cell = ({ name, output, words }: compare.Answer, i: number): TemplateResult => {
    const value = output[i] ?? 0;
    const wrong = value !== answers[0]?.output[i];
    return html`<td class="clip ${roles[name]} ${wrong ? "wrong" : ""}"><bdi>${words[i] ?? value}</bdi></td>`;
  };
  const total = (title: string, text: (answer: compare.Answer) => string): TemplateResult =>
    html`<tr><th scope="row">${title}</th>${answers.map((answer) => html`<td>${text(answer)}</td>`)}</tr>`;
  return html`<div class="scroll" tabindex="0" role="group" aria-label=${strings.example}><table class="example ${parts ? "parts" : ""}">
    <thead><tr><td></td>${answers.map(({ name }) => {
      const [word, symbol, power] = strings.pulls[name] ?? [];
      return html`<th scope="col" class=${roles[name] ?? ""}><span class="small">${word}</span><br>${symbol}<sup>${power}</sup></th>`;
    })}</tr></thead>
    <tbody>${(parts ?? tokens).map(
      (token, i) =>
        html`<tr><th scope="row" class="clip" title=${token}><bdi>${token}</bdi></th>${answers.map((answer) => cell(answer, i))}</tr>`,
    )}</tbody>
    <tfoot>${total(strings.score, ({ score }) => amount(updates, score))}${total(strings.cost, ({ cost }) => bare(cost))}</tfoot>
  </table></div>`;
}

function rowsOf(session: Session, updates: compare.Updates): Row[] {
  const { weights, columns, taskLoss } = updates;
  const plain = (title: string, text: (column: compare.Column) => string): Row => ({
    title,
    cell: (column) => html`<td>${text(column)}</td>`,
  });
  const pull = (side: "toward" | "away"): Row => ({
    title: strings[side],
    cell: (column) => html`<td class="pull ${roles[column[side]] ?? ""}">${pullName(column[side])}</td>`,
  });
  const delta = (weight: lab.WeightName, i: number): Row => ({
    title: strings.delta(weightTitle(session, weight)),
    first: i === 0,
    cell: ({ deltas }) => {
      const value = deltas[i] ?? 0;
      const largest = Math.max(...columns.flatMap((column) => column.deltas).map(Math.abs));
      return html`<td class=${heatClass(value, largest)}>${value === 0 ? "0" : signed(value)}</td>`;
    },
  });
  const shrinks = columns.some(({ refusal, shrink }) => !refusal && shrink < 1);
  return [
    pull("toward"),
    pull("away"),
    plain(strings.ownLoss, ({ loss }) => amount(updates, loss)),
    ...weights.map(delta),
    { ...plain(strings.moved, ({ moved }) => whole(moved)), first: true },
    plain(strings.size, ({ size }) => bare(size)),
    ...(shrinks ? [plain(strings.shrink, ({ shrink }) => `× ${exact(shrink)}`)] : []),
    plain(strings.taskLoss, ({ taskLossAfter }) => `${bare(taskLoss)} → ${bare(taskLossAfter)}`),
  ];
}

function rules(session: Session, updates: compare.Updates): TemplateResult {
  const rows = rowsOf(session, updates);
  const heading = ({ parameters }: compare.Column): TemplateResult =>
    html`<th scope="col" class=${parameters.rule === session.rule?.id ? "own" : ""}>
      <b>${ruleEntry(session, parameters.rule)?.short}</b><span class="small">${summary(session, parameters)}</span>
    </th>`;
  const cell = (row: Row, column: compare.Column): unknown => {
    if (!column.refusal) return row.cell(column);
    return row === rows[0]
      ? html`<td class="reason" rowspan=${rows.length}>${asSentence(column.refusal)}</td>`
      : nothing;
  };
  return html`<div class="scroll" tabindex="0" role="group" aria-label=${strings.table}><table class="rules">
    <thead><tr><td></td>${updates.columns.map(heading)}</tr></thead>
    <tbody>${rows.map(
      (row) => html`<tr class=${row.first ? "first" : ""}>
        <th scope="row" class="clip" title=${row.title}>${row.title}</th>${updates.columns.map((column) => cell(row, column))}
      </tr>`,
    )}</tbody>
  </table></div>`;
}

/** The step in view, as each of the seven rules would take it. */
export function drawUpdate({ session, query }: Context): Content {
  const updates = query.figure({ method: "compareUpdate", params: {} });
  if (!updates) return {};
  const { step, columns, tokens, from, length, weights } = updates;
  const still = columns.filter(({ refusal, moved }) => !refusal && moved === 0);
  const names = still.map(({ parameters }) => ruleEntry(session, parameters.rule)?.short ?? "");
  const cut = tokens.length > 0 && tokens.length < length;
  return {
    lead: strings.lead(whole(step), names),
    body: html`${example(session, updates)}${rules(session, updates)}`,
    notes: [
      still.some(({ toward, away }) => toward !== "better" && away !== "expected") && strings.cancels,
      session.rule?.counts ? strings.fromCounts : strings.parameters(session.rule?.short ?? ""),
      columns.some(({ moved }) => moved > weights.length) && strings.largest,
      cut && strings.window(whole(from + 1), whole(from + tokens.length), whole(length)),
    ],
  };
}
