// The styles of the lesson panel, and those that outline or cover the other panels for it.

import { type CSSResult, css, unsafeCSS } from "lit";
import { lessonStrings as strings } from "../../strings/lessons.ts";

export const panelStyles: CSSResult = css`
  :host {
    display: flex;
    box-sizing: border-box;
    min-width: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    overflow-wrap: anywhere;
  }
  section { display: flex; flex: 1; flex-direction: column; min-width: 0; }
  header { display: flex; align-items: flex-start; gap: 0.2em; padding: 0.5em 0.5em 0.2em; }
  h2 { flex: 1; padding-top: 0.17em; }
  h2:first-child { padding-left: 0.4em; }
  h3 { font-size: 1.25em; line-height: 1.2; }
  [tabindex="-1"] { outline: none; }
  .scroll { display: flex; flex: 1; flex-direction: column; gap: 0.6em; padding: 0.3em 0.9em 0.5em; }
  .scroll > * { flex: none; }
  .say:not(.small), .reveal, legend { font-size: var(--lesson-text, 1.12em); }
  .say, .reveal { white-space: pre-line; }
  .ask { padding: 0; font-weight: 600; }
  .stops { display: flex; flex-wrap: wrap; gap: 0.3em; }
  .stops button { flex: 1 0 2.3em; min-height: max(24px, 1.8em); padding: 0; font-size: max(0.9em, var(--least)); }
  .stops [aria-current] { border-color: var(--ink); background: var(--well); font-weight: 650; box-shadow: inset 0 -2px var(--ink); }
  .look { display: flex; flex-wrap: wrap; align-items: center; gap: 0 0.5em; min-height: 24px; color: var(--muted); }
  @container lab (width >= 900px) { button.jump { display: none; } }
  .ring { flex: none; width: 1.3em; height: 0.95em; border: 2.5px solid var(--accent); border-radius: 4px; }
  button.link { padding: 0; color: var(--accent); text-decoration: underline; }
  form, fieldset { display: grid; gap: 0.4em; min-width: 0; margin: 0; padding: 0; border: 0; }
  form { gap: 0.7em; }
  legend { margin-bottom: 0.5em; }
  .number { width: 100%; }
  .choice { display: flex; align-items: center; gap: 0.5em; padding: 0.45em 0.6em; border-radius: 7px; background: var(--well); cursor: pointer; }
  .choice input { flex: none; margin: 0; }
  .path { display: flex; flex-wrap: wrap; gap: 0.4em; }
  .path label { display: grid; flex: 1 0 3.4em; gap: 0.15em; text-align: center; }
  .verdict { display: grid; gap: 0.3em; padding-left: 0.7em; border-left: 3px solid var(--edge); }
  .verdict.right { border-color: var(--gold); }
  .verdict.right b { color: var(--gold); }
  /* However long a stop's text is, its button stays in view. */
  .buttons { position: sticky; bottom: -0.5em; flex-wrap: wrap; margin-block: -0.25em; padding-block: 0.25em; background: var(--surface); }
  .screens button:last-child:not(:disabled, [aria-disabled="true"]) { border-color: var(--accent); background: var(--accent); color: var(--surface); }
  .again:not(:empty) { margin-bottom: 0.3em; color: var(--danger); font-weight: 600; }
  p.aside { display: var(--aside, block); }
  p.look.aside { display: var(--aside, flex); }
  footer.aside { display: var(--aside, grid); }
  .ring.lit { border: 1px solid var(--lit-ink); background: var(--lit); }
  [role="alert"] { padding-left: 0.7em; border-left: 3px solid var(--danger); }
  .warning { padding-left: 0.7em; border-left: 3px solid var(--rival); }
  footer { display: grid; justify-items: start; gap: 0.2em; margin-top: auto; }
  footer .button { position: relative; width: 100%; }
  @container lab (width < 900px) { .scroll:not(:has(.tally)) .paper { display: none; } }
  .paper { font-size: max(0.8em, var(--least)); line-height: 1.25; }
  .menu { margin: 0; padding: 0; list-style: none; counter-reset: lesson; }
  .menu button { justify-content: flex-start; width: 100%; min-height: 2.55em; padding: 0.2em 0.3em; border-color: transparent; text-align: start; white-space: normal; line-height: 1.2; }
  .own li { display: flex; }
  .own button + button { flex: none; width: auto; }
  .menu + h3 { margin-top: 0.8em; }
  .menu:not(.own) button::before { flex: 0 0 1.4em; color: var(--muted); content: counter(lesson) / ""; counter-increment: lesson; }
`;

/** For the lab around the panel. The panel's `point` and `hide` attributes name its parts. */
export const labStyles: CSSResult = css`
  structlab-lesson { order: -2; }
  structlab-lesson[point="figure"] ~ * .main, structlab-lesson[point="formula"] ~ * .formula,
  structlab-lesson[point="weights"] ~ * .weights, structlab-lesson[point="changes"] ~ * .changes,
  structlab-lesson[point="answers"] ~ * .answers, structlab-lesson[point="moves"] ~ * .moves,
  structlab-lesson[point="samples"] ~ * .samples, structlab-lesson[point="curves"] ~ * .curves,
  .lab:has(structlab-lesson[point="curves"] ~ :not(.cued).stage) structlab-curves {
    border-radius: var(--radius);
    outline: 3px solid var(--accent);
    outline-offset: -1px;
  }
  .lab:has(structlab-lesson[point="curves"]) structlab-curves { outline-offset: 2px; }
  .untold .told { display: none; }
  .untold structlab-beats { visibility: hidden; }
  .lab:has(structlab-lesson[hide~="curves"]) structlab-curves { visibility: hidden; }

  structlab-lesson[hide~="figure"] ~ * .main, structlab-lesson[hide~="formula"] ~ * .formula,
  structlab-lesson[hide~="weights"] ~ * .weights, structlab-lesson[hide~="changes"] ~ * :is(.changes, .moves, .samples) {
    position: relative;
    & > * { visibility: hidden; }
    &::after {
      position: absolute;
      inset: 0;
      display: grid;
      place-items: center;
      color: var(--muted);
      content: ${unsafeCSS(JSON.stringify(strings.covered))};
    }
  }

  @container lab (width < 900px) {
    structlab-lesson[point="formula"] ~ * .panel.formula, structlab-lesson[point="changes"] ~ * .panel.changes,
    structlab-lesson[point="weights"] ~ * .panel.weights, structlab-lesson[point="answers"] ~ * .panel.answers,
    structlab-lesson[point="curves"] ~ * .panel.curves { order: -1; }
    /* The figure comes straight after its question. */
    .stays { --tools: none; }
    .cued .panel.weights { --own-height: 1; height: auto; }
    .stays .members, .stays.untold structlab-beats { display: none; }
    .lab:has(structlab-lesson:not([point=""], [point="curves"])) :is(.dock, .panels .stage .head) { position: static; }
  }
  @container lab (width >= 900px) {
    .lab.figure.figure:has(structlab-lesson) { min-height: 46em; }
    structlab-lesson { flex: 0 0 min(21.5em, 27%); contain: size; }
    structlab-lesson ~ * .column.left:has(.column-room) { flex-grow: 1.9; }
    structlab-lesson[point="changes"] ~ * .column.left { flex-grow: 1.3; }
    structlab-lesson[point="changes"] ~ * .weights + .changes { flex: 1.2 1 0; }
    .cued { container: stage / inline-size; }
    .cued.cued .column.left { flex-grow: 1.45; }
    .cued .column.left:has(.figures > .panel + .panel) { flex-grow: 2.4; }
    /* Too narrow for two panels side by side, as on a 4:3 projector. */
    @container stage (width < 44em) {
      .cued :is(.body, .figures) { flex-direction: column; }
      .cued.cued.cued .body .column { flex: 1 1 0; min-height: 0; }
      .cued.cued .figures > .main { flex-grow: 1; }
      .cued.cued .figures > .main:has(structlab-plane) { flex-grow: 1.7; }
      .cued.cued.cued .body .left:has(.panel) + .right:has(> .weights:only-child) { flex: 0 1 auto; max-height: 55%; }
      .cued .body .left:has(.panel) + .right > .weights:only-child { --own-height: 1; contain: none; flex-basis: auto; }
    }
  }
`;
