// Picks the sentence and the note that tell a beat.

import { bare, isolate, precise } from "../../kit/ui/format.ts";
import { emStory as strings } from "../../strings/em.ts";
import { storyStrings } from "../../strings/story.ts";
import type { Scene } from "./scene.ts";

/** Two numbers, with as many decimals as it takes to tell them apart, up to six. */
function apart(a: number, b: number): [string, string] {
  if (precise(a) !== precise(b)) return [precise(a), precise(b)];
  const decimals = [2, 3, 4, 5].find((places) => a.toFixed(places) !== b.toFixed(places)) ?? 6;
  return [a.toFixed(decimals).replace("-", "−"), b.toFixed(decimals).replace("-", "−")];
}

export function told({
  answer,
  choices: { mode },
  labels,
  covered,
  inLesson,
}: Scene): readonly [says: string, note: string] {
  const { iteration, logLikelihood, worked, contrast, alike, still, levelled } = answer;
  const invites = iteration === 1 && !inLesson;
  if (covered.changes && (mode !== "marginals" || alike)) return ["", storyStrings.covered];
  if (mode === "marginals") return alike ? strings.guessAlike : strings.guess(iteration === 1, invites);
  const name = (label: number): string => isolate(labels[label] ?? "");
  const cell = strings.cell(isolate(worked.word), name(worked.label));
  const [times, total] = [bare(worked.count), bare(worked.total)];
  if (mode === "counts") return alike ? strings.countAlike : strings.count(cell, times);
  if (mode === "tables") {
    if (alike || still) return still ? strings.divideStill : strings.divideAlike;
    return strings.divide(cell, ...apart(worked.before, worked.after), times, total);
  }
  const [before = 0, after = 0] = logLikelihood.slice(iteration - 1);
  if (alike) return strings.stuck(precise(after));
  const { word, highLabel, lowLabel, high, low } = contrast;
  const likelier = strings.cell(isolate(word), name(highLabel));
  const found = highLabel === lowLabel ? "" : strings.found(likelier, precise(high), name(lowLabel), precise(low));
  return levelled
    ? strings.levelled(precise(after), found)
    : strings.rose(...apart(before, after), iteration === 1, invites, found);
}
