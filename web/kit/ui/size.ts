// Measures an element for a figure to lay itself out in. Figures use design pixels, which are screen pixels when the
// font size is 14 px and grow with it. So a whole figure scales with the text, as on a projector.

import type { LitElement, ReactiveController } from "lit";

/** The font size, in pixels, that figures are laid out for. */
const designFontSize = 14;

/**
 * Follows the size of the host, or of its first match of `selector`. Width and height are in
 * design pixels, so a figure that uses them as its viewBox grows with the font size.
 */
export class Size implements ReactiveController {
  width = 0;
  height = 0;
  /** The width in screen pixels. */
  pixels = 0;
  /** Screen pixels to a design pixel. */
  scale = 1;
  /** The least size of text, in design pixels. */
  least = 0;
  readonly #host: LitElement;
  readonly #selector: string | undefined;
  readonly #observer: ResizeObserver;
  #target: Element | null = null;

  constructor(host: LitElement, selector?: string) {
    this.#host = host;
    this.#selector = selector;
    this.#observer = new ResizeObserver(([entry]) => {
      // Drawing inside the observer's own pass would raise its loop error.
      if (entry) requestAnimationFrame(() => this.#measured(entry));
    });
    host.addController(this);
  }

  #measured({ contentRect }: ResizeObserverEntry): void {
    const style = getComputedStyle(this.#host);
    this.scale = Number.parseFloat(style.fontSize) / designFontSize || 1;
    this.least = Number.parseFloat(style.getPropertyValue("--least-drawn")) || 0;
    this.pixels = contentRect.width;
    this.width = Math.floor(contentRect.width / this.scale);
    this.height = Math.floor(contentRect.height / this.scale);
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const target = this.#selector ? this.#host.renderRoot.querySelector(this.#selector) : this.#host;
    if (target === this.#target) return;
    this.#observer.disconnect();
    this.#target = target;
    if (target) this.#observer.observe(target);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    this.#target = null;
  }
}
