// The button for Undo or Redo, wherever it stands.

import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../../kit/ui/icons.ts";
import type { Session } from "../../session/session.ts";
import { nextIn, redo, undo } from "../../session/undo.ts";
import { undoStrings } from "../../strings/shelf.ts";

/** Undo or Redo, while there is a change to take back. */
export function undoButton(session: Session, way: "undo" | "redo"): TemplateResult | typeof nothing {
  const next = nextIn(session, way === "undo" ? "past" : "future");
  if (!next) return nothing;
  const title = undoStrings[way];
  return html`<button class="undo" title=${undoStrings.hint(title, next.what)} @click=${() => (way === "undo" ? undo : redo)(session)}>
    ${icon(way)}${title}</button>`;
}
