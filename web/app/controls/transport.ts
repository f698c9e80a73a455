import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { control, define } from "../../kit/ui/elements.ts";
import { icon } from "../../kit/ui/icons.ts";
import { overlayStyles, popover } from "../../kit/ui/overlay.ts";
import type { JumpsView } from "../../panels/weights/jumps.ts";
import { train } from "../../session/actions.ts";
import type { Move } from "../../session/frame.ts";
import { PartLoader } from "../../session/part.ts";
import { speeds } from "../../session/player.ts";
import { View } from "../../session/view.ts";
import { controlStrings as strings } from "../../strings/controls.ts";

const mostEpochs = 1000;
const jumps = { tag: "structlab-jumps", load: () => import("../../panels/weights/jumps.ts") };

/** The buttons that move the run. */
class TransportView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    overlayStyles,
    css`
      fieldset { display: flex; flex-wrap: wrap; gap: 0.4em; min-width: 0; margin: 0; padding: 0; border: 0; }
      fieldset:disabled { opacity: 1; }
      button { padding: 0 0.65em; }
      form, label { display: flex; align-items: center; gap: 0.4em; }
      .split { display: flex; }
      .split > button:first-child { border-radius: calc(var(--radius) * 0.7) 0 0 calc(var(--radius) * 0.7); }
      .split > button + button { min-width: 24px; padding: 0 0.3em; border-left: 0; border-top-left-radius: 0; border-bottom-left-radius: 0; }
      .play { width: 5.4em; }
      input { width: 3.7em; }
      .unit { display: var(--aside, inline); width: 3.4em; }
      @container lab (width < 560px) {
        fieldset { justify-content: center; }
        .unit { width: auto; }
      }
    `,
  ];

  #epochs = 5;
  /** Made when the menu is first opened, so that its code loads then. */
  #parts: PartLoader | undefined;

  override render(): TemplateResult {
    const { session } = this;
    const { frame, playing, speed } = session.state;
    const go = (move: Move) => (): void => {
      session.player.pause();
      void session.move(move);
    };
    const atStart = !frame?.step;
    return html`<fieldset aria-label=${strings.transport} ?disabled=${!frame}>
      <button aria-label=${strings.reset} title=${strings.reset} @click=${go({ to: "seek", step: 0 })}>${icon("reset")}</button>
      <button aria-disabled=${atStart} @click=${go({ to: "back", count: 1 })}>${icon("back")}${strings.back}</button>
      <button class="primary" @click=${go({ to: "step", count: 1 })}>${strings.step}${icon("step")}</button>
      <button class="play" @click=${() => session.player.toggle()}>
        ${icon(playing ? "pause" : "play")}${playing ? strings.pause : strings.play}
      </button>
      <select aria-label=${strings.speed} title=${strings.speedHint}
        @change=${(event: Event) => session.set({ speed: Number(control(event).value) })}>
        ${speeds.map((value) => html`<option value=${value} .selected=${live(value === speed)}>${strings.perSecond(value)}</option>`)}
      </select>
      <span class="split">
        <button @click=${go({ to: "mistake" })}>${strings.nextMistake}</button>
        <button popovertarget="jumps" aria-label=${strings.jumps} title=${strings.jumps} @click=${this.#loadJumps}>${icon("down")}</button>
        ${popover("jumps", strings.jumps, this.#parts?.draw(jumps))}
      </span>
      <form @submit=${this.#train}>
        <button>${strings.train}</button>
        <label>
          <input type="number" aria-label=${strings.epochCount} required min="1" max=${mostEpochs}
            value=${this.#epochs} @input=${this.#setEpochs}>
          <span class="unit muted" aria-hidden="true">${strings.epochs(this.#epochs)}</span>
        </label>
      </form>
    </fieldset>`;
  }

  readonly #loadJumps = (): void => {
    this.#parts ??= new PartLoader(this, () => this.session);
    this.requestUpdate();
  };

  readonly #setEpochs = (event: Event): void => {
    this.#epochs = control(event).valueAsNumber || this.#epochs;
    this.requestUpdate();
  };

  readonly #train = (event: Event): void => {
    event.preventDefault();
    const cleanStop = this.renderRoot.querySelector<JumpsView>(jumps.tag)?.cleanStop;
    void (cleanStop?.train(this.#epochs) ?? train(this.session, this.#epochs));
  };
}

define("structlab-transport", TransportView);
