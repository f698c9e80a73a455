// The question that the status bar puts before a model that is large for the device.

import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Session } from "../../session/session.ts";
import type { SessionState } from "../../session/state.ts";
import { browserStrings as strings } from "../../strings/browsers.ts";
import { statusStrings } from "../../strings/status.ts";

/** A figure that asks as it scrolls into view must not take the focus from the reader. */
function focusIfInUse(button?: Element): void {
  requestAnimationFrame(() => button instanceof HTMLElement && button.matches(".in-use") && button.focus());
}

export function largeModelQuestion(session: Session, asked: NonNullable<SessionState["largeModel"]>): TemplateResult {
  const cancel = (): void => session.cancel();
  return html`<div class="note question" role="alertdialog" aria-labelledby="question"
    @keydown=${({ key }: KeyboardEvent) => key === "Escape" && cancel()}>
    <p id="question" role="alert">${strings.largeModel(asked.bytes)}</p>
    <span class="row">
      <button class=${session.state.frame ? "primary in-use" : "primary"} ${ref(focusIfInUse)} @click=${cancel}>${statusStrings.cancel}</button>
      <button @click=${() => asked.goOn()}>${strings.goOn}</button>
    </span>
  </div>`;
}
