// The few buttons of a figure that has no room for the whole transport.
import { html, nothing, type TemplateResult } from "lit";
import { whole } from "../../kit/ui/format.ts";
import type { Session } from "../../session/session.ts";
import { curveStrings, controlStrings as strings } from "../../strings/controls.ts";
import { moveButtons } from "../controls/move-buttons.ts";
import { buttonIds, type Look } from "./attributes.ts";

/** Step `leads` where there is no Next. */
export function buttons(session: Session, { controls, views }: Look, leads: boolean): TemplateResult | typeof nothing {
  const wanted = buttonIds.filter((id) => controls.includes(id));
  if (wanted.length === 0) return nothing;
  const { frame } = session.state;
  const all = moveButtons(session, leads);
  const position = frame && !views.includes("curves") ? curveStrings.step(whole(frame.step)) : "";
  return html`<fieldset class="buttons" aria-label=${strings.transport} ?disabled=${!frame}>
    ${wanted.map((id) => all[id])}<span class="position muted">${position}</span>
  </fieldset>`;
}
