// Decides which arcs the figure of a step draws at each beat, and how it marks them.

import type { arcs, rules } from "../../engine/protocol.ts";
import { brief, percent } from "../../kit/ui/format.ts";
import type { Beat } from "../../session/view-state.ts";
import { castAt, showsShares } from "../common/cast.ts";
import { type Arc, arcsOf, type Badge, cellOf, type DrawnArc, everyArc, type Scene, sameArc } from "./scene.ts";
import { depthOf } from "./stacking.ts";

type Sides = Pick<Scene, "above" | "below">;

/** An arc that no drawn tree has needs this chance to be drawn, and a chance must be this far from right to be printed. */
const notable = 0.1;
/** More would be a tangle. The grid shades the rest. */
const most = { extraArcs: 3, levels: 5, percentages: 4 };

export const gridAt = (step: arcs.Step, beat: Beat): arcs.Grid => (beat === 4 ? step.after : step.before);

/** An arc that several trees have is listed once. */
function merged(step: arcs.Step, roles: rules.Role[]): DrawnArc[] {
  return everyArc(step.words.length)
    .map((arc) => ({ ...arc, roles: roles.filter((role) => step.trees[role]?.[arc.word - 1] === arc.head) }))
    .filter((arc) => arc.roles.length > 0);
}

function withLikely({ above, below }: Sides, grid: arcs.Grid, words: number): DrawnArc[] {
  const chance = (arc: Arc): number => cellOf(grid, arc)?.chance ?? 0;
  const others = everyArc(words).filter(
    (arc) => chance(arc) >= notable - 1e-9 && ![...above, ...below].some((each) => sameArc(each, arc)),
  );
  const drawn = [...below];
  for (const arc of others.sort((a, b) => chance(b) - chance(a)).slice(0, most.extraArcs)) {
    if (depthOf([...drawn, arc]) <= Math.max(most.levels, depthOf(below))) drawn.push({ ...arc, roles: [] });
  }
  return drawn;
}

/** Gold is above the words, and every other tree below. */
function sidesAt(step: arcs.Step, facts: rules.Facts, beat: Beat): Sides {
  const roles = castAt(facts, beat).map(({ role }) => role);
  const above = merged(
    step,
    roles.filter((role) => role === "gold"),
  );
  const below = merged(
    step,
    roles.filter((role) => role !== "gold"),
  );
  const { length } = step.words;
  return { above, below: showsShares(facts, beat) ? withLikely({ above, below }, gridAt(step, beat), length) : below };
}

export function levelsOf(step: arcs.Step, facts: rules.Facts): Scene["levels"] {
  const all = ([1, 2, 4] as const).map((beat) => sidesAt(step, facts, beat));
  return {
    above: Math.max(...all.map(({ above }) => depthOf(above))),
    below: Math.max(...all.map(({ below }) => depthOf(below))),
  };
}

/** With `marked`, the second beat marks the wrong arcs, with any cost that decoding adds, and the third those that move. */
export function staged(step: arcs.Step, facts: rules.Facts, beat: Beat, marked: boolean): Sides {
  const { above, below } = sidesAt(step, facts, beat);
  const [cast, shares] = [castAt(facts, beat), showsShares(facts, beat)];
  const right = (arc: Arc): boolean => step.trees[facts.gold.role]?.[arc.word - 1] === arc.head;
  const common = (arc: Arc): boolean => cast.every(({ role }) => step.trees[role]?.[arc.word - 1] === arc.head);
  const chance = (arc: Arc): number => cellOf(gridAt(step, beat), arc)?.chance ?? 0;
  const doubt = (arc: Arc): number => (right(arc) ? 1 - chance(arc) : chance(arc));
  const worst = (side: Arc[]): Arc[] =>
    side
      .filter((arc) => doubt(arc) >= notable - 1e-9)
      .sort((a, b) => doubt(b) - doubt(a))
      .slice(0, most.percentages / 2);
  const doubtful = shares ? [...worst(above), ...worst(below.filter((arc) => !right(arc)))] : [];
  const badge = (arc: DrawnArc): Badge | undefined => {
    const numbered = doubtful.includes(arc) || arc.roles.length === 0;
    if (marked && beat === 3) {
      // What shrinkage alone takes away is no move.
      const move = (cellOf(step.after, arc)?.score ?? 0) - facts.shrink * (cellOf(step.before, arc)?.score ?? 0);
      return (numbered || !common(arc)) && Math.abs(move) > 1e-9 ? { way: move > 0 ? "up" : "down" } : undefined;
    }
    if (shares) return numbered ? { text: percent(chance(arc)) } : undefined;
    if (!marked || beat !== 2 || right(arc)) return undefined;
    return { text: arc.roles.includes("adjusted") ? `${facts.slope > 0 ? "+" : ""}${brief(facts.slope)}` : "×" };
  };
  const dims = (beat === 2 || beat === 3) && cast.some(({ is }) => is !== "gold") && !shares;
  const dressed = (arc: DrawnArc): DrawnArc => ({ ...arc, shared: dims && common(arc), badge: badge(arc) });
  return { above: above.map(dressed), below: below.map(dressed) };
}

/** A tree that is pointed at takes the place of those under the words. */
export function withPointed({ above }: Sides, heads: number[], role: rules.Role | undefined): Sides {
  const shared = (arc: Arc): boolean => above.some((each) => sameArc(each, arc)) && heads[arc.word - 1] === arc.head;
  return {
    above: above.map((arc) => ({ ...arc, shared: shared(arc), badge: undefined })),
    below: arcsOf(heads).map((arc) => ({ ...arc, roles: [role ?? "pointed"], shared: shared(arc) })),
  };
}
