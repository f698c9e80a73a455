// Stands in for popovers before Safari 17, Chrome 114 and Firefox 125, with a modal dialog. A polyfill has no way to
// draw above everything else, as a dialog does, and would patch the prototypes of the page that embeds the lab.

import { html, type TemplateResult } from "lit";

export const hasPopovers = "popover" in HTMLElement.prototype;

function tell(panel: Element, type: "beforetoggle" | "toggle", newState: "open" | "closed"): void {
  panel.dispatchEvent(Object.assign(new Event(type), { newState }));
}

function openFromButton(event: Event): void {
  const button = event.composedPath().find((node) => node instanceof Element && node.hasAttribute("popovertarget"));
  if (!(button instanceof HTMLElement)) return;
  const id = CSS.escape(button.getAttribute("popovertarget") ?? "");
  const panel = (button.getRootNode() as ShadowRoot).querySelector<HTMLDialogElement>(`dialog.stand-in#${id}`);
  if (!panel || panel.open) return;
  // Safari does not focus a clicked button, and the focus returns to where it was.
  button.focus();
  tell(panel, "beforetoggle", "open");
  panel.showModal();
  // A dialog focuses its first field, which would raise a phone's keyboard. A popover does only if asked.
  if (!panel.querySelector("[autofocus]")) panel.focus();
  tell(panel, "toggle", "open");
}

/** A drag that begins on a slider and ends outside the panel is a click too, so it is the press that counts. */
let pressedOutside = false;

function press({ currentTarget, target, clientX: x, clientY: y }: PointerEvent): void {
  const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
  pressedOutside = target === currentTarget && (x < left || x > right || y < top || y > bottom);
}

function dismiss({ target, currentTarget }: Event): void {
  if (pressedOutside && target === currentTarget) (currentTarget as HTMLDialogElement).close();
}

export function standIn(
  id: string,
  label: string,
  content: unknown,
  place: (event: ToggleEvent) => void,
): TemplateResult {
  document.addEventListener("click", openFromButton, { capture: true });
  return html`<dialog id=${id} popover class="stand-in" tabindex="-1" aria-label=${label} .hidePopover=${HTMLDialogElement.prototype.close}
    @beforetoggle=${place} @pointerdown=${press} @click=${dismiss}
    @close=${(event: Event) => tell(event.currentTarget as Element, "toggle", "closed")}>${content}</dialog>`;
}
