import type { lab } from "../../engine/protocol.ts";
import { attributeName, isolate } from "../../kit/ui/format.ts";
import type { Session } from "../../session/session.ts";
import { weightStrings } from "../../strings/weights.ts";

/** A weight in words. A segment's features have no label to name. */
export function spellWeight({ kind, feature = "", label }: lab.WeightName, structure: string | undefined): string {
  const name = isolate(kind === "emission" ? attributeName(feature) : feature);
  return weightStrings.names[kind](name, structure === "segment" ? "" : isolate(label));
}

export function goToStep(session: Session, step: number): void {
  session.player.pause();
  void session.move({ to: "seek", step });
}
