// Makes a plane editable by mouse, finger and keyboard, and draws the buttons that go with it.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { datasets, plane } from "../../engine/protocol.ts";
import { icon } from "../../kit/ui/icons.ts";
import { switchOf, switchStyles } from "../../kit/ui/switch.ts";
import { nextIn, undo } from "../../session/undo.ts";
import type { View } from "../../session/view.ts";
import { editStrings as strings } from "../../strings/plane.ts";
import { undoStrings } from "../../strings/shelf.ts";
import type { Edits } from "./edits.ts";
import { isCrowd, type Paper, ring, sign } from "./shapes.ts";

export const editorStyles: CSSResultGroup = [
  switchStyles,
  css`
    svg.editable { cursor: crosshair; touch-action: manipulation; outline: none; }
    svg.editable.keyed:focus { outline: 2px solid var(--accent); outline-offset: -2px; }
    svg.editable.over { cursor: grab; }
    .hint { display: var(--aside, block); }
    .ring.chosen { stroke: var(--accent); stroke-width: 2.5; }
    .tools { flex-wrap: wrap; gap: 0.1em 0.3em; }
    .tools .switch label { display: flex; gap: 0.25em; min-height: 24px; padding: 0 0.45em; }
    .tools .switch label:has(:checked) { background: var(--surface); color: var(--ink); box-shadow: 0 0 0 1.5px var(--ink); }
    .tools button.quiet { color: var(--ink); }
    @media (pointer: coarse) { .tools button.quiet, .tools .switch label { min-height: 2.4em; } }
  `,
];

const directions: Record<string, plane.Vector> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** In design pixels: how near a press must be to take a point, and how far it may stray and still be a click. */
const [reach, fingerReach, slack] = [11, 17, 4];

interface Press {
  id: number;
  from: plane.Vector;
  /** The point that was pressed, and where it then was. */
  index?: number;
  held?: datasets.Point;
  strayed?: boolean;
}

export class Editor {
  readonly #host: View;
  readonly #edits: Edits;
  #press: Press | undefined;
  #over = false;
  /** The focus came by the keyboard. After a click, the plain arrows still step the run. */
  #keyed = false;

  constructor(host: View, edits: Edits) {
    this.#host = host;
    this.#edits = edits;
  }

  /** A file of weights has no points, and a lesson's question is about them as they are. */
  get #locked(): boolean {
    const { frame, view } = this.#host.session.state;
    return !frame?.trainable || !!view.lesson?.hide?.length;
  }

  /** The plane, around what is drawn in it. Of two that show the same points, only the first is a stop for Tab. */
  plane(paper: Paper, name: string, drawing: unknown, first = true): TemplateResult {
    if (this.#locked)
      return html`<svg class="plane" viewBox=${paper.viewBox} role="img" aria-label=${name}>${drawing}</svg>`;
    return html`<svg class="plane editable ${this.#over ? "over" : ""} ${this.#keyed ? "keyed" : ""}" viewBox=${paper.viewBox}
      tabindex=${first ? 0 : -1} role="application" aria-roledescription=${strings.role} aria-label=${name} aria-describedby="keys"
      @pointerdown=${(event: PointerEvent) => this.#down(event, paper)} @pointermove=${(event: PointerEvent) => this.#move(event, paper)}
      @pointerup=${(event: PointerEvent) => this.#up(event, paper)} @pointercancel=${this.#cancel} @pointerleave=${this.#cancel}
      @touchstart=${this.#touch}
      @keydown=${this.#onKey} @focus=${this.#onFocus} @blur=${() => this.#setKeyed(false)}>
      <g aria-hidden="true">${drawing}${ring(paper, this.#edits.point, "chosen", 12)}</g>
    </svg>`;
  }

  /** The buttons, a line on how to edit, and what a screen reader is told. `extra` goes before them. */
  footer(extra: unknown = nothing): TemplateResult | typeof nothing {
    if (this.#locked) return nothing;
    return html`<footer class="row aside">${extra}${this.#tools()}<p class="hint small muted">${this.#hint()}</p></footer>
      <p id="keys" hidden>${strings.keys}</p><p class="said unseen" aria-live="polite">${this.#edits.said}</p>`;
  }

  #hint(): string {
    const { points, preset = "", shuffle } = this.#host.session.state.info?.options ?? {};
    if (this.#keyed) return strings.shortKeys;
    if (!points) return strings.hint;
    return shuffle && this.#edits.recounted ? strings.reshuffled : strings.own(preset);
  }

  #tools(): TemplateResult {
    const [edits, { session }] = [this.#edits, this.#host];
    const choices = (session.state.info?.labels ?? []).map((name, id) => ({ id, title: html`${sign(id)}${name}` }));
    const choose = (label: number): void => {
      edits.pen = label;
      this.#host.requestUpdate();
    };
    const undoable = nextIn(session, "past")?.what === undoStrings.points;
    return html`<div class="tools row" role="group" aria-label=${strings.tools}>
      <span class="muted">${strings.add}</span>${switchOf({ label: strings.pen, choices, chosen: edits.pen, choose })}
      <button class="quiet" aria-disabled=${!edits.point} @click=${() => edits.relabel()}>${strings.relabel}</button>
      <button class="quiet" aria-disabled=${!edits.point} @click=${() => edits.remove()}>${strings.remove}</button>
      <button class="quiet" aria-disabled=${!undoable} aria-label=${undoStrings.hint(undoStrings.undo, undoStrings.points)}
        title=${undoStrings.undo} @click=${undoable ? () => undo(session) : nothing}>${icon("undo")}</button>
    </div>`;
  }

  #nearest([x, y]: plane.Vector, within: number): number | undefined {
    const { points, chosen = -1 } = this.#edits;
    const distances = points.map((point) => Math.hypot(point.x - x, point.y - y));
    const least = Math.min(...distances);
    if (least > within) return undefined;
    return distances[chosen] === least ? chosen : distances.lastIndexOf(least);
  }

  #down(event: PointerEvent, paper: Paper): void {
    this.#cancel();
    if (!event.isPrimary || event.button !== 0 || event.ctrlKey) return;
    const [edits, from, finger] = [this.#edits, placeOf(event, paper), event.pointerType === "touch"];
    const index = this.#nearest(from, (finger ? fingerReach : reach) / paper.unit);
    // In a crowd a finger drags only the chosen point, or there would be nowhere left to scroll from.
    const holds = index !== undefined && (!finger || !isCrowd(edits.points) || index === edits.chosen);
    const onBadge = index === undefined && !!(event.target as Element).closest(".badge");
    this.#press = { id: event.pointerId, from, index, held: holds ? edits.points[index] : undefined, strayed: onBadge };
    this.#setKeyed(false);
    if (!holds) return;
    edits.choose(index);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  /** A finger that holds a point does not scroll the page. Any other does. */
  readonly #touch = {
    passive: false,
    handleEvent: (event: Event): void => {
      if (this.#press?.held && event.cancelable) event.preventDefault();
    },
  };

  #move(event: PointerEvent, paper: Paper): void {
    const [press, [x, y]] = [this.#press, placeOf(event, paper)];
    const over = this.#nearest([x, y], reach / paper.unit) !== undefined;
    if (over !== this.#over) this.#host.requestUpdate();
    this.#over = over;
    if (press?.id !== event.pointerId) return;
    const [right, up] = [x - press.from[0], y - press.from[1]];
    press.strayed ||= Math.hypot(right, up) * paper.unit > (press.held ? slack : 2 * slack);
    if (press.held && press.strayed) this.#edits.drag(press.held.x + right, press.held.y + up);
  }

  #up(event: PointerEvent, paper: Paper): void {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    this.#press = undefined;
    if (press.held) this.#edits.drop(true);
    else if (press.strayed) return;
    else if (press.index !== undefined) this.#edits.choose(press.index);
    // A click on empty space first puts out what is lit, as it does everywhere.
    else if (!this.#host.session.pointer.kept) this.#edits.add(...placeOf(event, paper));
  }

  readonly #cancel = (): void => {
    this.#press = undefined;
    this.#edits.drop(false);
  };

  #setKeyed(keyed: boolean): void {
    this.#keyed = keyed;
    this.#host.requestUpdate();
  }

  readonly #onFocus = (event: Event): void => {
    this.#setKeyed(!this.#press && (event.target as Element).matches(":focus-visible"));
    if (this.#keyed) this.#edits.choose(this.#edits.chosen ?? 0);
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const action = event.altKey || event.ctrlKey || event.metaKey ? undefined : this.#actionOf(event);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || event.key in directions) action();
  };

  #actionOf({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
    const [edits, direction] = [this.#edits, directions[key]];
    const { point, points, chosen } = edits;
    if (this.#press?.held) return key === "Escape" ? this.#cancel : undefined;
    if (direction && shiftKey) return () => edits.nudge(direction[0] / 10, direction[1] / 10);
    if (key === "Delete" || key === "Backspace") return () => edits.remove();
    if (key === "Enter" && !shiftKey) return () => edits.relabel();
    if (!this.#keyed) return undefined;
    if (direction) return () => edits.choose(nextAlong(points, chosen, direction));
    // A new point comes beside the chosen one, on the side of the origin, where there is always room.
    return key === " " ? () => edits.add(point ? point.x - (point.x > 0 ? 0.3 : -0.3) : 0, point?.y ?? 0) : undefined;
  }
}

function placeOf({ clientX, clientY, currentTarget }: PointerEvent, { unit }: Paper): plane.Vector {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
    (currentTarget as SVGSVGElement).getScreenCTM()?.inverse(),
  );
  return [x / unit, -y / unit];
}

/** The next point in the order of one coordinate, so that either pair of arrows reaches them all. */
function nextAlong(points: readonly datasets.Point[], from: number | undefined, [right, up]: plane.Vector): number {
  const order = points
    .map(({ x, y }, index) => ({ index, along: right ? x : y }))
    .sort((a, b) => a.along - b.along)
    .map(({ index }) => index);
  return from === undefined ? 0 : (order[order.indexOf(from) + right + up] ?? from);
}
