// Helpers for custom elements and their event listeners.

/** Registers an element, unless another copy of the script already has. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}

/** The control that an input or change listener is on. */
export function control(event: Event): HTMLInputElement {
  return event.currentTarget as HTMLInputElement;
}
