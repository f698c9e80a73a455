// The frame that Compare rules and Loss landscape share: a switch between modes, a figure that may take the engine
// seconds, its progress, and the same numbers as a table.

import {
  type CSSResultGroup,
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { plotStyles } from "../../kit/figures/plot.ts";
import { asSentence } from "../../kit/ui/format.ts";
import { dialog, overlayStyles, showDialog } from "../../kit/ui/overlay.ts";
import { Size } from "../../kit/ui/size.ts";
import { switchOf, switchStyles } from "../../kit/ui/switch.ts";
import { FigureQuery } from "../../session/figure-query.ts";
import type { Session } from "../../session/session.ts";
import { View } from "../../session/view.ts";
import { figureStrings as strings } from "../../strings/figures.ts";
import { statusStrings } from "../../strings/status.ts";
import { modeStyles } from "./mode-styles.ts";
import { seriesStyles } from "./series.ts";

/** What a mode draws with. `size` is that of its first `.figure`. */
export interface Context {
  session: Session;
  query: FigureQuery;
  size: Size;
}

/** What a mode shows: its controls, a sentence on what to see, the figure, small print, and the figure as a table. */
export interface Content {
  controls?: unknown;
  lead?: string;
  body?: unknown;
  notes?: readonly (string | false | undefined)[];
  table?: TemplateResult;
}

export interface Mode {
  id: string;
  title: string;
  draw: (context: Context) => Content;
}

/** A tab with several modes, each a figure that the engine works out. The attribute `mode` picks one. */
export abstract class ModeView extends View {
  static override properties: PropertyDeclarations = { mode: { reflect: true } };
  static override styles: CSSResultGroup = [
    View.styles,
    overlayStyles,
    switchStyles,
    modeStyles,
    plotStyles,
    seriesStyles,
  ];

  declare mode: string | undefined;
  protected abstract readonly tab: "compare" | "landscape";
  protected abstract readonly modes: readonly [Mode, ...Mode[]];
  readonly #query = new FigureQuery(this);
  readonly #size = new Size(this, ".figure");

  override willUpdate(changed: PropertyValues): void {
    if (changed.has("mode") && this.mode) this.session.show({ [this.tab]: { mode: this.mode } });
    this.mode = this.session.view[this.tab].mode;
  }

  override render(): TemplateResult | typeof nothing {
    const { session } = this;
    if (!session.state.frame) return nothing;
    if (!session.state.frame.trainable) return html`<p class="empty muted">${strings.weightsOnly}</p>`;
    if (this.tab === "landscape" && session.rule?.counts)
      return html`<p class="empty muted">${strings.noLandscape}</p>`;
    const mode = this.modes.find(({ id }) => id === this.mode) ?? this.modes[0];
    const content = mode.draw({ session, query: this.#query, size: this.#size });
    const { state } = this.#query;
    return html`
      <div class="tools">${this.#switch(mode)}${content.controls}${this.#tableButton(content)}</div>
      <p class="lead">${content.lead}</p>
      <div class="stage" aria-busy=${state === "working" || state === "slow"}>
        <div class="body ${mode.id} ${state && state !== "working" ? "stale" : ""}">${content.body}</div>
        ${this.#status()}
      </div>
      <p class="notes muted small">${content.notes?.filter(Boolean).join(" ")}</p>`;
  }

  #switch(current: Mode): TemplateResult {
    return switchOf({
      label: strings.mode,
      choices: this.modes,
      chosen: current.id,
      choose: (mode) =>
        this.session.show(this.tab === "landscape" ? { landscape: { mode, zoom: 0 } } : { compare: { mode } }),
    });
  }

  #tableButton({ table }: Content): unknown {
    if (!table) return nothing;
    const content = html`<div class="scroll" tabindex="0" role="group" aria-label=${strings.asTable}>${table}</div>`;
    return html`<button class="last" aria-haspopup="dialog" @click=${() => showDialog(this.renderRoot, "numbers")}>${strings.table}</button>
      ${dialog("numbers", strings.asTable, content)}`;
  }

  #status(): unknown {
    const query = this.#query;
    const { phase = "", done = 0, total } = query.progress;
    const title = strings.phases[phase] ?? statusStrings.phase(phase);
    if (query.state === "failed") return html`<div class="status"><p role="alert">${asSentence(query.error)}</p></div>`;
    if (query.state === "waiting") return html`<div class="status"><p>${strings.waiting}</p></div>`;
    if (query.state !== "slow" && query.state !== "cancelled") return nothing;
    // One button for both, so that it keeps the focus.
    const stopped = query.state === "cancelled";
    return html`<div class="status">
      <span>${stopped ? strings.cancelled : title}</span>
      <progress ?hidden=${stopped} aria-label=${title} value=${total ? done / total : nothing}></progress>
      <button @click=${() => (stopped ? query.restart() : query.cancel())}>${stopped ? strings.again : statusStrings.cancel}</button>
    </div>`;
  }
}
