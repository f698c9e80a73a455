// Sets the subscripts and superscripts in the engine's plain text. The page's font has no ₜ.

import { html } from "lit";

export function symbols(text: string): unknown[] {
  return text.split(/(ₜ|\^−?[\p{L}\d])/u).map((part, i) => {
    if (i % 2 === 0) return part;
    return part === "ₜ" ? html`<sub>t</sub>` : html`<sup>${part.slice(1)}</sup>`;
  });
}
