// The mode that says why a token got its label: which features favour it over another.

import { html } from "lit";
import type { decode } from "../../engine/protocol.ts";
import { isolate } from "../../kit/ui/format.ts";
import { explainStrings as strings } from "../../strings/decode.ts";
import type { Printer } from "../common/printer.ts";
import type { Cell } from "./board.ts";
import {
  emissionCells,
  featurePrinter,
  featureTable,
  key,
  labelsOn,
  type Scene,
  type Stage,
  scroller,
} from "./scene.ts";

function verdict({ answer, labels }: Stage, reason: decode.Reason, rival: decode.Path, print: Printer): unknown {
  const { token, margin, runnerUp, tied } = reason;
  const name = (path: decode.Path): string => isolate(labels[path.labels[token] ?? 0] ?? "");
  const words = { token: isolate(answer.tokens[token] ?? ""), winner: name(answer.best), loser: name(rival) };
  const spreads = rival.labels.some((label, at) => at !== token && label !== answer.best.labels[at]);
  return html`<p aria-live="polite">
      ${tied ? strings.tied(words) : strings.wins(words, print(margin), runnerUp)} ${spreads ? strings.spreads : ""}
    </p>
    <p class="muted small">${strings.howToRead}</p>`;
}

export function explainScene(stage: Stage, reason: decode.Reason): Scene {
  const { answer, choose } = stage;
  const { rival, token } = reason;
  const emission = emissionCells(answer);
  const predicted = { role: "predicted", path: answer.best } as const;
  if (!rival) return { lead: strings.oneLabel, board: { cell: emission, paths: [predicted] }, tools: "", detail: "" };
  const print = featurePrinter(reason.features, [answer.best.score, rival.score, reason.margin]);
  const current = { token, label: rival.labels[token] ?? 0 };
  const cell = (place: decode.Question): Cell => {
    const asked = place.token === token && [current.label, answer.best.labels[token]].includes(place.label);
    const plain = emission(place);
    return asked ? { ...plain, look: `${plain.look} asked` } : plain;
  };
  const pick = (why: decode.Question): void => choose({ why, tokenFrom: answer.from });
  return {
    lead: strings.lead,
    board: { cell, current, pick, paths: [predicted, { role: "adjusted", path: rival }] },
    needed: labelsOn(answer, [answer.best, answer.gold, rival]),
    tools: html`${key("predicted", strings.prediction(print(answer.best.score).text))}
      ${key("adjusted", strings.rival(isolate(stage.labels[current.label] ?? ""), print(rival.score).text))}`,
    detail: html`<div class="pair wide-first">
      ${featureTable(reason.features, { count: strings.difference, total: strings.margin }, reason.margin, print)}
      ${scroller(strings.region, verdict(stage, reason, rival, print))}
    </div>`,
  };
}
