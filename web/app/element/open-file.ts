// The first screen offers to open a file, but the code that does so is large. This downloads it when it is needed.

import type { Session } from "../../session/session.ts";
import { statusStrings } from "../../strings/status.ts";

/** Trains on a labelled file, or goes on with a saved run, and says what was read. The code loads only now. */
export async function openFile(session: Session, file: File): Promise<void> {
  const opener = await import("../../panels/data/open.ts").catch(() => undefined);
  if (opener) await opener.openFile(session, file);
  else session.set({ error: statusStrings.tabFailed });
}
