// Shows the sums behind the current cell of Viterbi or forward–backward.

import { html, nothing, type TemplateResult } from "lit";
import type { decode } from "../../engine/protocol.ts";
import { isolate } from "../../kit/ui/format.ts";
import { decodeStrings, walkStrings as strings } from "../../strings/decode.ts";
import { type Printer, printerFor } from "../common/printer.ts";
import { chance, heads, type Stage, scroller, spelled } from "./scene.ts";

/** With more terms than this, the largest are listed first. */
const fewTerms = 6;

type Column = readonly [title: string, field: Exclude<keyof decode.Term, "label" | "share" | "total">];

/** The numbers that this cell's terms add up. */
function columnsOf({ cursor: { pass, token }, pointers, costs }: decode.Walk, length: number): Column[] {
  const { columns } = strings;
  if (pass === "marginal")
    return [
      [columns.alpha, "carried"],
      [columns.beta, "link"],
    ];
  const carried: Column = [pointers ? columns.best : pass === "backward" ? columns.beta : columns.alpha, "carried"];
  const emitted: Column[] = [[columns.emission, "emission"], ...(costs ? [[columns.cost, "cost"] as const] : [])];
  const last = token === length - 1;
  if (pass === "backward" && last) return [[columns.end, "link"]];
  if (pass === "close") return [carried, [columns.end, "link"]];
  if (pass !== "backward" && token === 0) return [[columns.start, "link"], ...emitted];
  return [carried, [columns.transition, "link"], ...emitted];
}

const numbersOf = ({ carried, link, emission, cost, total }: decode.Term): number[] => [
  carried,
  link,
  emission,
  cost,
  total,
];

function terms({ answer, labels }: Stage, walk: decode.Walk, print: Printer): TemplateResult {
  const { working, pointers, cursor } = walk;
  const columns = columnsOf(walk, answer.tokens.length);
  const kept = pointers && working.terms[working.chosen];
  const ordered =
    working.terms.length > fewTerms
      ? [...working.terms].sort((a, b) => Number(b === kept) - Number(a === kept) || b.total - a.total)
      : working.terms;
  const edge = cursor.pass === "backward" ? strings.columns.end : strings.columns.start;
  const titles = columns.map(([title], index) => (index > 0 ? `+ ${title}` : title));
  const last = pointers
    ? strings.columns.kept
    : cursor.pass === "marginal"
      ? decodeStrings.probability
      : strings.columns.share;
  const rounded = working.terms.flatMap(numbersOf).some((value) => print(value).rounded);
  return html`<table class="terms">
    ${heads(strings.neighbour[cursor.pass], ...titles, strings.columns.total(rounded), last)}
    <tbody>${ordered.map(
      (term) => html`<tr class=${term === kept ? "chosen" : ""}>
        <th scope="row" class="clip"><bdi>${labels[term.label] ?? edge}</bdi></th>
        ${columns.map(([, field]) => html`<td>${print(term[field]).text}</td>`)}
        <td>${print(term.total).text}</td>
        <td>${pointers ? (term === kept ? strings.kept : "") : chance(term.share)}</td>
      </tr>`,
    )}</tbody>
  </table>`;
}

function finalists(stage: Stage, paths: NonNullable<decode.Walk["finalists"]>): TemplateResult {
  const { columns } = strings;
  const numbers = paths.flatMap(({ score, cost, total }) => [score, cost, total]);
  const print = printerFor(numbers);
  const rounded = numbers.some((value) => print(value).rounded);
  return html`<table class="terms">
    ${heads(decodeStrings.path, decodeStrings.score, `+ ${columns.cost}`, columns.total(rounded), columns.kept)}
    <tbody>${paths.map(
      (path, index) => html`<tr class=${index === 0 ? "chosen" : ""}>
        <th scope="row" class="clip">${path.loss === 0 ? decodeStrings.gold : spelled(stage, path)}</th>
        <td>${print(path.score).text}</td><td>${print(path.cost).text}</td><td>${print(path.total).text}</td>
        <td>${index === 0 ? strings.kept : ""}</td>
      </tr>`,
    )}</tbody>
  </table>`;
}

function sentence({ answer, labels }: Stage, walk: decode.Walk, done: boolean, print: Printer): string {
  const { cursor, working, pointers, finalists, costs } = walk;
  const { pass, token } = cursor;
  const from = labels[working.terms[working.chosen]?.label ?? -1];
  const cell = {
    token: isolate(answer.tokens[token] ?? ""),
    label: isolate(labels[cursor.label] ?? ""),
    from: from === undefined ? undefined : isolate(from),
    value: print(working.value),
    total: printerFor([walk.total])(walk.total),
  };
  if (!pointers) return strings.summing[pass === "trace" ? "close" : pass](cell);
  if (done && finalists) return strings.zeroOneEnd;
  if (done) return strings.traced(cell.total, !!costs);
  const tie = working.tied ? ` ${strings.tie}` : "";
  if (pass === "trace") return strings.trace(cell) + tie;
  return (pass === "close" ? strings.close : strings.forward)(cell) + tie;
}

/** What becomes of the loss, where that needs saying. */
function lossNote({ augmenting, costs, finalists, pointers }: decode.Walk): string | undefined {
  if (augmenting === "tokens") return costs && (pointers ? strings.notes.tokens : strings.notes.summedTokens);
  if (augmenting === "zero-one") return pointers ? finalists && strings.notes.zeroOne : strings.notes.summedZeroOne;
  return augmenting === "span-f1" ? strings.notes.spanF1 : strings.notes.unlabelled;
}

/** The sums behind the current cell, and a sentence on what they show. */
export function working(stage: Stage, walk: decode.Walk, done: boolean): TemplateResult {
  const note = lossNote(walk);
  const print = printerFor([walk.working.value, ...walk.working.terms.flatMap(numbersOf)]);
  const table = done && walk.finalists ? finalists(stage, walk.finalists) : terms(stage, walk, print);
  const words = html`<p aria-live="polite">${sentence(stage, walk, done, print)}</p>
    ${note ? html`<p class="muted small">${note}</p>` : nothing}`;
  return html`<div class="pair wide-first">${scroller(strings.sumsRegion, table)}${scroller(strings.wordsRegion, words)}</div>`;
}
