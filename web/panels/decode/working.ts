// Shows the sums behind the current cell of Viterbi or forward–backward.

import { html, nothing, type TemplateResult } from "lit";
import type { decode } from "../../engine/protocol.ts";
import { isolate } from "../../kit/ui/format.ts";
import { beamStrings } from "../../strings/constraints.ts";
import { decodeStrings, walkStrings as strings } from "../../strings/decode.ts";
import type { Printer } from "../common/printer.ts";
import { beamVerdict } from "./beam.ts";
import { againstBeam, rerouting } from "./compared.ts";
import { chance } from "./notation.ts";
import { formerPath, heads, type Stage, scroller, spelled } from "./scene.ts";

/** With more terms than this, the largest are listed first. */
const fewTerms = 6;

type Column = readonly [title: string, field: "carried" | "link" | "emission" | "cost"];

/** The numbers that this cell's terms add up. */
function columnsOf({ answer, notation }: Stage, { cursor: { pass, token }, pointers, costs }: decode.Walk): Column[] {
  const { length } = answer.tokens;
  const columns = { ...strings.columns, alpha: notation.words.of("α"), beta: notation.words.of("β") };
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

function printerOf({ notation }: Stage, { working }: decode.Walk): Printer {
  return notation.printer([working.value, ...working.terms.flatMap(numbersOf)]);
}

/** Each way into the current cell, or on from it. */
export function termsTable(stage: Stage, walk: decode.Walk): TemplateResult {
  const { labels, notation } = stage;
  const print = printerOf(stage, walk);
  const { working, pointers, cursor } = walk;
  const columns = columnsOf(stage, walk);
  const kept = pointers && working.value > -Infinity && working.terms[working.chosen];
  const ordered =
    working.terms.length > fewTerms
      ? [...working.terms].sort(
          (a, b) =>
            Number(b === kept) - Number(a === kept) ||
            Number(!!a.pruned) - Number(!!b.pruned) ||
            b.total - a.total ||
            0,
        )
      : working.terms;
  const edge = cursor.pass === "backward" ? strings.columns.end : strings.columns.start;
  const titles = columns.map(([title], index) => (index > 0 ? `${notation.words.join} ${title}` : title));
  const last = pointers
    ? strings.columns.kept
    : cursor.pass === "marginal"
      ? decodeStrings.probability
      : strings.columns.share;
  const rounded = working.terms.flatMap(numbersOf).some((value) => print(value).rounded);
  const verdict = (term: decode.Term): string =>
    term.pruned ? beamStrings.pruned : pointers ? (term === kept ? strings.kept : "") : chance(term.share, term.total);
  const table = html`<table class="terms">
    ${heads(strings.neighbour[cursor.pass], ...titles, strings.columns.total(rounded), last)}
    <tbody>${ordered.map(
      (term) => html`<tr class=${term === kept ? "chosen" : term.pruned ? "pruned" : ""}>
        <th scope="row" class="clip"><bdi>${labels[term.label] ?? edge}</bdi></th>
        ${columns.map(([, field]) => html`<td>${print(term[field]).text}</td>`)}
        <td>${print(term.total).text}</td>
        <td>${verdict(term)}</td>
      </tr>`,
    )}</tbody>
  </table>`;
  return scroller(strings.sumsRegion, table);
}

function finalists(stage: Stage, paths: NonNullable<decode.Walk["finalists"]>): TemplateResult {
  const { columns } = strings;
  const numbers = paths.flatMap(({ score, cost, total }) => [score, cost, total]);
  const { words } = stage.notation;
  const print = stage.notation.printer(numbers);
  const rounded = numbers.some((value) => print(value).rounded);
  return html`<table class="terms">
    ${heads(decodeStrings.path, words.name, `${words.join} ${columns.cost}`, columns.total(rounded), columns.kept)}
    <tbody>${paths.map(
      (path, index) => html`<tr class=${index === 0 ? "chosen" : ""}>
        <th scope="row" class="clip">${path.loss === 0 ? decodeStrings.gold : spelled(stage, path)}</th>
        <td>${print(path.score).text}</td><td>${print(path.cost).text}</td><td>${print(path.total).text}</td>
        <td>${index === 0 ? strings.kept : ""}</td>
      </tr>`,
    )}</tbody>
  </table>`;
}

function sentence(stage: Stage, walk: decode.Walk, done: boolean): unknown {
  const { answer, labels, notation, tables } = stage;
  const { cursor, working, pointers, finalists, costs } = walk;
  const { pass, token } = cursor;
  const from = labels[working.terms[working.chosen]?.label ?? -1];
  const cell = {
    token: isolate(answer.tokens[token] ?? ""),
    label: isolate(labels[cursor.label] ?? ""),
    from: from === undefined ? undefined : isolate(from),
    value: notation.spoken(working.value, printerOf(stage, walk)),
    total: notation.spoken(walk.total),
    words: notation.words,
  };
  if (!pointers) return strings.summing[pass === "trace" ? "close" : pass](cell);
  if (done && finalists) return strings.zeroOneEnd;
  if (done)
    return costs
      ? strings.tracedWithCost(cell)
      : (beamVerdict(stage) ?? strings.traced(cell, !!tables, stage.constrained, !!walk.traced?.links.at(-1)));
  if (working.value === -Infinity) {
    const cutOff = working.terms.some(({ pruned, link, emission }) => pruned && link + emission > -Infinity);
    return (cutOff ? strings.outOfBeam : strings.unreachable)(cell);
  }
  const tie = working.tied ? ` ${strings.tie}` : "";
  if (pass === "trace") return strings.trace(cell) + tie;
  const ends = working.terms.some(({ link }) => link !== 0);
  return (pass === "close" ? strings.close(cell, ends) : strings.forward(cell)) + tie;
}

/** What becomes of the loss, where that needs saying. */
function lossNote({ augmenting, costs, finalists, pointers }: decode.Walk): string | undefined {
  if (augmenting === "tokens") return costs && (pointers ? strings.notes.tokens : strings.notes.summedTokens);
  if (augmenting === "zero-one") return pointers ? finalists && strings.notes.zeroOne : strings.notes.summedZeroOne;
  return augmenting === "span-f1" ? strings.notes.spanF1 : strings.notes.unlabelled;
}

/** Where Viterbi ends with two paths to compare, they take the place of the last cell's sums. */
function outcome(stage: Stage, walk: decode.Walk): TemplateResult | undefined {
  const { best, beam } = stage.answer;
  if (walk.finalists) return scroller(strings.sumsRegion, finalists(stage, walk.finalists));
  if (!best || !walk.pointers || walk.costs) return undefined;
  return beam ? againstBeam(stage, best, beam) : formerPath(stage.answer) && rerouting(stage, best);
}

/** The sums behind the current cell, and a sentence on what they show. */
export function working(stage: Stage, walk: decode.Walk, done: boolean): TemplateResult {
  const note = stage.tables ? undefined : lossNote(walk);
  const table = (done && outcome(stage, walk)) || termsTable(stage, walk);
  const words = html`<p aria-live="polite">${sentence(stage, walk, done)}</p>
    ${note ? html`<p class="muted small note">${note}</p>` : nothing}`;
  return html`<div class="pair wide-first">${table}${scroller(strings.wordsRegion, words)}</div>`;
}
