// The header's buttons for presenter mode and for Help.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { control, define } from "../../kit/ui/elements.ts";
import { icon } from "../../kit/ui/icons.ts";
import { View } from "../../session/view.ts";
import { roomStrings as strings } from "../../strings/room.ts";
import { enlargeableIn, present, setRoom } from "./state.ts";

class RoomButtons extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    css`
      :host { display: flex; gap: inherit; }
      button { width: 2.3em; padding: 0; }
      select { display: var(--enlarge, block); }
      .icon { font-size: 1.15em; }
      @container lab (width < 560px) { [aria-pressed="false"], select { display: none; } }
    `,
  ];

  override render(): TemplateResult {
    const { session } = this;
    const presenting = session.view.presenter?.presenting ?? false;
    return html`${presenting ? this.#viewPicker() : nothing}
      <button aria-label=${strings.present} title=${presenting ? strings.leave : strings.present} aria-pressed=${presenting}
        @click=${() => present(session, !presenting)}>${icon(presenting ? "close" : "present")}</button>
      <button aria-label=${strings.help} title=${strings.help} aria-haspopup="dialog"
        @click=${() => setRoom(session, { help: "screen" })}>${icon("help")}</button>`;
  }

  #viewPicker(): TemplateResult {
    const { session } = this;
    const enlargeable = enlargeableIn(session);
    const titles = { ...strings.views, ...(session.state.info?.tables && { weights: strings.grids }) };
    const choose = (event: Event): void =>
      setRoom(session, { enlarged: enlargeable.find((id) => id === control(event).value) });
    const current = session.view.presenter?.enlarged ?? "all";
    return html`<select aria-label=${strings.enlarge} title=${strings.enlarge} @change=${choose}>
      ${(["all", ...enlargeable] as const).map((id) => html`<option value=${id} .selected=${live(id === current)}>${titles[id]}</option>`)}
    </select>`;
  }
}

define("structlab-room-buttons", RoomButtons);
