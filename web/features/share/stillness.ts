// Brings the panels to rest, so that a picture never catches a path half drawn or a number half rolled.

import { LitElement } from "lit";
import type { Session } from "../../session/session.ts";

/** A view that never stops drawing, such as a race, is taken as it is after this many milliseconds. */
const patience = 1500;

export function viewsIn(root: ParentNode): LitElement[] {
  return [...root.querySelectorAll("*")].flatMap((element) =>
    element instanceof LitElement ? [element, ...viewsIn(element.renderRoot)] : [],
  );
}

async function drawsWithin(frames: number, views: readonly LitElement[]): Promise<boolean> {
  let drew = false;
  const watcher = {
    hostUpdated: (): void => {
      drew = true;
    },
  };
  for (const view of views) view.addController(watcher);
  for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  for (const view of views) view.removeController(watcher);
  return drew;
}

/** Waits until no view has drawn for this many frames, and skips to the end of whatever is still sliding. */
export async function untilStill(views: () => LitElement[], frames: number): Promise<void> {
  const deadline = performance.now() + patience;
  let moving = true;
  while (moving && performance.now() < deadline) moving = await drawsWithin(frames, views());
  for (const animation of views().flatMap(({ shadowRoot }) => shadowRoot?.getAnimations() ?? [])) {
    if (animation.effect?.getComputedTiming().endTime !== Number.POSITIVE_INFINITY) animation.finish();
  }
}

/** Skips to the beat that a step rests on, and waits for the panels to draw it. */
export async function comeToRest(session: Session, lab: ShadowRoot): Promise<void> {
  // A step that the engine has yet to answer would start its motion afterwards.
  await session.beats.caughtUp();
  await session.moved;
  session.set({ passing: undefined, motion: false });
  return untilStill(() => [...lab.querySelectorAll(".body > .column")].flatMap(viewsIn), 1);
}
