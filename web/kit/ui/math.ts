// Typesets TeX formulas, and colours their terms like the labellings that they stand for.

import { type CSSResult, css } from "lit";
import type { DirectiveResult } from "lit/directive.js";
import { guard } from "lit/directives/guard.js";
import temml from "temml";

export const mathStyles: CSSResult = css`
  math { font-family: "StructLab Math", math; font-size: 1.3em; font-style: normal; font-weight: 400; }
  :is(msub, msup, msubsup) > :not(:first-child), mfrac > * { font-size: max(0.71em, var(--least)); }
  math .chr-sml { transform: translateX(0.07em); }
  /* As in Temml's own sheet: WebKit sets an accent higher by the height of an x, and only it has this prefix. */
  @supports (-webkit-backdrop-filter: none) {
    math .wbk-acc { font-size: 1em; transform: translateY(0.431em); }
    math .wbk-sml-acc { font-size: 1em; transform: translate(0.07em, 0.431em); }
  }
`;

function typeset(tex: string): Element {
  const holder = document.createElement("span");
  // A superscript on the hat itself would sit far too high.
  const lowered = tex.replaceAll("\\hat{y}^", "\\hat{y}{}^");
  // temml.render refuses a host page with no doctype, though its MathML is the same there.
  holder.append(temml.__renderToMathMLTree(lowered).toNode());
  return holder;
}

/** Typesets TeX as MathML, again only when it changes. Never pass it users' text. */
export function math(tex: string): DirectiveResult {
  return guard([tex], () => typeset(tex));
}

/** TeX for a number from `format.ts`. */
export function texNumber(text: string): string {
  return text.replaceAll("−", "-").replace(/e(-?\d+)$/, "{\\times}10^{$1}");
}
