// Turns an element into the full page. Only this class uses the URL, the browser's storage and page-wide keys, so that
// an embedded element never disturbs its host. index.html asks for it with data-page="full". embed.html, with
// data-page="frame", only reads its link and reports its height.

import { messageOf } from "../../engine/errors.ts";
import { listenForKeys } from "../../features/presenter/listen.ts";
import type { Link } from "../../features/share/link.ts";
import type { ViewState } from "../../session/view-state.ts";
import { openFirstScreen } from "../../session/wanted.ts";
import { readLook } from "../element/attributes.ts";
import type { StructLabProperties } from "../element/public.ts";
import type { Stage } from "../element/stage.ts";
import { Address } from "./address.ts";
import { overtakeLink, PlaceKeeper, restoreRun } from "./restore.ts";

export class Page {
  readonly #stage: Stage;
  readonly #framed: boolean;
  readonly #address: Address;
  /** Data that came in someone's link. It is never stored, as it would take the place of the user's own. */
  #borrowed: Link["files"];
  readonly #keeper: PlaceKeeper;
  /** The lesson that the link asks for. It opens over whichever run the page would otherwise show. */
  #lesson: ViewState["lesson"];
  #settled = false;
  #turn = 0;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#framed = stage.element.dataset.page === "frame";
    this.#address = new Address(stage.session, () => !this.#onBorrowedData());
    this.#keeper = new PlaceKeeper(stage.session);
    addEventListener("hashchange", () => void this.start());
    stage.session.subscribe(() => this.#keep(true));
    if (this.#framed) reportHeight();
    else listenForKeys(stage);
  }

  /** Shows the run in the address; failing that the one on the screen, the stored one, or the first screen's. */
  async start(): Promise<void> {
    const { session, announce } = this.#stage;
    const turn = ++this.#turn;
    const overtaken = (): boolean => turn !== this.#turn;
    this.#settled = false;
    this.#address.hold();
    this.#keep(false);
    session.cancel();
    session.set({ error: undefined });
    session.show({ lesson: undefined });
    this.#lesson = undefined;
    const fragment = location.hash.slice(1);
    const problem = fragment ? await this.#follow(fragment, overtaken).then(() => undefined, messageOf) : undefined;
    if (overtaken()) return;
    const pastLink = turn === 1 && (await this.#overtakeLink());
    const restored = !session.state.run && !this.#framed && (await restoreRun(session));
    if (!overtaken() && !session.state.run) await openFirstScreen(session);
    if (overtaken() || !session.state.run) return;
    if (problem) session.set({ error: problem });
    if (this.#lesson) session.show({ lesson: this.#lesson });
    announce();
    if (this.#framed) return;
    this.#settled = true;
    this.#keep(false);
    if (pastLink || (restored && !fragment)) this.#address.refresh();
    else this.#address.follow();
  }

  async #follow(fragment: string, overtaken: () => boolean): Promise<void> {
    const { element, session } = this.#stage;
    const { openLink, readLink } = await import("../../features/share/open-link.ts");
    const link = await readLink(fragment);
    const own = this.#address.own;
    if (overtaken()) return;
    const { views, controls, theme } = link;
    // A name that the element does not know would leave it blank.
    readLook({ views, controls, theme, beat: link.beat } as StructLabProperties);
    Object.assign(element, { views, controls, theme });
    session.show({ linked: { views, controls, theme } });
    if (link.lesson !== undefined) this.#lesson = { id: link.lesson, stop: link.stop };
    else if (await openLink(session, link)) this.#borrowed = own || !link.files?.data ? undefined : link.files;
  }

  /** Comes before `ready`, so that the run does not jump once it has been announced. */
  async #overtakeLink(): Promise<boolean> {
    const { session } = this.#stage;
    return !!session.state.run && !this.#framed && !this.#onBorrowedData() && overtakeLink(session);
  }

  #onBorrowedData(): boolean {
    const { source } = this.#stage.session.state;
    return source?.borrowed === true || (this.#borrowed !== undefined && this.#borrowed === source?.files);
  }

  /** Starts or stops storing the run. `changed` says that the user has just made the present one. */
  #keep(changed: boolean): void {
    const { session } = this.#stage;
    if (!this.#settled || this.#onBorrowedData()) {
      if (this.#keeper.running) this.#keeper.stop();
    } else if (!this.#keeper.running) {
      this.#keeper.start();
      if (changed && session.state.keeping !== "off") void this.#keeper.keep(true);
    }
  }
}

/** embed.js, in the page around the frame, listens for this. */
function reportHeight(): void {
  const root = document.documentElement;
  const report = (): void =>
    parent.postMessage({ type: "structlab:height", height: Math.ceil(root.getBoundingClientRect().height) }, "*");
  new ResizeObserver(report).observe(root);
  addEventListener("message", ({ data }) => data?.type === "structlab:measure" && report());
}
