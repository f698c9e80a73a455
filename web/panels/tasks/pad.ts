// A grid of pixels to draw one letter on, with a pointer or the keyboard. It is one stop for the Tab key.

import { type CSSResultGroup, css, html, LitElement, type PropertyDeclarations, type TemplateResult } from "lit";
import { base } from "../../kit/styles/base.ts";
import { define } from "../../kit/ui/elements.ts";
import { letterStrings as strings } from "../../strings/tasks.ts";

export interface PadModel {
  name: string;
  bitmap: readonly boolean[];
  width: number;
  /** Strokes erase, and do not draw. */
  erasing: boolean;
  /** The bitmap that typing a key stamps, if any. */
  stamp: (key: string) => boolean[] | undefined;
  change: (bitmap: boolean[]) => void;
}

const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

class Pad extends LitElement {
  static override properties: PropertyDeclarations = { model: { attribute: false } };
  static override styles: CSSResultGroup = [
    base,
    css`
      div { display: grid; grid-template-columns: repeat(var(--width), max(24px, 1.72em)); outline: 1px solid var(--edge); touch-action: none; user-select: none; }
      div button { height: max(24px, 1.72em); min-height: 0; padding: 0; border: 0.5px solid var(--line); border-radius: 0; cursor: crosshair; touch-action: none; }
      div button[aria-pressed="true"] { border-color: var(--ink); background: var(--ink); forced-color-adjust: none; }
      button:focus-visible { z-index: 1; box-shadow: 0 0 0 1px var(--surface); }
    `,
  ];

  declare model: PadModel;
  #cursor = 0;
  /** Where the present stroke has come to. */
  #stroke: { x: number; y: number } | undefined;

  override render(): TemplateResult {
    const { name, bitmap, width } = this.model;
    const end = (): void => {
      this.#stroke = undefined;
    };
    // A click with no pointer behind it comes from the keyboard or a screen reader.
    const pixel = (lit: boolean, index: number): TemplateResult => html`<button aria-pressed=${lit}
      aria-label=${strings.pixel(Math.floor(index / width) + 1, (index % width) + 1)} tabindex=${index === this.#cursor ? 0 : -1}
      @click=${(event: MouseEvent) => event.detail === 0 && this.#set(index, !lit)}></button>`;
    return html`<div role="group" aria-label=${name} .style=${`--width:${width}`} @keydown=${this.#onKey}
      @pointerdown=${this.#begin} @pointermove=${this.#extend} @lostpointercapture=${end}>${bitmap.map(pixel)}</div>`;
  }

  #set(index: number, lit: boolean): void {
    if (this.model.bitmap[index] === lit) return;
    const bitmap = this.model.bitmap.map((old, pixel) => (pixel === index ? lit : old));
    this.model = { ...this.model, bitmap };
    this.#cursor = index;
    this.model.change(bitmap);
  }

  /** Where a pointer is, in pixels of the bitmap. */
  #place(event: PointerEvent): { x: number; y: number } {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const side = box.width / this.model.width;
    return { x: (event.clientX - box.left) / side, y: (event.clientY - box.top) / side };
  }

  #pixelAt(x: number, y: number): number | undefined {
    const { bitmap, width } = this.model;
    const inside = x >= 0 && x < width && y >= 0 && y < bitmap.length / width;
    return inside ? Math.floor(y) * width + Math.floor(x) : undefined;
  }

  readonly #begin = (event: PointerEvent): void => {
    const { x, y } = this.#place(event);
    const index = this.#pixelAt(x, y);
    if (index === undefined || event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#stroke = { x, y };
    this.#set(index, !this.model.erasing);
  };

  readonly #extend = (event: PointerEvent): void => {
    const from = this.#stroke;
    if (!from) return;
    const to = this.#place(event);
    // A quick stroke jumps over pixels, so the line between its points is filled in.
    const parts = Math.ceil(2 * Math.hypot(to.x - from.x, to.y - from.y));
    for (let part = 1; part <= parts; part++) {
      const index = this.#pixelAt(from.x + ((to.x - from.x) * part) / parts, from.y + ((to.y - from.y) * part) / parts);
      if (index !== undefined) this.#set(index, !this.model.erasing);
    }
    this.#stroke = to;
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { width, stamp, change } = this.model;
    const [arrow, stamped] = [arrows[event.key], stamp(event.key)];
    // These keys belong to the pad, and not to the page's shortcuts.
    if (arrow || stamped || event.key === " ") event.stopPropagation();
    if (arrow || stamped) event.preventDefault();
    if (stamped) change(stamped);
    if (!arrow) return;
    const buttons = [...this.renderRoot.querySelectorAll("button")];
    const from = buttons.indexOf(event.target as HTMLButtonElement);
    this.#cursor = this.#pixelAt((from % width) + arrow[0], Math.floor(from / width) + arrow[1]) ?? from;
    buttons[this.#cursor]?.focus();
    this.requestUpdate();
  };
}

define("structlab-pad", Pad);
