// Draws the score of every possible arc, with a row for each head and a column for each word.

import { type CSSResult, css, html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { heatClass } from "../../kit/ui/format.ts";
import { shorten, widthOf } from "../../kit/ui/text-width.ts";
import { arcStrings as strings } from "../../strings/arcs.ts";
import { type Arc, cellOf, everyArc, nameAt, pointing, type Scene, sameArc } from "./scene.ts";

export const gridStyles: CSSResult = css`
  .matrix { display: flex; align-items: end; }
  .heads { position: sticky; left: 0; z-index: 1; background: var(--surface); }
  .heads text { text-anchor: end; }
  .name { fill: var(--muted); letter-spacing: -0.02em; }
  .name.on { fill: var(--ink); font-weight: 620; }
  .corner { font-style: italic; }
  .tick { stroke: var(--edge); }
  .cell rect { fill: var(--heat); stroke: var(--line); stroke-width: 0.6; }
  .cell.likely { --hue: color-mix(in oklab, var(--rival) 42%, var(--surface)); }
  .cell.lit rect { fill: var(--lit); }
  .cell text { letter-spacing: -0.04em; }
  .cell.on text { font-weight: 650; }
  .ring, .cursor { fill: none; pointer-events: none; }
  .ring { stroke: var(--role); stroke-width: 2.2; stroke-dasharray: var(--dash); stroke-linecap: var(--cap, butt); }
  .ring.role-predicted { stroke-width: 2.8; stroke-dasharray: 0.1 4.4; }
  .ring.shared { opacity: 0.45; }
  .cursor { stroke: var(--ink); stroke-width: 2; }
`;

export interface GridShape {
  columns: number[];
  row: number;
  /** Names the columns. A grid that stands right under the words needs no names. */
  named: boolean;
}

/** In design pixels. */
const [letter, nameLine, longestName] = [7.4, 15, 10];

export const namesHeight: number = 2 * nameLine + 3;

/** The width of the column that names the heads. */
export function gutterOf({ words }: Scene): number {
  return 8 + letter * Math.min(longestName, Math.max(strings.heads.length, ...words.map(({ text }) => widthOf(text))));
}

const arrows: Record<string, [heads: number, words: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** After a click the arrows should still step, so only the Tab key gives them to the grid. */
const keepFocus = (event: Event): void => event.preventDefault();

function onKey({ grid, probe, point }: Scene, event: KeyboardEvent): void {
  const arrow = arrows[event.key];
  if (event.altKey || event.ctrlKey || event.metaKey || !(arrow || (probe && event.key === "Enter"))) return;
  event.preventDefault();
  event.stopPropagation();
  // The second try steps over the gap where a word would be its own head.
  const tries =
    arrow && probe && [1, 2].map((far) => ({ head: probe.head + far * arrow[0], word: probe.word + far * arrow[1] }));
  point(tries?.find((arc) => cellOf(grid, arc)) ?? probe ?? { head: 0, word: 1 }, !arrow);
  const cells = event.currentTarget as Element;
  requestAnimationFrame(() => cells.querySelector(".cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" }));
}

/** Names that are wider than their columns take turns on two lines. */
function columnNames(
  { words, probe }: Scene,
  { columns }: GridShape,
  lefts: number[],
  width: number,
): SVGTemplateResult[] {
  const staggered = words.some(({ text }, i) => letter * widthOf(text) > (columns[i] ?? 0) - 2);
  return words.map(({ text }, i) => {
    const column = columns[i] ?? 0;
    const [name, middle] = [shorten(text, Math.floor((2 * column - 4) / letter)), (lefts[i] ?? 0) + column / 2];
    const [raised, half] = [staggered && (words.length - i) % 2 === 1, (letter * widthOf(name)) / 2];
    return svg`<text class="name ${probe?.word === i + 1 ? "on" : ""}" x=${Math.max(half, Math.min(width - half, middle))}
        y=${nameLine * (raised ? 0.5 : 1.5)}>${name}</text>
      ${raised ? svg`<path class="tick" d="M${middle} ${namesHeight - 5}v5"></path>` : nothing}`;
  });
}

export function grid(scene: Scene, shape: GridShape): TemplateResult {
  const { words, probe, format, shares } = scene;
  const { columns, row, named } = shape;
  const lefts = [...columns, 0].map((_, i) => columns.slice(0, i).reduce((sum, each) => sum + each, 1));
  const top = named ? namesHeight : 1;
  const [gutter, width, height] = [gutterOf(scene), (lefts.at(-1) ?? 0) + 1, top + row * (words.length + 1) + 1];
  const all = everyArc(words.length).map((arc) => ({ arc, score: 0, ...cellOf(scene.grid, arc) }));
  const largest = Math.max(...all.map(({ score }) => Math.abs(score)));
  const numbered = Math.min(...columns) >= Math.max(...all.map(({ score }) => 7.3 * format(score).length));
  const drawn = [...scene.above, ...scene.below].filter(({ roles }) => roles.length > 0);
  const box = ({ head, word }: Arc, inset: number, classes: string): SVGTemplateResult =>
    svg`<rect class=${classes} x=${(lefts[word - 1] ?? 0) + inset} y=${top + head * row + inset} rx=${inset > 0 ? 5 : 0}
      width=${(columns[word - 1] ?? 0) - 2 * inset} height=${row - 2 * inset}></rect>`;
  const cells = all.map(({ arc, score, chance = 0 }) => {
    const point = pointing(scene, arc);
    const shade = shares ? `likely ${heatClass(chance, 1)}` : heatClass(score, largest);
    const x = (lefts[arc.word - 1] ?? 0) + (columns[arc.word - 1] ?? 0) / 2;
    return svg`<g class="cell ${shade} ${scene.lit(arc) ? "lit" : ""} ${drawn.some((each) => sameArc(each, arc)) ? "on" : ""}"
      data-arc="${arc.head} ${arc.word}" @pointerenter=${point} @pointerleave=${point} @click=${point}>
      ${box(arc, 0, "")}${numbered ? svg`<text x=${x} y=${top + (arc.head + 0.5) * row}>${format(score)}</text>` : nothing}</g>`;
  });
  // A cell that several trees have takes the ring of the first, since more would hide its number.
  const rings = drawn
    .filter((arc) => drawn.find((each) => sameArc(each, arc)) === arc)
    .map((arc) => box(arc, 1, `ring role-${arc.roles[0]} ${arc.shared ? "shared" : ""}`));
  const heads = scene.grid.map(
    (_, head) =>
      svg`<text class="name ${probe?.head === head ? "on" : ""}" x=${gutter - 4} y=${top + (head + 0.5) * row}>${shorten(nameAt(words, head), longestName)}</text>`,
  );
  return html`<div class="matrix">
    <svg class="heads" viewBox="0 0 ${gutter} ${height}" .style=${`width:${gutter / 14}em`} aria-hidden="true">
      ${named ? svg`<text class="name corner" x=${gutter - 4} y=${nameLine / 2}>${strings.heads}</text>` : nothing}${heads}
    </svg>
    <svg class="cells" viewBox="0 0 ${width} ${height}" .style=${`width:${width / 14}em`} tabindex="0" role="application"
      aria-label=${strings.grid} @keydown=${(event: KeyboardEvent) => onKey(scene, event)} @blur=${() => scene.point(undefined)}
      @mousedown=${keepFocus}>
      <g aria-hidden="true">${named ? columnNames(scene, shape, lefts, width) : nothing}${cells}${rings}${probe ? box(probe, 0, "cursor") : nothing}</g>
    </svg>
  </div>`;
}
