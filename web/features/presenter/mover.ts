// Says what the clicker and the other moving keys drive: whatever is being shown.

import { resetRun } from "../../session/actions.ts";
import type { Session, Stepper } from "../../session/session.ts";

function ofRun(session: Session): Stepper {
  const { beats, player } = session;
  return {
    next: () => beats.next(),
    previous: () => beats.previous(),
    step: () => void beats.step(),
    back: () => beats.back(),
    toggle: () => player.toggle(),
    reset: () => void resetRun(session),
  };
}

/** A lesson comes first, then a tab's own steps, such as a table's cells, and then the run. Undefined if nothing moves. */
export function moveOf(session: Session, way: keyof Stepper): (() => void) | undefined {
  const { guide, stepper, view, state } = session;
  if (view.lesson?.id) {
    // A lesson whose panel is still on its way must not have its first question trained away.
    if (!guide) return undefined;
    if (way === "reset") return () => guide.reset();
    // Some clickers send arrows.
    if (guide.leads && way !== "toggle") return () => guide[way === "next" || way === "step" ? "next" : "previous"]();
  }
  // Play and Reset are never a clicker's keys, so they stay with a run that has them.
  const ofTab = state.info?.tables || (stepper && way !== "toggle" && way !== "reset");
  const own = ofTab ? stepper : ofRun(session);
  return own?.[way] && (() => own[way]?.());
}
