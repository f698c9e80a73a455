// Tells a browser that is too old for the lab so, where it would otherwise draw a figure without colours or layout.

import { browserStrings } from "../../strings/browsers.ts";
import { chrome, firefox, safari } from "./oldest.json";

/** Each of these came last in one of the browsers. */
export function isTooOld(): boolean {
  const styles = CSS.supports("selector(:has(a))") && CSS.supports("color", "color-mix(in srgb, red, blue)");
  return !styles || !("adoptedStyleSheets" in document) || typeof CompressionStream === "undefined";
}

/** Defines <struct-lab> as an element that only says why it cannot work: by default, which browsers it needs. */
export function defineApology(reason: string = browserStrings.tooOld(safari, chrome, firefox)): void {
  class Apology extends HTMLElement {
    constructor() {
      super();
      const message = document.createElement("p");
      message.setAttribute("role", "alert");
      message.style.cssText = "margin:0;padding:1em;font:1rem/1.4 system-ui,sans-serif";
      message.textContent = reason;
      this.attachShadow({ mode: "open" }).append(message);
    }
  }
  if (!customElements.get("struct-lab")) customElements.define("struct-lab", Apology);
}
