// Decides what a trellis draws at each beat of a step.
import type { step } from "../../engine/protocol.ts";
import type { TrellisModel } from "../../kit/figures/trellis.ts";
import type { Badge, DrawnPath } from "../../kit/figures/trellis-parts.ts";
import { brief } from "../../kit/ui/format.ts";
import { beatOf, isCovered } from "../../session/beats.ts";
import { markedParts } from "../../session/cue.ts";
import type { Frame } from "../../session/frame.ts";
import type { Session } from "../../session/session.ts";
import type { Beat } from "../../session/view-state.ts";
import { castAt, showsShares } from "../common/cast.ts";
import { arrivingAt } from "../common/scene.ts";

/** A label this probable somewhere in the window gets a row, if there is room. */
const possible = 0.03;

type Scene = Omit<TrellisModel, "labels" | "rows" | "art" | "numbers">;

/** At the second beat a wrong node is marked, with the cost that decoding adds to it if any. At the third, a node that moves is. */
function badgeAt({ trellis, trellisAfter, trace }: Frame, paths: readonly DrawnPath[], beat: Beat): Scene["badge"] {
  return (position, label): Badge | undefined => {
    const through = paths.filter(({ labels }) => labels[position] === label);
    const [first] = through;
    if (!first || through.length === paths.length) return undefined;
    if (beat === 3 && trace) {
      const move = (trellisAfter?.emission[position]?.[label] ?? 0) - (trellis?.emission[position]?.[label] ?? 0);
      return Math.abs(move) > 1e-12 ? { text: "", way: move > 0 ? "up" : "down", role: first.role } : undefined;
    }
    const added = trellis?.added?.[position]?.[label];
    if (first.role === "gold" || beat === 4) return undefined;
    return { text: added ? `${added > 0 ? "+" : ""}${brief(added)}` : "×", role: first.role };
  };
}

export function staged({ state, pointer }: Session, frame: Frame): Scene | undefined {
  const beat = beatOf(state);
  const source = beat === 4 ? frame.trellisAfter : frame.trellis;
  if (!source) return undefined;
  const bare = state.view.lesson?.hide?.includes("paths");
  const covered = isCovered(state);
  const cast = bare ? [] : castAt(frame.facts, beat);
  const paths = cast.flatMap(({ role }) => source.paths.filter((path) => path.role === role));
  const relatives = frame === state.frame && !covered ? state.pointed?.relatives : undefined;
  const answer = relatives?.answer;
  const pointed = (beat === 4 ? answer?.after : answer?.before)?.path;
  const extra = pointed && !cast.some(({ is }) => is === answer?.is) ? [{ ...pointed, role: "pointed" }] : [];
  const lit = relatives?.parts ?? markedParts(state, source.from, source.tokens.length);
  const shares = !bare && showsShares(frame.facts, beat);
  return {
    trellis: shares ? source : { ...source, edges: undefined, marginals: undefined },
    paths: [...paths, ...extra],
    tall: !!source.marginals,
    banded: !!frame.trellis?.edges,
    // Where a rule weighs many answers, even the parts that the drawn ones share can move.
    dimShared: (beat === 2 || beat === 3) && !shares && extra.length === 0 && cast.some(({ is }) => is !== "gold"),
    arriving: arrivingAt(state),
    scene: frame.step,
    badge: covered ? undefined : badgeAt(frame, paths, beat),
    lit: lit.map((part) => ({ ...part, weight: beat === 4 ? part.after : part.before })),
    point: covered ? undefined : (part, keep) => pointer.point(part && { part }, keep),
  };
}

/** The labels that a step's answers use at any beat. */
export function labelsUsed({ facts, trellisAfter }: Frame): number[] {
  const roles = ([1, 3, 4] as const).flatMap((beat) => castAt(facts, beat).map(({ role }) => role));
  return [...new Set(trellisAfter?.paths.filter(({ role }) => roles.includes(role)).flatMap((path) => path.labels))];
}

/**
 * The labels that get a row: all if there is room, and otherwise those of the paths, and then the likeliest. The rows
 * serve all four beats, so that the figure holds still between them, unless that takes more than the `most` that fit.
 */
export function rowsFor(
  frame: Frame,
  drawn: readonly DrawnPath[],
  labels: number,
  room: number,
  most: number,
): number[] {
  const all = Array.from({ length: labels }, (_, label) => label);
  if (labels <= room) return all;
  const used = new Set(labelsUsed(frame));
  const likeliest = (frame.trellis?.edges ?? []).toSorted(
    (a: step.Edge, b: step.Edge) => b.probability - a.probability,
  );
  for (const { from, to, probability } of likeliest) {
    for (const label of [from, to]) if (probability >= possible && used.size < room) used.add(label);
  }
  const needed = new Set(drawn.flatMap((path) => path.labels));
  const steady = all.filter((label) => used.has(label) || needed.has(label));
  return steady.length > most && needed.size > 0 ? all.filter((label) => needed.has(label)) : steady;
}
