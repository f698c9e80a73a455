// The styles of the EM tab. All three figures stay in view, and the one that the beat speaks of is framed.

import { type CSSResult, css } from "lit";

const frame = css`
  :host { display: flex; flex-direction: column; gap: 0.45em; min-width: 0; min-height: 0; padding-top: 0.3em; }
  .bar, header { display: flex; flex-wrap: wrap; align-items: center; gap: 0.3em 0.6em; }
  .beats, header > h2 { margin-right: auto; }
  fieldset { display: flex; align-items: center; gap: 0.4em; min-width: 0; margin: 0; padding: 0; border: 0; }
  .bar.foot, .bar.top > .row { display: var(--tools, flex); }
  .told button.next { display: var(--tools, inline-flex); }
  .bar button { min-height: 2em; }
  .beats button { padding: 0 1em; border: 0; border-radius: 1em; background: var(--well); color: var(--muted); }
  .beats button:hover { background: var(--line); }
  .beats button[aria-current] { background: var(--ink); color: var(--surface); }
  .told { display: flex; align-items: center; gap: 1em; min-height: 3.4em; }
  .told > div { flex: 1; min-width: 0; overflow-wrap: anywhere; }
  .says { font-size: 1.3em; line-height: 1.25; letter-spacing: -0.01em; }
  .note { margin-top: 0.1em; line-height: 1.25; }
  button.next { min-height: 2.5em; padding: 0 1.3em 0 1.6em; font-size: 1.2em; font-weight: 650; }
  .moves { flex: 1 1 26em; }
  .moves input { flex: 1; width: 3em; max-width: 22em; height: 24px; margin: 0 0.3em; }
  .play { width: 5.8em; }
  .position { min-width: 5.8em; font-variant-numeric: tabular-nums; white-space: nowrap; }
  [role="alert"] { color: var(--danger); overflow-wrap: anywhere; }
  .working progress { accent-color: var(--accent); }

  .figures { display: grid; flex: 1; grid-template-columns: minmax(0, 1fr); gap: 0.45em; min-height: 0; }
  section { display: flex; flex-direction: column; min-width: 0; min-height: 0; padding: 0.3em 0.6em 0.45em; border: 1px solid var(--line); border-radius: var(--radius); }
  section.current { border-color: var(--ink); box-shadow: 0 0 0 1px var(--ink); }
  header { min-height: 24px; }
  .covered { margin: auto; padding: 2em 0; }
  .figure { position: relative; flex: 1; min-height: 13em; margin-left: var(--indent); }
  .figure > svg { position: absolute; inset: 0; width: 100%; height: 100%; overflow: visible; }

  @container lab (width >= 900px) {
    .figures { grid-template: fit-content(42%) minmax(0, 1fr) / minmax(0, 1.45fr) minmax(0, 1fr); min-height: 19em; }
    .marginals { grid-column: 1 / -1; }
    /* With more labels, the tables need the whole height. */
    .figures.tall { grid-template: fit-content(58%) minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.1fr); }
    .tall .marginals { grid-column: 1; }
    .tall .tables { grid-area: 1 / 2 / 3; }
    .figure { min-height: 0; }
    /* Beside a lesson on a 4:3 projector, the tables and the curve take turns. */
    @container view (width < 44em) {
      .figures:not(.tall) { grid-template-columns: minmax(0, 1fr); }
      .figures:not(.tall) .likelihood:not(.current), .figures:not(.tall):has(.likelihood.current) .tables { display: none; }
    }
  }
  @container view (width < 70em) {
    .says { font-size: 1.15em; }
    .beats button { padding: 0 0.6em; }
  }
  @container view (width < 58em) { .told { min-height: 5.5em; } }
  /* Stacked, the buttons and the beat's own figure come straight after the sentence. */
  @container lab (width < 900px) {
    .figures, .bar.foot { display: contents; }
    .bar.top, .told, .moves { order: -2; }
    .moves { flex: none; }
    section.current { order: -1; }
    section > .scroll { max-height: 24em; }
  }
  @container view (width < 34em) {
    .beats { flex: 1 1 100%; gap: 0.25em; }
    .beats button { flex: auto; }
    .beats button:not([aria-current]) .name { position: absolute; clip-path: inset(50%); }
    .told { flex-direction: column; align-items: stretch; gap: 0.3em; min-height: 10.6em; }
    .says { font-size: 1.1em; }
    button.next { min-height: 2.2em; font-size: 1.1em; }
    .moves { flex-wrap: wrap; }
    .moves button { flex: 1 1 28%; }
  }
`;

const figures = css`
  .map { min-width: calc(var(--names) + var(--columns) * var(--column)); max-width: calc(var(--names) + var(--columns) * 8em); }
  .map.map td.heat { cursor: default; }
  .map.map td.heat:hover:not(.lit) { box-shadow: none; }
  .map thead th + th { color: var(--ink); font-weight: 600; }
  .marginals .map tbody th { height: max(1.7em, 30px); }
  .grids { display: grid; flex: 1; grid-template-columns: minmax(0, 1fr); align-content: space-evenly; gap: 0.3em; }
  .grids .map tbody th { height: max(2.2em, 38px); }
  .before { display: block; margin-bottom: 0.1em; font-size: max(0.85em, var(--least)); }
  td b { font-weight: 650; }
  .plot path { fill: none; stroke-linejoin: round; }
  .so-far { stroke: var(--accent); stroke-width: 2.5; }
  .ahead { stroke: var(--edge); stroke-width: 1.3; stroke-dasharray: 4 4; }
  .now { fill: var(--accent); stroke: var(--surface); stroke-width: 1.5; }
`;

export const emStyles: CSSResult = css`${frame}${figures}`;
