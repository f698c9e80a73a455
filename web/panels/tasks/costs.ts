// The table in which the user sets the cost of each kind of mistake. Given `outcomes`, it also shows how often the
// model makes each.

import { type CSSResultGroup, css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import type { tasks } from "../../engine/protocol.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { precise, whole } from "../../kit/ui/format.ts";
import { changeOptions } from "../../session/actions.ts";
import { View } from "../../session/view.ts";
import { costStrings as strings } from "../../strings/tasks.ts";

/** A label may be called `constructor`, so only a table's own entries count. */
function own<T>(table: Record<string, T> | undefined, key: string): T | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

class CostsView extends View {
  static override properties: PropertyDeclarations = { outcomes: { attribute: false } };
  static override styles: CSSResultGroup = [
    View.styles,
    css`
      :host { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 0.3em 1.5em; }
      .scroll { max-width: 100%; }
      th { max-width: 8em; padding: 0 0.3em; color: var(--muted); font-size: max(0.9em, var(--least)); font-weight: 500; }
      th[scope="row"] { color: var(--ink); font-weight: 600; text-align: right; }
      td { padding: 2px 0.2em; text-align: center; white-space: nowrap; }
      input[type="number"][type] { width: 3.2em; min-height: 1.9em; padding: 0; font-weight: 600; text-align: center; appearance: textfield; }
      input::-webkit-inner-spin-button { display: none; }
      th bdi { display: inline-block; max-width: 7em; vertical-align: bottom; }
      .times { display: inline-block; min-width: 3.6em; margin-left: 0.3em; text-align: left; }
      .notes { display: grid; flex: 1 1 15em; justify-items: start; max-width: 24em; }
    `,
  ];

  declare outcomes: tasks.Outcomes | undefined;

  override render(): TemplateResult | typeof nothing {
    const { info, source } = this.session.state;
    if (!info) return nothing;
    const { labels, options } = info;
    const { outcomes } = this;
    const blindRule = !this.session.rule?.usesLoss;
    const ignored = options.loss?.endsWith("hamming") ? blindRule && strings.ignored.rule : strings.ignored.loss;
    const reset = (): void => void changeOptions(this.session, { costs: undefined });
    return html`<div class="scroll"><table aria-label=${strings.title}>
        <tr><th scope="col">${strings.corner}</th>${labels.map((label) => html`<th scope="col">${strings.called} <bdi class="clip">${label}</bdi></th>`)}</tr>
        ${labels.map(
          (gold, row) => html`<tr><th scope="row" class="clip"><bdi>${gold}</bdi></th>
            ${labels.map((predicted, column) => this.#cell(gold, predicted, outcomes?.counts[row]?.[column]))}</tr>`,
        )}
      </table></div>
      <div class="notes">
        ${outcomes ? html`<b class="mean">${strings.mean(precise(outcomes.taskLoss))}</b>` : nothing}
        <p class="muted small">${outcomes ? strings.counts : nothing} ${ignored || nothing}</p>
        ${source?.options.costs ? html`<button class="quiet" @click=${reset}>${strings.reset}</button>` : nothing}
      </div>`;
  }

  #cell(gold: string, predicted: string, count: number | undefined): TemplateResult {
    if (gold === predicted)
      return html`<td class="muted">${count === undefined ? 0 : strings.right(whole(count))}</td>`;
    const { info, frame } = this.session.state;
    const cost = String(own(own(info?.options.costs, gold), predicted) ?? 1);
    const change = async (event: Event): Promise<void> => {
      const box = control(event);
      // The last change may still be training, and this one must build on it.
      await this.session.act(async () => undefined);
      const before = this.session.state.info?.options.costs;
      const costs = { ...before, [gold]: { ...own(before, gold), [predicted]: box.valueAsNumber } };
      if (!Number.isFinite(box.valueAsNumber) || !(await changeOptions(this.session, { costs }))) box.value = cost;
    };
    return html`<td><input type="number" min="0" step="any" aria-label=${strings.input(gold, predicted)}
      ?disabled=${!frame?.trainable} .value=${cost} @change=${change}>${
        count === undefined ? nothing : html`<span class="times">${strings.times(whole(count))}</span>`
      }</td>`;
  }
}

define("structlab-costs", CostsView);
