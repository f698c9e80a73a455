// Decides which run an element shows. It opens the run that the attributes describe when the element nears the screen,
// and frees it when the element is removed. On the full page it leaves the choice to page.ts.

import { messageOf } from "../../engine/errors.ts";
import { placeOf, returnTo } from "../../session/place.ts";
import type { Session } from "../../session/session.ts";
import type { Place } from "../../session/state.ts";
import { openWanted } from "../../session/wanted.ts";
import { elementStrings as strings } from "../../strings/element.ts";
import { statusStrings } from "../../strings/status.ts";
import { fetchLinkedLesson } from "../page/head-start.ts";
import { readWanted } from "./attributes.ts";
import { AuthorFiles } from "./files.ts";
import { Handover } from "./handover.ts";
import type { Lab, Stage } from "./stage.ts";
import { inAttributeTerms, warnAuthor } from "./warnings.ts";

export class Director {
  readonly #stage: Stage;
  readonly #files: AuthorFiles;
  readonly #handover: Handover;
  #awake = false;
  #starting = false;
  /** Counts the starts, so that a slow one can tell that a later one has replaced it. */
  #turn = 0;
  /** Where the reader was when the element was removed. */
  #left: Place | undefined;
  #page: { start: () => Promise<void> } | undefined;

  constructor(element: Lab, session: Session, announce: () => void) {
    this.#stage = { element, session, announce };
    this.#files = new AuthorFiles(element, () => this.restart());
    this.#handover = new Handover(this.#stage);
  }

  wake(): void {
    if (this.#awake) return;
    this.#awake = true;
    void this.start();
  }

  /** Frees the run. */
  sleep(): void {
    if (!this.#awake) return;
    const { session } = this.#stage;
    this.#awake = false;
    this.#turn++;
    this.#left = this.#starting ? undefined : placeOf(session);
    session.close();
  }

  /** The attributes now describe another run. */
  restart(): void {
    this.#left = undefined;
    if (this.#awake) void this.start();
  }

  seek(): void {
    const { element, session } = this.#stage;
    const { step } = readWanted(element);
    session.player.pause();
    if (this.#starting || !session.state.run) this.restart();
    else void session.move(step === undefined ? { to: "opening" } : { to: "seek", step });
  }

  async start(): Promise<void> {
    const { session } = this.#stage;
    const turn = ++this.#turn;
    this.#starting = true;
    session.cancel();
    session.set({ error: undefined });
    try {
      await this.#handover.offerRecording();
      if (turn === this.#turn) await this.#open(() => turn === this.#turn);
    } catch (error) {
      if (turn === this.#turn) session.set({ error: messageOf(error) });
    }
    if (turn !== this.#turn) return;
    this.#starting = false;
    if (session.state.run) this.#handover.loadEngine();
    if (!session.state.run && !session.state.error) session.set({ error: strings.stopped });
  }

  async #open(current: () => boolean): Promise<void> {
    const { element, session, announce } = this.#stage;
    if (element.dataset.page !== undefined && !this.#page) return this.#startPage();
    if (this.#page && !session.state.frame) return this.#page.start();
    const wanted = readWanted(element);
    const [place, files] = [this.#left, await this.#files.load()];
    if (!current()) return;
    this.#left = undefined;
    const opened = await (place ? returnTo(session, place) : openWanted(session, wanted, files));
    if (opened && current()) announce();
    if (opened && !place) void warnAuthor(session, element);
    if (!opened && current() && session.state.error) session.set({ error: inAttributeTerms(session.state.error) });
  }

  async #startPage(): Promise<void> {
    const { session } = this.#stage;
    fetchLinkedLesson();
    // Without a recording, the engine starts while the page's own code arrives.
    void session.engine().catch(() => undefined);
    const { Page } = await import("../page/page.ts").catch(() => Promise.reject(new Error(statusStrings.tabFailed)));
    this.#page ??= new Page(this.#stage);
    await this.#page.start();
  }
}
