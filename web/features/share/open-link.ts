// Opens the run that a link describes, and checks that it gives the same weights as it did for the sender.

import { forgetNeedlessChoice } from "../../session/actions.ts";
import { openRun, type Plan } from "../../session/open.ts";
import { chosenIn, screenOf, showing } from "../../session/screen.ts";
import type { Session } from "../../session/session.ts";
import { planWanted } from "../../session/wanted.ts";
import { linkStrings as strings } from "../../strings/link.ts";
import { shelfStrings, undoStrings } from "../../strings/shelf.ts";
import type { Link } from "./link.ts";

export { readLink } from "./read-link.ts";

async function verify(session: Session, link: Link): Promise<void> {
  const proof = await session.state.run?.call("link").catch(() => undefined);
  // A replay that was cancelled has nothing to compare.
  if (!proof || proof.step !== link.step || proof.hash === link.hash) return;
  session.set({ error: strings.differs((link.engine ?? proof.engine) < proof.engine) });
}

/** A link's data goes on the shelf, marked as a link's, unless it is there already under that name. */
async function planFor({ shelf }: Session, link: Link): Promise<Plan> {
  const { files, name = shelfStrings.linkData } = link;
  const { template: _, ...data } = files ?? {};
  if (data.data === undefined) return planWanted(link, { files });
  const set = (await shelf.holding(data)).find((each) => each.name === name);
  const plan = planWanted(link, { files, name, set: set?.id, version: set?.version });
  return set ? plan : { ...plan, shelve: (source) => shelf.add({ ...source, name }, "link") };
}

/** Replays a link, and says so if the weights differ. Throws, and leaves the run as it was, if it cannot be opened. */
export async function openLink(session: Session, link: Link, firstTab: string | undefined): Promise<void> {
  const engine = await session.engine();
  if (link.engine && link.engine > (await engine.call("engineVersion"))) throw new Error(strings.newer);
  const opened = await openRun(session, async () => ({
    ...(await planFor(session, link)),
    view: showing(link, firstTab),
    undo: { what: undoStrings.link, screen: screenOf(session.view, session.shownTab) },
  }));
  if (!opened && session.state.error) throw new Error(strings.refused(session.state.error));
  if (!opened) return;
  forgetNeedlessChoice(session);
  if (link.hash) await verify(session, link);
}

/** The notice about the parts of a link that this release cannot act on, if there are any. */
export function ignoredIn(link: Link): string | undefined {
  const ignored = [...(link.unknown ?? [])];
  chosenIn(link, (name) => ignored.push(name.slice(0, 40)));
  return ignored.length > 0 ? strings.ignored(ignored.slice(0, 5)) : undefined;
}
