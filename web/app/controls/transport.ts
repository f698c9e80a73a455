// The buttons that move the run: Back, Step and Play, and under More the ones that are needed less often.
import { type CSSResultGroup, css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { control, define } from "../../kit/ui/elements.ts";
import { icon } from "../../kit/ui/icons.ts";
import { overlayStyles, popover } from "../../kit/ui/overlay.ts";
import { train } from "../../session/actions.ts";
import { speeds } from "../../session/player.ts";
import { View } from "../../session/view.ts";
import { controlStrings as strings } from "../../strings/controls.ts";
import type { JumpsView } from "./jumps.ts";
import "./jumps.ts";
import { undoButton } from "../../panels/common/undo-button.ts";
import { moveButtons } from "./move-buttons.ts";

const mostEpochs = 1000;

class TransportView extends View {
  static override properties: PropertyDeclarations = { leads: { attribute: false }, roomy: { attribute: false } };
  static override styles: CSSResultGroup = [
    View.styles,
    overlayStyles,
    css`
      fieldset { display: flex; gap: 0.45em; min-width: 0; margin: 0; padding: 0; border: 0; }
      fieldset:disabled { opacity: 1; }
      fieldset > button { padding: 0 0.8em; }
      .play { width: 5.8em; }
      .menu { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.6em; }
      .menu > * + * { padding-top: 0.6em; border-top: 1px solid var(--line); }
      .menu .row { flex-wrap: wrap; }
      input { width: 4.4em; }
      @container lab (width < 560px) {
        fieldset { gap: 0.3em; }
        fieldset > button { gap: 0.2em; padding: 0 0.45em; }
        .play { width: 4.9em; }
      }
      @container lab (width < 370px) { fieldset > button:not(.play) > .icon { display: none; } }
    `,
  ];

  /** Step is the main button where there is no Next. */
  declare leads: boolean;
  /** There is room for Undo beside the buttons. Otherwise it is under More. */
  declare roomy: boolean;
  #epochs = 5;

  override render(): TemplateResult {
    const { back, step, play, reset } = moveButtons(this.session, this.leads);
    return html`<fieldset aria-label=${strings.transport} ?disabled=${!this.session.state.frame}>
      ${back}${step}${play}
      <button popovertarget="more">${strings.more}${icon("down")}</button>
      ${popover("more", strings.moreControls, this.#menu(reset))}
      ${this.roomy ? undoButton(this.session, "undo") : nothing}
    </fieldset>`;
  }

  /** The menu may open upwards, where a part that loaded late would move the buttons under the pointer. */
  #menu(reset: TemplateResult): TemplateResult {
    const { session } = this;
    const setSpeed = (event: Event): void => session.set({ speed: Number(control(event).value) });
    return html`<div class="menu">
      <label class="row">${strings.speed}
        <select aria-label=${strings.speed} @change=${setSpeed}>
          ${speeds.map((value) => html`<option value=${value} .selected=${live(value === session.state.speed)}>${strings.perSecond(value)}</option>`)}
        </select><span class="muted">${strings.speedHint}</span>
      </label>
      <form class="row" @submit=${this.#train}>
        <button>${strings.train}</button>
        <input type="number" aria-label=${strings.epochCount} required min="1" max=${mostEpochs}
          value=${this.#epochs} @input=${this.#setEpochs}>
        <span class="muted">${strings.epochs(this.#epochs)}</span>
      </form>
      <div class="row" @click=${this.#close}>
        <button @click=${() => session.beats.nextMistake()}>${strings.nextMistake}</button>${reset}
        ${this.roomy ? nothing : undoButton(session, "undo")}${undoButton(session, "redo")}
      </div>
      <structlab-jumps .session=${session}></structlab-jumps>
    </div>`;
  }

  /** A button that moves the run closes the menu, which would hide the result. */
  readonly #close = (): void => {
    this.renderRoot.querySelector<HTMLElement>("[popover]")?.hidePopover();
  };

  readonly #setEpochs = (event: Event): void => {
    this.#epochs = control(event).valueAsNumber || this.#epochs;
    this.requestUpdate();
  };

  readonly #train = (event: Event): void => {
    event.preventDefault();
    this.#close();
    const cleanStop = this.renderRoot.querySelector<JumpsView>("structlab-jumps")?.cleanStop;
    void (cleanStop?.train(this.#epochs) ?? train(this.session, this.#epochs));
  };
}

define("structlab-transport", TransportView);
