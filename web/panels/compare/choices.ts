import type { lab } from "../../engine/protocol.ts";
import type { Session } from "../../session/session.ts";

/** What has been chosen in Compare rules and Loss landscape. It outlives a visit to another tab. */
export interface Choices {
  /** Each tab's mode: "update", "race" or "sweep"; "line" or "plane". */
  compare: string;
  landscape: string;
  /** Without a number, the run's own epochs. */
  epochs?: number;
  seeds: number;
  parameter?: string;
  /** The rules and losses whose curves are turned off. */
  hidden: readonly string[];
  along: "update" | "weight";
  over: "example" | "data";
  axes: "components" | "weights";
  /** Without one, the loss that the run's rule descends. */
  loss?: string;
  weights: readonly (lab.WeightName | undefined)[];
  zoom: number;
}

const initial: Choices = {
  compare: "update",
  landscape: "line",
  seeds: 3,
  hidden: [],
  along: "update",
  over: "example",
  axes: "components",
  weights: [],
  zoom: 0,
};

const bySession = new WeakMap<Session, Choices>();

export function choicesOf(session: Session): Choices {
  return bySession.get(session) ?? initial;
}

/** Sets up the two tabs, whether or not they have been loaded. */
export function choose(session: Session, changes: Partial<Choices>): void {
  bySession.set(session, { ...choicesOf(session), ...changes });
  session.set({});
}
