// The list of the page's keys, which is folded away at the end of Help.

import { type CSSResult, css, html, type TemplateResult } from "lit";
import { control } from "../../kit/ui/elements.ts";
import { keyStrings as strings } from "../../strings/keys.ts";
import { ofTraining, shortcuts } from "./shortcuts.ts";
import { charactersOn, setCharactersOn } from "./state.ts";

export const keyListStyles: CSSResult = css`
  details { padding-top: 0.6em; border-top: 1px solid var(--line); }
  summary { min-height: 24px; font-weight: 620; cursor: pointer; }
  dl { margin: 0.4em 0 0.7em; columns: 22em; }
  dl > div { display: flex; align-items: baseline; gap: 0.7em; padding: 0.2em 0; break-inside: avoid; }
  dt { display: flex; flex: 0 0 8.5em; justify-content: end; gap: 0.25em; }
  dd { margin: 0; }
  kbd { min-width: 1.7em; padding: 0 0.4em; border: 1px solid var(--edge); border-radius: 0.3em; font: inherit; text-align: center; white-space: nowrap; }
  details p { margin-bottom: 0.5em; }
`;

function caps(keys: readonly string[]): TemplateResult {
  const cap = (key = ""): TemplateResult => html`<kbd>${strings.caps[key] ?? key.toUpperCase()}</kbd>`;
  return keys.length > 3 ? html`${cap(keys[0])}–${cap(keys.at(-1))}` : html`${keys.slice(0, 2).map(cap)}`;
}

export function keyList(unfolded: boolean, tables: boolean): TemplateResult {
  const does = { ...strings.does, ...(tables && strings.withTables) };
  const ids = (Object.keys(shortcuts) as (keyof typeof shortcuts)[]).filter(
    (id) => !tables || !ofTraining.includes(id),
  );
  return html`<details ?open=${unfolded}>
    <summary>${strings.title}</summary>
    <dl>${ids.map((id) => html`<div><dt>${caps(shortcuts[id].keys)}</dt><dd>${does[id]}</dd></div>`)}</dl>
    <p class="muted">${strings.others}</p>
    <label class="check"><input type="checkbox" .checked=${charactersOn()}
      @change=${(event: Event) => setCharactersOn(control(event).checked)}>${strings.characters}</label>
  </details>`;
}
