import { type CSSResult, css } from "lit";

/** Stacked and as tall as its content below 900 px; above, four panels that fill the host. */
export const layout: CSSResult = css`
  :host { display: block; box-sizing: border-box; width: 100%; container: lab / inline-size; }
  :host([hidden]) { display: none; }
  .lab {
    position: relative;
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    min-height: 100%;
    background: var(--background);
  }
  .lab.figure { border: 1px solid var(--line); border-radius: var(--radius); overflow: clip; }
  .problem { padding: 0.7em 1em; border-left: 5px solid var(--danger); background: var(--surface); overflow-wrap: anywhere; }
  .bar { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5em 0.7em; padding: 0.6em 1em; background: var(--surface); }
  .top { border-bottom: 1px solid var(--line); }
  .brand { font-size: 1.35em; font-weight: 700; letter-spacing: -0.01em; }
  structlab-task-picker { flex: 1 1 7em; min-width: 0; }
  structlab-rule-picker { flex: 1 1 100%; order: 1; }
  .actions { flex-wrap: wrap; margin-left: auto; }
  .docs { padding: 0.4em 0.3em; color: var(--muted); }
  .buttons { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 0.4em; min-width: 0; margin: 0; padding: 0; border: 0; }
  .buttons button { padding: 0 0.6em; }
  .buttons .play { width: 5.4em; }
  .buttons .position:not(:empty) { min-width: 4.2em; font-variant-numeric: tabular-nums; }

  .panels { display: flex; flex: 1; flex-direction: column; gap: 0.65em; padding: 0.65em; }
  .column { display: contents; }
  .panel {
    display: flex;
    flex-direction: column;
    min-width: 0;
    padding: 0.45em 0.9em 0.5em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .panel > :last-child, #view > * { flex: 1; }
  #view { display: flex; flex-direction: column; min-height: 0; container: view / inline-size; }
  .panels:not(:has(.panel)) { display: none; }
  .main { flex: 1; min-height: 28em; }
  .few .main.panel-room { min-height: 22em; }
  .formula { min-height: 10em; }
  .weights { order: 1; height: 31em; }
  .changes { height: 12.8em; }

  .dock { position: sticky; bottom: 0; z-index: 2; }
  .bottom { padding-block: 0.4em; border-top: 1px solid var(--line); justify-content: center; }
  .bottom structlab-transport { padding-block: 0.2em; }
  structlab-curves { flex: 1 1 22em; }
  .drop {
    position: absolute;
    inset: 0.5em;
    z-index: 3;
    display: grid;
    place-items: center;
    border: 3px dashed var(--accent);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--surface) 92%, transparent);
    font-size: 1.3em;
    pointer-events: none;
  }

  @container lab (width < 560px) {
    .bar { gap: 0.3em 0.4em; padding-inline: 0.6em; }
    .brand { font-size: 1.1em; }
    .panels { gap: 0.4em; padding: 0.4em; }
    .panel { padding-inline: 0.5em; }
  }
  @container lab (700px <= width < 900px) {
    .panels:not(:has(structlab-lesson)) .right:has(.weights + .changes) { display: flex; gap: 0.65em; }
    .panels:not(:has(structlab-lesson)) .right:has(.weights + .changes) > * { flex: 1; order: 0; height: 27em; }
  }
  @container lab (900px <= width < 1200px) {
    .main > [role="tablist"] { column-gap: 0.7em; }
  }
  @media (height < 560px) {
    .dock { position: relative; }
  }
  @container lab (width >= 900px) {
    .lab { height: 100%; }
    .lab:has(.formula) { min-height: 16em; }
    .lab:has(.main, .changes) { min-height: 30em; }
    .lab:has(.weights) { min-height: 38em; }
    .lab:has(.left > :nth-child(2), .right > :nth-child(2), .column-room, .full-room) { min-height: 44em; }
    .lab.few .main.panel-room { min-height: 0; }
    structlab-task-picker { flex: 0 1 12.5em; }
    structlab-rule-picker { flex: 0 1 auto; order: 0; min-width: 29em; }
    .panels { flex-direction: row; min-height: 0; }
    .column { display: flex; flex-direction: column; gap: 0.65em; min-width: 0; }
    .column:not(:has(.panel)) { display: none; }
    .left { flex: 1.56 1 0; }
    .right { flex: 1 1 0; }
    /* A panel's size comes from the layout alone, so nothing shifts from step to step. */
    .panel { contain: size layout style; order: 0; height: auto; min-height: 0; }
    .main, .weights { flex: 1; }
    .formula { flex: 0 0 11.4em; }
    .changes { flex: 0 0 9.7em; }
    .panel:only-child { flex: 1; }
    .dock { position: relative; }
  }
`;
