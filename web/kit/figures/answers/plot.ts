// The element that plots answers by task loss and score. It lets a pointer or the arrow keys pick out a dot, and a
// pointer tilt a line.
import { type CSSResultGroup, css, html, LitElement, nothing, type PropertyDeclarations, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import { base } from "../../styles/base.ts";
import { define } from "../../ui/elements.ts";
import { Size } from "../../ui/size.ts";
import { Tween } from "../../ui/tween.ts";
import type { Guide, PlotModel } from "./model.ts";
import { axes, cloud, guideEnds, guideLine, markedDots, regionAbove, sizedDots } from "./parts.ts";
import { dotBeside, dotNear, type Places, placeDots } from "./places.ts";

/** How near to a dot a pointer must come, in design pixels. */
const reach = { mouse: 12, finger: 24 };
/** Keeps a handle's slope finite when it is dragged onto the dot that its line turns about. */
const shortestLever = 30;

/** More dots than this are drawn as squares while they slide, since so many circles take longer than a frame to paint. */
const crowd = 600;

/** The fewer the dots, the larger each can be. */
const dotSize = ({ dots: { costs } }: PlotModel): number => (costs.length <= 64 ? 8 : costs.length <= crowd ? 5 : 4);

class AnswerPlot extends LitElement {
  static override properties: PropertyDeclarations = { model: { attribute: false } };
  static override styles: CSSResultGroup = [
    base,
    css`
      :host { display: block; position: relative; min-height: 0; }
      svg { position: absolute; inset: 0; width: 100%; height: 100%; contain: strict; outline-offset: -2px; user-select: none; }
      text { fill: var(--muted); font-size: 14px; text-anchor: middle; dominant-baseline: central; }
      .tick { font-size: var(--presenter-least-drawn, 12px); }
      .end { text-anchor: end; }
      path { fill: none; }
      .grid { stroke: var(--line); stroke-width: 1; opacity: 0.6; }
      .cloud, .lit { stroke-linecap: round; }
      .cloud { stroke: color-mix(in srgb, var(--edge) 55%, var(--surface)); }
      .cloud.hurried { stroke-linecap: square; stroke-width: 3; shape-rendering: crispEdges; }
      .cloud.behind { stroke: var(--line); }
      .lit { stroke: var(--lit-ink); }
      circle.lit { fill: var(--lit); fill-opacity: 0.65; stroke-width: 1.5; }
      .share { fill: var(--rival); opacity: 0.38; }
      .above { fill: color-mix(in srgb, var(--rival) 9%, var(--surface)); }
      .above-name { fill: var(--rival); }
      .line { stroke: var(--role); stroke-width: 1.6; stroke-dasharray: 6 4; }
      .role-gold > .line { stroke-dasharray: none; }
      .bar { stroke: var(--rival); stroke-width: 3; }
      .dot { fill: var(--role); stroke: var(--surface); stroke-width: 1; }
      .ring { fill: none; stroke: var(--role); stroke-width: 2; }
      .was { fill: var(--surface); stroke: var(--role); stroke-width: 1.5; }
      .arrow { fill: var(--role); stroke: var(--role); stroke-width: 2; }
      .plate { fill: var(--surface); opacity: 0.85; }
      .leader { stroke: var(--role); stroke-width: 1; }
      .name { fill: var(--role); font-weight: 620; }
      .cursor { fill: var(--lit); fill-opacity: 0.5; stroke: var(--ink); stroke-width: 2; }
      .handle { display: var(--tools, inline); fill: var(--surface); stroke: var(--rival); stroke-width: 2.5; cursor: ns-resize; }
      .grip { fill: transparent; cursor: ns-resize; }
      .tiltable { touch-action: pan-x; }
    `,
  ];

  declare model: PlotModel | undefined;
  readonly #size = new Size(this);
  readonly #slide = new Tween(this);
  #placed: { from: unknown[]; at: (progress: number) => Places } | undefined;
  #places: Places | undefined;
  /** A click leaves the focus here too, and the arrows should then still step, so only the Tab key gives them to the plot. */
  #tabbedTo = false;
  /** The line that is being tilted turns about the dot that it touched when the drag began. */
  #drag: { guide: Guide; slope: number } | undefined;

  override render(): unknown {
    const { model } = this;
    const { width, height } = this.#size;
    if (!model || width === 0) return nothing;
    this.#slide.aim(model.scene, model.moved ? 1 : 0, model.motion);
    const from = [model.dots, model.marks.map(({ dot }) => dot).join(), width, height];
    if (!this.#placed?.from.every((value, index) => value === from[index]))
      this.#placed = { from, at: placeDots(model, width, height) };
    const at = this.#placed.at(this.#slide.value);
    const crowded = model.dots.costs.length > crowd;
    const hurried = crowded && at.progress > 0 && at.progress < 1;
    const { lit, pointed, point, guides } = model;
    this.#places = at;
    return html`<svg class=${guides.some(({ tilt }) => tilt) ? "tiltable" : ""} stroke-width=${dotSize(model)} viewBox="0 0 ${width} ${height}"
      role=${point ? "application" : "img"} tabindex=${point ? 0 : nothing} aria-label=${model.titles.figure}
      @pointermove=${this.#hover} @pointerleave=${this.#leave} @click=${this.#keep} @lostpointercapture=${this.#drop}
      @keydown=${this.#onKey} @focus=${this.#enter} @blur=${this.#leave}><g aria-hidden="true">
      ${guides.map((guide) => regionAbove(guide, at))}
      ${guard([this.#placed, model.titles.cost, model.titles.score], () => axes(model, at))}
      <path class="cloud ${lit?.length ? "behind" : ""} ${hurried ? "hurried" : ""}"
        d=${guard([this.#placed, at.progress], () => cloud(model.dots.costs.keys(), at, hurried ? 3 : crowded ? 2 : 1))}></path>
      ${model.sized ? sizedDots(model, at) : nothing}
      ${model.ringed?.map((dot) => svg`<circle class="lit" cx=${at.dotX(dot)} cy=${at.dotY(dot)} r="10"></circle>`)}
      ${lit?.length ? svg`<path class="lit" d=${cloud(lit, at)}></path>` : nothing}
      ${guides.map((guide) => guideLine(guide, at))}
      ${pointed === undefined ? nothing : svg`<circle class="cursor" cx=${at.dotX(pointed)} cy=${at.dotY(pointed)} r="11"></circle>`}
      ${markedDots(model, at)}
      ${guides.filter(({ tilt }) => tilt).map((guide) => this.#handle(guide, at))}
    </g></svg>`;
  }

  /** The handle is on the end of the line that is further from its dot. */
  #handle(guide: Guide, at: Places): unknown {
    const [x1, y1, x2, y2] = guideEnds(guide, at);
    const pivot = at.dotX(guide.dot);
    const [x, y] = pivot - x1 > x2 - pivot ? [x1, y1] : [x2, y2];
    const grab = (event: PointerEvent): void => {
      (event.currentTarget as SVGElement).ownerSVGElement?.setPointerCapture(event.pointerId);
      this.#drag = { guide, slope: guide.slope };
    };
    return svg`<g transform="translate(${x} ${Math.max(y, 9)})" @pointerdown=${grab}>
      <circle class="grip" r="20"></circle><circle class="handle" r="7"></circle></g>`;
  }

  #position({ clientX, clientY }: MouseEvent): [number, number] {
    const { left, top } = this.getBoundingClientRect();
    return [(clientX - left) / this.#size.scale, (clientY - top) / this.#size.scale];
  }

  #dotAt(event: PointerEvent): number | undefined {
    const near = event.pointerType === "touch" ? reach.finger : reach.mouse;
    return this.model && this.#places && dotNear(this.model, this.#places, ...this.#position(event), near);
  }

  readonly #hover = (event: PointerEvent): void => {
    const [drag, at] = [this.#drag, this.#places];
    if (drag && at) {
      const [x, y] = this.#position(event);
      const pivot = at.dotX(drag.guide.dot);
      const lever = Math.max(shortestLever, Math.abs(x - pivot)) * (x < pivot ? -1 : 1);
      drag.slope = (at.y.invert(y) - at.score(drag.guide.dot)) / (at.x.invert(pivot + lever) - at.x.invert(pivot));
      drag.guide.tilt?.(drag.slope, false);
    } else if (event.pointerType !== "touch") this.model?.point?.(this.#dotAt(event), false);
  };

  readonly #drop = (): void => {
    const drag = this.#drag;
    this.#drag = undefined;
    if (drag && drag.slope !== drag.guide.slope) drag.guide.tilt?.(drag.slope, true);
  };

  readonly #keep = (event: PointerEvent): void => this.model?.point?.(this.#dotAt(event), true);
  readonly #leave = (): void => this.model?.point?.(undefined, false);

  readonly #enter = (event: FocusEvent): void => {
    this.#tabbedTo = (event.target as Element).matches(":focus-visible");
    if (this.#tabbedTo) this.model?.point?.(this.model.marks[0]?.dot, false);
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const [model, at] = [this.model, this.#places];
    if (!model || !at || !this.#tabbedTo || event.altKey || event.ctrlKey || event.metaKey) return;
    const from = model.pointed ?? model.marks[0]?.dot ?? 0;
    if (event.key === "Enter") model.point?.(from, true);
    else if (event.key.startsWith("Arrow")) model.point?.(dotBeside(model, at, from, event.key), false);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
}

define("structlab-answer-plot", AnswerPlot);
