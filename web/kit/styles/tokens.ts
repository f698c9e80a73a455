// The colours, fonts and sizes of both themes, as custom properties that a host page can override.

import { type CSSResult, css } from "lit";

/** The design tokens. A host sets `--structlab-NAME`; the views read `--NAME`. */
export const tokens: CSSResult = css`
  .lab {
    all: initial;
    /* Views read these with a fallback. "all" does not reset them, so a host's namesake would show through. */
    --role: initial; --dash: initial; --stroke: initial; --cap: initial; --weight: initial; --strength: initial;
    --hue: initial; --level: initial; --heat: initial; --tone: initial; --series: initial;
    --names: initial; --rows: initial; --aside: initial; --tools: initial; --summary: initial; --own-height: initial; --enlarge: initial; --lesson-text: initial;
    --font: var(--structlab-font, "StructLab Sans", system-ui, sans-serif);
    --background: var(--structlab-background, light-dark(#f3f4f6, #0e1116));
    --surface: var(--structlab-surface, light-dark(#ffffff, #181d25));
    --well: var(--structlab-well, light-dark(#eceef2, #262d38));
    --ink: var(--structlab-ink, light-dark(#17202c, #e9edf3));
    --muted: var(--structlab-muted, light-dark(#525c6b, #a7b1c0));
    --line: var(--structlab-line, light-dark(#e0e3e8, #2f3744));
    --edge: var(--structlab-edge, light-dark(#858e9c, #778294));
    --accent: var(--structlab-accent, light-dark(#1d5fbf, #82b4ff));
    --danger: var(--structlab-danger, light-dark(#b3261e, #ff9d94));
    --gold: var(--structlab-gold, light-dark(#00734f, #4fd6a4));
    --rival: var(--structlab-rival, light-dark(#b93a08, #ff9a66));
    --predicted: var(--structlab-predicted, light-dark(#7436c4, #c9a2ff));
    --lit: var(--structlab-lit, light-dark(#ffe58a, #5c4c0e));
    --lit-ink: color-mix(in srgb, var(--lit), light-dark(#8a5a00, #ffd54a) 80%);
    --positive: var(--structlab-positive, light-dark(#7fabe8, #2a5ca6));
    --negative: var(--structlab-negative, light-dark(#eec088, #7d5520));
    --radius: var(--structlab-radius, 10px);
    /* Presenter mode raises the least size of text, in screen and in design pixels, and drops asides. */
    --least: var(--presenter-least, 0px);
    --least-drawn: var(--presenter-least-drawn, 0px);
    color-scheme: light;
    visibility: inherit;
    pointer-events: inherit;
    color: var(--ink);
    direction: ltr;
    font: 400 var(--structlab-font-size, 14px) / 1.35 var(--font);
    text-rendering: geometricPrecision;
    -webkit-text-size-adjust: 100%;
  }
  .lab.dark {
    color-scheme: dark;
  }
`;
