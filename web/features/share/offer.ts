// Prepares the present step in every form that the Share dialog offers, once, when the dialog opens.

import { addressOf } from "../../engine/assets.ts";
import type { Session } from "../../session/session.ts";
import { shareStrings as strings } from "../../strings/share.ts";
import { latexOf } from "./latex.ts";
import type { Link } from "./link.ts";
import { linkOf, runLink, writeLink } from "./write-link.ts";

/** The step in every form that the dialog offers. */
export interface Offer {
  step: number;
  /** The id of the view on the screen. */
  tab: string;
  /** That view leaves no room for the other panels. */
  fillsLab: boolean;
  /** The page that a link opens. */
  address: URL;
  /** Undefined for a run that was opened from a saved file. */
  link?: Link;
  /** The names of the files that are too large to be in `link`. */
  addresses: Record<string, string>;
  /** Undefined when the link would be too long. */
  fragment?: string;
  /** An iframe's fragment for each extent. */
  framed: Map<string, string | undefined>;
  latex: string;
}

/** What the user has set in the dialog. */
export interface Choices {
  sheet: string;
  extent: string;
  home: string;
  panel: string;
}

/** The LaTeX lists this many of the largest changes. */
const listedChanges = 40;

export function viewsOf(
  { tab, fillsLab }: Pick<Offer, "tab" | "fillsLab">,
  extent: string,
): Pick<Link, "views" | "tab"> {
  if (extent === "whole") return { views: undefined, tab };
  if (extent === "alone") return { views: tab, tab: undefined };
  const beside = tab === "trellis" ? "answers,formula,changes" : "formula,weights";
  return { views: fillsLab ? tab : `${tab},${beside}`, tab: undefined };
}

/** The address of dist/; the offline file has none, so it suggests a folder. */
export function homeAddress(): string {
  const page = addressOf("index.html");
  return page ? new URL(".", page).href : "structlab/";
}

async function outsideFiles(session: Session): Promise<Pick<Offer, "link" | "addresses">> {
  const { files = {}, name, method = "create" } = session.state.source ?? {};
  if (method !== "create") return { addresses: {} };
  const large = ["data", "test"].filter((file) => file in files);
  const addresses = large.map((file) => [file, encodeURIComponent((file === "data" && name) || `${file}.txt`)]);
  return { link: await runLink(session), addresses: Object.fromEntries(addresses) };
}

export async function offerOf(session: Session, lab: ShadowRoot): Promise<Offer | undefined> {
  const { run, info } = session.state;
  if (!run || !info || !session.rule) return undefined;
  const viewport = { ...session.viewport, changeFrom: 0, changeCount: listedChanges };
  const frame = await run.call("view", { viewport });
  const tab = lab.querySelector<HTMLElement>("#view")?.dataset.tab ?? "trellis";
  const fillsLab = lab.querySelector(".full-room") !== null;
  const address = new URL(
    (lab.host.matches('[data-page="full"]') ? undefined : addressOf("index.html")) ?? location.href,
  );
  address.hash = "";
  const link = await linkOf(session);
  const fragment = link && (await writeLink(link));
  const framed = new Map<string, string | undefined>();
  for (const extent of link && fragment ? Object.keys(strings.extents) : []) {
    framed.set(extent, link && (await writeLink({ ...link, ...viewsOf({ tab, fillsLab }, extent) })));
  }
  const embedded = fragment ? { link, addresses: {} } : await outsideFiles(session);
  const latex = latexOf(session, frame);
  return { step: frame.step, tab, fillsLab, address, fragment, framed, latex, ...embedded };
}
