// Chooses the weight of an axis: one of the example's, or any other by search.

import { type CSSResultGroup, css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import type { lab } from "../../engine/protocol.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { icon } from "../../kit/ui/icons.ts";
import { overlayStyles, popover } from "../../kit/ui/overlay.ts";
import { FigureQuery } from "../../session/figure-query.ts";
import { View } from "../../session/view.ts";
import { landscapeStrings as strings } from "../../strings/landscape.ts";
import { weightTitle } from "../common/controls.ts";

class WeightPicker extends View {
  static override properties: PropertyDeclarations = {
    axis: { attribute: false },
    label: { attribute: false },
    shown: { attribute: false },
    search: { state: true },
    open: { state: true },
  };
  static override styles: CSSResultGroup = [
    View.styles,
    overlayStyles,
    css`
      :host { display: flex; align-items: center; gap: 0.5em; max-width: 100%; }
      [popovertarget] { max-width: 12em; min-height: 2em; }
      [popover] { width: 20em; }
      input { width: 100%; }
      ul { max-height: 18em; margin: 0.5em 0 0; padding: 0; list-style: none; }
      li button.quiet { display: block; width: 100%; color: var(--ink); text-align: left; }
    `,
  ];

  declare axis: number;
  declare label: string;
  declare shown: lab.WeightName | undefined;
  declare search: string | undefined;
  declare open: boolean | undefined;
  readonly #query = new FigureQuery(this);

  override render(): TemplateResult {
    const title = this.shown ? weightTitle(this.session, this.shown) : "…";
    const panel = html`<input type="search" aria-label=${strings.search} placeholder=${strings.searchHint} autofocus
        @input=${(event: Event) => (this.search = control(event).value)}>
      ${this.open ? this.#list() : nothing}`;
    const toggled = { capture: true, handleEvent: (event: ToggleEvent) => (this.open = event.newState === "open") };
    return html`<span class="muted" aria-hidden="true">${this.label}</span>
      <button popovertarget="list" aria-label=${this.label} aria-describedby="shown">
        <span id="shown" class="clip">${title}</span>${icon("down")}
      </button>
      <div @toggle=${toggled}>${popover("list", this.label, panel)}</div>`;
  }

  #list(): unknown {
    const found = this.#query.figure({
      method: "landscapeWeights",
      params: { search: this.search ?? "" },
    });
    if (found?.length === 0) return html`<p class="muted">${strings.noMatch}</p>`;
    return html`<ul class="scroll">${found?.map(
      (weight) =>
        html`<li><button class="quiet clip" @click=${() => this.#pick(weight)}>${weightTitle(this.session, weight)}</button></li>`,
    )}</ul>`;
  }

  #pick(weight: lab.WeightName): void {
    const weights = [0, 1].map((axis) =>
      axis === this.axis ? weight : (this.session.view.landscape.weights[axis] ?? null),
    );
    this.renderRoot.querySelector<HTMLElement>("[popover]")?.hidePopover();
    this.session.show({ landscape: { weights, zoom: 0 } });
  }
}

define("structlab-weight-picker", WeightPicker);
