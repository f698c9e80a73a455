// The styles that every element of the lab shares. Each has a shadow root of its own, so each includes them.

import { type CSSResult, css } from "lit";

const controls = css`
  button, select, input, textarea, .button {
    font: inherit;
    color: inherit;
  }
  button, select, textarea, .button,
  input:not([type="checkbox"], [type="radio"], [type="range"], [type="file"]) {
    min-height: 2.3em;
    padding: 0 0.75em;
    border: 1px solid color-mix(in srgb, var(--edge) 45%, var(--surface));
    border-radius: calc(var(--radius) * 0.7);
    background: var(--surface);
  }
  textarea, input:not([type="checkbox"], [type="radio"], [type="range"], [type="file"]) {
    border-color: var(--edge);
    padding: 0 0.5em;
  }
  select { padding: 0 0.4em; cursor: pointer; }
  button, .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    white-space: nowrap;
    cursor: pointer;
    touch-action: manipulation;
  }
  @container lab (width < 560px) { button, .button { padding-inline: 0.5em; } }
  button:hover, .button:hover { background: var(--well); }
  button.primary {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--surface);
    font-weight: 550;
  }
  button.quiet {
    min-width: 24px;
    min-height: max(24px, 1.7em);
    padding: 0 0.35em;
    border-color: transparent;
    background: none;
    color: var(--muted);
  }
  button.quiet:hover { background: var(--well); }
  :disabled, [aria-disabled="true"] { opacity: 0.45; cursor: default; }
  input { accent-color: var(--accent); }
  ::placeholder { color: var(--muted); opacity: 1; }
  label.check {
    display: inline-flex;
    align-items: center;
    gap: 0.4em;
    min-height: 24px;
    cursor: pointer;
  }
  label.check input { margin: 0; }
  :focus-visible, .button:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
  a { color: var(--accent); }
  .icon {
    flex: none;
    width: 1em;
    height: 1em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
`;

/** A `role-*` class sets the colour and line style that stand for a labelling everywhere. */
const roles = css`
  .role-gold { --role: var(--gold); --dash: none; --stroke: solid; }
  .role-adjusted { --role: var(--rival); --dash: 7 4; --stroke: dashed; }
  .role-predicted { --role: var(--predicted); --dash: 0.1 5.5; --stroke: dotted; --cap: round; }
  .role-again { --role: var(--accent); --dash: 10 3 2 3; --stroke: double; }
  .role-pointed { --role: var(--ink); --dash: none; --stroke: solid; }
  .role-sample, .role-expected { --role: var(--rival); --dash: none; --stroke: solid; --weight: 7px; --strength: 0.4; }
  .swatch {
    display: inline-block;
    flex: none;
    width: 1.5em;
    border-top: var(--weight, 3px) var(--stroke) var(--role);
    opacity: var(--strength, 1);
    vertical-align: middle;
  }
`;

/** `heatClass` picks from these; `--heat` is the colour that results. */
const heat = css`
  .heat { --heat: color-mix(in oklab, var(--hue, var(--positive)) var(--level, 0%), var(--surface)); }
  .below { --hue: var(--negative); }
  .level-1 { --level: 16%; }
  .level-2 { --level: 32%; }
  .level-3 { --level: 48%; }
  .level-4 { --level: 65%; }
  .level-5 { --level: 82%; }
  .level-6 { --level: 100%; }
`;

/** The styles that every view starts from. */
export const base: CSSResult = css`
  *, *::before, *::after { box-sizing: border-box; }
  [hidden] { display: none !important; }
  p, h2, h3 { margin: 0; }
  h2, h3 { font-size: 1em; font-weight: 600; }
  table {
    border-collapse: separate;
    border-spacing: 0;
    /* A host page with no doctype would reset both. */
    color: inherit;
    font: inherit;
    font-kerning: none;
    font-variant-numeric: tabular-nums;
  }
  svg { --least: var(--least-drawn); }
  .muted { color: var(--muted); }
  .small { font-size: max(0.9em, var(--least)); }
  sub, sup { font-size: max(0.83em, var(--least)); line-height: 0; }
  .row { display: flex; align-items: center; gap: 0.5em; }
  .clip { min-width: 0; overflow: clip; text-overflow: ellipsis; white-space: nowrap; }
  .scroll {
    position: relative;
    min-height: 0;
    overflow: auto;
    overflow-anchor: none;
    scrollbar-width: thin;
    outline-offset: -2px;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    margin: -1px;
    overflow: hidden;
    clip-path: inset(50%);
    contain: strict;
    white-space: nowrap;
  }
  ${controls}
  ${roles}
  ${heat}
  @media (prefers-reduced-motion: reduce) {
    *, *::before, *::after { animation: none !important; transition: none !important; }
  }
  @media (forced-colors: active) {
    [aria-pressed="true"], [aria-current], td[aria-selected] { text-decoration: underline 2px; }
    .swatch { forced-color-adjust: none; }
  }
`;
