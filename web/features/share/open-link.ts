// Opens the run that a link describes, and checks that it gives the same weights as it did for the sender.

import { forgetNeedlessChoice } from "../../session/actions.ts";
import type { Session } from "../../session/session.ts";
import { showing } from "../../session/view-state.ts";
import { openWanted } from "../../session/wanted.ts";
import { linkStrings as strings } from "../../strings/link.ts";
import type { Link } from "./link.ts";

export { readLink } from "./read-link.ts";

async function verify(session: Session, link: Link): Promise<void> {
  const proof = await session.state.run?.call("link").catch(() => undefined);
  // A replay that was cancelled has nothing to compare.
  if (!proof || proof.step !== link.step || proof.hash === link.hash) return;
  session.set({ error: strings.differs((link.engine ?? proof.engine) < proof.engine) });
}

/** Replays a link, and says so if the weights differ. Throws, and leaves the run as it was, if it cannot be opened. */
export async function openLink(session: Session, link: Link): Promise<boolean> {
  const engine = await session.engine();
  if (link.engine && link.engine > (await engine.call("engineVersion"))) throw new Error(strings.newer);
  if (!(await openWanted(session, link, { files: link.files, name: link.name }))) {
    if (session.state.error) throw new Error(strings.refused(session.state.error));
    return false;
  }
  session.show(showing(link));
  forgetNeedlessChoice(session);
  if (link.hash && !session.state.error) await verify(session, link);
  return true;
}
