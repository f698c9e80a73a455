// A pop-up panel can cover the line where errors are shown. So when the engine refuses a value that was set in one,
// the message goes under that control instead.

import { type CSSResult, css, html, nothing } from "lit";
import { changeOptions } from "../../session/actions.ts";
import type { Options } from "../../session/state.ts";
import type { View } from "../../session/view.ts";

export const refusalStyles: CSSResult = css`
  .refusal { padding: 0.2em 0.6em; border-left: 3px solid var(--danger); color: var(--danger); overflow-wrap: anywhere; }
`;

/** A message that is hidden within this many milliseconds has not been read. */
const glance = 300;

export class Refusal {
  readonly #host: View;
  #refused: { name: string; message: string; source: unknown } | undefined;

  constructor(host: View) {
    this.#host = host;
  }

  /** Changes the run's options on behalf of the control called `name`. Resolves to whether they were taken. */
  async change(name: string, changes: Options): Promise<boolean> {
    const { session } = this.#host;
    const taken = await changeOptions(session, changes);
    const { error: message, source } = session.state;
    this.#refused = !taken && message ? { name, message, source } : undefined;
    if (this.#refused) session.set({ error: undefined });
    this.#host.requestUpdate();
    if (this.#refused) void this.#reveal();
    return taken;
  }

  /** The message for a control, until the run changes. */
  under(name: string): unknown {
    const refused = this.#refused;
    const shown = refused?.name === name && refused.source === this.#host.session.state.source;
    return shown ? html`<p class="refusal" role="alert">${refused.message}</p>` : nothing;
  }

  /** A click outside a panel both sends its value and closes it, and the message then goes to the usual place. */
  async #reveal(): Promise<void> {
    const refused = this.#refused;
    await this.#host.updateComplete;
    const line = this.#host.renderRoot.querySelector(".refusal");
    line?.scrollIntoView({ block: "nearest" });
    if ((line?.parentElement ?? this.#host).matches(":focus-within")) return;
    await new Promise((resolve) => setTimeout(resolve, glance));
    if (refused !== this.#refused || !line?.isConnected || line.getClientRects().length > 0) return;
    this.#refused = undefined;
    this.#host.session.set({ error: refused?.message });
  }
}
