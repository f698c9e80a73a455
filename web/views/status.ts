import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { Progress } from "../engine/engine.ts";
import { curveStrings } from "../strings/controls.ts";
import { statusStrings as strings } from "../strings/status.ts";
import { whole } from "../ui/format.ts";
import { icon } from "../ui/icons.ts";
import { define, View } from "../ui/view.ts";
import { sentence } from "./sentence.ts";

/** Progress, errors and notices, and the announcement of each step. Retry fires `retry`. */
export class StatusView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    css`
      :host { display: grid; justify-items: center; gap: 0.4em; pointer-events: none; }
      .note {
        display: flex;
        align-items: center;
        gap: 0.8em;
        max-width: 52em;
        padding: 0.5em 0.6em 0.5em 1em;
        border: 1px solid var(--edge);
        border-radius: var(--radius);
        background: var(--surface);
        box-shadow: 0 4px 20px rgb(0 0 0 / 0.2);
        overflow-wrap: anywhere;
        pointer-events: auto;
      }
      .note p { max-height: 12em; overflow: hidden; white-space: pre-line; }
      .error { border-color: var(--danger); border-left-width: 5px; }
      .working { flex-wrap: wrap; font-variant-numeric: tabular-nums; }
      progress { width: 12em; accent-color: var(--accent); }
    `,
  ];

  override render(): TemplateResult {
    const { frame, info, error, notice, progress, playing, catalogue, download } = this.session.state;
    // Play would flood a screen reader, so the step is read out when it stops.
    const spoken = frame && info && !playing ? strings.announce(whole(frame.step), sentence(frame, info.options)) : "";
    return html`
      ${error ? this.#error(error) : nothing}
      ${!catalogue && !error ? loading(download) : nothing}
      ${catalogue && progress ? this.#working(progress) : nothing}
      <div role="status">${notice && !error ? html`<div class="note"><p>${notice}</p>${this.#dismiss()}</div>` : nothing}</div>
      <p class="unseen" aria-live="polite" aria-atomic="true">${spoken}</p>`;
  }

  #error(message: string): TemplateResult {
    const retry = (): boolean => this.dispatchEvent(new Event("retry"));
    return html`<div class="note error">
      <p role="alert">${message}</p>
      ${this.session.state.frame ? this.#dismiss() : html`<button class="primary" @click=${retry}>${strings.retry}</button>`}
    </div>`;
  }

  #dismiss(): TemplateResult {
    const dismiss = (): void => this.session.set({ error: undefined, notice: undefined });
    return html`<button class="quiet" aria-label=${strings.dismiss} @click=${dismiss}>${icon("close")}</button>`;
  }

  #working({ phase = "", done = 0, total, epoch }: Partial<Progress>): TemplateResult {
    const title = strings.phase(phase);
    return html`<div class="note working">
      <span>${title}${epoch ? ` · ${curveStrings.epoch(epoch)}` : ""}</span>
      <progress aria-label=${title} value=${total ? done / total : nothing}></progress>
      <button @click=${() => this.session.cancel()} ?hidden=${!this.session.state.frame}>${strings.cancel}</button>
    </div>`;
  }
}

function loading(fraction: number): TemplateResult {
  return html`<div class="note working">
    <span>${strings.loading}</span><progress aria-label=${strings.loading} value=${fraction}></progress>
  </div>`;
}

define("structlab-status", StatusView);
