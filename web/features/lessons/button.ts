// The header's Lessons button. The rest of the lessons' code is downloaded only when it is pressed.

import { html, type TemplateResult } from "lit";
import { define } from "../../kit/ui/elements.ts";
import { View } from "../../session/view.ts";
import { controlStrings as strings } from "../../strings/controls.ts";

class LessonsButton extends View {
  static override shadowRootOptions: ShadowRootInit = { mode: "open", delegatesFocus: true };

  override render(): TemplateResult {
    return html`<button @click=${() => this.session.show({ lesson: {} })}>${strings.lessons}</button>`;
  }
}

define("structlab-lessons-button", LessonsButton);
