// Most views are not on the first screen, so their code is downloaded only when they are first shown.

import { nothing, type ReactiveControllerHost } from "lit";
import { html, unsafeStatic } from "lit/static-html.js";
import { statusStrings } from "../strings/status.ts";
import type { Session } from "./session.ts";

/** An element that extends `View`, and the import that defines it, unless it is on the first screen. */
export interface Part {
  tag: string;
  load?: () => Promise<unknown>;
}

/** Draws parts inside a host, which it redraws when the code of one has arrived. */
export class PartLoader {
  readonly #host: ReactiveControllerHost;
  readonly #session: () => Session;
  readonly #asked = new Set<string>();

  /** The session is given as a function, since a view gets its own only after it has been constructed. */
  constructor(host: ReactiveControllerHost, session: () => Session) {
    this.#host = host;
    this.#session = session;
  }

  /** Until the part has loaded, its children are drawn in its place. */
  draw(part: Part | undefined, children: unknown = nothing): unknown {
    if (!part) return children;
    if (customElements.get(part.tag)) {
      const tag = unsafeStatic(part.tag);
      return html`<${tag} .session=${this.#session()}>${children}</${tag}>`;
    }
    if (!this.#asked.has(part.tag)) {
      this.#asked.add(part.tag);
      part.load?.().then(
        () => this.#host.requestUpdate(),
        () => this.#session().set({ error: statusStrings.tabFailed }),
      );
    }
    return children;
  }
}
