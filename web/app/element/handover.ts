// An element draws first from the recording inside it, and loads the engine behind the picture. This file hands over
// from one to the other, and offers a way on if the engine does not come or is from another build.

import { forgetCachedScripts } from "../../engine/assets.ts";
import { type EngineRun, pageEngine } from "../../engine/engine.ts";
import { messageOf, outdated } from "../../engine/errors.ts";
import { same } from "../../engine/recording.ts";
import { statusStrings as strings } from "../../strings/status.ts";
import type { Stage } from "./stage.ts";

export class Handover {
  readonly #stage: Stage;
  /** Why the engine did not start, if it did not. */
  #failure: string | undefined;

  constructor(stage: Stage) {
    this.#stage = stage;
    stage.session.subscribe(({ run, error }) => {
      if (run?.takeover) void this.#check(run);
      if (error && [outdated().message, strings.tabFailed].some((each) => error.includes(each)))
        this.#offerReload(error);
    });
  }

  async offerRecording(): Promise<void> {
    const engine = pageEngine();
    if (engine.hasStarted) return;
    await childrenParsed(this.#stage.element);
    const child = this.#stage.element.querySelector<HTMLElement>(':scope > [slot="recording"]');
    const { src } = child?.dataset ?? {};
    await (src ? engine.recordings.addFrom(fetch(src)) : engine.recordings.add(child?.getAttribute("value") ?? ""));
  }

  /** Starts the download once the picture has been painted, since on a slow line it would take the picture's place. */
  loadEngine(): void {
    if (!pageEngine().hasStarted) requestAnimationFrame(() => setTimeout(() => void this.#start()));
  }

  async #start(): Promise<void> {
    const { session } = this.#stage;
    try {
      const catalogue = await (await pageEngine().start()).call("catalogue");
      if (!same(catalogue, session.state.catalogue)) session.set({ catalogue });
    } catch (cause) {
      const error = messageOf(cause);
      this.#failure = error;
      const take = (): void => {
        session.set({ error: undefined });
        void this.#start();
      };
      session.set({ error, remedy: { error, buttons: [{ title: strings.retry, take }] } });
    }
  }

  /** A recording from another release may say what the engine no longer does. The run is then drawn again. */
  async #check(run: EngineRun): Promise<void> {
    const { session } = this.#stage;
    const agreed = await run.takeover;
    if (run !== session.state.run) return;
    if (session.state.error === this.#failure) session.set({ error: undefined });
    if (!agreed) await session.alter("info", {});
  }

  /** Only the lab's own pages get a button: they come back as they were, where a host page might lose its work. */
  #offerReload(error: string): void {
    const { element, session } = this.#stage;
    const forgotten = forgetCachedScripts();
    const take = (): void => void forgotten.then(() => location.reload());
    const remedy =
      element.dataset.page === undefined ? undefined : { error, buttons: [{ title: strings.reload, take }] };
    queueMicrotask(() => session.set({ remedy }));
  }
}

/** A script with `async` may run while the element's end is still on its way. */
async function childrenParsed(element: Element): Promise<void> {
  while (document.readyState === "loading" && !element.nextSibling) await new Promise((done) => setTimeout(done, 30));
}
