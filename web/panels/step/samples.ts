// Every sample that a rule drew at this step, with its task loss and the noise that it put on one weight. The two
// sums under the table give the step's loss and that weight's change.
import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { step } from "../../engine/protocol.ts";
import { define } from "../../kit/ui/elements.ts";
import { bare, whole } from "../../kit/ui/format.ts";
import { placedRows, RowWindow } from "../../kit/ui/long-table.ts";
import { Size } from "../../kit/ui/size.ts";
import { together } from "../../kit/ui/sums.ts";
import { inNumbers } from "../../kit/ui/terms.ts";
import { Feed } from "../../session/feed.ts";
import type { Target } from "../../session/state.ts";
import { View } from "../../session/view.ts";
import { sampleStrings as strings } from "../../strings/story.ts";
import { weightTitle } from "../common/controls.ts";

/** Up to this many rows are always all there, so that the table can be added up without scrolling it into being. */
const fewRows = 100;
const decimals = 3;

const fixed = (value: number): string => (Number(value.toFixed(decimals)) + 0).toFixed(decimals).replace("-", "−");

class SamplesView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    css`
      :host { display: flex; flex-direction: column; gap: 0.2em; min-height: 0; }
      h2 { font-size: 1.14em; font-weight: 650; }
      .scroll { flex: 1; contain: strict; }
      table { width: 100%; }
      th, td { height: calc(24em / 14); padding: 0 0 0 0.7em; border-bottom: 1px solid var(--line); font-weight: 400; line-height: 1.2; text-align: right; white-space: nowrap; }
      tr > :first-child { width: 100%; max-width: 0; padding: 0; text-align: left; }
      thead, tfoot { position: sticky; z-index: 1; background: var(--surface); }
      thead { top: 0; color: var(--muted); }
      tfoot { bottom: 0; }
      tfoot :is(th, td) { border-top: 1px solid var(--edge); font-weight: 650; }
      tr.lit { background: var(--lit); }
    `,
  ];

  readonly #size = new Size(this, ".scroll");
  readonly #window = new RowWindow(this);
  /** The weight that was last pointed at. Until there is one, the engine takes the one that moves most. */
  #chosen: { weight: Target["weight"]; run: unknown } | undefined;
  readonly #feed = new Feed(this, "samples", () => {
    const { from, count } = this.#window.rows(this.#size);
    return { weight: this.#chosen?.weight, from, count: Math.max(count, fewRows) };
  });

  override willUpdate(): void {
    const { pointed, run } = this.session.state;
    if (pointed?.target.weight) this.#chosen = { weight: pointed.target.weight, run };
    else if (run !== this.#chosen?.run) this.#chosen = undefined;
  }

  override render(): TemplateResult | typeof nothing {
    const samples = this.#feed.answer?.value;
    if (!samples?.total) return nothing;
    const { rows, from, total, weight, baseline } = samples;
    const costs = together([...rows.map(({ cost }) => cost), samples.costSum]).texts;
    return html`<h2>${strings.title(whole(total))}</h2>
      <p>${strings.noiseOn} <b>${weightTitle(this.session, weight)}</b>. <span class="muted">${strings.choose}</span></p>
      <div class="scroll" tabindex="0" role="group" aria-label=${strings.region} @scroll=${this.#window.onScroll}><table>
        <thead><tr>
          <th scope="col">${this.session.state.info?.kind.nouns.faults ?? strings.sample}</th><th scope="col">${strings.cost}</th>
          ${baseline ? html`<th scope="col">${strings.blame}</th>` : nothing}
          <th scope="col">${strings.noise}</th><th scope="col">${strings.product}</th>
        </tr></thead>
        <tbody>${placedRows(
          rows.map((row, i) => this.#row(row, costs[i] ?? bare(row.cost), baseline)),
          from,
          total,
        )}</tbody>
        <tfoot><tr>
          <th scope="row">${strings.total}</th><td>${costs.at(-1)}</td><td colspan=${baseline ? 3 : 2}>≈ ${fixed(samples.productSum)}</td>
        </tr></tfoot>
      </table></div>
      ${baseline ? html`<p class="muted">${strings.baseline(whole(total - 1))}</p>` : nothing}
      <p>${strings.mean} = ${inNumbers(samples.loss).join(" ")}</p>
      <p>${strings.delta} = ${inNumbers(samples.delta, decimals).join(" ")}</p>`;
  }

  #row({ dot, spelled, noise, blame, product }: step.Sample, costText: string, baseline: boolean): TemplateResult {
    const point = this.session.pointer.listener({ dot });
    const lit = this.session.state.pointed?.relatives.answer?.dot === dot;
    return html`<tr class=${lit ? "lit" : ""} @pointerenter=${point} @pointerleave=${point} @click=${point}>
      <th scope="row" class="clip" title=${spelled}><bdi>${spelled || strings.noneWrong}</bdi></th><td>${costText}</td>
      ${baseline ? html`<td>${fixed(blame)}</td>` : nothing}<td>${fixed(noise)}</td><td>${fixed(product)}</td>
    </tr>`;
  }
}

define("structlab-samples", SamplesView);
