// The editor for one weight: a box that sets it, and its history. It fires `close` when the user is done.

import {
  type CSSResultGroup,
  css,
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import type { EngineRun } from "../../engine/engine.ts";
import { exact, precise, share, whole } from "../../kit/ui/format.ts";
import { icon } from "../../kit/ui/icons.ts";
import type { Frame } from "../../session/frame.ts";
import { View } from "../../session/view.ts";
import { editorStrings as strings } from "../../strings/editor.ts";
import "./history.ts";
import type { counts, lab, weights } from "../../engine/protocol.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { undoably } from "../../session/undo.ts";
import { undoStrings } from "../../strings/shelf.ts";
import { weightTitle } from "../common/controls.ts";

/** Enough digits to edit by, without the noise of rounding. */
const typedForm = (value: number): string => String(Number(value.toPrecision(10)));

class WeightEditor extends View {
  static override properties: PropertyDeclarations = { weight: { attribute: false } };
  static override styles: CSSResultGroup = [
    View.styles,
    css`
      :host { display: block; }
      section { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.15em; padding-top: 0.4em; border-top: 2px solid var(--accent); }
      label { min-width: 0; }
      b { min-width: 2em; }
      input[type="number"][type] { flex: none; width: 6.5em; min-height: 1.9em; }
      .values { flex: 1 0 9.5em; line-height: 1.15; white-space: pre-line; }
      [role="alert"] { color: var(--danger); }
    `,
  ];

  declare weight: lab.WeightName;
  #reading: weights.Reading | undefined;
  #asked: { weight: lab.WeightName; frame: Frame | undefined } | undefined;
  /** The run that the weight was picked in. The next may lack it. */
  #run: EngineRun | undefined;
  #waiting = false;
  /** Something has been typed and not yet set, so the box is left alone. */
  #typing = false;
  #invalid = false;

  get #box(): HTMLInputElement | null {
    return this.renderRoot.querySelector("input");
  }

  override willUpdate(changed: PropertyValues): void {
    const { frame, run } = this.session.state;
    if (changed.has("weight")) [this.#run, this.#reading, this.#typing, this.#invalid] = [run, undefined, false, false];
    if (this.#waiting || (this.#asked?.weight === this.weight && this.#asked.frame === frame)) return;
    this.#asked = { weight: this.weight, frame };
    void this.#read(this.weight);
  }

  override updated(changed: PropertyValues): void {
    const box = this.#box;
    if (box && changed.has("weight")) box.value = "";
  }

  /** Not done on opening: a reload opens the editor too, and the arrow keys must then still step the run. */
  override focus(): void {
    void this.updateComplete.then(() =>
      (this.#box?.hidden ? this.renderRoot.querySelector("button") : this.#box)?.focus(),
    );
  }

  async #read(weight: lab.WeightName): Promise<void> {
    this.#waiting = true;
    const run = this.#run;
    await this.session.act(async (options) => {
      if (run !== this.session.state.run) return;
      const reading = await run?.call("readWeight", { weight }, options);
      const [box, first] = [this.#box, !this.#reading];
      if (!reading || !box || weight !== this.weight) return;
      this.#reading = reading;
      if (this.#typing) return;
      box.value = typedForm(reading.before);
      if (first && box.matches(":focus")) box.select();
    });
    this.#waiting = false;
    this.requestUpdate();
  }

  readonly #set = async (event: Event): Promise<void> => {
    const [value, { weight }] = [control(event).valueAsNumber, this];
    if (!this.#typing) return;
    this.#invalid = !Number.isFinite(value);
    this.#typing = this.#invalid;
    if (!this.#invalid) {
      // The edit is to a current weight, so those are the ones to show.
      this.session.show({ averaged: false });
      await undoably(this.session, undoStrings.edit, () => this.session.alter("setWeight", { weight, value }));
      this.#asked = undefined;
    }
    this.requestUpdate();
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    this.#typing = false;
    this.#close();
  };

  readonly #close = (): void => void this.dispatchEvent(new Event("close"));

  #fraction({ count, total, outcomes, probability, weight }: counts.Fraction): TemplateResult {
    const k = exact(this.session.state.frame?.parameters.smoothing ?? 0);
    return html`<p>${strings.fraction(whole(count), k, whole(total), whole(outcomes), share(probability), precise(weight))}</p>`;
  }

  override render(): TemplateResult {
    const { frame, info } = this.session.state;
    const name = weightTitle(this.session, this.weight);
    const [reading, trainable] = [this.#reading, frame?.trainable ?? false];
    const counts = this.session.rule?.counts;
    const typing = (): void => {
      this.#typing = true;
    };
    const values =
      reading && frame?.step && trainable
        ? strings.around(
            whole(frame.step),
            precise(reading.after),
            info?.options.average ? precise(reading.averaged) : undefined,
          )
        : strings.atStart;
    return html`<section aria-label=${strings.region} @keydown=${this.#onKey}>
      <div class="row">
        <label class="row"><b class="clip" title=${name}>${name}</b>
          <input type="number" step="any" aria-label=${strings.value(name)} aria-describedby="values" aria-invalid=${this.#invalid}
            ?readonly=${!trainable} ?hidden=${counts} @input=${typing} @change=${this.#set}>
        </label>
        <span id="values" class="values muted small">${counts ? strings.counted : trainable ? values : strings.weightsOnly}</span>
        <button class="quiet" aria-label=${strings.close} @click=${this.#close}>${icon("close")}</button>
      </div>
      ${reading?.fraction ? this.#fraction(reading.fraction) : nothing}
      ${this.#invalid ? html`<p role="alert">${strings.notANumber}</p>` : nothing}
      ${trainable ? html`<structlab-weight-history .session=${this.session} .weight=${this.weight}></structlab-weight-history>` : nothing}
    </section>`;
  }
}

define("structlab-weight-editor", WeightEditor);
