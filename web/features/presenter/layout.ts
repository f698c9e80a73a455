// The styles that presenter mode lays over the element's own, so that a lecture hall can read the screen.

import { type CSSResult, css } from "lit";

/** A task's picture that would leave its trellis no room above the formula. Letters keep theirs for the weights. */
const tallPicture = css`structlab-task-update:not([data-task="casino"], [data-task="letters"])`;
const pictured = css`[data-present="all"] .panels:has(${tallPicture}):has(.formula):not(:has(structlab-lesson))`;

/** Presenter mode, over the element's own layout. Text is 18 px at 1280 × 720, and grows with the screen. */
export const presenterLayout: CSSResult = css`
  .lab[data-present] {
    --structlab-font-size: max(14px, min(18px, 1.40625vw), min(1.40625vw, 2.5vh));
    --presenter-least: var(--structlab-font-size);
    --presenter-least-drawn: 14px;
    --aside: none;
  }
  [data-present] :is(.brand, .docs) { display: none; }
  /* Their keys still open them, and a dialog cannot show from inside a hidden element. */
  [data-present] :is(structlab-open-data, structlab-share):not(:focus-within) { position: absolute; clip-path: inset(50%); }
  [data-present]:not([data-present="all"], [data-present="main"]) .panel.main,
  [data-present]:not([data-present="all"], [data-present="formula"]) .panel.formula,
  [data-present]:not([data-present="all"], [data-present="weights"]) .panel.weights,
  [data-present]:not([data-present="all"], [data-present="changes"]) .panel.changes,
  :is([data-present="main"], [data-present="formula"], [data-present="curves"]) .column.right,
  :is([data-present="weights"], [data-present="changes"], [data-present="curves"]) .column.left { display: none; }

  @container lab (width >= 900px) {
    .lab.lab.lab.lab[data-present] { min-height: 34em; }
    [data-present] .bar { column-gap: 0.4em; padding: 0.25em 0.5em; }
    [data-present] .bottom { padding-block: 0.1em; }
    [data-present] .actions { gap: 0.3em; }
    [data-present] :is(.panels, .column) { gap: 0.35em; }
    [data-present] .panels { padding: 0.35em; }
    [data-present] .panel { padding: 0.2em 0.6em 0.3em; }
    [data-present] [role="tablist"] { column-gap: 0.8em; }
    [data-present] button[role="tab"] { font-size: 1em; }
    [data-present] #view { overflow: auto; margin: -3px; padding: 3px; scrollbar-width: thin; }
    /* There is no room for the weights beside Decode or a lesson, unless the lesson points at them. */
    [data-present="all"] .panels:has(.column-room, structlab-lesson):not(:has([point="weights"], [point="changes"])) .right { display: none; }
    [data-present="all"] :is([point="weights"], [point="changes"]) ~ * .panel.formula { display: none; }
    [data-present="all"] :is([point="weights"], [point="changes"]) ~ .column.left { flex-grow: 1.1; }
    [data-present="all"] structlab-lesson:not([point="formula"]) ~ :has(${tallPicture}) .panel.formula { display: none; }
    [data-present="all"] .formula { flex-basis: 10.6em; }
    [data-present="all"] .changes { flex-basis: 7.6em; }
    [data-present="all"] .left { flex-grow: 1.62; }
    ${pictured} { display: grid; grid-template: 18em 1fr / 1.45fr 1fr; }
    ${pictured} .column { display: contents; }
    ${pictured} .main { grid-row: span 2; }
    ${pictured} .weights { display: none; }
    [data-present]:not([data-present="all"]) .panel { flex: 1; }
    [data-present="main"] .panel-room #view { font-size: 1.3em; }
    [data-present="formula"] .formula { justify-content: center; padding: 1em; font-size: 1.6em; }
    [data-present="formula"] .formula > * { flex: 0 1 15em; }
    :is([data-present="weights"], [data-present="changes"]) .panel > * { align-self: center; width: min(100%, 42em); }
    [data-present="weights"] .weights { font-size: 1.2em; }
    [data-present="changes"] .changes { padding-inline: 2em; font-size: 1.5em; }
  }
`;
