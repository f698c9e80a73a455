// What Decode's modes have in common. Each mode is a function from a Stage, which holds the engine's answer, to a
// Scene, which says what to draw.

import { html, nothing, type TemplateResult } from "lit";
import type { decode, rules } from "../../engine/protocol.ts";
import { attributeName, bare, heatClass, isolate, percent, short, whole } from "../../kit/ui/format.ts";
import type { DecodeChoices } from "../../session/view-state.ts";
import { decodeStrings as strings } from "../../strings/decode.ts";
import { weightStrings } from "../../strings/weights.ts";
import { type Printer, printerFor, rounds } from "../common/printer.ts";
import type { Board, Cell, DrawnPath } from "./board.ts";

/** A path of up to this many labels is spelled in full. */
const shortPath = 6;

/** What a mode draws from. */
export interface Stage {
  answer: decode.Answer;
  labels: readonly string[];
  choices: DecodeChoices;
  choose: (changes: Partial<DecodeChoices>) => void;
  /** The latest choices, which may be ahead of the answer. */
  latest: () => DecodeChoices;
}

/** What a mode puts on the screen, from the top down. */
export interface Scene {
  lead: string;
  board: Pick<Board, "cell" | "paths" | "links" | "pick" | "current" | "tall">;
  /** The labels that need a row when there are many; all unless given. */
  needed?: readonly number[];
  tools: unknown;
  detail: unknown;
}

export function sameLabels(a: decode.Path, b: decode.Path): boolean {
  return a.labels.every((label, token) => label === b.labels[token]);
}

/** A probability that is never rounded to impossible or certain. */
export function chance(probability: number): string {
  if (probability < 0.0005) return strings.almostNever;
  return probability >= 0.9995 && probability < 1 ? strings.almostAlways : percent(probability, 1);
}

/** Cells that hold each label's emission score. */
export function emissionCells({ from, emission }: decode.Answer): (place: decode.Question) => Cell {
  const largest = emission.flat().reduce((most, score) => Math.max(most, Math.abs(score)), 0);
  return ({ token, label }) => {
    const score = emission[token - from]?.[label] ?? 0;
    return { text: short(score), look: heatClass(score, largest), says: strings.says.emission(short(score)) };
  };
}

export function labelsOn({ from, emission }: decode.Answer, paths: readonly (decode.Path | undefined)[]): number[] {
  return paths.flatMap((path) => path?.labels.slice(from, from + emission.length) ?? []);
}

export function withGold({ gold }: decode.Answer, ...paths: DrawnPath[]): DrawnPath[] {
  return gold ? [...paths, { role: "gold", path: gold }] : paths;
}

export function key(role: rules.Role, name: string): TemplateResult {
  return html`<span class="key role-${role}"><span class="swatch"></span> ${name}</span>`;
}

/** A path's labels, marked where they leave the best path. Of a long path, only those are given. */
export function spelled({ answer, labels }: Stage, path: decode.Path): unknown {
  const { tokens, emission, best } = answer;
  const name = (token: number): TemplateResult => html`<bdi>${labels[path.labels[token] ?? 0]}</bdi>`;
  const differs = (token: number): boolean => path.labels[token] !== best.labels[token];
  if (emission.length === tokens.length && tokens.length <= shortPath) {
    return tokens.map((_, token) => (differs(token) ? html`<mark>${name(token)}</mark> ` : html`${name(token)} `));
  }
  const changes = [...tokens.keys()].filter(differs);
  if (changes.length === 0) return strings.thePrediction;
  const listed = changes
    .slice(0, shortPath)
    .map((token) => html`<bdi>${tokens[token]}</bdi> <mark>${name(token)}</mark> `);
  return html`${listed}${changes.length > shortPath ? "…" : ""}`;
}

/** Where the window should begin to show a path leaving the best one. */
export function windowFor({ from, emission: { length: count }, best }: decode.Answer, path: decode.Path): number {
  const token = path.labels.findIndex((label, at) => label !== best.labels[at]);
  return token < 0 || (token >= from && token < from + count) ? from : Math.max(0, token - Math.floor(count / 3));
}

export function heads(...titles: (string | false)[]): TemplateResult {
  return html`<thead><tr>${titles.map((title) => (title === false ? nothing : html`<th scope="col">${title}</th>`))}</tr></thead>`;
}

export function scroller(label: string, content: unknown): TemplateResult {
  return html`<div class="scroll" tabindex="0" role="group" aria-label=${label}>${content}</div>`;
}

/** One precision for a table of features, and for the scores that it explains. */
export function featurePrinter({ rows, rest }: decode.Features, scores: readonly number[]): Printer {
  return printerFor([...scores, rest, ...rows.flatMap(({ weight, product }) => [weight, product])]);
}

/** The rows of φ, or of a difference of two, and the total that they add up to. */
export function featureTable(
  features: decode.Features,
  titles: { count: string; total: string },
  total: number,
  print: Printer,
): unknown {
  const signed = (value: number): string => `${value > 0 ? "+" : ""}${print(value).text}`;
  const roundedRow = features.rows.some(
    ({ count, weight, product }) => rounds(bare(count), count) || print(weight).rounded || print(product).rounded,
  );
  const roundedSum = roundedRow || print(features.rest).rounded || print(total).rounded;
  const largest = Math.abs(features.rows[0]?.product ?? 0) || 1;
  const rows = features.rows.map(({ kind, feature = "", label, count, weight, product }) => {
    const name = weightStrings.names[kind](
      isolate(kind === "emission" ? attributeName(feature) : feature),
      isolate(label),
    );
    return html`<tr>
      <th scope="row" class="clip" title=${name}>${name}</th><td>${bare(count)}</td><td>${print(weight).text}</td>
      <td class="product ${product < 0 ? "below" : ""}" .style=${`--share:${percent(Math.abs(product) / largest)}`}>${signed(product)}</td>
    </tr>`;
  });
  const rest = html`<tr><th scope="row" colspan="3">${strings.others(whole(features.others))}</th><td>${signed(features.rest)}</td></tr>`;
  return scroller(
    strings.features,
    html`<table class="features">
      ${heads(strings.feature, titles.count, strings.weight, strings.adds(roundedRow))}
      <tbody>${rows}${features.others > 0 ? rest : nothing}</tbody>
      <tfoot><tr><th scope="row" colspan="3">${strings.sum(titles.total, roundedSum)}</th><td>${print(total).text}</td></tr></tfoot>
    </table>`,
  );
}
