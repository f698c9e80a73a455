// Turns an element into the full page. Only this folder uses the URL, the browser's storage and page-wide keys, so that
// an embedded element never disturbs its host. index.html asks for it with data-page="full". embed.html, with
// data-page="frame", only reads its link and reports its height.

import { messageOf } from "../../engine/errors.ts";
import { listenForKeys } from "../../features/presenter/listen.ts";
import { presentForLink } from "../../features/presenter/state.ts";
import type { Doubt } from "../../features/share/open-link.ts";
import { isolate } from "../../kit/ui/format.ts";
import { offerOtherEdits, returning } from "../../session/data-sets.ts";
import { remember } from "../../session/open.ts";
import { returnTo } from "../../session/place.ts";
import { previewIfRefused, previewIfRevised, turnToPreview } from "../../session/reading.ts";
import { showing } from "../../session/screen.ts";
import type { ViewState } from "../../session/view-state.ts";
import { openFirstScreen } from "../../session/wanted.ts";
import { homeOf } from "../../session/work.ts";
import { keepingStrings } from "../../strings/keeping.ts";
import { undoStrings } from "../../strings/shelf.ts";
import { readLook } from "../element/attributes.ts";
import type { StructLabProperties } from "../element/public.ts";
import type { Stage } from "../element/stage.ts";
import { Address } from "./address.ts";
import { Autosave } from "./autosave.ts";
import { BrowserKeeper } from "./keeper.ts";
import type { Stored } from "./storage.ts";
import { isReturn, readTabRecord, recallHistory, restoreTab, type TabRecord } from "./tab-record.ts";

/** What the browser had kept when the page loaded. */
interface Kept {
  last?: Stored["last"];
  tab?: TabRecord;
  autosave?: Autosave;
}

interface Followed {
  lesson?: ViewState["lesson"];
  notice?: string;
  problem?: string;
  doubt?: Doubt;
}

export class Page {
  readonly #stage: Stage;
  readonly #address: Address;
  readonly #kept: Promise<Kept>;
  #turn = 0;

  constructor(stage: Stage) {
    const framed = stage.element.dataset.page === "frame";
    this.#stage = stage;
    this.#address = new Address(stage.session);
    this.#kept = framed ? Promise.resolve({}) : this.#recall();
    addEventListener("hashchange", () => void this.start());
    if (framed) stage.element.addEventListener("ready", reportHeight, { once: true });
    else listenForKeys(stage);
  }

  /** Shows the screen from before a reload, or else the address's link, the last place or the first screen. */
  async start(): Promise<void> {
    const { session, announce } = this.#stage;
    const turn = ++this.#turn;
    const overtaken = (): boolean => turn !== this.#turn;
    this.#address.hold();
    const { last, tab, autosave } = await this.#kept;
    autosave?.stop();
    session.cancel();
    session.set({ error: undefined });
    const loading = !session.state.run;
    const outcome = loading && tab && isReturn(tab) ? await this.#return(tab) : undefined;
    const returned = outcome === "returned";
    if (overtaken()) return;
    const fragment = returned ? "" : location.hash.slice(1);
    if (!returned) session.show({ lesson: undefined });
    const { lesson, notice, problem, doubt }: Followed = fragment ? await this.#follow(fragment, overtaken) : {};
    // The last place is likely to be the very run that was cancelled.
    const resumes = !overtaken() && !session.state.run && outcome !== "cancelled";
    const resumed = resumes && !!last && (await this.#resume(last));
    if (!overtaken() && !session.state.run) await openFirstScreen(session);
    if (overtaken() || !session.state.run) return;
    if (loading && tab && fragment) remember(session, { what: undoStrings.link, place: tab.place, screen: tab.view });
    if (problem) session.set({ error: problem });
    if (notice) session.set({ notice });
    if (lesson) session.show({ lesson });
    const lastSet = resumes ? session.shelf.find(last?.place.source.set) : undefined;
    if (doubt) await turnToPreview(session, doubt.why, doubt.text);
    else if (resumed && !fragment) await previewIfRevised(session);
    else if (lastSet?.earlier && !fragment) await previewIfRefused(session, lastSet);
    if (overtaken()) return;
    announce();
    if (!autosave) return;
    this.#address.follow();
    // The address may not have caught up with the last change before a reload.
    const stale = returned && (tab?.behind || tab?.hashes.at(-1) !== location.hash);
    if (stale || (resumed && !fragment)) this.#address.refresh();
    autosave.start();
    if (resumed || !session.state.notice) offerOtherEdits(session);
  }

  async #recall(): Promise<Kept> {
    const { session } = this.#stage;
    const keeper = new BrowserKeeper(session);
    session.shelf.keeper = keeper;
    const tab = readTabRecord();
    const last = await keeper.load(tab?.unsent);
    const stored = session.state.drafts;
    if (tab) recallHistory(session, tab, isReturn(tab));
    const autosave = new Autosave(session, keeper, this.#address);
    for (const [key, text] of Object.entries(session.state.drafts)) {
      if (text === stored[key] || !text) continue;
      autosave.typedIn.add(key);
      // Text that has reached the shelf once is not sent again, since another tab may have typed later.
      if (tab?.unsent?.drafts?.includes(key)) void keeper.add({ drafts: { [key]: text } });
    }
    return { last, tab, autosave };
  }

  async #return(tab: TabRecord): Promise<"returned" | "cancelled" | "failed"> {
    const { element, session } = this.#stage;
    dress(element, tab.view.linked);
    const restored = await restoreTab(session, tab).catch(() => undefined);
    if (restored) return "returned";
    const failed = restored === undefined || !!session.state.error;
    session.set({ error: undefined });
    return failed ? "failed" : "cancelled";
  }

  async #resume({ place, screen, foreign }: NonNullable<Kept["last"]>): Promise<boolean> {
    const { session } = this.#stage;
    const work = foreign ? undefined : session.shelf.shelved.works[homeOf(place.source) ?? ""];
    const version = session.shelf.find(place.source.set)?.version ?? place.source.version;
    const latest =
      work?.options &&
      work.step !== undefined &&
      returning({ ...place.source, version, options: work.options, typed: work.typed }, work);
    const opened = await returnTo(session, place, { from: "elsewhere", ...latest, view: showing(screen) });
    const name = session.shelf.find(place.source.set)?.name;
    session.set({ error: undefined, notice: opened && name ? keepingStrings.restored(isolate(name)) : undefined });
    return opened;
  }

  /** A lesson opens over whichever run the page would otherwise show. */
  async #follow(fragment: string, overtaken: () => boolean): Promise<Followed> {
    const { element, session } = this.#stage;
    try {
      const { ignoredIn, openLink, readLink } = await import("../../features/share/open-link.ts");
      const link = await readLink(fragment);
      if (overtaken()) return {};
      const { views, controls, theme } = link;
      // A name that the element does not know would leave it blank.
      const look = readLook({ views, controls, theme, beat: link.beat } as StructLabProperties);
      dress(element, { views, controls, theme });
      session.show({ linked: { views, controls, theme } });
      if (link.present !== undefined) presentForLink(session, link.present);
      const doubt = link.lesson === undefined ? await openLink(session, link, look.firstTab) : undefined;
      const lesson = link.lesson === undefined ? undefined : { id: link.lesson, stop: link.stop };
      return { lesson, notice: ignoredIn(link), doubt };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  }
}

/** Gives the element a link's attributes, and the page behind it the same theme. */
function dress(element: Stage["element"], linked: ViewState["linked"]): void {
  Object.assign(element, linked);
  document.documentElement.dataset.theme = linked?.theme ?? "auto";
}

/** embed.js, in the page around the frame, listens for this. */
function reportHeight(): void {
  const root = document.documentElement;
  const report = (): void =>
    parent.postMessage({ type: "structlab:height", height: Math.ceil(root.getBoundingClientRect().height) }, "*");
  new ResizeObserver(report).observe(root);
  addEventListener("message", ({ data }) => data?.type === "structlab:measure" && report());
}
