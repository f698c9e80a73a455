// Puts the element around it into presenter mode, and holds the list of keys. It is downloaded when either is first
// asked for.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { overlayStyles, showDialog } from "../../kit/ui/overlay.ts";
import { View } from "../../session/view.ts";
import "./curves.ts";
import { define } from "../../kit/ui/elements.ts";
import { keysDialog, keysStyles } from "./keys-dialog.ts";
import { presenterLayout } from "./layout.ts";
import { setRoom } from "./state.ts";

class RoomView extends View {
  static override styles: CSSResultGroup = [View.styles, overlayStyles, keysStyles, css`:host { display: contents; }`];

  override firstUpdated(): void {
    const root = this.getRootNode() as ShadowRoot;
    const { styleSheet } = presenterLayout;
    if (styleSheet && !root.adoptedStyleSheets.includes(styleSheet)) root.adoptedStyleSheets.push(styleSheet);
    this.renderRoot.addEventListener("close", () => setRoom(this.session, { keys: false }), true);
  }

  override render(): TemplateResult {
    const { enlarged, keys } = this.session.view.presenter ?? {};
    return html`${enlarged === "curves" ? html`<structlab-large-curves .session=${this.session}></structlab-large-curves>` : nothing}
      ${keys ? keysDialog() : nothing}`;
  }

  override updated(): void {
    const { presenting, enlarged = "all", keys } = this.session.view.presenter ?? {};
    const lab = this.closest<HTMLElement>(".lab");
    if (!presenting) lab?.removeAttribute("data-present");
    else if (lab && lab.dataset.present !== enlarged) lab.dataset.present = enlarged;
    if (keys && this.renderRoot.querySelector("dialog:not([open], .shown)")) this.#showKeys();
  }

  /** Once only: the `close` event comes late, and a step in between would open it again. */
  #showKeys(): void {
    showDialog(this.renderRoot, "keys");
    this.renderRoot.querySelector("dialog")?.classList.add("shown");
  }
}

define("structlab-room", RoomView);
