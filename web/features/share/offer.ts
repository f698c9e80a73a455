// Prepares the present step in every form that the Share dialog offers, once, when the dialog opens.

import { addressOf } from "../../engine/assets.ts";
import { beatOf, isCovered } from "../../session/beats.ts";
import { isAsking } from "../../session/cue.ts";
import { fileNameOf } from "../../session/data-files.ts";
import type { Session } from "../../session/session.ts";
import type { Beat } from "../../session/view-state.ts";
import { shareStrings as strings } from "../../strings/share.ts";
import { latexOf } from "./latex.ts";
import type { Link } from "./link.ts";
import { linkOf, writeLink } from "./write-link.ts";

/** The step in every form that the dialog offers. */
export interface Offer {
  step: number;
  /** Undefined where the step is not being told in beats. */
  beat?: Beat;
  /** A lesson is waiting for a prediction, which a live preview would give away. */
  withheld: boolean;
  /** The id and title of each panel that is on the screen and not covered. */
  panels: [id: string, title: string][];
  /** The id of the view on the screen. */
  tab: string;
  /** That view leaves no room for the other panels. */
  fillsLab: boolean;
  /** The page that a link opens. */
  address: URL;
  /** This is the offline file, which has no folder for a snippet to load from. */
  offline: boolean;
  /** Undefined for a file of weights only. */
  link?: Link;
  /** The files that are too large to be in `link`, each with its attribute and its name. */
  outside: { part: string; name: string; content: Uint8Array | string }[];
  /** Undefined when the link would be too long. */
  fragment?: string;
  /** The run is tables, which have no step, and so no LaTeX of one. */
  tables: boolean;
  latex: string;
}

/** What the user has set in the dialog. */
export interface Choices {
  sheet: string;
  extent: string;
  home: string;
  /** Without one, an element follows the page around it. An iframe cannot see that page, so it is light. */
  theme?: string;
  panel: string;
  /** Of the iframe's preview, in pixels. */
  height?: number;
}

/** The LaTeX lists this many of the largest changes. */
const listedChanges = 40;

export function viewsOf(
  { tab, fillsLab, panels, tables }: Pick<Offer, "tab" | "fillsLab" | "panels" | "tables">,
  extent: string,
): Pick<Link, "views" | "tab"> {
  if (extent === "whole") return { views: undefined, tab };
  if (extent === "alone") return { views: tab, tab: undefined };
  const maps = panels.some(([id]) => id === "weights") ? ",weights" : "";
  const beside = tab === "trellis" ? `answers,formula,changes${maps}` : tables ? "weights" : "formula,weights";
  return { views: fillsLab ? tab : `${tab},${beside}`, tab: undefined };
}

/** The address of dist/; the offline file has none, so it suggests a folder. */
export function homeAddress(): string {
  const page = addressOf("index.html");
  return page ? new URL(".", page).href : "structlab/";
}

/** Takes the data out of a link that is too long with it. */
function withoutData({ files = {}, ...link }: Link): Pick<Offer, "link" | "outside"> {
  const { template, ...data } = files;
  const named = Object.entries(data).map(([part, content]) => ({
    part,
    content,
    name: fileNameOf(link.name ?? "data", part),
  }));
  return { link: { ...link, files: template ? { template } : {} }, outside: named };
}

function panelsOf({ state }: Session, lab: ShadowRoot, tab: string): Offer["panels"] {
  const shown = (id: string): boolean => {
    const content = lab.querySelector(`.panel.${id}`)?.lastElementChild;
    if (!content?.clientWidth || (id === "answers" && isCovered(state))) return false;
    return getComputedStyle(content).visibility === "visible";
  };
  const trellis = tab === "trellis" && state.info?.kind.views.includes("trellis");
  const titles = {
    ...strings.panels,
    ...(trellis && { main: strings.trellis }),
    ...(state.info?.tables && strings.ofTables.panels),
  };
  return Object.entries(titles).filter(([id]) => shown(id));
}

export async function offerOf(session: Session, lab: ShadowRoot): Promise<Offer | undefined> {
  const { run, info } = session.state;
  if (!run || !info) return undefined;
  const viewport = { ...session.viewport, changeFrom: 0, changeCount: listedChanges };
  const frame = await run.call("view", { viewport });
  const tab = lab.querySelector<HTMLElement>("#view")?.dataset.tab ?? "trellis";
  const fillsLab = lab.querySelector(".full-room") !== null;
  const panels = panelsOf(session, lab, tab);
  const address = new URL(
    (lab.host.matches('[data-page="full"]') ? undefined : addressOf("index.html")) ?? location.href,
  );
  address.hash = "";
  const link = await linkOf(session);
  const fragment = link && (await writeLink(link));
  const embedded = link && !fragment ? withoutData(link) : { link, outside: [] };
  const tables = !!info.tables;
  const latex = tables ? "" : latexOf(session, frame);
  const covered = isCovered(session.state);
  const beat = session.state.telling && frame.trace && !covered ? beatOf(session.state) : undefined;
  const withheld = isAsking(session.state);
  const offline = !addressOf("index.html");
  return {
    step: frame.step,
    beat,
    withheld,
    panels,
    tab,
    fillsLab,
    address,
    offline,
    fragment,
    tables,
    latex,
    ...embedded,
  };
}
