// The plain buttons that move a run, for the transport and for a figure that shows only some of them.
import { html, type TemplateResult } from "lit";
import { icon } from "../../kit/ui/icons.ts";
import { resetRun } from "../../session/actions.ts";
import type { Session } from "../../session/session.ts";
import { controlStrings as strings } from "../../strings/controls.ts";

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
