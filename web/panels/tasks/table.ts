import { html } from "lit";
import type { Part } from "../../app/element/tabs.ts";
import type { Session } from "../../session/session.ts";
import { statusStrings } from "../../strings/status.ts";

// Which built-in task has which picture. This is all of web/tasks that the first screen loads.

const illustrated: Part = { tag: "structlab-task-update", load: () => import("./chain-update.ts") };

/** The Update tab, by task id. */
export const taskUpdates: Record<string, Part> = {
  names: illustrated,
  casino: illustrated,
  letters: illustrated,
  alarms: illustrated,
  outliers: illustrated,
  stress: illustrated,
  vowel: { tag: "structlab-segment-update", load: () => import("./segment-update.ts") },
};

/** The Try it tab, by task id. */
export const taskTrials: Record<string, Part> = {
  letters: { tag: "structlab-draw-letters", load: () => import("./draw-letters.ts") },
};

const asked = new Set<string>();

/** Whether an element is defined. If not, it is loaded, and the session then redraws. */
function isLoaded(session: Session, { tag, load }: Required<Part>): boolean {
  if (customElements.get(tag)) return true;
  if (!asked.has(tag)) {
    asked.add(tag);
    load().catch(() => session.set({ error: statusStrings.tabFailed }));
  }
  void customElements.whenDefined(tag).then(() => session.set({}));
  return false;
}

/** The table of emission weights, with images in front of it for a task that has them. */
export function withWeightImages(session: Session, table: unknown): unknown {
  const part = { tag: "structlab-letter-weights", load: () => import("./letter-weights.ts") };
  if (session.state.info?.options.task !== "letters" || !isLoaded(session, part)) return table;
  return html`<structlab-letter-weights .session=${session}>${table}</structlab-letter-weights>`;
}

export function costMatrix(session: Session): unknown {
  const part = { tag: "structlab-costs", load: () => import("./costs.ts") };
  return isLoaded(session, part) ? html`<structlab-costs .session=${session}></structlab-costs>` : undefined;
}
