import type { Session, Source } from "../../session/session.ts";
import type { Place } from "./place.ts";

/** What a session remembers beside its run. Whoever changes it calls `session.set`, so that views redraw. */
export interface Memory {
  /** The run that the last change of data replaced. */
  previous?: Place;
  /** The last place on the user's own data. */
  own?: Place;
  /** What is in the editors, while no run has it. */
  draft?: Source;
  /** Whether the browser keeps the run. An embedded element has no such thing. */
  keeping?: "on" | "off" | "blocked" | "full" | "newer";
  /** Resolves once the latest change has been stored, or could not be. */
  stored?: Promise<void>;
  /** Erases what the browser keeps and stops keeping, or starts again. */
  keep?: (wanted: boolean) => Promise<void>;
}

const memories = new WeakMap<Session, Memory>();

export function memoryOf(session: Session): Memory {
  const memory = memories.get(session) ?? {};
  memories.set(session, memory);
  return memory;
}
