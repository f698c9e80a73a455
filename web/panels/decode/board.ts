// The Decode tab's figure, called the board: a trellis whose cells can be picked, by pointer or keyboard, and which a
// screen reader reads as a grid.

import {
  type CSSResultGroup,
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type SVGTemplateResult,
  svg,
  type TemplateResult,
} from "lit";
import type { decode, rules } from "../../engine/protocol.ts";
import { TrellisFigure } from "../../kit/figures/trellis.ts";
import {
  headerHeight,
  heightOfRows,
  type Layout,
  layOut,
  linkEnds,
  type Numbers,
} from "../../kit/figures/trellis-layout.ts";
import { drawnPaths, mesh, type DrawnPath as Windowed } from "../../kit/figures/trellis-parts.ts";
import { glow, type Part } from "../../kit/figures/trellis-pointing.ts";
import { define } from "../../kit/ui/elements.ts";
import { gridKeys } from "../../kit/ui/grid-keys.ts";
import { Size } from "../../kit/ui/size.ts";
import { shorten, widthOf } from "../../kit/ui/text-width.ts";
import { decodeStrings as strings } from "../../strings/decode.ts";
import { boardStyles } from "./styles.ts";

export interface Cell {
  text: string;
  second?: string;
  look: string;
  /** What it holds, in words. */
  says: string;
  /** A sign on its corner: its label is pinned, or the best path fell off the beam here. */
  mark?: "pin" | "lost";
}

export interface DrawnPath {
  /** "former" is the best path without the constraints. */
  role: rules.Role | "former";
  path: decode.Path;
}

/** A line into `token`; without `from` it is a start link, and without `to` an end link. */
export interface Link {
  token: number;
  from?: number;
  to?: number;
  look: "pointer" | "candidate" | "kept" | "summed" | "forbidden";
  width?: number;
}

export interface Board {
  tokens: readonly string[];
  /** The window on the tokens. */
  from: number;
  count: number;
  labels: readonly string[];
  rows: readonly number[];
  cell: (place: decode.Question) => Cell;
  paths: readonly DrawnPath[];
  /** Drawn in place of the mesh of all links and the paths' weights, which running totals already hold. */
  links?: readonly Link[];
  /** Drawn besides those, or besides the mesh. */
  over?: readonly Link[];
  /** The nodes and links that glow, counted from the window's first token. */
  lit?: readonly Part[];
  /** The paths go without their links' weights. */
  bare?: boolean;
  /** The room that the numbers need, and how a link's is written. */
  numbers: Numbers;
  print: (weight: number) => string;
  /** Cells have a second line. */
  tall?: boolean;
  current?: decode.Question;
  pick?: (place: decode.Question) => void;
}

/** Rows shrink to this height before they scroll, so that seven labels fit a laptop's screen. */
const leastRowOf = (tall = false): number => (tall ? 32 : 24);

function clipped(text: string, characters: number): SVGTemplateResult {
  return svg`<title>${text}</title>${shorten(text, characters)}`;
}

function heading(at: Layout, { tokens, from, count }: Board): SVGTemplateResult[] {
  const room = Math.min(at.column, at.nodeWidth + at.stub * 1.6) - 4;
  const shown = tokens.slice(from, from + count);
  const size = Math.max(12, at.least, Math.min(19, Math.floor(room / (Math.max(...shown.map(widthOf)) * 0.58))));
  return shown.map(
    (token, position) =>
      svg`<text class="token" x=${at.x(position)} y="19" font-size=${size}>${clipped(token, Math.floor(room / (size * 0.55)))}</text>`,
  );
}

/** One for each colour of line, since Safari and drawing programs have no `context-stroke`. */
function arrowhead(look: Link["look"]): unknown {
  return svg`<marker id=${look} viewBox="0 0 10 10" refX="9" refY="5" markerWidth="9" markerHeight="9"
    markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0.5L10 5L0 9.5z"></path></marker>`;
}

function line(at: Layout, { from: first, count }: Board, link: Link): unknown {
  const position = link.token - first;
  const inner = link.from !== undefined && link.to !== undefined;
  if (position < (inner || link.to === undefined ? 1 : 0) || position > (link.to === undefined ? count : count - 1)) {
    return nothing;
  }
  const [a, b] = linkEnds(at, position, link.from, link.to);
  if (link.look === "forbidden") {
    // Off the middle, where a link crosses its opposite.
    const [x, y] = [a.x + (b.x - a.x) * 0.35, a.y + (b.y - a.y) * 0.35];
    return svg`<path class="link forbidden" d="M${a.x} ${a.y}L${b.x} ${b.y}"></path>
      <path class="cross" d="M${x - 3.5} ${y - 3.5}l7 7m0-7l-7 7"></path>`;
  }
  const arrow = link.look === "pointer" || link.look === "kept";
  return svg`<path class="link ${link.look}" d="M${b.x} ${b.y}L${a.x} ${a.y}" stroke-width=${link.width ?? nothing}
    marker-end=${arrow ? `url(#${link.look})` : nothing}></path>`;
}

function windowed({ from, count }: Board, { role, path }: DrawnPath): Windowed {
  const [labels, links] = [path.labels.slice(from, from + count), path.links.slice(from, from + count + 1)];
  return { role, labels, links };
}

const marks = { pin: "M-2.5-4h5M-1.5-4v3l-2 2h7l-2-2v-3M0 1v4", lost: "M-3-3l6 6m0-6l-6 6" };

/** The font size at which a text fits its cell, if the usual one is too large. */
function fitted(at: Layout, text: string, size: number): string {
  const widthOfLetter = (letter: string): number =>
    /[.\s⁰¹²³⁴-⁹⁻]/.test(letter) ? 0.38 : /[%→]/.test(letter) ? 0.9 : 0.63;
  const ems = [...text].reduce((sum, letter) => sum + widthOfLetter(letter), 0);
  const most = Math.max(at.least, (at.nodeWidth - 8) / ems);
  return most < size * at.zoom ? `font-size:${most.toFixed(1)}px` : "";
}

function cell(at: Layout, board: Board, place: decode.Question, stop: decode.Question): SVGTemplateResult {
  const { text, second, look, says, mark } = board.cell(place);
  const { nodeWidth: width, nodeHeight: height } = at;
  const fit = (line: string, size: number): string => (board.numbers === "small" ? "" : fitted(at, line, size));
  const isAt = (other?: decode.Question): boolean => other?.token === place.token && other.label === place.label;
  const roles = board.paths.filter(({ path }) => path.labels[place.token] === place.label).map(({ role }) => role);
  const name = strings.says.cell(board.tokens[place.token] ?? "", board.labels[place.label] ?? "", says, roles);
  return svg`<g role="gridcell" tabindex=${isAt(stop) ? 0 : -1} aria-label=${name} aria-selected=${isAt(board.current)}
    class="node ${look} ${roles[0] ? `on role-${roles[0]}` : ""}" @click=${() => board.pick?.(place)}
    transform="translate(${at.x(place.token - board.from)} ${at.y(place.label)})">
    <rect x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx=${board.tall ? 10 : height / 2}></rect>
    <text y=${second ? -6.5 * at.zoom : 0} .style=${fit(text, 12.5)}>${text}</text>
    ${second ? svg`<text class="second" y=${7.5 * at.zoom} .style=${fit(second, 10.7)}>${second}</text>` : nothing}
    ${mark ? svg`<g class="mark ${mark}" transform="translate(${width / 2} ${3 - height / 2})"><circle r="8"></circle><path d=${marks[mark]}></path></g>` : nothing}
  </g>`;
}

class BoardFigure extends LitElement {
  static override properties: PropertyDeclarations = { board: { attribute: false } };
  static override styles: CSSResultGroup = [TrellisFigure.styles, boardStyles];

  declare board: Board | undefined;
  readonly #size = new Size(this, ".scroll");
  #revealed = "";

  override updated(): void {
    // The sums below give way before the rows have to scroll.
    const { rows = [], tall } = this.board ?? {};
    this.style.setProperty("--needed", `${heightOfRows(rows.length, leastRowOf(tall), tall) / 14}em`);
    const scroller = this.renderRoot.querySelector(".scroll");
    const current = this.renderRoot.querySelector('[aria-selected="true"]');
    const place = JSON.stringify(this.board?.current);
    if (!scroller || !current || place === this.#revealed) return;
    this.#revealed = place;
    // Not scrollIntoView, which would also move the host's page.
    const [outer, inner] = [scroller.getBoundingClientRect(), current.getBoundingClientRect()];
    const hidden = inner.bottom > outer.bottom || inner.top < outer.top + headerHeight * this.#size.scale;
    if (hidden) scroller.scrollBy(0, inner.top - outer.top - outer.height / 2);
  }

  override render(): TemplateResult {
    return html`<div class="scroll">${this.board && this.#size.width > 0 ? this.#figure(this.board) : nothing}</div>`;
  }

  #figure(board: Board): TemplateResult {
    const { from, count, labels, rows, current, tall = false } = board;
    const { width, height, least } = this.#size;
    const leastRow = leastRowOf(tall);
    const at = layOut({ least, width, height, labels, rows, tokens: count, tall, leastRow, numbers: board.numbers });
    const paths = board.paths.map((path) => windowed(board, path));
    const drawn = drawnPaths(at, paths, count, { print: board.print });
    const tokens = Array.from({ length: count }, (_, position) => from + position);
    const inSight = current && tokens.includes(current.token) && rows.includes(current.label);
    const stop = inSight ? current : { token: from, label: rows[0] ?? 0 };
    const names = at.x(0) - at.nodeWidth / 2 - at.stub - 2;
    return html`
      <svg class="head" viewBox="0 0 ${width} ${headerHeight}" aria-hidden="true">${heading(at, board)}</svg>
      <svg class=${board.pick ? "picks" : ""} viewBox="0 0 ${width} ${at.height}" font-size=${13 * at.zoom}
        role="grid" aria-label=${strings.board} @keydown=${gridKeys}>
        <g aria-hidden="true">
          ${arrowhead("pointer")}${arrowhead("kept")}${board.lit?.map((part) => glow(at, part))}
          ${board.links?.map((link) => line(at, board, link)) ?? mesh(at, count, rows)}
          ${board.over?.map((link) => line(at, board, link))}${drawn.lines}
          ${rows.map((label) => svg`<text class="label" x=${names} y=${at.y(label)}>${clipped(labels[label] ?? "", Math.floor(at.gutter / 8))}</text>`)}
        </g>
        ${rows.map((label) => svg`<g role="row">${tokens.map((token) => cell(at, board, { token, label }, stop))}</g>`)}
        <g aria-hidden="true" pointer-events="none">${board.links || board.bare ? nothing : drawn.tags}</g>
      </svg>`;
  }
}

define("structlab-decode-board", BoardFigure);
