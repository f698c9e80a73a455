// The tables of the quiz and the homework.

import { html, type TemplateResult } from "lit";

/** A table that scrolls sideways when it must. The first cell of each row is its heading. */
export function table(caption: string, head: unknown[], rows: unknown[][]): TemplateResult {
  return html`<div class="scroll" tabindex="0" role="group" aria-label=${caption}><table>
    <caption>${caption}</caption>
    <thead><tr>${head.map((cell) => html`<th scope="col">${cell}</th>`)}</tr></thead>
    <tbody>${rows.map(
      ([heading, ...cells]) =>
        html`<tr><th scope="row">${heading}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
    )}</tbody>
  </table></div>`;
}

/** A user's token or label. */
export function word(text: string): TemplateResult {
  return html`<bdi>${text}</bdi>`;
}
