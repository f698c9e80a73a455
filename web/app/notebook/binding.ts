// Keeps one <struct-lab> and a widget's traits in step: what Python sets is shown, and what the reader does is reported.

import type { LitElement } from "lit";
import type { Session } from "../../session/session.ts";
import type { SessionState } from "../../session/state.ts";
import type { StructLabElement } from "../element/public.ts";
import { dataOf, inPythonTerms, type Model, syncedOptions, traitOf } from "./traits.ts";

export type NotebookLab = StructLabElement & LitElement & { readonly session: Session };

const lookNames = ["views", "controls", "tab", "theme", "beat", "mode", "sentence", "averaged"];
const runTraits = ["tokens", "labels", ...syncedOptions.map(traitOf)];
const readerEvents = ["pointerdown", "keydown", "click", "input"];

export class Binding {
  readonly #model: Model;
  readonly #element: NotebookLab;
  readonly #endings: (() => void)[] = [];
  /**
   * The reader has used this figure since the traits were last set from elsewhere. Until then it only follows them: a
   * late report of an earlier step would pull back a linked slider, or a second output of the same widget.
   */
  #leading = false;
  #reporting = false;

  constructor(model: Model, element: NotebookLab) {
    this.#model = model;
    this.#element = element;
    for (const name of lookNames) this.#follow([name], () => this.#copy(name));
    this.#follow(["step"], () => this.#showStep());
    this.#follow(runTraits, () => this.#showRun());
    const lead = (): void => {
      this.#leading = true;
    };
    for (const type of readerEvents) element.addEventListener(type, lead, { capture: true });
    this.#endings.push(element.session.subscribe((changes) => this.#report(changes)));
  }

  end(): void {
    for (const end of this.#endings) end();
  }

  /** Calls `show` now, and whenever anything but this figure sets one of the traits. */
  #follow(traits: string[], show: () => void): void {
    const listener = (): void => {
      if (!this.#reporting) show();
    };
    for (const trait of traits) {
      this.#model.on(`change:${trait}`, listener);
      this.#endings.push(() => this.#model.off(`change:${trait}`, listener));
    }
    show();
  }

  #copy(name: string): void {
    Object.assign(this.#element, { [name]: this.#model.get(traitOf(name)) ?? undefined });
    // The reader's choices do not change the property, so it must count as changed even if it had this value.
    this.#element.requestUpdate(name, Symbol());
  }

  #showStep(): void {
    this.#leading = false;
    this.#copy("step");
  }

  #showRun(): void {
    const data = dataOf(this.#model);
    Object.assign(this.#element, { data, format: data && "jsonl" });
    for (const name of syncedOptions) this.#copy(name);
    this.#showStep();
  }

  #report({ source, frame, error }: Partial<SessionState>): void {
    if (error && error !== inPythonTerms(error)) this.#element.session.set({ error: inPythonTerms(error) });
    if (!frame) return;
    const values: Record<string, unknown> = { trace: frame.trace };
    // Without a step the engine chooses one, which Python should know.
    if (this.#leading || this.#model.get("step") === null) values.step = frame.step;
    if (this.#leading && source) for (const name of syncedOptions) values[traitOf(name)] = source.options[name];
    this.#reporting = true;
    for (const [trait, value] of Object.entries(values)) {
      if (this.#model.get(trait) !== undefined) this.#model.set(trait, value ?? null);
    }
    this.#reporting = false;
    this.#model.save_changes();
  }
}
