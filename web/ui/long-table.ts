import { html, nothing, type TemplateResult } from "lit";

// A table that holds only the rows in sight. Its rows must all be `rowHeight` design pixels high.

export const rowHeight = 24;
/** Browsers cap an element's height; rows past this one are reached by search. */
const mostRows = 500_000;
const chunk = 8;

/** The first row to ask for, given how far `scroller` has been scrolled. */
export function firstRow(scroller: Element, scale: number): number {
  const row = scroller.scrollTop / (rowHeight * scale);
  return Math.max(0, (Math.floor(row / chunk) - 1) * chunk);
}

/** How many rows to ask for, so that `height` design pixels stay filled while scrolling. */
export function rowsToFill(height: number): number {
  return (Math.ceil(height / rowHeight / chunk) + 2) * chunk;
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
