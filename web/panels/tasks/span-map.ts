// Draws every possible segment as one cell of a triangle, shaded by its score or its probability.

import { type CSSResult, css, html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { tasks } from "../../engine/protocol.ts";
import { percent, short } from "../../kit/ui/format.ts";
import { segmentStrings as strings } from "../../strings/tasks.ts";

export const spanMapStyles: CSSResult = css`
  .cells { fill: color-mix(in oklab, var(--hue) var(--share), var(--well)); shape-rendering: crispEdges; }
  .scores { --hue: color-mix(in oklab, var(--accent) 35%, var(--positive)); }
  .chances { --hue: color-mix(in oklab, var(--rival) 80%, var(--surface)); }
  .halo { fill: none; stroke: var(--surface); stroke-width: 5; }
  .cursor { fill: none; stroke: var(--ink); stroke-width: 1.5; }
  .ring { stroke-width: 2.4; }
  .ring.role-adjusted { stroke-dasharray: 5 2.5; }
  .ring.role-predicted { stroke-dasharray: 0.1 4.2; }
`;

export interface Cell {
  onset: number;
  offset: number;
}

export interface MapModel {
  segment: tasks.Segment;
  values: number[][];
  /** The values are probabilities. */
  chances: boolean;
  stretches: readonly tasks.Stretch[];
  probe: Cell | undefined;
  point: (cell: Cell | undefined) => void;
  /** The width and height, in design pixels. */
  side: number;
}

const [margin, edge, shades, tickEvery] = [40, 8, 10, 8];

/** Cells overlap a little, or rounding leaves seams between them. */
const seamless = 0.52;

/** Most spans score far below the best, so the shades are spent near the top. */
const shadeOf = (share: number, chances: boolean): number => Math.round(share ** (chances ? 0.5 : 3) * shades);

const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export const valueAt = (map: number[][] | undefined, { onset, offset }: Cell): number | undefined =>
  map?.[onset]?.[offset - onset - 1];

function shaded(outline: string, shade: number): SVGTemplateResult {
  return svg`<path class="cells" d=${outline} .style=${`--share:${(100 * shade) / shades}%`}></path>`;
}

/** One path for each shade, and the key to them in the corner that no span can reach. */
function cells({ values, chances, side }: MapModel, square: (cell: Cell) => string): SVGTemplateResult {
  const all = values.flat();
  const [low, high] = [chances ? 0 : Math.min(...all), Math.max(...all)];
  const outlines = Array.from({ length: shades + 1 }, () => "");
  for (const [onset, row] of values.entries()) {
    for (const [j, value] of row.entries()) {
      outlines[high > low ? shadeOf((value - low) / (high - low), chances) : 0] += square({
        onset,
        offset: onset + j + 1,
      });
    }
  }
  const format = (value: number): string => (chances ? percent(value, value < 0.1 && value > 0 ? 1 : 0) : short(value));
  const [left, top] = [side - 92, side - margin - 58];
  // Where there is a choice of shading, its menu stands under the key.
  const key = Array.from({ length: 20 }, (_, part) =>
    shaded(`M${left + part * 3.5} ${top}h3.5v8h-3.5z`, shadeOf(part / 19, chances)),
  );
  return svg`<g class=${chances ? "chances" : "scores"}>${outlines.map(shaded)}${key}</g>
    <text x=${left + 4} y=${top + 18}>${format(low)}</text><text x=${left + 68} y=${top + 18}>${format(high)}</text>`;
}

/** Every span as a cell, with onset across and offset up. */
export function spanMap(model: MapModel): TemplateResult {
  const { segment, values, stretches, probe, point, side } = model;
  const frames = values.length;
  const size = (side - margin - edge) / frames;
  const x = (onset: number): number => margin + (onset + 0.5) * size;
  const y = (offset: number): number => side - margin - (offset - 0.5) * size;
  const square = ({ onset, offset }: Cell, reach = 0.5): string =>
    `M${(x(onset) - reach * size).toFixed(2)} ${(y(offset) - reach * size).toFixed(2)}h${2 * reach * size}v${2 * reach * size}h${-2 * reach * size}z`;
  const ring = ({ role, onset, offset }: tasks.Stretch, index: number): string => {
    // Rings on one cell nest.
    const radius =
      7 +
      4 * stretches.slice(0, index).filter((s) => s.role !== "gold" && s.onset === onset && s.offset === offset).length;
    return role === "gold"
      ? square({ onset, offset }, segment.tolerance + 0.5)
      : `M${x(onset) - radius} ${y(offset)}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
  };
  const go = (cell: Cell, otherwise?: Cell): void => point(valueAt(values, cell) === undefined ? otherwise : cell);
  const hover = (event: PointerEvent): void => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const [across, up] = [(event.clientX - box.left) / box.width, (box.bottom - event.clientY) / box.height];
    go({ onset: Math.floor((across * side - margin) / size), offset: Math.ceil((up * side - margin) / size) });
  };
  const onKey = (event: KeyboardEvent): void => {
    const [arrow, from] = [arrows[event.key], probe ?? segment.stretches[0]];
    if (!arrow || !from) return;
    event.preventDefault();
    event.stopPropagation();
    go({ onset: from.onset + arrow[0], offset: from.offset + arrow[1] }, from);
  };
  const ticks = Array.from({ length: Math.floor(frames / tickEvery) }, (_, tick) => tick * tickEvery);
  const middle = (side + margin - edge) / 2;
  return html`<svg class="map" viewBox="0 0 ${side} ${side}" .style=${`width:${side / 14}em`} tabindex="0" role="application"
    aria-label=${strings.map} @pointermove=${hover} @pointerdown=${hover} @keydown=${onKey} @blur=${() => point(undefined)}
    @pointerleave=${(event: PointerEvent) => event.pointerType === "mouse" && point(undefined)}><g aria-hidden="true">
    ${cells(model, (cell) => square(cell, seamless))}
    ${svg`<path class="halo" d=${stretches.map(ring).join("")}></path>`}
    ${stretches.map((stretch, index) => svg`<path class="path ring role-${stretch.role}" d=${ring(stretch, index)}></path>`)}
    ${probe ? svg`<path class="cursor" d=${square(probe)}></path>` : nothing}
    ${ticks.map(
      (tick) => svg`<text x=${x(tick)} y=${side - margin + 10}>${tick}</text>
        <text class="name" x=${margin - 4} y=${y(tick + tickEvery)}>${tick + tickEvery}</text>`,
    )}
    ${svg`<text x=${middle} y=${side - 8}>${strings.onset} →</text>
      <text transform="translate(9 ${y(frames / 2 + 0.5)}) rotate(-90)">${strings.offset} →</text>`}
  </g></svg>`;
}
