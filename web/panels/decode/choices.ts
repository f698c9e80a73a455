import type { decode } from "../../engine/protocol.ts";
import type { Session } from "../../session/session.ts";

/** What the user has chosen in the Decode tab. It outlives a visit to another tab. */
export interface Choices extends Omit<decode.Request, "averaged" | "tokenCount" | "path" | "why"> {
  path?: number[];
  why?: decode.Question;
  /** The decoder that is drawn beside Viterbi. */
  decoder?: "greedy" | "posterior";
  allLabels: boolean;
}

/** The choices that belong to one sequence. The cursor opens on the first cell that has a choice to make. */
export const freshPlace: Pick<Choices, "tokenFrom" | "cursor" | "path" | "why"> = {
  tokenFrom: 0,
  cursor: { pass: "forward", token: 1, label: 0 },
  path: undefined,
  why: undefined,
};

const first: Choices = { ...freshPlace, mode: "viterbi", sentence: "", augmented: false, count: 5, allLabels: false };
const chosen = new WeakMap<Session, Choices>();

export function choicesOf(session: Session): Choices {
  return chosen.get(session) ?? first;
}

/** Changes what the Decode tab shows, whether or not it is open. */
export function chooseDecoding(session: Session, changes: Partial<Choices>): void {
  chosen.set(session, { ...choicesOf(session), ...changes });
  session.set({});
}

export const modes = ["viterbi", "forward-backward", "paths", "decoders", "explain"] as const;
