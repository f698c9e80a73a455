// The look of the grids and of the editor around them.

import { type CSSResult, css } from "lit";

export const tablesStyles: CSSResult = css`
  :host, .editor { display: flex; flex: 1; flex-direction: column; gap: 0.45em; min-width: 0; min-height: 0; }
  .sheet { display: flex; flex: 1; flex-direction: column; gap: 0.9em; margin: 0 -3px; padding: 3px; outline: none; }
  .sheet > *, section > * { flex: none; }
  section { display: flex; flex-direction: column; gap: 0.3em; }
  header, .tools { display: flex; flex-wrap: wrap; align-items: center; gap: 0.25em 0.7em; }
  .tools:not(:has(> :not([hidden]))), [role="status"]:not(:has(p)) { position: absolute; }
  .grids { display: flex; flex-wrap: wrap; gap: 0.9em 1.6em; }
  .grids > section { flex: 1 1 auto; max-width: 100%; }
  .settings { margin-top: auto; padding-top: 0.6em; border-top: 1px solid var(--line); }
  .tools > .field { flex: 1 1 18em; }
  .tools > button.quiet { color: var(--accent); }
  .tools > button.missing { min-height: 2em; white-space: normal; overflow-wrap: anywhere; }
  .tools .row { min-width: 0; max-width: 100%; }
  .field > span { flex: none; min-width: 4.6em; }
  ::placeholder { word-spacing: normal; }
  #sentence { font-size: 1.1em; word-spacing: 0.15em; }
  .field input { flex: 1; min-width: 0; }
  .hint, .credit { display: var(--tools, block); }
  .credit { margin-top: auto; overflow-wrap: anywhere; }
  textarea.paste {
    width: 100%;
    min-width: 17em;
    padding: 0.5em;
    overflow: hidden;
    border: 1px dashed var(--accent);
    text-align: center;
    resize: none;
  }
  .paste::placeholder { color: var(--accent); }

  section > .scroll { padding: 2px; }
  table { width: max-content; border-spacing: 2px; }
  th, td { padding: 0; }
  th { font-weight: 600; white-space: nowrap; }
  th[scope="row"] { position: sticky; left: -2px; z-index: 1; padding-right: 0.4em; background: var(--surface); text-align: end; }
  th > bdi, .name > bdi { display: inline-block; max-width: 9em; overflow: hidden; text-overflow: ellipsis; vertical-align: middle; }
  .name { display: inline-flex; align-items: center; min-height: 24px; }
  .name.muted, .sum { font-weight: 400; }
  .sum { padding-inline: 0.4em; text-align: center; }
  /* A hidden copy of its text gives each box its width. */
  .box { display: grid; min-width: 3.7em; }
  .box::after { content: attr(data-text); grid-area: 1 / 1; max-width: 12em; padding: 0 0.35em; overflow: hidden; white-space: pre; visibility: hidden; }
  .box > input[type][data-place] {
    grid-area: 1 / 1;
    width: 0;
    min-width: 100%;
    min-height: max(24px, 1.85em);
    padding: 0 0.1em;
    border-color: var(--line);
    border-radius: 4px;
    text-align: center;
    text-overflow: ellipsis;
    outline-offset: -1px;
  }
  .lit > input[type][data-place] { background: var(--lit); }
  .lit > ::placeholder { color: inherit; }
  .box > input[placeholder="–"][type][data-place] { border-style: dashed; }
  th .box > input[type][data-place]:not(:hover, :focus, [aria-invalid="true"]) { border-color: transparent; }
  th[scope="row"] .box > input[type][data-place] { text-align: right; }
  .box > input[aria-invalid="true"][type][data-place] { border: 2px solid var(--danger); background: color-mix(in srgb, var(--danger) 12%, var(--surface)); }
  /* Remove appears in the row that is pointed at or has the focus, so Tab passes over it on its way down. */
  tr:not(:hover, :focus-within) > [scope="row"] .remove, table:not(:hover, :focus-within) .remove { visibility: hidden; }

  .note {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.7em;
    padding: 0.3em 0.6em;
    border-left: 4px solid var(--tone, var(--accent));
    background: color-mix(in srgb, var(--tone, var(--accent)) 9%, var(--surface));
    overflow-wrap: anywhere;
  }
  .note button { min-height: max(24px, 1.8em); }
  .bad { --tone: var(--danger); }
  @container lab (width < 900px) { .note.bad { position: sticky; bottom: 0; z-index: 2; } }
`;
