// Works out whether the page around an element is dark, so that an embedded figure can match it. Sites switch themes in
// many ways, so it looks at the colours that result.

import type { LitElement, ReactiveController } from "lit";
import { channelsOf } from "../../kit/ui/colour.ts";

/** Events after which a page may look different, though no attribute has changed. */
const restyling = ["transitionend", "load", "change"];

/** Undefined for a colour that is mostly transparent. */
function isDark(colour: string): boolean | undefined {
  const [red, green, blue, alpha] = channelsOf(colour);
  return alpha < 0.5 ? undefined : 0.3 * red + 0.59 * green + 0.11 * blue < 128;
}

function ancestors(element: Element): Element[] {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return parent ? [parent, ...ancestors(parent)] : [];
}

/** The nearest background decides; then light text, a declared colour scheme, and last the system. */
function hostIsDark(element: Element, system: boolean): boolean {
  for (const ancestor of ancestors(element)) {
    const dark = isDark(getComputedStyle(ancestor).backgroundColor);
    if (dark !== undefined) return dark;
  }
  const { color, colorScheme } = getComputedStyle(element);
  if (isDark(color) === false) return true;
  const meta = document.querySelector<HTMLMetaElement>('meta[name="color-scheme"]');
  const scheme = colorScheme === "normal" ? (meta?.content ?? "") : colorScheme;
  return scheme.includes("dark") === scheme.includes("light") ? system : scheme.includes("dark");
}

/** Follows whether the page around the host is dark. */
export class HostTheme implements ReactiveController {
  dark = false;
  readonly #host: LitElement;
  readonly #system = matchMedia("(prefers-color-scheme: dark)");
  readonly #observer = new MutationObserver(() => this.#checkSoon());
  #request = 0;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    for (const element of [this.#host, ...ancestors(this.#host)]) this.#observer.observe(element, { attributes: true });
    this.#observer.observe(document.head, { attributes: true, childList: true, characterData: true, subtree: true });
    this.#system.addEventListener("change", this.#checkSoon);
    for (const type of restyling) document.addEventListener(type, this.#checkSoon, true);
    this.#check();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    this.#system.removeEventListener("change", this.#checkSoon);
    for (const type of restyling) document.removeEventListener(type, this.#checkSoon, true);
    cancelAnimationFrame(this.#request);
  }

  readonly #checkSoon = (): void => {
    cancelAnimationFrame(this.#request);
    this.#request = requestAnimationFrame(() => this.#check());
  };

  #check(): void {
    const dark = hostIsDark(this.#host, this.#system.matches);
    if (dark === this.dark) return;
    this.dark = dark;
    this.#host.requestUpdate();
  }
}
