// The figure of a trellis. It fits itself to its room, and leaves out the numbers that would crowd it.
import {
  type CSSResultGroup,
  css,
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type SVGTemplateResult,
  svg,
  type TemplateResult,
} from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { step } from "../../engine/protocol.ts";
import { trellisStrings as strings } from "../../strings/trellis.ts";
import { base } from "../styles/base.ts";
import { define } from "../ui/elements.ts";
import { percent, short } from "../ui/format.ts";
import { Size } from "../ui/size.ts";
import { shorten, widthOf } from "../ui/text-width.ts";
import {
  type Box,
  headerHeight,
  heightOfRows,
  type Layout,
  layOut,
  type Numbers,
  rowHeights,
} from "./trellis-layout.ts";
import {
  type Badge,
  badge,
  badgeBox,
  type DrawnPath,
  drawnPaths,
  edgeBands,
  mesh,
  mostMeshRows,
  node,
  type PathLook,
  weightTag,
} from "./trellis-parts.ts";
import {
  allLinks,
  endsOf,
  glow,
  linksOf,
  type Part,
  partAt,
  partBeside,
  type Reachable,
  samePart,
} from "./trellis-pointing.ts";

/** A picture over the columns, above the tokens or in their place. */
export interface TrellisArt {
  /** In design pixels. */
  height: number;
  replacesTokens?: boolean;
  /** The room that it wants before the first node. */
  indent?: number;
  draw: (layout: Layout) => unknown;
}

/** The height that a picture adds to a trellis. */
export const liftOf = (art: TrellisArt | undefined): number =>
  art ? art.height - (art.replacesTokens ? headerHeight : 0) : 0;

/** Everything that a trellis draws. */
export interface TrellisModel extends PathLook {
  trellis: step.Trellis;
  labels: readonly string[];
  /** The labels that get a row; it must hold those of every path. */
  rows: readonly number[];
  /** Drawn as lines, with their weights. */
  paths: readonly DrawnPath[];
  /** Leaves room in each node for a probability, if the rows allow, whether or not `trellis` has them yet. */
  tall: boolean;
  /** Links get bands at some beat. Close rows then number only the nodes that are on a path or lit. */
  banded: boolean;
  numbers: Numbers;
  /** Paths draw themselves anew when this changes. */
  scene: unknown;
  badge?: ((position: number, label: number) => Badge | undefined) | undefined;
  /** The nodes and links that glow. A link that no drawn path uses also shows its weight. */
  lit?: readonly (Part & { weight: number })[] | undefined;
  /** Hears of the part under the pointer or the keyboard's cursor. A click or a tap asks to `keep` it. */
  point?: ((part: Part | undefined, keep: boolean) => void) | undefined;
  art?: TrellisArt | undefined;
}

/** Tokens across, labels down, and paths whose scores can be added up by eye. */
export class TrellisFigure extends LitElement {
  static override properties: PropertyDeclarations = { model: { attribute: false } };
  static override styles: CSSResultGroup = [
    base,
    css`
      :host { display: block; position: relative; min-height: 0; }
      .scroll { position: absolute; inset: 0; overflow-x: hidden; contain: strict; }
      /* Out of sight, so that it is laid out only for a screen reader. */
      .unseen { top: -9999px; content-visibility: auto; }
      svg { display: block; width: 100%; font-kerning: none; }
      .head { position: sticky; top: 0; background: var(--surface); }
      text { fill: var(--ink); text-anchor: middle; dominant-baseline: central; unicode-bidi: plaintext; }
      .token { font-weight: 620; }
      .caption { fill: var(--muted); font-size: max(10.5px, var(--least)); }
      .label { fill: var(--muted); font-size: max(13px, var(--least)); letter-spacing: -0.02em; text-anchor: end; unicode-bidi: isolate; }
      path { fill: none; }
      .mesh { stroke: var(--line); opacity: 0.6; }
      .band { stroke: var(--rival); stroke-linecap: round; }
      .path { stroke: var(--role); stroke-width: 2.8; stroke-dasharray: var(--dash); stroke-linecap: var(--cap, butt); }
      .path.role-predicted { stroke-width: 3.3; }
      .node rect { fill: var(--heat); stroke: var(--line); }
      .node.likely { --hue: color-mix(in oklab, var(--rival) 42%, var(--surface)); }
      .node.on rect { stroke: var(--role); stroke-width: 2.4; stroke-dasharray: var(--dash); stroke-linecap: var(--cap, butt); }
      .node text { font-size: max(0.96em, var(--least)); letter-spacing: -0.02em; }
      .node.on text { font-weight: 620; }
      .node .chance { font-size: max(0.82em, var(--least)); font-weight: 620; }
      .node.off text, .shared text, .tag.shared text { fill: var(--muted); }
      .node.shared rect, .path.shared { stroke-opacity: 0.35; }
      .path.role-pointed { stroke-width: 2; }
      .glow { stroke: var(--lit); stroke-linecap: round; }
      .badge rect { fill: var(--role); stroke: var(--surface); }
      .badge path { fill: var(--surface); }
      .node.off .chance { font-weight: 400; }
      .badge text { fill: var(--surface); font-size: 14px; font-weight: 650; }
      .arriving { animation: arrive linear both; }
      @keyframes arrive { from { clip-path: inset(-9px 100% -9px -9px); opacity: 0; } 1% { opacity: 1; } to { clip-path: inset(-9px); } }
      .tag rect { fill: var(--surface); opacity: 0.93; }
      .tag text { fill: var(--role, var(--ink)); font-size: 11px; font-weight: 600; letter-spacing: -0.02em; }
    `,
  ];

  declare model: TrellisModel | undefined;
  readonly #size = new Size(this, ".scroll");
  #layout: Layout | undefined;
  /** Where the keyboard is. */
  #cursor: Part | undefined;
  #tabbedTo = false;

  override render(): TemplateResult {
    const { model } = this;
    return html`<div class="scroll" tabindex="0" role="group" aria-label=${strings.figure}
      @keydown=${this.#onKey} @focus=${this.#enter} @blur=${this.#leave}>
      ${model && this.#size.width > 0 ? this.#figure(model) : nothing}
      ${model ? textForm(model) : nothing}
    </div>`;
  }

  #figure(model: TrellisModel): TemplateResult {
    const { trellis, labels, rows, paths, art, numbers } = model;
    const count = trellis.tokens.length;
    const { width, height, least } = this.#size;
    const lift = liftOf(art);
    const roomy = lift + heightOfRows(rows.length, rowHeights.tall) <= height;
    const tall = model.tall && roomy;
    const room = { width, height: height - lift, least, leastRow: rowHeights.squeezed, indent: art?.indent };
    const at = layOut({ ...room, labels, rows, tokens: count, tall, numbers });
    const badges = badgesOf(at, model, tall);
    const edges = (trellis.edges ?? []).filter((e) => rows.includes(e.from) && rows.includes(e.to));
    const drawn = drawnPaths(at, paths, count, { ...model, avoid: badges.map(([box]) => box) });
    this.#layout = at;
    return html`
      <svg class="head" viewBox="0 0 ${width} ${lift + headerHeight}" aria-hidden="true">
        ${art?.draw(at)}<g transform="translate(0 ${lift})">${heading(at, trellis, art)}</g>
      </svg>
      <svg viewBox="0 0 ${width} ${at.height}" font-size=${13 * at.zoom} aria-hidden="true"
        @pointermove=${this.#hover} @pointerleave=${this.#leave} @click=${this.#keep}>
        ${trellis.edges ? edgeBands(at, edges) : mesh(at, count, rows)}
        ${rows.map((label) => labelName(at, label, labels[label] ?? ""))}
        ${litParts(model).map((part) => glow(at, part))}
        ${keyed(model.scene, drawn.lines)}${nodes(at, model, roomy)}${drawn.tags}${strayTags(at, model)}
        ${badges.map(([box, note]) => badge(box, note))}
      </svg>`;
  }

  #partAt(event: PointerEvent): Part | undefined {
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    const point = { x: (event.clientX - left) / this.#size.scale, y: (event.clientY - top) / this.#size.scale };
    return this.model && this.#layout && partAt(this.#layout, reachable(this.model), point);
  }

  readonly #hover = (event: PointerEvent): void => {
    if (event.pointerType !== "touch") this.model?.point?.(this.#partAt(event), false);
  };

  readonly #keep = (event: PointerEvent): void => this.model?.point?.(this.#partAt(event), true);

  readonly #leave = (): void => {
    this.#cursor = undefined;
    this.model?.point?.(undefined, false);
  };

  /** A click leaves the focus here too, and the arrows should then still step, so only the Tab key gives them to the figure. */
  readonly #onKey = (event: KeyboardEvent): void => {
    const { model } = this;
    if (!model?.point || !this.#tabbedTo || event.altKey || event.ctrlKey || event.metaKey) return;
    const from = this.#cursor;
    const first = { at: 0, label: model.paths[0]?.labels[0] ?? model.rows[0] ?? 0 };
    if (event.key.startsWith("Arrow")) this.#cursor = from ? partBeside(reachable(model), from, event.key) : first;
    else if (event.key !== "Enter") return;
    model.point(this.#cursor, event.key === "Enter");
    event.preventDefault();
    event.stopPropagation();
  };

  readonly #enter = (event: FocusEvent): void => {
    this.#tabbedTo = (event.target as Element).matches(":focus-visible");
  };
}

function reachable({ trellis: { tokens }, rows, paths }: TrellisModel): Reachable {
  const faint = rows.length <= mostMeshRows ? allLinks(tokens.length, rows) : [];
  return { tokens: tokens.length, rows, drawn: linksOf(paths), faint };
}

/** A part whose label has no row cannot be drawn. */
function litParts({ lit = [], rows }: TrellisModel): (Part & { weight: number })[] {
  return lit.filter(({ label, from = label }) => [label, from].every((each) => each < 0 || rows.includes(each)));
}

/** A node that is lit alone gives its probability as a badge, if it has no line for it. */
function badgesOf(at: Layout, { trellis, rows, lit, badge: badgeAt }: TrellisModel, tall: boolean): [Box, Badge][] {
  const asked = !tall && lit?.length === 1 ? lit[0] : undefined;
  return trellis.tokens.flatMap((_, position) =>
    rows.flatMap((label): [Box, Badge][] => {
      const chance = samePart(asked, { at: position, label }) ? trellis.marginals?.[position]?.[label] : undefined;
      const note = chance === undefined ? badgeAt?.(position, label) : { text: percent(chance), role: "expected" };
      return note ? [[badgeBox(at, position, label, note), note]] : [];
    }),
  );
}

/** The weights of lit links that are on no path. */
function strayTags(at: Layout, model: TrellisModel): SVGTemplateResult[] {
  const drawn = linksOf(model.paths);
  return litParts(model)
    .filter((part) => part.from !== undefined && !drawn.some((link) => samePart(link, part)))
    .map((part) => weightTag({ ends: endsOf(at, part), weight: part.weight, roles: [] }, [], at));
}

function labelName(at: Layout, label: number, name: string): SVGTemplateResult {
  const x = at.x(0) - at.nodeWidth / 2 - at.stub - 2;
  return svg`<text class="label" x=${x} y=${at.y(label)}><title>${name}</title>${shorten(name, Math.floor(at.gutter / 8.8))}</text>`;
}

function heading(at: Layout, { tokens, from, length }: step.Trellis, art: TrellisArt | undefined): SVGTemplateResult {
  const longest = Math.max(...tokens.map(widthOf));
  const room = Math.min(at.column, at.nodeWidth + at.stub * 1.6) - 4;
  const size = Math.max(12, at.least, Math.min(art ? 17 : 20, Math.floor(room / (longest * 0.58))));
  const reach = at.nodeWidth / 2 + at.stub / 2 + 3;
  const fits = (token = ""): boolean =>
    (art?.replacesTokens ? 18 : widthOf(token) * size * 0.3) < reach - (at.least ? 22 : 15);
  const caption = (x: number, token: string | undefined, text: string): SVGTemplateResult =>
    svg`<text class="caption" x=${x} y=${fits(token) ? 23 : 31}>${at.least && !fits(token) ? nothing : text}</text>`;
  return svg`
    ${caption(at.x(0) - reach, tokens[0], from > 0 ? strings.before : strings.start)}
    ${(art?.replacesTokens ? [] : tokens).map(
      (token, position) =>
        svg`<text class="token" x=${at.x(position)} y="19" font-size=${size}><title>${token}</title>${shorten(token, Math.floor(room / (size * 0.55)))}</text>`,
    )}
    ${caption(Math.min(at.width - 13, at.x(tokens.length - 1) + reach - 3), tokens.at(-1), from + tokens.length < length ? strings.after : strings.end)}`;
}

function nodes(at: Layout, model: TrellisModel, roomy: boolean): SVGTemplateResult[] {
  const { trellis, rows, paths, dimShared, lit } = model;
  const shown = trellis.emission.flatMap((scores) => rows.map((l) => Math.abs(scores[l] ?? 0)));
  const largest = shown.reduce((a, b) => Math.max(a, b), 0);
  const crowded = at.row < rowHeights.plain || (model.banded && !roomy && rows.length >= mostMeshRows);
  return trellis.emission.flatMap((scores, position) =>
    rows.map((label) => {
      const probability = trellis.marginals?.[position]?.[label];
      const role = paths.find((path) => path.labels[position] === label)?.role;
      // With no path drawn, the reader is to find one from the numbers.
      const blank =
        crowded && !role && paths.length > 0 && !lit?.some((part) => samePart(part, { at: position, label }));
      const shared = !!dimShared && paths.every((path) => path.labels[position] === label);
      const lines = blank ? 0 : roomy && probability !== undefined ? 2 : 1;
      return node(at, { position, label, largest, score: scores[label] ?? 0, probability, role, shared, lines });
    }),
  );
}

function textForm({ trellis, labels, paths }: TrellisModel): TemplateResult {
  const cell = (path: DrawnPath, position: number): string => {
    const label = path.labels[position] ?? 0;
    const probability = trellis.marginals?.[position]?.[label];
    return strings.cell(
      labels[label] ?? "",
      short(path.links[position] ?? 0),
      short(trellis.emission[position]?.[label] ?? 0),
      probability === undefined ? undefined : percent(probability),
    );
  };
  return html`<div class="unseen"><table>
    <tr><th scope="col">${strings.token}</th>${paths.map(({ role }) => html`<th scope="col">${strings.roles[role]}</th>`)}</tr>
    ${trellis.tokens.map(
      (token, position) =>
        html`<tr><th scope="row"><bdi>${token}</bdi></th>${paths.map((path) => html`<td>${cell(path, position)}</td>`)}</tr>`,
    )}
    <tr><th scope="row">${strings.end}</th>${paths.map((path) => html`<td>${short(path.links.at(-1) ?? 0)}</td>`)}</tr>
  </table></div>`;
}

define("structlab-trellis", TrellisFigure);
