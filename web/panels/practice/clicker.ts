// Gives a quiz the page's moving keys, which would otherwise train and throw a half-typed answer away.

import type { View } from "../../session/view.ts";
import { KeyMoves } from "../common/key-moves.ts";

/** `next` reveals the answer, or goes on from one that is settled. */
export function takeClicker(host: View, next: () => void): void {
  // A student who presses Page Down means to scroll, and not to see the answer.
  new KeyMoves(host, () => (host.session.view.presenter?.presenting ? { next, step: next } : {}));
}
