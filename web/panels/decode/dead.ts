// What Decode shows of a sequence that has no possible path: the table as far as the token at which every path dies.

import { html, nothing } from "lit";
import type { decode, tables } from "../../engine/protocol.ts";
import { asSentence, isolate } from "../../kit/ui/format.ts";
import { decodeStrings, deadStrings as strings } from "../../strings/decode.ts";
import type { Cell, Link } from "./board.ts";
import { pointerLinks } from "./progress.ts";
import { type Scene, type Stage, scroller, valueAt } from "./scene.ts";
import { termsTable } from "./working.ts";

/** The cell to open on: one that the token allows in the column that dies, or else the end weights. */
export function deadCursor({ tokens, dead, emission, from }: decode.Answer): decode.Cursor | undefined {
  if (!dead) return undefined;
  const token = Math.min(dead.token, tokens.length - 1);
  const label = emission[token - from]?.findIndex(Number.isFinite) ?? 0;
  return { pass: dead.token === token ? "forward" : "close", token, label: Math.max(0, label) };
}

export function deadEnd(stage: Stage, dead: tables.Dead): Scene {
  const { answer, notation, labels, choose } = stage;
  const { walk, tokens } = answer;
  const cursor = walk?.cursor.pass === "forward" ? walk.cursor : undefined;
  const cell = (place: decode.Question): Cell => {
    if (place.token > dead.token) return { text: "", look: "empty", says: strings.notReached };
    const score = valueAt(answer, walk?.forward, place);
    const now = place.token === cursor?.token && place.label === cursor.label && stage.choices.mode !== "constraints";
    const look = place.token === dead.token ? "dead" : score === -Infinity ? "impossible" : "filled";
    const text = notation.cell(score);
    return {
      text,
      look: `${look} ${now ? "now" : ""}`,
      says: score === -Infinity ? decodeStrings.says.impossible(text) : text,
    };
  };
  const ends =
    dead.token === tokens.length ? labels.map((_, from): Link => ({ token: dead.token, from, look: "forbidden" })) : [];
  const pick = (place: decode.Question): void =>
    choose({ cursor: { ...place, token: Math.min(place.token, dead.token), pass: "forward" }, tokenFrom: answer.from });
  const caption = cursor
    ? strings.waysInto(isolate(tokens[cursor.token] ?? ""), isolate(labels[cursor.label] ?? ""))
    : strings.waysToEnd;
  const words = html`<p role="status" class="dies">${asSentence(dead.message)}.</p>
    <p class="muted small">${caption} ${stage.constrained ? strings.loosen : stage.tables ? strings.edit : ""}</p>`;
  return {
    lead: dead.token === tokens.length ? strings.atEnd : strings.at(isolate(tokens[dead.token] ?? "")),
    board: { cell, paths: [], links: walk ? pointerLinks(answer, walk) : [], over: ends, pick, current: cursor },
    tools: nothing,
    detail: html`<div class="pair wide-first">
      ${walk ? termsTable(stage, walk) : nothing}${scroller(strings.region, words)}
    </div>`,
  };
}
