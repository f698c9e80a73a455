// A heat map to read, with a row for each label. It looks like the map of weights, whose cells can also be picked.

import { html, type TemplateResult } from "lit";
import { heatClass } from "../../kit/ui/format.ts";

export interface Shaded {
  title: string;
  /** Says what the columns are. */
  corner: string;
  labels: readonly string[];
  columns: readonly string[];
  /** The value that gets the deepest shade. */
  largest: number;
  cell: (label: number, column: number) => { value: number; text: unknown; marked?: boolean };
}

export function shaded({ title, corner, labels, columns, largest, cell }: Shaded): TemplateResult {
  const row = (name: string, label: number): TemplateResult => html`<tr>
    <th scope="row" title=${name}><bdi class="clip">${name}</bdi></th>
    ${columns.map((_, column) => {
      const { value, text, marked } = cell(label, column);
      return html`<td class="${heatClass(value, largest)} ${marked ? "lit" : ""}">${text}</td>`;
    })}
  </tr>`;
  return html`<table class="map" aria-label=${title} .style=${`--columns:${columns.length}`}>
    <thead><tr>
      <th scope="col"><span>${corner}</span></th>
      ${columns.map((name) => html`<th scope="col" title=${name}><bdi class="clip">${name}</bdi></th>`)}
    </tr></thead>
    <tbody>${labels.map(row)}</tbody>
  </table>`;
}
