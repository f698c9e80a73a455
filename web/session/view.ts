import { type CSSResultGroup, LitElement, type PropertyDeclarations } from "lit";
import { base } from "../kit/styles/base.ts";
import type { Session } from "./session.ts";

/** An element that is drawn again whenever its session changes. */
export class View extends LitElement {
  static override properties: PropertyDeclarations = { session: { attribute: false } };
  static override styles: CSSResultGroup = base;

  declare session: Session;
  /** False in a control that looks the same at every step, which spares each step the time to draw it. */
  protected readonly showsStep: boolean = true;
  #unsubscribe: (() => void) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#unsubscribe = this.session.subscribe((changes) => {
      const onlyFrame = "frame" in changes && Object.keys(changes).length === 1;
      if (this.showsStep || !onlyFrame) this.requestUpdate();
    });
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
  }
}
