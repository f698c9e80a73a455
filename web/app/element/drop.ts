// Lets a user drop a file anywhere on the element.

import type { LitElement } from "lit";

/** Takes a file dropped anywhere on the host. An inner target keeps a drop by preventing its default. */
export class FileDrop {
  /** A file is being dragged over the host. */
  active = false;
  readonly #host: LitElement;

  constructor(host: LitElement, wanted: () => boolean, take: (files: File[]) => void) {
    this.#host = host;
    host.addEventListener("dragover", (event) => {
      this.#show(wanted() && !event.defaultPrevented && !!event.dataTransfer?.types.includes("Files"));
      if (this.active) event.preventDefault();
    });
    host.addEventListener("dragleave", () => this.#show(false));
    host.addEventListener("drop", (event) => {
      this.#show(false);
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0 || !wanted() || event.defaultPrevented) return;
      event.preventDefault();
      take(files);
    });
  }

  #show(active: boolean): void {
    if (active === this.active) return;
    this.active = active;
    this.#host.requestUpdate();
  }
}
