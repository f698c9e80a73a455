// Puts the element around it into presenter mode, and holds Help. It is downloaded when either is first asked for.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { define } from "../../kit/ui/elements.ts";
import { overlayStyles, showDialog } from "../../kit/ui/overlay.ts";
import { View } from "../../session/view.ts";
import { helpDialog, helpStyles } from "./help.ts";
import { presenterLayout } from "./layout.ts";
import { setRoom } from "./state.ts";

class RoomView extends View {
  static override styles: CSSResultGroup = [View.styles, overlayStyles, helpStyles, css`:host { display: contents; }`];

  override firstUpdated(): void {
    const root = this.getRootNode() as ShadowRoot;
    const { styleSheet } = presenterLayout;
    if (styleSheet && !root.adoptedStyleSheets.includes(styleSheet)) root.adoptedStyleSheets.push(styleSheet);
    this.renderRoot.addEventListener("close", () => setRoom(this.session, { help: undefined }), true);
  }

  override render(): TemplateResult {
    const { help } = this.session.view.presenter ?? {};
    return html`${help ? helpDialog(help === "keys", this.session.state.info) : nothing}`;
  }

  override updated(): void {
    const { presenting, enlarged = "all", help } = this.session.view.presenter ?? {};
    const lab = this.closest<HTMLElement>(".lab");
    if (!presenting) lab?.removeAttribute("data-present");
    else if (lab && lab.dataset.present !== enlarged) lab.dataset.present = enlarged;
    if (help && this.renderRoot.querySelector("dialog:not([open], .shown)")) this.#showHelp();
  }

  /** Once only: the `close` event comes late, and a step in between would open it again. */
  #showHelp(): void {
    showDialog(this.renderRoot, "help");
    this.renderRoot.querySelector("dialog")?.classList.add("shown");
    this.renderRoot.querySelector("dialog details[open]")?.scrollIntoView({ block: "nearest" });
  }
}

define("structlab-room", RoomView);
