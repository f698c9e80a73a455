// The mode that lists the best paths, and adds up the score of the one that is picked.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { decode } from "../../engine/protocol.ts";
import { control } from "../../kit/ui/elements.ts";
import { bare } from "../../kit/ui/format.ts";
import { decodeStrings, pathStrings as strings } from "../../strings/decode.ts";
import type { Printer } from "../common/printer.ts";
import { featurePrinter, featureTable } from "./features.ts";
import { chance } from "./notation.ts";
import {
  emissionCells,
  heads,
  key,
  labelsOn,
  type Scene,
  type Solved,
  type Stage,
  sameLabels,
  scroller,
  spelled,
  windowFor,
  withGold,
} from "./scene.ts";

const counts = [3, 5, 10, 20, 50];

function row(stage: Stage, name: string, path: decode.Path, picked: boolean, print: Printer): TemplateResult {
  const pick = (): void => stage.choose({ path: path.labels, tokenFrom: windowFor(stage.answer, path) });
  return html`<tr class="pickable ${picked ? "chosen" : ""}" @click=${pick}>
    <th scope="row" class="clip"><label>
      <input type="radio" name="path" .checked=${live(picked)} @change=${pick}>
      <span class="rank">${name}</span> ${spelled(stage, path)}
    </label></th>
    <td>${print(path.score).text}</td>
    ${path.loss === undefined ? nothing : html`<td>${bare(path.loss)}</td>`}
    <td>${chance(path.probability, path.score)}</td>
  </tr>`;
}

function list(stage: Stage, { paths, picked }: decode.Ranking, print: Printer): TemplateResult {
  const { gold } = stage.answer;
  const rows = paths.map((path, index) => ({ name: String(index + 1), path }));
  if (gold && !paths.some((path) => sameLabels(path, gold))) rows.push({ name: decodeStrings.gold, path: gold });
  const { name, share } = stage.notation.words;
  return html`<table class="ranking">
    ${heads(decodeStrings.path, name, !!gold && decodeStrings.loss, share)}
    <tbody>${rows.map(({ name, path }) => row(stage, name, path, sameLabels(path, picked), print))}</tbody>
  </table>`;
}

function tools(
  { answer, choices, choose, notation }: Solved,
  { picked, covered }: decode.Ranking,
  print: Printer,
): TemplateResult {
  const loss = picked.loss === undefined ? undefined : bare(picked.loss);
  const summary = strings.picked(notation.words, print(picked.score).text, loss, chance(picked.probability));
  return html`
    <label class="row">${strings.best}
      <select aria-label=${strings.howMany} @change=${(event: Event) => choose({ count: Number(control(event).value) })}>
        ${counts.map((count) => html`<option .selected=${live(count === choices.count)}>${count}</option>`)}
      </select>
    </label>
    <span class="muted small place">${strings.covered(chance(covered))}</span>
    ${answer.gold ? key("gold", decodeStrings.gold) : nothing}
    <span class="picked" aria-live="polite">
      ${key(pickedRole(answer.best, picked), picked.score === -Infinity ? strings.impossible : summary)}
    </span>`;
}

function pickedRole(best: decode.Path, picked: decode.Path): "predicted" | "adjusted" {
  return sameLabels(best, picked) ? "predicted" : "adjusted";
}

export function pathsScene(stage: Solved, ranking: decode.Ranking): Scene {
  const { answer, tables, notation } = stage;
  const { picked, features, paths } = ranking;
  const pick = ({ token, label }: decode.Question): void => {
    const path = stage.latest().path ?? picked.labels;
    stage.choose({ path: path.map((old, position) => (position === token ? label : old)) });
  };
  const scores = [picked, ...paths, answer.gold ?? picked].map(({ score }) => score);
  const print = featurePrinter(stage, features, scores);
  // A path that only a constraint rules out is impossible, whatever its rows come to.
  const barred = picked.score === -Infinity && features.rows.every(({ product }) => product > -Infinity);
  const titles = { count: tables ? strings.uses : strings.phi, total: barred ? strings.barred : notation.words.name };
  const drawn = withGold(answer, { role: pickedRole(answer.best, picked), path: picked });
  return {
    lead: strings.lead(notation.words, !!tables),
    board: { cell: emissionCells(stage), paths: drawn, pick },
    needed: labelsOn(answer, [answer.gold, picked, ...paths]),
    tools: tools(stage, ranking, print),
    detail: html`<div class="pair">
      ${scroller(strings.list, list(stage, ranking, print))}
      ${featureTable(stage, features, titles, picked.score, print)}
    </div>`,
  };
}
