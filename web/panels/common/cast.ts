// Decides which answers the figures show at each beat, and what they are called.
import type { rules } from "../../engine/protocol.ts";
import type { Frame } from "../../session/frame.ts";
import type { Beat } from "../../session/view-state.ts";
import { trellisStrings as strings } from "../../strings/trellis.ts";

/** The answers that the update uses, and always the right one. A rule that weighs many answers shows its prediction. */
function compared({ gold, predicted, adjusted, toward, away }: rules.Facts): rules.Output[] {
  const showsPrediction = !adjusted || toward === "predicted" || away === "predicted";
  return [gold, ...(adjusted ? [adjusted] : []), ...(showsPrediction ? [predicted] : [])];
}

/** The answers that the last beat speaks of: the right one, what beat it or came close, and a new prediction. */
function afterwards({ gold, predicted, adjusted, again }: rules.Facts): rules.Output[] {
  const other = [predicted, adjusted].find((output) => output && output.is !== "gold");
  const shown = other ? [gold, other] : [gold];
  return shown.some(({ is }) => is === again.is) ? shown : [...shown, again];
}

export function castAt(facts: rules.Facts, beat: Beat): rules.Output[] {
  if (beat === 1) return [facts.predicted];
  return beat === 4 ? afterwards(facts) : compared(facts);
}

/** An adjusted answer that the rule moves toward is no rival. */
export function roleName(role: string, { toward }: rules.Facts, beat?: Beat): string {
  if (role === "predicted" && beat === 4) return strings.old;
  return role === "adjusted" && toward === role ? strings.better : (strings.roles[role] ?? "");
}

/** Whether a beat shows the rule's probabilities or samples. Samples are drawn only once, before the update. */
export function showsShares({ away }: rules.Facts, beat: Beat): boolean {
  return away === "expected" ? beat > 1 : away === "sample" && (beat === 2 || beat === 3);
}

/** The answer that moves a weight: the one whose label it has, if answers are single labels, or else by its sign. */
export function moverOf({ facts, moved }: Frame, label: string | undefined, rises: boolean): rules.Role {
  return (moved.toward ? label === moved.toward : rises) ? facts.toward : facts.away;
}
