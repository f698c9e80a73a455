// The first rows of the data as a table, with buttons that make a column the token or the label.

import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import type { data } from "../../engine/protocol.ts";
import type { Options } from "../../session/state.ts";
import { editStrings as strings } from "../../strings/data.ts";
import { arrowKeys } from "../common/passages.ts";

export const columnStyles: CSSResult = css`
  .columns { padding: 2px; }
  .columns :is(th, td) { max-width: 11em; padding: 0.1em 0.5em; overflow: hidden; text-align: start; text-overflow: ellipsis; white-space: nowrap; }
  .columns thead td { padding: 3px; }
  .columns tbody tr:first-child td { border-top: 1px solid var(--line); }
  .columns button { width: 100%; min-height: max(24px, 1.8em); padding-inline: 0.5em; color: var(--muted); }
  .columns button[aria-pressed="true"] { border-color: var(--ink); background: var(--ink); color: var(--surface); }
  .columns .used { background: var(--well); font-weight: 600; }
  .columns .label { color: var(--gold); }
`;

const mostRows = 5;

type Role = keyof typeof strings.roles;

/** A choice in `options` shows at once, so that a second one builds on it before the data has been read again. */
export function columnTable(preview: data.Preview, options: Options, change: (changes: Options) => void): unknown {
  const { columns = [], sample = [] } = preview;
  const columnOf = (role: Role): string | undefined => columns.find((name) => name === options[role]) ?? preview[role];
  const chosen = { tokenColumn: columnOf("tokenColumn"), labelColumn: columnOf("labelColumn") };
  if (columns.length === 0) return nothing;
  const choose = (role: Role, name: string): void => {
    const other = role === "tokenColumn" ? "labelColumn" : "tokenColumn";
    change({ [role]: name, [other]: chosen[other] === name ? chosen[role] : chosen[other] });
  };
  const buttons = (role: Role): TemplateResult => {
    const stop = columns.find((name) => name === chosen[role]) ?? columns[0];
    return html`<tr data-row>${columns.map(
      (
        name,
      ) => html`<td><button aria-label=${strings.roleOf(strings.roles[role], name)} aria-pressed=${name === chosen[role]}
        tabindex=${name === stop ? 0 : -1} @click=${() => choose(role, name)}>${strings.roles[role]}</button></td>`,
    )}</tr>`;
  };
  const look = (name?: string): string =>
    name === chosen.labelColumn ? "used label" : name === chosen.tokenColumn ? "used" : "";
  return html`<div class="columns scroll"><table aria-label=${strings.firstRows}>
    <thead @keydown=${arrowKeys}>
      <tr>${columns.map((name) => html`<th scope="col" class="muted"><bdi>${name}</bdi></th>`)}</tr>
      ${buttons("tokenColumn")}${buttons("labelColumn")}
    </thead>
    <tbody>${sample.slice(0, mostRows).map((row) => html`<tr>${row.map((cell, c) => html`<td class=${look(columns[c])}><bdi>${cell}</bdi></td>`)}</tr>`)}</tbody>
  </table></div>`;
}
