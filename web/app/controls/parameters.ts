// The button that sums up the rule's parameters, and the panel that changes them. The fields come from the catalogue,
// so a new parameter needs no code here.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { rpc } from "../../engine/protocol.ts";
import { define } from "../../kit/ui/elements.ts";
import { type Field, field, fieldStyles } from "../../kit/ui/field.ts";
import { exact } from "../../kit/ui/format.ts";
import { icon } from "../../kit/ui/icons.ts";
import { overlayStyles, popover } from "../../kit/ui/overlay.ts";
import { Refusal, refusalStyles } from "../../panels/common/refusal.ts";
import { costMatrix } from "../../panels/tasks/table.ts";
import { useDefaults } from "../../session/actions.ts";
import { PartLoader } from "../../session/part.ts";
import { optionValue } from "../../session/rules.ts";
import { View } from "../../session/view.ts";
import { controlStrings, parameterStrings as strings } from "../../strings/controls.ts";

/** The button shows this many of the rule's parameters. */
const summarised = 2;
/** With more labels than this, a cost matrix is too large to edit here. */
const fewLabels = 7;

function generalOptions({ losses, transitions }: rpc.Catalogue, takesOptions: boolean, counts: boolean): Field[] {
  const option = (name: keyof typeof strings.options, kind: Partial<Pick<Field, "kind" | "choices">>): Field => ({
    name,
    kind: "choice",
    ...strings.options[name],
    ...kind,
  });
  const all = [
    ...(takesOptions ? [option("loss", { choices: losses }), option("transitions", { choices: transitions })] : []),
    option("warmStart", { kind: "integer" }),
    option("epochs", { kind: "integer" }),
    option("seed", { kind: "integer" }),
    option("shuffle", { kind: "boolean" }),
    option("average", { kind: "boolean" }),
  ];
  return counts ? all.filter(({ name }) => !["transitions", "warmStart", "average"].includes(name)) : all;
}

class ParametersView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    overlayStyles,
    fieldStyles,
    refusalStyles,
    css`
      [popovertarget] { gap: 0.2em; padding: 0 0.4em 0 0.6em; }
      .summary { max-width: var(--summary, 5.6em); }
      [popover] { width: 33em; }
      /* The panel covers the line that a live slider tilts, so only the slider stays while it is held. */
      [popover]:has(.live:active) { visibility: hidden; }
      .row:has(> .live:active) { visibility: visible; border-radius: 5px; background: var(--surface); box-shadow: 0 0 0 0.5em var(--surface); }
      summary { margin-top: 0.6em; padding: 0.3em 0; font-weight: 600; cursor: pointer; }
      h2 span { margin-left: 0.5em; font-weight: 400; }
      section { display: grid; align-content: start; gap: 0.55em; }
      footer { justify-content: space-between; margin-top: 0.8em; }
      @container lab (width < 560px) { .summary { display: none; } }
      @container lab (width >= 560px) { .symbol { display: none; } }
    `,
  ];

  protected override readonly showsStep: boolean = false;
  readonly #parts = new PartLoader(this, () => this.session);
  readonly #refusal = new Refusal(this);
  #costsOpened = false;
  /** How many changes are being trained. */
  #changing = 0;

  override render(): TemplateResult | typeof nothing {
    const { catalogue, info } = this.session.state;
    const { rule } = this.session;
    if (!catalogue || !info || !rule) return nothing;
    const own: Field[] = rule.parameters.map((parameter) => ({
      ...parameter,
      name: parameter.id,
      title: parameter.symbol,
      help: strings.help(parameter.help, parameter.range),
      slide: parameter.id === rule.adjusted?.tilt ? this.#tilt : undefined,
    }));
    const summary = own
      .slice(0, summarised)
      .map(({ name, title }) => `${title} ${exact(Number(optionValue(info.options, name)))}`)
      .join(" · ");
    const fields = (options: Field[]): unknown[] =>
      options.map((option) => [
        field(option, optionValue(info.options, option.name), (value) => this.#change(option, value)),
        this.#refusal.under(option.name),
      ]);
    const panel = html`
        <section><h2>${rule.title} <span class="muted small">${rule.citation}</span></h2>${own.length > 0 ? fields(own) : html`<p class="muted">${strings.none}</p>`}</section>
        <details><summary>${strings.general}</summary>
        <section>${fields(generalOptions(catalogue, info.kind.takesOptions, rule.counts))}${rule.counts ? html`<p class="muted small">${strings.counts}</p>` : nothing}</section>
      </details>
      ${info.kind.takesOptions && info.labels.length <= fewLabels ? this.#costs() : nothing}
      <footer class="row">
        <span class="muted small">${strings.restarts}</span>
        <button @click=${() => useDefaults(this.session)}>${strings.defaults}</button>
      </footer>`;
    return html`
      <button popovertarget="panel" aria-label="${controlStrings.parameters} ${summary}" title=${controlStrings.parameters}>
        <span class="summary clip">${summary || controlStrings.parameters}</span><span class="symbol">${icon("sliders")}</span>${icon("down")}
      </button>
      ${popover("panel", controlStrings.parameters, panel)}`;
  }

  async #change({ name, slide }: Field, value: number | boolean | string): Promise<boolean> {
    this.#changing++;
    const taken = await this.#refusal.change(name, { [name]: value });
    this.#changing--;
    if (this.session.state.tilt === value) slide?.(undefined);
    return taken;
  }

  /** Tilts the line in the plot of answers, which stays so until the run has been trained with the new value. */
  readonly #tilt = (tilt: number | undefined): void => {
    if (tilt !== undefined) this.session.player.pause();
    if (tilt !== undefined || this.#changing === 0) this.session.set({ tilt });
  };

  #costs(): TemplateResult {
    const open = (): void => {
      this.#costsOpened = true;
      this.requestUpdate();
    };
    return html`<details @toggle=${open}><summary>${strings.costs}</summary>
      ${this.#costsOpened ? this.#parts.draw(costMatrix) : nothing}</details>`;
  }
}

define("structlab-parameters", ParametersView);
