// Opens the run that a link describes, and checks that it gives the same weights as it did for the sender.

import { asSentence } from "../../kit/ui/format.ts";
import { forgetNeedlessChoice } from "../../session/actions.ts";
import { openRun, type Plan } from "../../session/open.ts";
import { hasPreview, inPageTerms, offerPreview } from "../../session/reading.ts";
import { chosenIn, screenOf, showing } from "../../session/screen.ts";
import type { Session } from "../../session/session.ts";
import type { DraftText } from "../../session/state.ts";
import { planWanted } from "../../session/wanted.ts";
import { linkStrings as strings } from "../../strings/link.ts";
import { readingStrings } from "../../strings/reading.ts";
import { shelfStrings, undoStrings } from "../../strings/shelf.ts";
import type { Link } from "./link.ts";

export { readLink } from "./read-link.ts";

/** What is wrong with the run that a link has opened, if anything is. */
async function doubtOf({ state: { run, info } }: Session, link: Link): Promise<string | undefined> {
  const revised = info?.revised ? readingStrings.linkRevised : undefined;
  if (!link.hash) return revised;
  const proof = await run?.call("link").catch(() => undefined);
  // A replay that was cancelled has nothing to compare.
  if (!proof || proof.step !== link.step || proof.hash === link.hash) return undefined;
  return revised ?? strings.differs((link.engine ?? proof.engine) < proof.engine);
}

/** A link's data and options, for the preview. */
function textOf({ files = {}, options, name = shelfStrings.linkData }: Link, set: string | undefined): DraftText {
  const { template, ...data } = files;
  const text = template instanceof Uint8Array ? new TextDecoder().decode(template) : template;
  return { name, files: data, options: { ...options, template: text }, copyOf: set };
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

/** What is wrong with a link that holds data, which the preview is to show: `text`, or else the run's own. */
export interface Doubt {
  why: string;
  text?: DraftText;
}

/** Replays a link, and says so if the weights differ. If it cannot be opened, the run stays as it was. */
export async function openLink(session: Session, link: Link, firstTab: string | undefined): Promise<Doubt | undefined> {
  const engine = await session.engine();
  if (link.engine && link.engine > (await engine.call("engineVersion"))) throw new Error(strings.newer);
  let plan: Plan | undefined;
  const opened = await openRun(session, async () => {
    plan = await planFor(session, link);
    const undo = { what: undoStrings.link, screen: screenOf(session.view, session.shownTab) };
    return { ...plan, view: showing(link, firstTab), undo };
  });
  const previewable = link.files?.data !== undefined && hasPreview(session);
  if (!opened) {
    if (!session.state.error) return undefined;
    const why = strings.refused(session.state.error);
    if (!previewable) throw new Error(why);
    return { why, text: textOf(link, plan?.source.set) };
  }
  forgetNeedlessChoice(session);
  const why = await doubtOf(session, link);
  if (why && (previewable || !link.hash)) return { why };
  if (why) session.set({ error: why });
  const guess = session.state.info?.warnings.find((warning) => warning.includes("the option encoding"));
  if (guess && !why) offerPreview(session, asSentence(inPageTerms(guess)));
  return undefined;
}

/** The notice about the parts of a link that this release cannot act on, if there are any. */
export function ignoredIn(link: Link): string | undefined {
  const ignored = [...(link.unknown ?? [])];
  chosenIn(link, (name) => ignored.push(name.slice(0, 40)));
  return ignored.length > 0 ? strings.ignored(ignored.slice(0, 5)) : undefined;
}
