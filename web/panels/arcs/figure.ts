// Arranges a sentence and its grid in the room that there is, and says in words what they show.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { isolate } from "../../kit/ui/format.ts";
import { equalsSign, printSum, trimmed } from "../../kit/ui/sums.ts";
import { arcStrings as strings } from "../../strings/arcs.ts";
import { grid, gridStyles, gutterOf, namesHeight } from "./grid.ts";
import { type Arc, cellOf, nameAt, type Scene } from "./scene.ts";
import { columnsOf, heightFor, sentence, sentenceStyles, widen } from "./sentence.ts";

export const figureStyles: CSSResultGroup = [
  sentenceStyles,
  gridStyles,
  css`
    .sentence, .heads, .cells { display: block; flex: none; font-size: inherit; font-kerning: none; overflow: visible; cursor: default; }
    text { fill: var(--ink); text-anchor: middle; dominant-baseline: central; unicode-bidi: plaintext; }
    text:not(.word) { font-size: 14px; }
    .figure { display: flex; flex-direction: column; width: max-content; margin-inline: auto; }
    .figure.beside { flex-direction: row; align-items: center; gap: calc(8em / 14); }
    .figure.apart { align-items: center; gap: 0.3em; }
    .readout { display: flex; flex: none; flex-wrap: wrap; align-items: center; align-content: center; justify-content: center; gap: 0 0.3em; text-align: center; }
    .readout b { font-weight: 650; }
    .term { padding: 0 0.35em; border-radius: 5px; background: var(--well); white-space: nowrap; }
  `,
];

const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);
const clamp = (least: number, value: number, most: number): number => Math.max(least, Math.min(most, value));

/** The sentence in the middle of a box, and as large as its words and arcs allow. */
function filling(scene: Scene, width: number, height: number): TemplateResult {
  const least = columnsOf(scene);
  const zoom = clamp(1, Math.min(width / (1.25 * total(least)), height / heightFor(scene, 19)), 1.3);
  const columns = widen(least, width / zoom);
  const inner = Math.max(width / zoom, total(columns));
  return sentence(scene, columns, { left: (inner - total(columns)) / 2, width: inner, height: height / zoom, zoom });
}

/** The grid stands to the right of the sentence, with narrower cells if the words need the room. */
export function beside(scene: Scene, width: number, height: number): TemplateResult {
  const [least, count, gutter] = [columnsOf(scene), scene.words.length, gutterOf(scene) + 2];
  const spare = width - gutter - total(least) - 8;
  const cell = clamp(14, Math.min(spare, Math.max(33 * count, 0.42 * width - gutter)) / count, 46);
  const row = Math.min(28, (height - namesHeight - 2) / (count + 1));
  return html`<div class="figure beside">
    ${filling(scene, width - gutter - cell * count - 8, height)}
    ${grid(scene, { columns: least.map(() => cell), row, named: true })}
  </div>`;
}

/** Whether the words, and the names of the heads before them, fit in a width. */
export const alignsIn = (scene: Scene, width: number): boolean =>
  total(columnsOf(scene)) + gutterOf(scene) + 2 <= width;

/** Each word stands over its own column of the grid. It takes more than the room if it must. */
export function aligned(scene: Scene, width: number, height: number): TemplateResult {
  const [gutter, rows] = [gutterOf(scene), scene.words.length + 1];
  const columns = widen(columnsOf(scene), width - gutter - 2);
  const row = clamp(17, (height - heightFor(scene, 22) - 2) / rows, 26);
  const spare = Math.max(heightFor(scene, scene.levels.below > 0 ? 10 : 17), height - rows * row - 2);
  // Where a lesson covers the trees, nothing would fill the room above the words.
  const top = scene.levels.above + scene.levels.below > 0 ? spare : (spare + heightFor(scene, 17)) / 2;
  return html`<div class="figure">
    ${sentence(scene, columns, { left: gutter + 1, width: gutter + total(columns) + 2, height: top })}${grid(scene, { columns, row, named: false })}
  </div>`;
}

/** For a phone: the sentence has the whole width, and the grid comes later, with `between` before it. */
export function apart(scene: Scene, width: number, height: number, between: unknown = nothing): TemplateResult {
  const cell = clamp(31, (width - gutterOf(scene) - 2) / scene.words.length, 56);
  return html`<div class="figure apart">
    ${filling(scene, width, height)}
    <div .style=${`width:${width / 14}em`}>${between}</div>
    ${grid(scene, { columns: scene.words.map(() => cell), row: 26, named: true })}
  </div>`;
}

/** An arc's score as the sum of its weights. */
export function spelled({ grid, words }: Scene, arc: Arc, name?: string): TemplateResult {
  const { score = 0, terms = [] } = cellOf(grid, arc) ?? {};
  const sum = printSum(
    terms.map(({ weight }) => weight),
    score,
  );
  const texts = sum.texts.map((text) => (text.includes("e") ? text : trimmed(text)));
  return html`<b>${name ?? strings.arc(isolate(nameAt(words, arc.head)), isolate(nameAt(words, arc.word)))}</b>
    ${terms.map(({ feature }, i) => html`${i > 0 ? " + " : ""}<span class="term">${feature} <b>${texts[i]}</b></span>`)}
    <b>${equalsSign(sum)} ${texts.at(-1)}</b>`;
}

/** A tree for a screen reader. */
export function treeInWords({ words, grid, format }: Scene, name: string, arcs: readonly Arc[]): TemplateResult {
  const line = (arc: Arc): string =>
    strings.hangs(
      nameAt(words, arc.word),
      words[arc.word - 1]?.tag ?? "",
      nameAt(words, arc.head),
      format(cellOf(grid, arc)?.score ?? 0),
    );
  return html`<ul class="unseen" aria-label=${name}>${arcs.map((arc) => html`<li>${line(arc)}</li>`)}</ul>`;
}
