// The small drawings by which Help's reader finds each figure on the screen.

import { type CSSResult, css, html, type SVGTemplateResult, svg, type TemplateResult } from "lit";

export const sketchStyles: CSSResult = css`
  .sketch { flex: none; width: 5em; height: 3em; fill: none; stroke: var(--edge); stroke-linecap: round; stroke-linejoin: round; }
  .sketch [class*="role-"] { stroke: var(--role); stroke-width: 1.8; }
  .sketch path.role-predicted { stroke-dasharray: 0.1 3.5; }
  .sketch .dots { stroke-width: 3; }
  .sketch .nodes { fill: var(--surface); }
  .sketch circle { fill: var(--role); }
  .sketch .error { stroke: var(--ink); stroke-width: 1.5; }
`;

const nodes = [2, 32, 62].flatMap((x) => [3, 19, 35].map((y) => `M${x + 5} ${y}h6a5 5 0 0 1 0 10h-6a5 5 0 0 1 0-10`));

const drawings = {
  trellis: svg`<path class="role-gold" d="M18 24L32 8M48 8L62 24"></path>
    <path class="role-predicted" d="M18 24L32 40M48 40H62"></path><path class="nodes" d=${nodes.join("")}></path>`,
  answers: svg`<path d="M2 2V46H78"></path>
    <path class="dots" d="M30 16h0m0 7h0m0 7h0M48 18h0m0 7h0m0 7h0m0 7h0M66 22h0m0 6h0m0 6h0m0 6h0"></path>
    <circle class="role-gold" cx="13" cy="17" r="3"></circle><circle class="role-predicted" cx="48" cy="8" r="3"></circle>`,
  cards: svg`<g class="role-gold"><rect x="6" y="4" width="68" height="17" rx="4"></rect><path d="M60 17V8m-4 4l4-4 4 4"></path></g>
    <g class="role-predicted"><rect x="6" y="27" width="68" height="17" rx="4"></rect><path d="M60 31v9m-4-4l4 4 4-4"></path></g>
    <path d="M14 12.5h30M14 35.5h30"></path>`,
  curve: svg`<path d="M2 46H78"></path><path class="error" d="M3 5l6 14 5-3 8 16 7-2 11 8 38 3M46 6V46"></path>`,
} satisfies Record<string, SVGTemplateResult>;

export function sketch(figure: keyof typeof drawings): TemplateResult {
  return html`<svg class="sketch" viewBox="0 0 80 48" aria-hidden="true">${drawings[figure]}</svg>`;
}
