// The mode that says why a token got its label: which features favour it over another.

import { html } from "lit";
import type { decode } from "../../engine/protocol.ts";
import { isolate } from "../../kit/ui/format.ts";
import { explainStrings as strings } from "../../strings/decode.ts";
import type { Printer } from "../common/printer.ts";
import type { Cell } from "./board.ts";
import { featurePrinter, featureTable } from "./features.ts";
import { emissionCells, key, labelsOn, type Scene, type Solved, scroller } from "./scene.ts";

/** Asked about an impossible label, the engine answers with the runner-up. */
function ruledOut({ answer, labels, choices: { why } }: Solved, token: number, rival: decode.Path): string {
  const answered = [answer.best.labels[token], rival.labels[token]].includes(why?.label);
  const asked = why?.token === token && !answered ? labels[why.label] : undefined;
  return asked ? strings.impossible(isolate(answer.tokens[token] ?? ""), isolate(asked)) : "";
}

function verdict(stage: Solved, reason: decode.Reason, rival: decode.Path, print: Printer): unknown {
  const { answer, labels, notation, tables } = stage;
  const { token, margin, runnerUp, tied } = reason;
  const name = (path: decode.Path): string => isolate(labels[path.labels[token] ?? 0] ?? "");
  const words = { token: isolate(answer.tokens[token] ?? ""), winner: name(answer.best), loser: name(rival) };
  const spreads = rival.labels.some((label, at) => at !== token && label !== answer.best.labels[at]);
  return html`<p aria-live="polite">
      ${ruledOut(stage, token, rival)} ${tied ? strings.tied(words) : strings.wins(words, notation.words.by(notation.spoken(margin, print)), runnerUp)} ${spreads ? strings.spreads : ""}
    </p>
    <p class="muted small">${strings.howToRead(notation.words, !!tables)}</p>`;
}

export function explainScene(stage: Solved, reason: decode.Reason): Scene {
  const { answer, choose, labels, notation } = stage;
  const { rival, token } = reason;
  const emission = emissionCells(stage);
  const predicted = { role: "predicted", path: answer.best } as const;
  const pick = (why: decode.Question): void => choose({ why, tokenFrom: answer.from });
  if (!rival) {
    const board = { cell: emission, paths: [predicted], pick };
    if (labels.length === 1) return { lead: strings.oneLabel, board, tools: "", detail: "" };
    const tools = key("predicted", strings.prediction(notation.words, notation.alone(answer.best.score)));
    const only = strings.onlyLabel(
      isolate(answer.tokens[token] ?? ""),
      isolate(labels[answer.best.labels[token] ?? 0] ?? ""),
    );
    return { lead: strings.lead, board, tools, detail: html`<p aria-live="polite">${only}</p>` };
  }
  const print = featurePrinter(stage, reason.features, [answer.best.score, rival.score, reason.margin]);
  const current = { token, label: rival.labels[token] ?? 0 };
  const cell = (place: decode.Question): Cell => {
    const asked = place.token === token && [current.label, answer.best.labels[token]].includes(place.label);
    const plain = emission(place);
    return asked ? { ...plain, look: `${plain.look} asked` } : plain;
  };
  return {
    lead: strings.lead,
    board: { cell, current, pick, paths: [predicted, { role: "adjusted", path: rival }] },
    needed: labelsOn(answer, [answer.best, answer.gold, rival]),
    tools: html`${key("predicted", strings.prediction(notation.words, print(answer.best.score).text))}
      ${key("adjusted", strings.rival(notation.words, isolate(labels[current.label] ?? ""), print(rival.score).text))}`,
    detail: html`<div class="pair wide-first">
      ${featureTable(stage, reason.features, { count: strings.difference(!!stage.tables), total: notation.words.margin }, reason.margin, print)}
      ${scroller(strings.region, verdict(stage, reason, rival, print))}
    </div>`,
  };
}
