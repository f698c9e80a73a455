// Popovers and modal dialogs, built on the browser's own.

import { type CSSResult, css, html, type TemplateResult } from "lit";
import { controlStrings } from "../../strings/controls.ts";
import { hasPopovers, standIn } from "../browsers/popover.ts";
import { icon } from "./icons.ts";

export const overlayStyles: CSSResult = css`
  [popover], dialog {
    max-width: calc(100vw - 16px);
    padding: 1em;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    box-shadow: 0 8px 32px rgb(0 0 0 / 0.22);
  }
  [popover] { inset: auto; margin: 0; }
  dialog::backdrop { background: rgb(0 0 0 / 0.4); }
  dialog.stand-in { outline: none; }
  dialog.stand-in::backdrop { background: none; }
  dialog > header { display: flex; justify-content: space-between; margin-bottom: 0.7em; }
  dialog h2 { font-size: 1.2em; }
`;

const margin = 8;

/** Puts an opening popover under its button, or over it where there is more room. */
function place(event: ToggleEvent): void {
  const panel = event.currentTarget as HTMLElement;
  const root = panel.getRootNode() as ShadowRoot;
  const anchor = root.querySelector(`[popovertarget="${panel.id}"]`)?.getBoundingClientRect();
  if (!anchor || event.newState !== "open") return;
  const below = innerHeight - anchor.bottom;
  const side = below >= anchor.top ? `top:${anchor.bottom + 4}px` : `bottom:${innerHeight - anchor.top + 4}px`;
  // A percentage in translate is of the panel's own width, which is not known until it shows.
  const left = `max(${margin}px, min(${anchor.left}px, ${innerWidth - margin}px - 100%))`;
  const height = Math.max(below, anchor.top) - 2 * margin;
  panel.style.cssText = `${side};left:0;translate:${left};max-height:${height}px`;
}

/** A light-dismiss panel, opened by a button with `popovertarget=id` in the same shadow root. */
export function popover(id: string, label: string, content: unknown): TemplateResult {
  if (!hasPopovers) return standIn(id, label, content, place);
  return html`<div id=${id} popover role="group" aria-label=${label} @beforetoggle=${place}>${content}</div>`;
}

/** A modal dialog with a title and a Close button; `showDialog` opens it. */
export function dialog(id: string, title: string, content: unknown): TemplateResult {
  const close = (event: Event): void => (event.currentTarget as Element).closest("dialog")?.close();
  return html`<dialog id=${id} aria-labelledby="${id}-title">
    <header>
      <h2 id="${id}-title">${title}</h2>
      <button class="quiet" aria-label=${controlStrings.close} @click=${close}>${icon("close")}</button>
    </header>
    ${content}
  </dialog>`;
}

export function showDialog(root: ParentNode, id: string): void {
  root.querySelector<HTMLDialogElement>(`dialog#${id}`)?.showModal();
}
