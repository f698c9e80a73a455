// The table in which the user sets the cost of each kind of mistake. Given `outcomes`, it is a short list of the
// mistakes instead, with how often the model makes each.

import { type CSSResultGroup, css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import type { tasks } from "../../engine/protocol.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { precise, whole } from "../../kit/ui/format.ts";
import { changeOptions } from "../../session/actions.ts";
import { View } from "../../session/view.ts";
import { costStrings as strings } from "../../strings/tasks.ts";
import { Refusal, refusalStyles } from "../common/refusal.ts";

/** A label may be called `constructor`, so only a table's own entries count. */
function own<T>(table: Record<string, T> | undefined, key: string): T | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

class CostsView extends View {
  static override properties: PropertyDeclarations = { outcomes: { attribute: false } };
  static override styles: CSSResultGroup = [
    View.styles,
    refusalStyles,
    css`
      :host { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 0.1em 1.5em; }
      .scroll { max-width: 100%; }
      th { max-width: 8em; padding: 0 0.3em; color: var(--muted); font-size: max(0.9em, var(--least)); font-weight: 500; }
      th[scope="row"] { color: var(--ink); font-weight: 600; text-align: right; }
      td { padding: 2px 0.2em; text-align: center; white-space: nowrap; }
      input[type="number"][type] { width: 3.2em; min-height: max(24px, 1.7em); padding: 0; font-weight: 600; text-align: center; appearance: textfield; }
      input::-webkit-inner-spin-button { display: none; }
      th bdi { display: inline-block; max-width: 7em; vertical-align: bottom; }
      .mistake { white-space: nowrap; }
      .times { display: inline-block; min-width: 3.4em; }
      .notes { flex: 1 1 100%; flex-wrap: wrap; justify-content: center; gap: 0 0.8em; }
    `,
  ];

  declare outcomes: tasks.Outcomes | undefined;
  readonly #refusal = new Refusal(this);

  override render(): TemplateResult | typeof nothing {
    const { info, source } = this.session.state;
    if (!info) return nothing;
    const { labels, options } = info;
    const { outcomes } = this;
    const blindRule = !this.session.rule?.usesLoss;
    const ignored = options.loss?.endsWith("hamming") ? blindRule && strings.ignored.rule : strings.ignored.loss;
    const reset = (): void => void changeOptions(this.session, { costs: undefined });
    return html`${outcomes ? this.#list(labels, outcomes) : this.#table(labels)}${this.#refusal.under("costs")}
      <div class="notes row">
        ${outcomes ? html`<b class="mean">${strings.mean(precise(outcomes.taskLoss))}</b>` : nothing}
        ${ignored ? html`<p class="muted small">${ignored}</p>` : nothing}
        ${source?.options.costs ? html`<button class="quiet" @click=${reset}>${strings.reset}</button>` : nothing}
      </div>`;
  }

  #table(labels: readonly string[]): TemplateResult {
    const cell = (gold: string, predicted: string): TemplateResult =>
      gold === predicted ? html`<td class="muted">0</td>` : html`<td>${this.#box(gold, predicted)}</td>`;
    return html`<div class="scroll"><table aria-label=${strings.title}>
      <tr><th scope="col">${strings.corner}</th>${labels.map((label) => html`<th scope="col">${strings.called} <bdi class="clip">${label}</bdi></th>`)}</tr>
      ${labels.map(
        (gold) =>
          html`<tr><th scope="row" class="clip"><bdi>${gold}</bdi></th>${labels.map((predicted) => cell(gold, predicted))}</tr>`,
      )}
    </table></div>`;
  }

  #list(labels: readonly string[], { counts }: tasks.Outcomes): unknown {
    const mistake = (gold: string, predicted: string, count = 0): TemplateResult =>
      html`<p class="mistake">${strings.mistake(gold, predicted)} ${this.#box(gold, predicted)}
        <span class="times" title=${strings.counts}>${strings.times(whole(count))}</span></p>`;
    return labels.map((gold, row) =>
      labels.map((predicted, column) => (row === column ? nothing : mistake(gold, predicted, counts[row]?.[column]))),
    );
  }

  #box(gold: string, predicted: string): TemplateResult {
    const { info, frame } = this.session.state;
    const cost = String(own(own(info?.options.costs, gold), predicted) ?? 1);
    const change = async (event: Event): Promise<void> => {
      const box = control(event);
      // The last change may still be training, and this one must build on it.
      await this.session.act(async () => undefined);
      const before = this.session.state.info?.options.costs;
      const costs = { ...before, [gold]: { ...own(before, gold), [predicted]: box.valueAsNumber } };
      // Only the table is in a panel that could cover the usual place for an error.
      const send = (): Promise<boolean> =>
        this.outcomes ? changeOptions(this.session, { costs }) : this.#refusal.change("costs", { costs });
      if (!Number.isFinite(box.valueAsNumber) || !(await send())) box.value = cost;
    };
    return html`<input type="number" min="0" step="any" aria-label=${strings.input(gold, predicted)}
      ?disabled=${!frame?.trainable} .value=${cost} @change=${change}>`;
  }
}

define("structlab-costs", CostsView);
