// Finds the cells of the grids that Viterbi or forward–backward reads at the cursor, so that they can be lit.

import type { tables } from "../../engine/protocol.ts";
import type { Session } from "../../session/session.ts";
import { type Place, tokensOf } from "./edits.ts";

export function readBy({ view, shownTab }: Session, sheet: tables.Sheet): (place: Place) => boolean {
  const { mode, sentence, cursor } = view.decode;
  const walks = shownTab === "decode" && (mode === "viterbi" || mode === "forward-backward");
  if (!walks || view.lesson?.hide?.includes("paths")) return () => false;
  const { pass, token, label } = cursor;
  const tokens = tokensOf(sentence.trim() || sheet.sentence);
  // Going backward, a cell reads the next token's emissions.
  const read = pass === "backward" ? token + 1 : token;
  const word = sheet.positions ? read : sheet.words.indexOf(tokens[read] ?? "");
  return ({ grid, row, column }) => {
    const emits = word < 0 ? grid === "unseen" : grid === "emission" && row === word;
    if (token >= tokens.length) return false;
    if (pass === "close") return grid === "end";
    if (pass === "forward") return column === label && (grid === (token ? "transition" : "start") || emits);
    if (pass !== "backward") return false;
    if (token === tokens.length - 1) return grid === "end" && column === label;
    return (grid === "transition" && row === label) || emits;
  };
}
