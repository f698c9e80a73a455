// A table that draws only the rows in sight, since a model can have millions. Its rows must all be `rowHeight` design
// pixels high (size.ts explains that unit).

import { html, type LitElement, nothing, type TemplateResult } from "lit";

export const rowHeight = 24;
/** Browsers cap an element's height; rows past this one are reached by search. */
const mostRows = 500_000;
const chunk = 8;

/** Follows the scrolling of a long table, and says which rows it needs. */
export class RowWindow {
  readonly #host: LitElement;
  #scroller: Element | undefined;
  /** Kept from the last scroll event, as asking the scroller while drawing would force a layout. */
  #top = 0;

  constructor(host: LitElement) {
    this.#host = host;
  }

  readonly onScroll = (event: Event): void => {
    this.#scroller = event.currentTarget as Element;
    this.#top = this.#scroller.scrollTop;
    this.#host.requestUpdate();
  };

  toTop(): void {
    if (this.#top > 0) this.#scroller?.scrollTo(0, 0);
    this.#top = 0;
  }

  /** Spare rows slow every step, so they come only once the table has been scrolled. */
  rows({ height, scale }: { height: number; scale: number }): { from: number; count: number } {
    const from = Math.max(0, (Math.floor(this.#top / (rowHeight * scale) / chunk) - 1) * chunk);
    return { from, count: Math.ceil(height / rowHeight) + (this.#top > 0 ? 3 * chunk : 0) };
  }
}

function spacer(rows: number): TemplateResult | typeof nothing {
  if (rows <= 0) return nothing;
  // A property binding, since a strict Content-Security-Policy refuses style attributes.
  return html`<tr aria-hidden="true"><td .style=${`height:calc(${rows * rowHeight}em / 14);padding:0;border:0`}></td></tr>`;
}

/** Puts `rows`, which start at row `from` of `total`, in their place. */
export function placedRows(rows: TemplateResult[], from: number, total: number): TemplateResult {
  return html`${spacer(from)}${rows}${spacer(Math.min(total, mostRows) - from - rows.length)}`;
}
