// The mode that shows what a CRF layer sends back into a network: a loss's derivative by each position's score.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { decode } from "../../engine/protocol.ts";
import { control } from "../../kit/ui/elements.ts";
import { asSentence, bare, heatClass, isolate, precise } from "../../kit/ui/format.ts";
import { decodeStrings, gradientStrings as strings } from "../../strings/decode.ts";
import type { Cell, DrawnPath } from "./board.ts";
import { emissionCells, heads, key, labelsOn, type Scene, type Solved, scroller, valueAt } from "./scene.ts";

const losses = ["crf", "hinge"] as const;

/** Three decimals, as the probabilities that it is made of have. */
function slope(value: number): string {
  const rounded = Number(value.toFixed(3));
  return `${rounded > 0 ? "+" : ""}${bare(rounded)}`;
}

/** The gold path that is in use. Where none is typed, that is the tables' own. */
function goldNames({ answer, labels }: Solved): string {
  return answer.gold?.labels.map((label) => labels[label]).join(" ") ?? "";
}

/** Gives a token another gold label. Where there is no gold path yet, the other tokens take the best path's. */
function relabel(stage: Solved, { token, label }: decode.Question): string {
  const { answer, labels } = stage;
  const typed = (stage.latest().gold ?? "").trim().split(/\s+/);
  const usual = (answer.gold ?? answer.best).labels.map((each) => labels[each] ?? "");
  const kept = (name: string, at: number): string => (labels.includes(typed[at] ?? "") ? (typed[at] ?? name) : name);
  return usual.map((name, at) => (at === token ? labels[label] : kept(name, at))).join(" ");
}

function goldBox(stage: Solved): TemplateResult {
  return html`<label class="row gold">${key("gold", decodeStrings.gold)}
    <input type="text" dir="auto" autocomplete="off" autocapitalize="off" spellcheck="false" aria-label=${strings.gold}
      placeholder=${goldNames(stage) || strings.goldHint} .value=${live(stage.choices.gold ?? goldNames(stage))}
      @input=${(event: Event) => stage.choose({ gold: control(event).value })}>
  </label>`;
}

/** The chosen gradient at one token, with what it is made of. */
function tokenTable(
  { answer, labels, choices: { loss = "crf" } }: Solved,
  gradient: decode.Gradient,
  token: number,
): TemplateResult {
  const { columns } = strings;
  const row = (name: string, label: number): TemplateResult => {
    const at = (table: number[][]): number => valueAt(answer, table, { token, label });
    const gold = answer.gold?.labels[token] === label;
    const made =
      loss === "crf" ? bare(Number(at(gradient.marginals).toFixed(3))) : Number(gradient.rival.labels[token] === label);
    return html`<tr class=${gold ? "chosen" : ""}><th scope="row" class="clip"><bdi>${name}</bdi></th>
      <td>${made}</td><td>${Number(gold)}</td><td>${slope(at(gradient[loss]))}</td></tr>`;
  };
  const word = strings.at(isolate(answer.tokens[token] ?? ""));
  return html`<table class="terms">
    ${heads(word, columns[loss], decodeStrings.gold, strings.difference(columns[loss]))}
    <tbody>${labels.map(row)}</tbody>
  </table>`;
}

export function gradientScene(stage: Solved): Scene {
  const { answer, choices, choose, tables } = stage;
  const { gradient, gold, from, emission } = answer;
  const { loss = "crf" } = choices;
  const token = Math.max(from, Math.min(choices.cursor.token, from + emission.length - 1));
  const pick = (place: decode.Question): void => {
    const same = gold?.labels[place.token] === place.label;
    choose({ cursor: { ...place, pass: "forward" }, ...(tables && !same && { gold: relabel(stage, place) }) });
  };
  const paths: DrawnPath[] = gold ? [{ role: "gold", path: gold }] : [];
  const box = tables ? goldBox(stage) : key("gold", decodeStrings.gold);
  const choice = (id: (typeof losses)[number]): TemplateResult => html`<label class="check">
    <input type="radio" name="loss" .checked=${live(id === loss)} @change=${() => choose({ loss: id })}>
    ${id === "hinge" && id === loss && gradient ? key("adjusted", strings.losses[id]) : strings.losses[id]}
  </label>`;
  const tools = html`${box}${losses.map(choice)}`;
  if (!gradient) {
    const problem = html`<p role="status">${asSentence(answer.goldProblem ?? "")}</p>
      ${tables ? html`<p class="muted small">${strings.howToGive}</p>` : nothing}`;
    const board = { cell: emissionCells(stage), paths, pick };
    return { lead: strings.needsGold, board, tools, detail: scroller(strings.region, problem) };
  }
  const cell = (place: decode.Question): Cell => {
    const value = valueAt(answer, gradient[loss], place);
    return { text: slope(value), look: heatClass(value, 1), says: strings.says(slope(value)) };
  };
  if (loss === "hinge") paths.push({ role: "adjusted", path: gradient.rival });
  const lesson =
    loss === "crf"
      ? strings.crf(precise(gradient.logLoss))
      : gradient.hingeLoss > 0
        ? strings.hinge(precise(gradient.hingeLoss))
        : strings.noHinge;
  const words = html`<p aria-live="polite">${lesson}</p><p class="muted small">${strings.backward}</p>`;
  return {
    lead: strings.lead(!!tables),
    board: { cell, paths, pick, bare: true },
    needed: labelsOn(answer, [gold, answer.best, gradient.rival]),
    tools,
    detail: html`<div class="pair">
      ${scroller(strings.table, tokenTable(stage, gradient, token))}${scroller(strings.region, words)}
    </div>`,
  };
}
