// Small tables that set the best path beside the one that constraints replaced, or the one that a beam found.

import { html, type TemplateResult } from "lit";
import type { decode } from "../../engine/protocol.ts";
import { beamStrings, constraintStrings } from "../../strings/constraints.ts";
import { decodeStrings as strings } from "../../strings/decode.ts";
import type { DrawnPath } from "./board.ts";
import { formerPath, heads, key, type Stage, scroller, spelled } from "./scene.ts";

/** A few paths, each under its line's key, with their scores. */
function pathTable(stage: Stage, label: string, paths: readonly (DrawnPath & { name: string })[]): TemplateResult {
  const rows = paths.map(
    ({ role, name, path }) => html`<tr>
      <th scope="row" class="clip"><span class="rank name">${key(role, name)}</span> ${spelled(stage, path)}</th>
      <td>${stage.notation.alone(path.score)}</td>
    </tr>`,
  );
  return scroller(
    label,
    html`<table class="compared">${heads(strings.path, stage.notation.words.name)}<tbody>${rows}</tbody></table>`,
  );
}

/** The best path, and under it the one that it replaced. */
export function rerouting(stage: Stage, best: decode.Path): TemplateResult {
  const former = formerPath(stage.answer);
  return pathTable(stage, constraintStrings.paths, [
    { role: "predicted", name: former ? constraintStrings.now : constraintStrings.best, path: best },
    ...(former ? [{ role: "former", name: constraintStrings.was, path: former } as const] : []),
  ]);
}

/** The best path, and under it the beam's if that is another. */
export function againstBeam(stage: Stage, best: decode.Path, { lost, path }: decode.Beam): TemplateResult {
  return pathTable(stage, beamStrings.paths, [
    { role: "predicted", name: constraintStrings.best, path: best },
    ...(path && lost >= 0 ? [{ role: "adjusted", name: beamStrings.found, path } as const] : []),
  ]);
}
