// The element's layout. Below 900 px the panels stack, and are as tall as their content. Above, they fill the host.
import { type CSSResult, css } from "lit";

export const layout: CSSResult = css`
  :host { display: block; box-sizing: border-box; width: 100%; container: lab / inline-size; }
  :host([hidden]) { display: none; }
  .lab {
    /* WebKit hides a name that :host declares from the shadow roots further in, so it is declared here again. */
    container: lab / inline-size;
    position: relative;
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    min-height: 100%;
    background: var(--background);
  }
  /* The border takes no room, so that both containers have one width. */
  .lab.figure { border-radius: var(--radius); overflow: clip; }
  .lab.figure::before { content: ""; position: absolute; inset: 0; z-index: 4; border: 1px solid var(--line); border-radius: inherit; pointer-events: none; }
  .problem { padding: 0.7em 1em; border-left: 5px solid var(--danger); background: var(--surface); overflow-wrap: anywhere; }
  /* What a newcomer sees first has no small print. */
  .bar, .head, .story-room, .answers, .moves, .formula, .samples { --least: var(--structlab-font-size, 14px); --least-drawn: 14px; }

  .bar { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4em 0.45em; padding: 0.4em 0.9em; background: var(--surface); }
  .top { border-bottom: 1px solid var(--line); }
  .brand { flex: 1 1 100%; line-height: 1.2; }
  .brand b { font-size: 1.3em; font-weight: 700; letter-spacing: -0.01em; }
  structlab-task-picker { flex: 1 1 7em; min-width: 0; }
  structlab-rule-picker { flex: 1 1 100%; order: 1; }
  .actions { flex-wrap: wrap; gap: 0.35em; margin-left: auto; }

  .panels { display: flex; flex: 1; flex-direction: column; gap: 0.6em; padding: 0.6em; }
  .panels:not(:has(.panel)), :is(.column, .figures, .under):not(:has(.panel)) { display: none; }
  .stage { display: flex; flex: 1; flex-direction: column; gap: inherit; min-width: 0; }
  .body, .column, .figures, .under { display: contents; }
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
  .figures:not(:has(.main)) { --example-display: block; }
  #view { display: flex; flex-direction: column; min-height: 0; container: view / inline-size; }
  #view[hidden] { display: none; }

  .head { flex: none; gap: 0.25em; container: head / inline-size; }
  .ways { display: flex; flex-wrap: wrap-reverse; align-items: center; justify-content: space-between; gap: 0.25em 1em; }
  .ways > [role="tablist"] { margin-left: auto; }
  .ways > .about { flex: 1 1 18em; display: var(--aside, block); }
  .stage:not(.telling) .head { padding-block: 0.3em; }
  .members [role="tablist"] { gap: 0.3em 0.5em; }
  .members button[role="tab"] { min-height: 2em; padding: 0 1em; border: 0; border-radius: 1em; background: var(--well); font-size: 1em; }
  .members button[role="tab"][aria-selected="true"] { background: var(--ink); color: var(--surface); font-weight: 500; }
  @media (forced-colors: active) { .members [aria-selected="true"] { text-decoration: underline 2px; } }
  /* The sentence has room for its longest, so the figures under it hold still. */
  .told { display: flex; align-items: center; gap: 1em; min-height: 3.4em; }
  .told structlab-story { flex: 1; }
  @container head (width < 78em) { .told { min-height: 4.5em; } }
  @container head (width < 56em) { .told { min-height: 5.7em; } }
  @container head (width < 36em) {
    .told { min-height: 7.4em; align-items: start; }
    .ways > * { flex: 1 1 100%; }
    .ways > [role="tablist"] { justify-content: space-between; column-gap: 0.5em; }
  }
  button.next { flex: none; min-height: 2.5em; padding: 0 1.3em 0 1.6em; font-size: 1.2em; font-weight: 650; }
  button.opener { color: var(--accent); gap: 0.1em; }

  @container lab (width < 900px) {
    .main { flex: 1; min-height: 28em; }
    .main.story-room { min-height: 0; }
    .few .main.panel-room { min-height: 22em; }
    .answers, .curves { height: 22em; }
    .moves { min-height: 9em; }
    .formula { min-height: 9em; }
    .telling .formula { order: 1; }
    .weights { order: 1; height: 31em; }
    .of-tables .weights { height: auto; }
    .outcome { height: min(var(--labels) * 2.2em + 18em, 44em); }
    .changes { height: 12.8em; }
    .telling :is(.changes, .samples) { height: 26em; }
    .telling .weights { order: 0; }
  }

  .dock { position: sticky; bottom: 0; z-index: 3; }
  .bottom { padding-block: 0.35em; border-top: 1px solid var(--line); justify-content: center; }
  .bottom button.next { min-height: 2.2em; padding: 0 0.5em 0 0.8em; font-size: 1.1em; gap: 0.15em; }
  .buttons { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 0.4em; min-width: 0; margin: 0; padding: 0; border: 0; }
  .buttons button { padding: 0 0.6em; }
  .buttons .play { width: 5.4em; }
  .buttons .position:not(:empty) { min-width: 4.2em; font-variant-numeric: tabular-nums; }
  structlab-curves { flex: 1 1 28em; }
  .drop {
    position: absolute;
    inset: 0.5em;
    z-index: 4;
    display: grid;
    place-items: center;
    border: 3px dashed var(--accent);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--surface) 92%, transparent);
    font-size: 1.3em;
    pointer-events: none;
  }
  @container lab (width < 560px) {
    .bar { gap: 0.3em; padding-inline: 0.4em; }
    .brand { display: grid; flex-basis: 80%; order: -2; padding-left: 0.2em; }
    .brand ~ structlab-parameters { order: -1; }
    .actions { gap: 0.25em; }
    structlab-task-picker { flex-basis: 6em; }
    .brand b { font-size: 1.1em; }
    .panels { gap: 0.4em; padding: 0.4em; }
    .panel { padding-inline: 0.5em; }
    .bottom button.next { flex: 1; }
  }
  @container lab (700px <= width < 900px) {
    .panels:not(:has(structlab-lesson)) .right:has(.weights + .changes) { display: flex; gap: 0.6em; }
    .panels:not(:has(structlab-lesson)) .right:has(.weights + .changes) > * { flex: 1; order: 0; height: 27em; }
  }
  /* The sentence stays in sight while the figures scroll under it, and the tabs above it scroll away. */
  @media (height >= 640px) {
    @container lab (width < 900px) { .lab:not(.figure) .telling .head { position: sticky; top: 0; z-index: 3; } }
    @container lab (width < 560px) { .lab:not(.figure) .telling .head:has([role="tablist"]) { top: -2.5em; } }
  }
  @media (height < 560px) {
    .dock { position: relative; }
  }
  @container lab (width >= 900px) {
    .lab { height: 100%; }
    .lab:has(.formula) { min-height: 22em; }
    .lab:has(.main, .answers, .changes) { min-height: 34em; }
    .lab:has(.weights) { min-height: 40em; }
    .lab:has(.figures .panel):has(.under .panel), .lab:has(.right > :nth-child(2), .column-room, .full-room) { min-height: 46em; }
    .brand { display: grid; flex: none; margin-right: 0.2em; line-height: 1.1; }
    structlab-task-picker { flex: 1 1 10.4em; max-width: 13em; }
    structlab-rule-picker { flex: 0 1 auto; order: 0; min-width: 27em; }
    .panels { flex-direction: row; min-height: 0; }
    .body, .figures, .under { display: flex; gap: inherit; min-width: 0; min-height: 0; }
    .body, .figures { flex: 1; }
    .body { --main-share: 1.42; }
    /* Three answers need little room. */
    .body:has(structlab-plane) { --main-share: 2; }
    .column { display: flex; flex-direction: column; gap: inherit; min-width: 0; }
    .left { flex: 1.56 1 0; }
    .left:has(.main + .answers) { flex-grow: 2.5; }
    .right { flex: 1 1 0; }
    .right:has(.outcome) { flex-grow: 1.3; }
    .of-tables .left:has(.panel) + .right:has(.weights) { flex: 0 0 clamp(19em, var(--labels) * 4em + 12em, 39%); }
    .under { flex: 0 0 9.9em; }
    .figures:not(:has(.panel)) + .under { flex: 1; }
    /* A panel's size comes from the layout alone, so nothing shifts from step to step. */
    .body .panel { contain: size layout style; flex: 1 1 0; min-height: 0; }
    .figures > .main { flex-grow: var(--main-share); }
    .under > .formula:not(:only-child) { flex: 0 0 min(27em, 47%); }
    [data-rule-size="short"] .under > .formula:not(:only-child) { flex-basis: min(20em, 42%); }
    .weights + .changes { flex: 0 0 9.7em; }
    .dock { position: relative; }
  }
`;
