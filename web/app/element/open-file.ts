// The first screen offers to open a file, but the code that does so is large. This downloads it when it is needed.

import type { Session } from "../../session/session.ts";
import { statusStrings } from "../../strings/status.ts";

/** Opens each file where its content belongs. */
export async function openFiles(session: Session, files: File[]): Promise<void> {
  const opener = await import("../../panels/common/open-file.ts").catch(() => undefined);
  if (!opener) return session.set({ error: statusStrings.tabFailed });
  const sets = session.state.shelved.sets.length;
  for (const file of files) {
    // A later file's notice would hide an error.
    if (!(await opener.openFile(session, file))) return;
  }
  if (session.state.shelved.sets.length - sets < 2) return;
  const notice = `${session.state.notice}\n${statusStrings.severalFiles}`;
  session.set({ notice, undoable: notice });
}
