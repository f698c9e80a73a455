// The base class of every panel and control: an element that is drawn again whenever its session changes.

import { type CSSResultGroup, LitElement, type PropertyDeclarations } from "lit";
import { base } from "../kit/styles/base.ts";
import type { Session } from "./session.ts";
import type { SessionState } from "./state.ts";

/** The parts of the state that change as a step is shown. */
const ofTheStep = new Set<string>([
  "frame",
  "passing",
  "pace",
  "motion",
  "pointed",
  "tilt",
] satisfies (keyof SessionState)[]);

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
      if (this.showsStep || Object.keys(changes).some((name) => !ofTheStep.has(name))) this.requestUpdate();
    });
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
  }
}
