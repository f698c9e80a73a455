import { nothing } from "lit";
import { html, unsafeStatic } from "lit/static-html.js";
import type { Session } from "../../session/session.ts";
import { statusStrings } from "../../strings/status.ts";
import type { Part } from "./tabs.ts";

/** Draws the parts that the tables name, loading the code of each when it is first shown. */
export class PartLoader {
  readonly #session: Session;
  readonly #asked = new Set<Part>();

  constructor(session: Session) {
    this.#session = session;
  }

  draw(part: Part | undefined): unknown {
    if (!part) return nothing;
    if (customElements.get(part.tag)) {
      const tag = unsafeStatic(part.tag);
      return html`<${tag} .session=${this.#session}></${tag}>`;
    }
    if (!this.#asked.has(part)) {
      this.#asked.add(part);
      part.load?.().then(
        () => this.#session.set({}),
        () => this.#session.set({ error: statusStrings.tabFailed }),
      );
    }
    return nothing;
  }
}
