// Decides which arcs the figure of a step draws at each beat, and how it marks them.

import type { arcs, rules } from "../../engine/protocol.ts";
import { brief, percent } from "../../kit/ui/format.ts";
import type { Beat } from "../../session/view-state.ts";
import { castAt, showsShares } from "../common/cast.ts";
import { type Arc, arcsOf, type Badge, cellOf, type DrawnArc, everyArc, type Scene, sameArc } from "./scene.ts";
import { depthOf } from "./stacking.ts";

type Sides = Pick<Scene, "above" | "below">;

/** An arc that no drawn tree has needs this chance to be drawn, and a chance must be this far from right to be printed. */
const notable = 0.095;
/** More would be a tangle. The grid shades the rest. */
const most = { extraArcs: 2, levels: 5, percentages: 2 };

export const gridAt = (step: arcs.Step, beat: Beat): arcs.Grid => (beat === 4 ? step.after : step.before);

/** An arc that several trees have is listed once. */
function merged(step: arcs.Step, roles: rules.Role[]): DrawnArc[] {
  return everyArc(step.words.length)
    .map((arc) => ({ ...arc, roles: roles.filter((role) => step.trees[role]?.[arc.word - 1] === arc.head) }))
    .filter((arc) => arc.roles.length > 0);
}

/** Gives a tree's arcs their chances, and adds the likeliest of the others. */
function withChances(tree: DrawnArc[], grid: arcs.Grid): DrawnArc[] {
  const weighed = (arc: DrawnArc): DrawnArc & { chance: number } => ({
    ...arc,
    chance: cellOf(grid, arc)?.chance ?? 0,
  });
  const others = everyArc(grid.length - 1)
    .map((arc) => weighed({ ...arc, roles: [] }))
    .filter((arc) => arc.chance >= notable && !tree.some((each) => sameArc(each, arc)))
    .sort((a, b) => b.chance - a.chance);
  const drawn = tree.map(weighed);
  for (const arc of others.slice(0, most.extraArcs)) {
    if (depthOf([...drawn, arc]) <= Math.max(most.levels, depthOf(tree))) drawn.push(arc);
  }
  return drawn;
}

/** Gold is above the words, and what the model believes is below. */
function sidesAt(step: arcs.Step, facts: rules.Facts, beat: Beat): Sides {
  const rivals = castAt(facts, beat).flatMap(({ role }) => (role === "gold" ? [] : [role]));
  const above = merged(step, beat === 1 ? [] : ["gold"]);
  const below = merged(step, rivals);
  if (!showsShares(facts, beat)) return { above, below };
  const grid = gridAt(step, beat);
  // Where the right answer stands alone, its arcs are below as well, as bands only.
  return { above, below: withChances(below.length > 0 ? below : above.map((arc) => ({ ...arc, roles: [] })), grid) };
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
      .filter((arc) => doubt(arc) >= notable)
      .sort((a, b) => doubt(b) - doubt(a))
      .slice(0, most.percentages);
  const missed = above.filter((arc) => !below.some((each) => sameArc(each, arc)));
  const doubtful = shares ? [...worst(missed), ...worst(below.filter(({ roles }) => roles.length > 0))] : [];
  const badge = (arc: DrawnArc): Badge | undefined => {
    if (marked && beat === 3) {
      // What shrinkage alone takes away is no move.
      const move = (cellOf(step.after, arc)?.score ?? 0) - facts.shrink * (cellOf(step.before, arc)?.score ?? 0);
      return (doubtful.some((each) => sameArc(each, arc)) || !common(arc)) && Math.abs(move) > 1e-9
        ? { way: move > 0 ? "up" : "down" }
        : undefined;
    }
    if (shares) return doubtful.includes(arc) ? { text: percent(chance(arc)) } : undefined;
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
