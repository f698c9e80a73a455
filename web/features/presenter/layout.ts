// Presenter mode, laid over the element's own layout. Text is 18 px from 1024 × 768 to 1280 × 720, and grows with the screen.
import { type CSSResult, css } from "lit";

/** Any figure but a plain trellis needs the whole height, so the weights that move go at the side. */
const pictured = css`[data-present="all"] .stage:not(.cued) .body:has(.story-room #view > :not(structlab-update, [data-task="casino"]))`;

export const presenterLayout: CSSResult = css`
  .lab[data-present] {
    --structlab-font-size: max(14px, min(18px, 1.7578125vw), min(1.40625vw, 2.5vh));
    --presenter-least: var(--structlab-font-size);
    --presenter-least-drawn: 14px;
    --aside: none;
    --lesson-text: 1em;
  }
  [data-present] .brand { display: none; }
  /* Their keys still open them, and a dialog cannot show from inside a hidden element. */
  [data-present] :is(structlab-open-data, structlab-share):not(:focus-within) { position: absolute; left: 0; clip-path: inset(50%); }
  [data-present]:not([data-present="all"], [data-present="main"]) .panel.main { display: none; }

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
    [data-present] structlab-lesson { flex-basis: max(18em, 27%); }
    [data-present]:has(structlab-lesson) { --summary: 7.2em; }
    [data-present]:has(structlab-lesson) structlab-task-picker { flex-basis: 7em; }
    /* The clicker drives a stop, so its controls give way until the run is moved. */
    [data-present] .stays { --tools: none; }
    /* With no figure, a table and the formula share the whole screen. */
    [data-present] .stays .body:not(:has(.figures .panel, .right > * + *)) {
      flex-direction: column;
      font-size: 1.25em;
      & .column.left.left.left.left { flex: none; }
      & .under { flex-basis: 7.5em; }
    }
    [data-present] .stays :is(.ways > [role="tablist"], .members, button.next, button.opener),
    [data-present] .stays:is(.untold, :not(.telling)) .head,
    [data-present]:has(.stays) .bar.bottom:has(structlab-transport) { display: none; }
    /* There is no room for the weights beside Decode, nor for the formula beside a lesson, unless a stop needs them. */
    [data-present="all"] .panels:has(.column-room, structlab-lesson) .stage:not(.cued, .telling, .of-tables) .right,
    [data-present="all"] structlab-lesson ~ .of-tables:not(.cued) .right,
    [data-present="all"] structlab-lesson ~ :not(.cued) .panel.formula { display: none; }
    [data-present="all"] .weights + .changes { flex-basis: 7.6em; }

    ${pictured}:has(.answers) .left { display: grid; grid-template: 1fr 8.4em / 1.42fr 1fr; }
    ${pictured}:has(.answers):has(structlab-plane) .left { grid-template-columns: 2fr minmax(20.5em, 1fr); }
    ${pictured}:has(.answers) :is(.figures, .under) { display: contents; }
    ${pictured}:has(.answers) .main { grid-row: span 2; }
    ${pictured}:has(.answers) .formula { display: none; }

    /* A 4:3 projector. The header keeps to one row, and the keys L and E stand in for two controls. */
    @container lab (width < 1224px) {
      [data-present] structlab-lessons-button:not(:focus-within) { position: absolute; left: 0; clip-path: inset(50%); }
      [data-present] structlab-task-picker { flex-basis: 7em; }
      [data-present] structlab-room-buttons { --enlarge: none; }
      [data-present] .opener[aria-expanded="false"] svg { display: none; }
      [data-present] .body { --main-share: 1.85; }
      [data-present] .left:has(structlab-try-it) { flex-grow: 1; }
      [data-present] .of-tables:not(.cued) .left:has(.column-room) + .right:has(.weights) {
        flex-basis: 16.6em;
        &.broad { display: none; }
      }
      ${pictured}:has(.answers) .left { grid-template-columns: 1.85fr 1fr; }
    }

    [data-present="main"] :is(.panel-room, .story-room) #view, [data-present="answers"] .answers { font-size: 1.3em; }
    [data-present="formula"] .formula { padding: 1em; font-size: 1.8em; }
    :is([data-present="weights"], [data-present="changes"]) .body .panel > * { align-self: center; width: min(100%, 42em); }
    [data-present="weights"] .weights { font-size: 1.1em; }
    [data-present="changes"] .changes { padding-inline: 2em; font-size: 1.4em; }
  }
`;
