import type { LitElement } from "lit";
import { messageOf } from "../engine/errors.ts";
import type { Frame } from "../session/frame.ts";
import type { Session } from "../session/session.ts";
import type { Answer, Request } from "./answer.ts";

/** Keeps an answer up to date with the run and the request, with one call under way at most. */
export class DecodeFeed {
  /** The latest answer, with the request and the step that it is for. */
  shown: { answer: Answer; request: Request; step: number; labels: readonly string[] } | undefined;
  error = "";
  readonly #host: LitElement;
  #asked: { request: string; frame: Frame | undefined } | undefined;
  #waiting = false;

  constructor(host: LitElement) {
    this.#host = host;
  }

  async ask(session: Session, request: Request): Promise<void> {
    const asked = { request: JSON.stringify(request), frame: session.state.frame };
    if (this.#waiting || (this.#asked?.request === asked.request && this.#asked.frame === asked.frame)) return;
    this.#asked = asked;
    this.#waiting = true;
    await session.act(async (control) => {
      const { run, frame, info } = session.state;
      if (!run || !frame || !info) return;
      try {
        const answer = await run.call<Answer>("decode", request, control);
        this.shown = { answer, request, step: frame.step, labels: info.labels };
        this.error = "";
      } catch (error) {
        // A sentence that cannot be decoded is this tab's matter, and must not stop Play.
        this.shown = undefined;
        this.error = messageOf(error);
      }
    });
    this.#waiting = false;
    this.#host.requestUpdate();
  }
}
