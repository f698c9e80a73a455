// A heat map to read, with a row for each label. It looks like the map of weights, whose cells can also be picked.

import { html, type TemplateResult } from "lit";
import { heatClass } from "../../kit/ui/format.ts";
import { widthOf } from "../../kit/ui/text-width.ts";

export interface Shaded {
  title: string;
  /** Says what the columns are. */
  corner: string;
  labels: readonly string[];
  columns: readonly string[];
  /** The least width of a column, in design pixels. */
  width: number;
  /** The value that gets the deepest shade. */
  largest: number;
  cell: (label: number, column: number) => { value: number; text: unknown; marked?: boolean };
}

/** The width of a column that holds any of these texts, in design pixels. */
export const columnWidth = (texts: readonly string[]): number =>
  Math.min(90, Math.max(40, 8 * Math.max(...texts.map(widthOf)) + 2));

export function shaded({ title, corner, labels, columns, width, largest, cell }: Shaded): TemplateResult {
  const row = (name: string, label: number): TemplateResult => html`<tr>
    <th scope="row" title=${name}><bdi class="clip">${name}</bdi></th>
    ${columns.map((_, column) => {
      const { value, text, marked } = cell(label, column);
      return html`<td class="${heatClass(value, largest)} ${marked ? "lit" : ""}">${text}</td>`;
    })}
  </tr>`;
  return html`<table class="map" aria-label=${title} .style=${`--columns:${columns.length};--column:${width / 14}em`}>
    <thead><tr>
      <th scope="col"><span>${corner}</span></th>
      ${columns.map((name) => html`<th scope="col" title=${name}><bdi class="clip">${name}</bdi></th>`)}
    </tr></thead>
    <tbody>${labels.map(row)}</tbody>
  </table>`;
}
