// The mode that sets Viterbi's answer beside those of greedy and posterior decoding.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { decode } from "../../engine/protocol.ts";
import { bare, heatClass, percent, precise } from "../../kit/ui/format.ts";
import { decodeStrings, decoderStrings as strings } from "../../strings/decode.ts";
import type { Cell } from "./board.ts";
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
} from "./scene.ts";

const rivals = ["greedy", "posterior"] as const;

function row(stage: Stage, name: string, path: decode.Path): TemplateResult {
  return html`<tr>
    <th scope="row" class="clip"><span class="rank name">${name}</span> ${spelled(stage, path)}</th>
    <td>${stage.notation.alone(path.score)}</td><td>${chance(path.probability, path.score)}</td><td>${precise(path.expectedRight)}</td>
    ${path.loss === undefined ? nothing : html`<td>${bare(path.loss)}</td>`}
  </tr>`;
}

function greedyVerdict({ answer: { best }, notation }: Solved, greedy: decode.Path): string {
  if (sameLabels(best, greedy)) return strings.greedyAgrees;
  if (greedy.score === -Infinity) return strings.greedyDies;
  const [own, top] = [greedy, best].map(({ score }) => notation.alone(score));
  return strings.greedyDiffers(notation.words.has({ text: own ?? "", rounded: false }), top ?? "");
}

function detail(stage: Solved, { greedy, posterior }: decode.Decoders): TemplateResult {
  const { best, gold } = stage.answer;
  const { name, share } = stage.notation.words;
  const differs = posterior.score === -Infinity ? strings.posteriorImpossible : strings.posteriorDiffers;
  return html`<table class="decoders">
      ${heads(strings.decoder, name, share, strings.expectedRight, !!gold && decodeStrings.loss)}
      <tbody>
        ${row(stage, strings.viterbi, best)}${row(stage, strings.greedy, greedy)}${row(stage, strings.posterior, posterior)}
        ${gold ? row(stage, decodeStrings.gold, gold) : nothing}
      </tbody>
    </table>
    <p>
      ${greedyVerdict(stage, greedy)}
      ${sameLabels(best, posterior) ? strings.posteriorAgrees : differs}
    </p>`;
}

export function decodersScene(stage: Solved, decoders: decode.Decoders): Scene {
  const { answer, choices, choose } = stage;
  const shown = choices.decoder ?? rivals.find((name) => !sameLabels(answer.best, decoders[name])) ?? "greedy";
  const emission = emissionCells(stage);
  const cell = (place: decode.Question): Cell => {
    const probability = decoders.marginals[place.token - answer.from]?.[place.label] ?? 0;
    const { text } = emission(place);
    const second = percent(probability);
    const look = `likely ${heatClass(probability, 1)}`;
    return { text, second, look, says: decodeStrings.says.both(text, second) };
  };
  const choice = (decoder: (typeof rivals)[number]): TemplateResult => html`<label class="check">
    <input type="radio" name="decoder" .checked=${live(decoder === shown)}
      @click=${() => choose({ decoder, tokenFrom: windowFor(answer, decoders[decoder]) })}>
    ${decoder === shown ? key("adjusted", strings[decoder]) : strings[decoder]}
  </label>`;
  return {
    lead: strings.lead,
    board: {
      cell,
      tall: true,
      paths: [
        { role: "predicted", path: answer.best },
        { role: "adjusted", path: decoders[shown] },
      ],
    },
    needed: labelsOn(answer, [answer.best, decoders.greedy, decoders.posterior]),
    tools: html`${key("predicted", strings.viterbi)}<span class="muted">${strings.against}</span>${rivals.map(choice)}
      <span class="muted small place end">${strings.cells}</span>`,
    detail: scroller(strings.region, detail(stage, decoders)),
  };
}
