// The Scores tab's first column: the main figures, the scores of each span type, and the commonest mistakes.

import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import type { data, score, structure } from "../../engine/protocol.ts";
import { isolate, percent, precise, whole } from "../../kit/ui/format.ts";
import { scoreStrings as strings } from "../../strings/scores.ts";
import type { Cell } from "./matrix.ts";

export const summaryStyles: CSSResult = css`
  .figures { display: flex; flex-wrap: wrap; gap: 0.3em 1.2em; margin: 0; }
  .figures div { display: flex; flex-direction: column-reverse; }
  .figures dd { margin: 0; font-size: 1.7em; font-weight: 650; font-variant-numeric: tabular-nums; line-height: 1.15; }
  .figures dt { color: var(--muted); }
  .types { width: 100%; }
  .types :is(th, td) { padding: 0.12em 0 0.12em 0.5em; text-align: end; }
  .types th:first-child { min-width: 2.8em; padding-inline-start: 0; text-align: start; overflow-wrap: anywhere; }
  .types thead th { border-bottom: 1px solid var(--line); color: var(--muted); font-weight: 400; }
  .types tbody th { font-weight: 500; }
  .types .all > * { font-weight: 650; }
  .mistakes { gap: 0.3em; }
  .mistakes button { min-height: 2em; padding: 0 0.5em; }
  .mistakes [aria-pressed="true"] { border-color: var(--ink); background: var(--well); font-weight: 600; }
`;

const shown = (fraction: number | undefined): string => percent(fraction ?? 0, 1);

export function figures({ accuracy, f1, taskLoss }: data.Report, kind: structure.Description): TemplateResult {
  const figure = (name: string, value: string): TemplateResult => html`<div><dt>${name}</dt><dd>${value}</dd></div>`;
  return html`<dl class="figures">
    ${figure(kind.positions ? strings.right(kind.nouns.token) : strings.accuracy, shown(accuracy))}
    ${f1 === undefined ? figure(strings.taskLoss, precise(taskLoss)) : figure(strings.spanF1, shown(f1))}
  </dl>`;
}

/** Nothing, unless the labels are spans. */
export function spanTable(report: data.Report): unknown {
  if (report.f1 === undefined) return nothing;
  const row = ({ type, precision, recall, f1, gold }: Partial<score.TypeScore>): TemplateResult =>
    html`<tr class=${type === undefined ? "all" : ""}>
      <th scope="row"><bdi>${type ?? strings.all}</bdi></th>
      ${[precision, recall, f1].map((fraction) => html`<td>${shown(fraction)}</td>`)}
      <td class="muted">${gold === undefined ? "" : whole(gold)}</td>
    </tr>`;
  const headings = [strings.type, strings.precision, strings.recall, strings.f1, strings.goldSpans];
  return html`<h2 id="spans">${strings.spans}</h2>
    <p class="muted small">${strings.spansNote}</p>
    <table class="types" aria-labelledby="spans">
      <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${row(report)}${report.byType?.map(row)}</tbody>
    </table>`;
}

export function commonest({ mistakes }: data.Report, chosen: Cell | undefined, choose: (cell: Cell) => void): unknown {
  if (mistakes.length === 0) return nothing;
  return html`<h2>${strings.commonest}</h2>
    <div class="mistakes wrap">${mistakes.map(
      ({
        gold,
        predicted,
        count,
      }) => html`<button aria-pressed=${gold === chosen?.gold && predicted === chosen.predicted}
        @click=${() => choose({ gold, predicted })}>
        <span class="clip">${strings.pair(isolate(gold), isolate(predicted))}</span> <span class="muted small">${whole(count)}</span>
      </button>`,
    )}</div>`;
}
