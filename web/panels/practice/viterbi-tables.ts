// The tables of the Viterbi quiz: the numbers that are given, and Viterbi's own table as far as it has been filled in.

import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { viterbi } from "../../engine/protocol.ts";
import { bare, isolate } from "../../kit/ui/format.ts";
import { inScale } from "../../kit/ui/scale.ts";
import { quizStrings, viterbiStrings as strings } from "../../strings/practice.ts";
import { table, word } from "./table.ts";

export const viterbiStyles: CSSResult = css`
  td { white-space: nowrap; }
  tr > th:first-child { position: sticky; left: 0; background: var(--surface); }
  .scroll { scroll-padding-left: 4em; }
  .tables { column-gap: 1.2em; }
  .tables :is(th, td) { padding-inline: 0.35em; }
  .trellis td { min-width: 4.5em; height: 2.7em; line-height: 1.15; }
  .trellis .pick { flex-wrap: nowrap; min-height: 2.6em; }
  .trellis .from { display: block; color: var(--muted); }
  .trellis .answer { justify-content: center; }
  .blank { display: block; height: 1.9em; border: 1px dashed var(--edge); border-radius: 1em; }
`;

/** Enough digits that a cell worked from the printed numbers is marked right. */
export const printed = ({ scale }: viterbi.Quiz, score: number): string =>
  inScale(
    scale,
    score,
    (value) => (Math.abs(value) < 10 ? bare(value) : String(Number(value.toFixed(3))).replace("-", "−")),
    4,
  );

export function givens(exercise: viterbi.Quiz): TemplateResult {
  const { labels, tokens, start, transition, end, emission, positions } = exercise;
  const row = (name: unknown, scores: number[] = []): unknown[] => [
    name,
    ...scores.map((score) => printed(exercise, score)),
  ];
  const names = labels.map(word);
  // The end is the last column, as books print it.
  const leaving = labels.map((_, from) => [
    ...(transition ? row(names[from], transition[from]) : [names[from], ...labels.map(() => "")]),
    ...(end ? [printed(exercise, end[from] ?? 0)] : []),
  ]);
  const links = [...(start ? [row(strings.start, start)] : []), ...(transition || end ? leaving : [])];
  const words = tokens.flatMap((token, i) =>
    positions || tokens.indexOf(token) === i ? [row(word(token), emission[i])] : [],
  );
  return html`<div class="tables">
    ${links.length > 0 ? table(strings.links, [quizStrings.fromTo, ...names, ...(end ? [strings.end] : [])], links) : nothing}
    ${table(strings.emission, [quizStrings.token, ...names], words)}
  </div>`;
}

export interface Filling {
  /** The token whose column is asked for. After the last comes the path, and after that nothing. */
  part: number;
  box: (label: number, name: string) => TemplateResult;
  picks: readonly number[];
  pick: (token: number, label: number) => void;
}

function cell(exercise: viterbi.Quiz, { part, box, picks, pick }: Filling, token: number, label: number): unknown {
  const { labels, tokens, cells, pointers } = exercise;
  const name = strings.cell(labels[label] ?? "", tokens[token] ?? "", token + 1);
  if (token > part) return html`<span class="blank"></span>`;
  if (token === part) return box(label, name);
  const [value, from] = [printed(exercise, cells[token]?.[label] ?? 0), labels[pointers[token]?.[label] ?? -1]];
  const pointer = from === undefined ? "" : strings.from(isolate(from));
  const worked = html`<span>${value}<span class="from small">${pointer}</span></span>`;
  if (part < tokens.length) return worked;
  return html`<label class="pick"><input type="radio" name="pick-${token}" aria-label="${name}: ${value} ${pointer}"
    .checked=${live(picks[token] === label)} ?disabled=${part > tokens.length} @change=${() => pick(token, label)}>${worked}</label>`;
}

export function trellis(exercise: viterbi.Quiz, filling: Filling): TemplateResult {
  const { labels, tokens } = exercise;
  const rows = labels.map((name, label) => [
    word(name),
    ...tokens.map((_, token) => cell(exercise, filling, token, label)),
  ]);
  return html`<div class="trellis role-predicted">${table(strings.trellis, [quizStrings.label, ...tokens.map(word)], rows)}</div>`;
}
