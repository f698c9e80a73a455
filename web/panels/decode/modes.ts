// Picks the scene that draws an answer.

import { nothing } from "lit";
import type { decode } from "../../engine/protocol.ts";
import { decodeStrings as strings } from "../../strings/decode.ts";
import { constraintsScene } from "./constraints.ts";
import { deadEnd } from "./dead.ts";
import { decodersScene } from "./decoders.ts";
import { explainScene } from "./explain.ts";
import { gradientScene } from "./gradient.ts";
import { pathsScene } from "./paths.ts";
import { emissionCells, type Scene, type Stage } from "./scene.ts";
import { walkScene } from "./walk.ts";

export function sceneOf(stage: Stage, mode: decode.Mode | undefined): Scene | undefined {
  const { best, dead, walk, ranking, decoders, reason } = stage.answer;
  if (mode === "constraints") return constraintsScene(stage);
  if (!best) return dead && deadEnd(stage, dead);
  const solved = { ...stage, answer: { ...stage.answer, best } };
  if (mode === "gradient") return gradientScene(solved);
  if (walk) return walkScene(stage, walk);
  if (ranking) return pathsScene(solved, ranking);
  if (decoders) return decodersScene(solved, decoders);
  return reason && explainScene(solved, reason);
}

/** While a lesson asks a question that the paths would answer. */
export function coveredScene(stage: Stage): Scene {
  return { lead: strings.covered, board: { cell: emissionCells(stage), paths: [] }, tools: nothing, detail: nothing };
}
