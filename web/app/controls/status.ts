// Shows progress, errors and notices, and reads each step out to a screen reader. Its Retry button fires `retry`.

import { type CSSResultGroup, css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import type { Progress } from "../../engine/public.ts";
import { define } from "../../kit/ui/elements.ts";
import { whole } from "../../kit/ui/format.ts";
import { icon } from "../../kit/ui/icons.ts";
import { undoButton } from "../../panels/common/undo-button.ts";
import { spoken, told } from "../../panels/step/story.ts";
import { beatOf } from "../../session/beats.ts";
import { hasUnusedTables } from "../../session/tables.ts";
import { View } from "../../session/view.ts";
import { curveStrings } from "../../strings/controls.ts";
import { statusStrings as strings } from "../../strings/status.ts";
import { largeModelQuestion } from "./large-model.ts";

class StatusView extends View {
  static override properties: PropertyDeclarations = { offersUndo: { attribute: false } };
  static override styles: CSSResultGroup = [
    View.styles,
    css`
      :host { display: block; }
      /* Messages take room of their own, so that they hide nothing that they speak of. */
      .note {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 0.8em;
        padding: 0.25em 0.8em 0.25em 1em;
        border-top: 1px solid var(--line);
        border-left: 5px solid var(--tone, var(--accent));
        background: color-mix(in srgb, var(--tone, var(--accent)) 9%, var(--surface));
        overflow-wrap: anywhere;
      }
      [role="status"] { outline: none; }
      .note p { white-space: pre-line; }
      .offer, .undo { min-height: max(24px, 1.7em); margin-left: auto; }
      .offer + .offer { margin-left: 0; }
      @container lab (width < 900px) {
        .note:has(.offer) { flex-wrap: wrap; gap: 0.3em 0.5em; }
        .note:has(.offer) p { flex: 1 1 16em; }
      }
      .error { --tone: var(--danger); }
      .question { flex-wrap: wrap; justify-content: flex-end; padding-block: 0.6em; }
      .question p { flex: 1 1 20em; }
      .working {
        position: absolute;
        bottom: calc(100% + 1em);
        left: 50%;
        display: flex;
        align-items: center;
        gap: 0.8em;
        max-width: 96%;
        padding: 0.5em 1em;
        border: 1px solid var(--edge);
        border-radius: var(--radius);
        background: var(--surface);
        box-shadow: 0 4px 20px rgb(0 0 0 / 0.2);
        font-variant-numeric: tabular-nums;
        translate: -50%;
        white-space: nowrap;
      }
      progress { width: 12em; min-width: 0; accent-color: var(--accent); }
    `,
  ];

  /** Undo is not in sight among the buttons, so a notice of a change comes with its own. */
  declare offersUndo: boolean;

  override render(): TemplateResult {
    const { frame, error, notice, progress, playing, catalogue, download, largeModel } = this.session.state;
    // Play would flood a screen reader, so the step is read out when it stops.
    const { state } = this.session;
    const said =
      frame && !playing && !state.passing && !state.info?.tables
        ? strings.announce(whole(frame.step), spoken(told(state, beatOf(state))))
        : "";
    return html`
      ${error ? this.#error(error) : nothing}
      ${this.#unusedTables()}
      ${!catalogue && !error ? loading(download) : nothing}
      ${largeModel ? largeModelQuestion(this.session, largeModel) : nothing}
      ${catalogue && progress && !largeModel ? this.#working(progress) : nothing}
      <div role="status" tabindex="-1">${notice && !error ? html`<div class="note"><p>${notice}</p>${this.#offer()}${this.#dismiss()}</div>` : nothing}</div>
      <p class="unseen" aria-live="polite" aria-atomic="true">${said}</p>`;
  }

  /** The editor and Decode name the bad cell themselves. */
  #unusedTables(): unknown {
    const { state, shownTab } = this.session;
    if (!hasUnusedTables(state) || shownTab === "tables" || shownTab === "decode") return nothing;
    return html`<div class="note error"><p>${strings.unusedTables}</p></div>`;
  }

  #error(message: string): TemplateResult {
    const retry = (): boolean => this.dispatchEvent(new Event("retry"));
    const { frame, remedy } = this.session.state;
    const buttons = remedy?.error === message ? remedy.buttons : frame ? [] : [{ title: strings.retry, take: retry }];
    // The button is about to go, and the focus should not fall back to the top of the page.
    const taking = (take: () => void) => (): void => {
      this.renderRoot.querySelector<HTMLElement>("[role=status]")?.focus({ preventScroll: true });
      take();
    };
    return html`<div class="note error">
      <p role="alert">${message}</p>
      ${buttons.map(({ title, take }, i) => html`<button class="offer ${i ? "" : "primary"}" @click=${taking(take)}>${title}</button>`)}
      ${frame ? this.#dismiss() : nothing}
    </div>`;
  }

  #offer(): unknown {
    const { offer, notice, undoable } = this.session.state;
    if (this.offersUndo && undoable === notice) return undoButton(this.session, "undo");
    return offer && offer.notice === notice
      ? html`<button class="offer" @click=${offer.take}>${offer.title}</button>`
      : nothing;
  }

  #dismiss(): TemplateResult {
    const dismiss = (): void => this.session.set({ error: undefined, notice: undefined });
    return html`<button class="quiet" aria-label=${strings.dismiss} @click=${dismiss}>${icon("close")}</button>`;
  }

  #working({ phase = "", done = 0, total, epoch }: Partial<Progress>): TemplateResult {
    const title = strings.phase(phase);
    return html`<div class="working">
      <span>${title}${epoch ? ` · ${curveStrings.epoch(epoch)}` : ""}</span>
      <progress aria-label=${title} value=${total ? done / total : nothing}></progress>
      <button @click=${() => this.session.cancel()} ?hidden=${!this.session.state.frame}>${strings.cancel}</button>
    </div>`;
  }
}

function loading(fraction: number): TemplateResult {
  return html`<div class="working">
    <span>${strings.loading}</span><progress aria-label=${strings.loading} value=${fraction}></progress>
  </div>`;
}

define("structlab-status", StatusView);
