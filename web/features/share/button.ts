// The header's Share button. The dialog's code is downloaded only when it is pressed.

import { html, nothing, type TemplateResult } from "lit";
import { define } from "../../kit/ui/elements.ts";
import { View } from "../../session/view.ts";
import { elementStrings as strings } from "../../strings/element.ts";
import { statusStrings } from "../../strings/status.ts";

class ShareButton extends View {
  #open = false;

  override render(): TemplateResult {
    const { session } = this;
    return html`<button aria-haspopup="dialog" ?disabled=${!session.state.frame} @click=${this.#show}>${strings.share}</button>
      ${this.#open ? html`<structlab-share-dialog .session=${session} .lab=${this.getRootNode()} @closed=${this.#hide}></structlab-share-dialog>` : nothing}`;
  }

  readonly #show = async (): Promise<void> => {
    this.session.player.pause();
    try {
      await import("./dialog.ts");
      this.#open = true;
      this.requestUpdate();
    } catch {
      this.session.set({ error: statusStrings.tabFailed });
    }
  };

  readonly #hide = (): void => {
    this.#open = false;
    this.requestUpdate();
  };
}

define("structlab-share", ShareButton);
