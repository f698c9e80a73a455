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
  signal: svg`<path d="M2 30h14l6-2 5-17 7 3 7-5 7 4 5 15 7 2h18"></path>
    <path class="role-gold" d="M24 33v5h28v-5"></path><path class="role-predicted" d="M34 41v5h30v-5"></path>`,
  arcs: svg`<path class="dots" d="M4 24h12m18 0h12m18 0h12"></path>
    <path class="role-gold" d="M38 19C36 4 12 4 10 19M42 19C44 4 68 4 70 19"></path><path class="role-predicted" d="M10 29C14 50 66 50 70 29"></path>`,
  plane: svg`<path d="M40 26V47M40 26L10 8M40 26L70 8M40 26L24 36m1-5l-1 5h5"></path><path class="dots" d="M31 6h0m19 3h0M12 30h0m4 11h0m48-1h0m5-11h0"></path>
    <path class="role-gold" d="M40 26V6m-4 4l4-4 4 4"></path><path class="role-predicted" d="M40 26L56 36m-1-5l1 5h-5"></path>`,
  answers: svg`<path d="M2 2V46H78"></path>
    <path class="dots" d="M30 16h0m0 7h0m0 7h0M48 18h0m0 7h0m0 7h0m0 7h0M66 22h0m0 6h0m0 6h0m0 6h0"></path>
    <circle class="role-gold" cx="13" cy="17" r="3"></circle><circle class="role-predicted" cx="48" cy="8" r="3"></circle>`,
  cards: svg`<g class="role-gold"><rect x="6" y="4" width="68" height="17" rx="4"></rect><path d="M60 17V8m-4 4l4-4 4 4"></path></g>
    <g class="role-predicted"><rect x="6" y="27" width="68" height="17" rx="4"></rect><path d="M60 31v9m-4-4l4 4 4-4"></path></g>
    <path d="M14 12.5h30M14 35.5h30"></path>`,
  curve: svg`<path d="M2 46H78"></path><path class="error" d="M3 5l6 14 5-3 8 16 7-2 11 8 38 3M46 6V46"></path>`,
} satisfies Record<string, SVGTemplateResult>;

export type Sketch = keyof typeof drawings;

export function sketch(figure: Sketch): TemplateResult {
  return html`<svg class="sketch" viewBox="0 0 80 48" aria-hidden="true">${drawings[figure]}</svg>`;
}
