// The table that takes a path's score apart, or the difference of two: into features, or the entries of typed tables.

import { html, nothing } from "lit";
import type { decode } from "../../engine/protocol.ts";
import { attributeName, bare, isolate, percent, whole } from "../../kit/ui/format.ts";
import { decodeStrings as strings } from "../../strings/decode.ts";
import { weightStrings } from "../../strings/weights.ts";
import { type Printer, rounds } from "../common/printer.ts";
import { heads, type Stage, scroller } from "./scene.ts";

/** One precision for a table of features, and for the scores that it explains. */
export function featurePrinter({ notation }: Stage, { rows, rest }: decode.Features, scores: number[]): Printer {
  return notation.printer([...scores, rest, ...rows.flatMap(({ weight, product }) => [weight, product])]);
}

/** The rows of φ, or of a difference of two, and the total that they come to. */
export function featureTable(
  { notation, tables }: Stage,
  features: decode.Features,
  titles: { count: string; total: string },
  total: number,
  print: Printer,
): unknown {
  const signed = (value: number): string => `${value > 0 && !notation.multiplies ? "+" : ""}${print(value).text}`;
  const roundedRow = features.rows.some(
    ({ count, weight, product }) => rounds(bare(count), count) || print(weight).rounded || print(product).rounded,
  );
  const roundedSum = roundedRow || print(features.rest).rounded || print(total).rounded;
  const largest = Math.max(...features.rows.map(({ product }) => Math.abs(product)).filter(Number.isFinite), 0) || 1;
  const rows = features.rows.map(({ kind, feature = "", label, count, weight, product }) => {
    const name = weightStrings.names[kind](
      isolate(kind === "emission" ? attributeName(feature) : feature),
      isolate(label),
    );
    const share = percent(Math.min(1, Math.abs(product) / largest));
    return html`<tr>
      <th scope="row" class="clip" title=${name}>${name}</th><td>${bare(count)}</td><td>${print(weight).text}</td>
      <td class="product ${product < 0 ? "below" : ""}" .style=${`--share:${share}`}>${signed(product)}</td>
    </tr>`;
  });
  const rest = html`<tr><th scope="row" colspan="3">${strings.others(whole(features.others))}</th><td>${signed(features.rest)}</td></tr>`;
  const { words } = notation;
  return scroller(
    tables ? strings.entries : strings.features,
    html`<table class="features">
      ${heads(tables ? strings.entry : strings.feature, titles.count, words.weight(!!tables), words.adds(roundedRow))}
      <tbody>${rows}${features.others > 0 ? rest : nothing}</tbody>
      <tfoot><tr><th scope="row" colspan="3">${strings.sum(titles.total, roundedSum)}</th><td>${print(total).text}</td></tr></tfoot>
    </table>`,
  );
}
