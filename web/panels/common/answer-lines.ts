// Turns a step's facts into the marked dots and the lines of a plot of answers. The rules differ only in which answers
// they move toward and away from, and in the slope at which they decode, so nothing here knows a rule.
import type { answers, rules } from "../../engine/protocol.ts";
import type { Guide, Mark, PlotModel } from "../../kit/figures/answers/model.ts";
import type { Beat } from "../../session/view-state.ts";
import { answerStrings as strings } from "../../strings/story.ts";
import { castAt, roleName, showsShares } from "./cast.ts";

/** A count of answers with more digits than this is written as a power of ten. */
export const mostDigits = 9;

function marksOf({ roles }: answers.Plot, facts: rules.Facts, beat: Beat): Mark[] {
  const cast = castAt(facts, beat);
  const dotOf = (role: rules.Role): number | undefined => roles[role];
  const pushed = beat === 3 && dotOf(facts.toward) !== dotOf(facts.away);
  const marks = cast.map(({ role }): Mark => {
    const pull = role === facts.toward ? "up" : role === facts.away ? "down" : undefined;
    return { dot: dotOf(role) ?? 0, role, name: roleName(role, facts, beat), pull: pushed ? pull : undefined };
  });
  // A prediction that the rule passes over keeps its colour, so that it is not lost from the first beat to the second.
  const dot = dotOf("predicted") ?? 0;
  return marks.some((mark) => mark.dot === dot)
    ? marks
    : [...marks, { dot, role: "predicted", name: roleName("predicted", facts, beat) }];
}

function guidesOf({ roles }: answers.Plot, facts: rules.Facts, beat: Beat): Guide[] {
  const { toward, away, adjusted } = facts;
  const through = (role: rules.Role, slope: number): Guide => ({ dot: roles[role] ?? 0, role, slope });
  const level = through("predicted", 0);
  if (beat === 1) return [level];
  if (adjusted && toward === "gold") {
    const over = beat < 4 ? roles.adjusted : undefined;
    return [{ ...through("gold", -facts.slope), above: strings.tooHigh(facts), over }];
  }
  if (beat === 4) return [];
  const tilted = adjusted ? [through("adjusted", -facts.slope)] : [];
  return toward === "predicted" || away === "predicted" ? [level, ...tilted] : tilted;
}

/** A beat of a step as a plot that stands still. */
export function plotAt(plot: answers.Plot, facts: rules.Facts, beat: Beat): PlotModel {
  return {
    dots: plot,
    hull: plot.hull.map(({ dot }) => dot),
    marks: marksOf(plot, facts, beat),
    guides: guidesOf(plot, facts, beat),
    sized: showsShares(facts, beat),
    moved: beat === 4,
    motion: false,
    scene: undefined,
    titles: {
      figure: strings.figure,
      score: strings.score,
      cost: strings.cost(facts),
    },
  };
}
