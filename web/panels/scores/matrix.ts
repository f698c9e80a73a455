// The confusion matrix.

import { type CSSResult, css, html, type TemplateResult } from "lit";
import type { data } from "../../engine/protocol.ts";
import { heatClass, isolate, whole } from "../../kit/ui/format.ts";
import { scoreStrings as strings } from "../../strings/scores.ts";
import { arrowKeys, pageTurner } from "../common/passages.ts";

/** The matrix is paged by this many labels each way. */
const side = 32;
/** With more labels than this, the cells are small, and column headings longer than `narrow` are turned. */
const roomy = 8;
const narrow = 2;

export const matrixStyles: CSSResult = css`
  .matrix { font-size: 1.1em; --cell: 2.7em; }
  .matrix.dense { font-size: max(0.85em, var(--least)); --cell: 24px; }
  .matrix th { position: sticky; background: var(--surface); font-weight: 550; }
  .matrix thead th:first-child { left: 0; z-index: 2; white-space: nowrap; }
  .matrix th bdi { display: block; max-width: 8em; max-height: 8em; }
  .matrix thead th { top: 0; z-index: 1; padding: 0.2em; vertical-align: bottom; }
  .matrix.dense thead .long { margin: auto; writing-mode: vertical-rl; rotate: 180deg; }
  .matrix tbody th { left: 0; padding: 0 0.5em 0 0; text-align: end; }
  .matrix td { min-width: var(--cell); height: var(--cell); padding: 1px; color: var(--muted); text-align: center; }
  .matrix td.right { box-shadow: inset 0 0 0 1px var(--edge); border-radius: 5px; }
  .matrix button { width: 100%; min-width: 24px; min-height: var(--cell); padding: 0 0.2em; border: 2px solid transparent; border-radius: 4px; background: var(--heat); color: var(--ink); }
  .matrix:not(.dense) td { min-width: 3.6em; }
  .matrix button:hover { border-color: var(--edge); }
  .matrix button[aria-pressed="true"] { border-color: var(--ink); font-weight: 700; }
  .grid { isolation: isolate; scroll-padding: 5em 0 0 5em; }
`;

export type Cell = Pick<data.Mistake, "gold" | "predicted">;

export interface Matrix {
  report: data.Report;
  /** What an example is called. */
  example: string;
  chosen: Cell | undefined;
  choose: (cell: Cell) => void;
  pages: { rows: number; columns: number };
  turn: (pages: Partial<Matrix["pages"]>) => void;
}

/** Counts of gold against predicted labels, shaded by their share of the row. Each count is a button. */
export function matrix({
  report: { labels, counts, totals },
  example,
  chosen,
  choose,
  pages,
  turn,
}: Matrix): TemplateResult {
  const pageCount = Math.ceil(labels.length / side);
  const page = (asked: number): number => Math.min(asked, pageCount - 1);
  const window = (asked: number): [number, string][] => [...labels.entries()].splice(page(asked) * side, side);
  const [rows, columns] = [window(pages.rows), window(pages.columns)];
  const filled = rows.flatMap(([g, gold]) =>
    columns.filter(([p]) => counts[g]?.[p]).map(([, predicted]) => ({ gold, predicted })),
  );
  const is = (cell: Cell | undefined, gold: string, predicted: string): boolean =>
    cell?.gold === gold && cell.predicted === predicted;
  const tabStop = filled.find(({ gold, predicted }) => is(chosen, gold, predicted)) ?? filled[0];
  const cell = ([g, gold]: [number, string], [p, predicted]: [number, string]): TemplateResult => {
    const count = counts[g]?.[p] ?? 0;
    if (count === 0)
      return html`<td class=${g === p ? "right" : ""}><span aria-hidden="true">·</span><span class="unseen">0</span></td>`;
    const name = strings.cell(whole(count), isolate(gold), isolate(predicted));
    return html`<td class=${g === p ? "right" : ""}><button class=${heatClass(g === p ? count : -count, totals[g] ?? count)}
      aria-label=${name} title=${name} aria-pressed=${is(chosen, gold, predicted)} tabindex=${is(tabStop, gold, predicted) ? 0 : -1}
      @click=${() => choose({ gold, predicted })}>${whole(count)}</button></td>`;
  };
  return html`<div class="wrap">
      <h2 id="confusion">${strings.confusion}</h2>
      ${pageTurner(strings.rows, page(pages.rows), pageCount, (to) => turn({ rows: to }))}
      ${pageTurner(strings.columns, page(pages.columns), pageCount, (to) => turn({ columns: to }))}
    </div>
    <p class="note muted small">${strings.confusionNote(example)}</p>
    <div class="grid scroll grow" @keydown=${arrowKeys}>
      <table class="matrix ${labels.length > roomy ? "dense" : ""}" aria-labelledby="confusion">
        <thead><tr>
          <th scope="col" class="muted small">${strings.corner}</th>
          ${columns.map(([, label]) => html`<th scope="col"><bdi class="clip ${label.length > narrow ? "long" : ""}">${label}</bdi></th>`)}
        </tr></thead>
        <tbody>${rows.map(
          (row) =>
            html`<tr data-row><th scope="row"><bdi class="clip">${row[1]}</bdi></th>${columns.map((column) => cell(row, column))}</tr>`,
        )}</tbody>
      </table>
    </div>`;
}
