import { html, nothing, type TemplateResult } from "lit";
import { whole } from "../../kit/ui/format.ts";
import { icon } from "../../kit/ui/icons.ts";
import type { Move } from "../../session/frame.ts";
import type { Session } from "../../session/session.ts";
import { curveStrings, controlStrings as strings } from "../../strings/controls.ts";
import { buttonIds, type Look } from "./attributes.ts";

/** The few buttons of a figure that has no room for the whole transport. */
export function buttons(session: Session, { controls, views }: Look): TemplateResult | typeof nothing {
  const wanted = buttonIds.filter((id) => controls.includes(id));
  if (wanted.length === 0) return nothing;
  const { frame, playing } = session.state;
  const go = (move: Move) => (): void => {
    session.player.pause();
    void session.move(move);
  };
  const all = {
    reset: html`<button aria-label=${strings.reset} title=${strings.reset} @click=${go({ to: "seek", step: 0 })}>${icon("reset")}</button>`,
    back: html`<button aria-disabled=${!frame?.step} @click=${go({ to: "back", count: 1 })}>${icon("back")}${strings.back}</button>`,
    step: html`<button class="primary" @click=${go({ to: "step", count: 1 })}>${strings.step}${icon("step")}</button>`,
    play: html`<button class="play" @click=${() => session.player.toggle()}>
      ${icon(playing ? "pause" : "play")}${playing ? strings.pause : strings.play}
    </button>`,
  };
  const position = frame && !views.includes("curves") ? curveStrings.step(whole(frame.step)) : "";
  return html`<fieldset class="buttons" aria-label=${strings.transport} ?disabled=${!frame}>
    ${wanted.map((id) => all[id])}<span class="position muted">${position}</span>
  </fieldset>`;
}
