// The plain buttons that move a run, for the transport and for a figure that shows only some of them.
import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../../kit/ui/icons.ts";
import { resetRun } from "../../session/actions.ts";
import type { Session } from "../../session/session.ts";
import { nextIn, redo, undo } from "../../session/undo.ts";
import { controlStrings as strings } from "../../strings/controls.ts";
import { undoStrings } from "../../strings/shelf.ts";

/** Undo or Redo, while there is a change to take back. */
export function undoButton(session: Session, way: "undo" | "redo"): TemplateResult | typeof nothing {
  const next = nextIn(session, way === "undo" ? "past" : "future");
  if (!next) return nothing;
  const title = undoStrings[way];
  return html`<button class="undo" title=${undoStrings.hint(title, next.what)} @click=${() => (way === "undo" ? undo : redo)(session)}>
    ${icon(way)}${title}</button>`;
}

/** Step is the main button if it `leads`. */
export function moveButtons(
  session: Session,
  leads: boolean,
): Record<"reset" | "back" | "step" | "play", TemplateResult> {
  const { beats, player } = session;
  const { frame, playing } = session.state;
  return {
    reset: html`<button @click=${() => resetRun(session)}>${icon("reset")}${strings.reset}</button>`,
    back: html`<button aria-disabled=${!frame?.step} @click=${() => beats.back()}>${icon("back")}${strings.back}</button>`,
    step: html`<button class=${leads ? "primary" : ""} @click=${() => beats.step()}>${strings.step}${icon("step")}</button>`,
    play: html`<button class="play" @click=${() => player.toggle()}>
      ${icon(playing ? "pause" : "play")}${playing ? strings.pause : strings.play}
    </button>`,
  };
}
