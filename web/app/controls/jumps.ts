// The menu of rarer ways to move the run: to a tie, to a zero update, and up to an epoch without mistakes.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { control, define } from "../../kit/ui/elements.ts";
import { View } from "../../session/view.ts";
import { jumpStrings as strings } from "../../strings/controls.ts";
import { CleanStop } from "./clean-stop.ts";

export class JumpsView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    css`
      :host { display: grid; grid-template-columns: auto 1fr; align-items: center; gap: 0.5em 0.8em; width: 27em; max-width: 100%; }
      label.check { grid-column: 1 / -1; padding-top: 0.5em; border-top: 1px solid var(--line); }
    `,
  ];

  protected override readonly showsStep: boolean = false;
  /** Present while the user wants Play and Train to stop on an epoch without mistakes. */
  cleanStop: CleanStop | undefined;

  override render(): TemplateResult {
    const { session } = this;
    const jump = (to: "tie" | "zero"): TemplateResult => {
      const go = (): void => {
        session.player.pause();
        this.closest<HTMLElement>("[popover]")?.hidePopover();
        void session.move({ to });
      };
      return html`<button aria-describedby=${to} @click=${go}>${strings[to].title}</button>
        <span id=${to} class="muted small">${strings[to].help}</span>`;
    };
    const toggle = (event: Event): void => {
      this.cleanStop?.release();
      this.cleanStop = control(event).checked ? new CleanStop(session) : undefined;
    };
    return html`${jump("tie")}${jump("zero")}
      <label class="check"><input type="checkbox" @change=${toggle}>${strings.stop}</label>`;
  }
}

define("structlab-jumps", JumpsView);
