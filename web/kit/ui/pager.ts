// Arrows for going through something that is too long to show at once.

import { html, type TemplateResult } from "lit";
import { icon } from "./icons.ts";

export interface Pager {
  from: number;
  count: number;
  total: number;
  text: string;
  earlier: string;
  later: string;
  go: (from: number) => void;
}

/** Two arrows that slide a window of `count` items along `total`. */
export function pager({ from, count, total, text, earlier, later, go }: Pager): TemplateResult {
  // Pages overlap by one, so that the link between two neighbours is always on some page.
  const stride = Math.max(1, count - 1);
  return html`
    <button class="quiet" aria-label=${earlier} aria-disabled=${from === 0}
      @click=${() => go(Math.max(0, from - stride))}>${icon("left")}</button>
    <span class="muted small clip">${text}</span>
    <button class="quiet" aria-label=${later} aria-disabled=${from + count >= total}
      @click=${() => go(Math.min(total - count, from + stride))}>${icon("right")}</button>
  `;
}
