// The layout that Compare rules and Loss landscape share.

import { type CSSResult, css } from "lit";

export const modeStyles: CSSResult = css`
  :host { display: flex; flex-direction: column; gap: 0.4em; min-height: 0; padding-top: 0.5em; }
  .empty { margin: auto; padding: 2em 0; text-align: center; }
  .tools { display: var(--tools, flex); flex-wrap: wrap; align-items: center; gap: 0.4em 1em; }
  .tools > :is(button, label select, label input), .tools label > select, .tools .row > button { min-height: 2em; }
  .tools > label { max-width: 100%; color: var(--muted); }
  .tools select { min-width: 0; color: var(--ink); }
  .tools .last { margin-left: auto; }
  .lead { min-height: 1.35em; font-size: 1.08em; }
  .notes { min-height: 1.35em; }

  .stage { position: relative; display: flex; flex: 1; min-height: 12em; }
  .body { display: grid; flex: 1; grid-template-columns: minmax(0, 1fr); gap: 0.8em 1.4em; min-width: 0; }
  .stale .plot { opacity: 0.3; }
  .figure { position: relative; min-height: 21em; }
  .figure > svg { position: absolute; inset: 0; width: 100%; height: 100%; }
  .side { display: grid; align-content: start; gap: 0.7em; }
  .status {
    position: absolute;
    top: min(40%, 9em);
    left: 50%;
    display: flex;
    align-items: center;
    gap: 0.8em;
    width: max-content;
    max-width: min(96%, 44em);
    padding: 0.6em 1em;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--surface);
    translate: -50%;
  }
  .status progress { width: 10em; min-width: 0; accent-color: var(--accent); }
  [role="alert"] { color: var(--danger); }

  table { width: 100%; }
  th, td { padding: 0.22em 0.45em; border-bottom: 1px solid var(--line); font-weight: 400; text-align: right; white-space: nowrap; }
  tr > :first-child { padding-left: 0; font-variant-numeric: normal; text-align: left; }
  thead th { color: var(--muted); vertical-align: bottom; }
  td.reason { color: var(--muted); font-size: max(0.9em, var(--least)); text-align: left; white-space: normal; }
  .best { font-weight: 700; }
  dialog .scroll { max-height: 70vh; }
  caption { padding: 0.6em 0 0.2em; font-weight: 600; text-align: left; }

  @container lab (width < 900px) {
    label.check input { width: 24px; height: 24px; }
  }
  @container lab (width >= 900px) {
    .body { grid-template: minmax(0, 1fr) / var(--columns, minmax(0, 1fr) 23em); }
    .figure { min-height: 0; }
    /* Beside a lesson on a 4:3 projector, the table goes under the figure. */
    @container view (width < 44em) { .body:is(.line, .race) { grid-template: minmax(0, 1fr) auto / minmax(0, 1fr); } }
  }
`;
