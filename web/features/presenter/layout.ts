// Presenter mode, laid over the element's own layout. Text is 18 px at 1280 × 720, and grows with the screen.
import { type CSSResult, css } from "lit";

/** Any figure but a plain trellis needs the whole height, so the weights that move go at the side. */
const pictured = css`[data-present="all"] .body:has(.story-room #view > :not(structlab-update, [data-task="casino"]))`;

export const presenterLayout: CSSResult = css`
  .lab[data-present] {
    --structlab-font-size: max(14px, min(18px, 1.40625vw), min(1.40625vw, 2.5vh));
    --presenter-least: var(--structlab-font-size);
    --presenter-least-drawn: 14px;
    --aside: none;
  }
  [data-present] .brand { display: none; }
  /* Their keys still open them, and a dialog cannot show from inside a hidden element. */
  [data-present] :is(structlab-open-data, structlab-share):not(:focus-within) { position: absolute; clip-path: inset(50%); }
  [data-present]:not([data-present="all"], [data-present="main"]) .panel.main,
  [data-present="curves"] .stage { display: none; }

  @container lab (width >= 900px) {
    .lab[data-present] { min-height: 34em !important; }
    [data-present] .bar { column-gap: 0.4em; padding: 0.2em 0.5em; }
    [data-present] .bottom { padding-block: 0.1em; }
    [data-present] .actions { gap: 0.3em; }
    [data-present] .panels { gap: 0.3em; padding: 0.3em; }
    [data-present] .panel { padding: 0.2em 0.6em 0.3em; }
    [data-present] [role="tablist"] { column-gap: 0.8em; }
    [data-present] button[role="tab"] { font-size: 1em; }
    [data-present] #view { overflow: auto; margin: -3px; padding: 3px; scrollbar-width: thin; }
    [data-present] .under { flex-basis: 8.4em; }
    /* There is no room for the weights beside Decode or a lesson, unless the lesson points at them. */
    [data-present="all"] .panels:has(.column-room, structlab-lesson):not(:has(.telling, [point="weights"], [point="changes"])) .right { display: none; }
    [data-present="all"] :is([point="weights"], [point="changes"]) ~ * .column.left { flex-grow: 1.1; }
    [data-present="all"] structlab-lesson:not([point="formula"]) ~ * .panel.formula,
    [data-present="all"] structlab-lesson[point="formula"] ~ * .panel.moves { display: none; }
    [data-present="all"] .weights + .changes { flex-basis: 7.6em; }

    ${pictured}:has(.answers) .left { display: grid; grid-template: 1fr 8.4em / 1.42fr 1fr; }
    ${pictured}:has(.answers):has(structlab-plane) .left { grid-template-columns: 2fr minmax(20.5em, 1fr); }
    ${pictured}:has(.answers) :is(.figures, .under) { display: contents; }
    ${pictured}:has(.answers) .main { grid-row: span 2; }
    ${pictured}:has(.answers):not(structlab-lesson[point="formula"] ~ * *) .formula { display: none; }

    [data-present="main"] :is(.panel-room, .story-room) #view, [data-present="answers"] .answers { font-size: 1.3em; }
    [data-present="formula"] .formula { padding: 1em; font-size: 1.8em; }
    :is([data-present="weights"], [data-present="changes"]) .body .panel > * { align-self: center; width: min(100%, 42em); }
    [data-present="weights"] .weights { font-size: 1.1em; }
    [data-present="changes"] .changes { padding-inline: 2em; font-size: 1.4em; }
  }
`;
