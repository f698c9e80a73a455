// Plots one weight through the run, and lists the steps that moved it.

import {
  type CSSResultGroup,
  css,
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { live } from "lit/directives/live.js";
import { messageOf } from "../../engine/errors.ts";
import type { lab, weights } from "../../engine/protocol.ts";
import { lineChart, lineChartStyles, type Series } from "../../kit/figures/line-chart.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { bare, precise, signed, whole } from "../../kit/ui/format.ts";
import { icon } from "../../kit/ui/icons.ts";
import { Size } from "../../kit/ui/size.ts";
import { goToStep } from "../../session/actions.ts";
import { averages } from "../../session/rules.ts";
import { View } from "../../session/view.ts";
import { historyStrings as strings } from "../../strings/editor.ts";

/** A history is a replay, so one longer than this many steps waits to be asked for. */
const quickReplay = { smallData: 1000, stepsOnSmall: 100_000, stepsOnLarge: 3000 };
/** In design pixels; the margins are those that the chart leaves for its axes. */
const chart = { height: 92, left: 44, right: 16 };

class WeightHistory extends View {
  static override properties: PropertyDeclarations = { weight: { attribute: false } };
  static override styles: CSSResultGroup = [
    View.styles,
    lineChartStyles,
    css`
      :host { display: block; height: calc(${chart.height + 27}em / 14); }
      .plot { cursor: pointer; }
      .stale { opacity: 0.5; }
      .chart .dashed, .averaged { --series: var(--accent); }
      .legend { flex: 1 0 auto; text-align: right; }
      .swatch { width: 1.1em; --role: var(--series, var(--ink)); --stroke: solid; --weight: 2px; }
      .averaged { --stroke: dashed; margin-left: 0.4em; }
      .row { gap: 0.15em; }
      select { flex: 0 1 auto; min-width: 0; min-height: 24px; font-size: max(0.9em, var(--least)); }
      .ask { display: grid; height: 100%; place-content: center; justify-items: center; gap: 0.4em; text-align: center; }
    `,
  ];

  declare weight: lab.WeightName;
  readonly #size = new Size(this);
  #history: weights.History | undefined;
  /** What the history was last asked for. The run's info is a new object after every edit. */
  #asked: { info: unknown; weight: lab.WeightName; step: number } | undefined;
  #waiting = false;
  #error = "";

  /** As far as the curves reach, so that going back keeps the later moves within reach. */
  get #until(): number {
    const { frame, curves, view } = this.session.state;
    return Math.max(frame?.step ?? 0, this.#error ? 0 : (view.unfinished.until ?? curves?.points.at(-1)?.step ?? 0));
  }

  get #stale(): boolean {
    const { info, frame } = this.session.state;
    const [history, asked, step] = [this.#history, this.#asked, frame?.step ?? 0];
    if (!asked || asked.info !== info || asked.weight !== this.weight) return true;
    if (!history || step === asked.step) return false;
    const { moves, earlier, later, until } = history;
    return (
      step > until || (earlier > 0 && step <= (moves[0]?.step ?? 0)) || (later > 0 && step >= (moves.at(-1)?.step ?? 0))
    );
  }

  get #quick(): boolean {
    const small = (this.session.state.info?.examples ?? 0) <= quickReplay.smallData;
    return this.#until <= (small ? quickReplay.stepsOnSmall : quickReplay.stepsOnLarge);
  }

  override willUpdate(changed: PropertyValues): void {
    if (changed.has("weight")) this.#history = undefined;
    if (!this.#waiting && !this.session.state.playing && this.#stale && this.#quick) void this.#fetch();
  }

  readonly #fetch = async (): Promise<void> => {
    const { weight, session } = this;
    const note = (): void => {
      this.#asked = { info: session.state.info, weight, step: session.state.frame?.step ?? 0 };
    };
    note();
    this.#waiting = true;
    await session.act(async (options) => {
      if (!this.isConnected) return;
      note();
      try {
        const history = await session.state.run?.call("weightHistory", { weight, until: this.#until }, options);
        [this.#history, this.#error] = [weight === this.weight ? history : undefined, ""];
        if (this.#history) session.show({ unfinished: { until: this.#history.until } });
      } catch (error) {
        [this.#history, this.#error] = [undefined, messageOf(error)];
      }
    });
    this.#waiting = false;
    this.requestUpdate();
  };

  override render(): TemplateResult {
    const history = this.#history;
    const step = this.session.state.frame?.step ?? 0;
    if (history && this.#size.width > 0 && (this.#quick || !this.#stale)) {
      if (history.until === 0) return html`<p class="ask muted">${strings.notYet}</p>`;
      return html`${this.#plot(history, step)}${this.#moves(history, step)}`;
    }
    if (this.#waiting || (this.#quick && !this.#error))
      return html`<p class="ask muted small">${strings.waiting(this.session.state.playing)}</p>`;
    return html`<div class="ask">
      <span class="muted small">${this.#error || strings.long(whole(this.#until))}</span>
      <button @click=${this.#fetch}>${strings.show}</button>
    </div>`;
  }

  #plot({ points, low, high, until, moves }: weights.History, step: number): TemplateResult {
    const { width } = this.#size;
    const series: Series[] = [{ look: "solid", points: points.map((point) => [point.step, point.value]) }];
    if (averages(this.session)) {
      series.unshift({ look: "dashed", points: points.map((point) => [point.step, point.averaged]) });
    }
    const jump = (event: MouseEvent): void => {
      const x = (event.clientX - (event.currentTarget as Element).getBoundingClientRect().left) / this.#size.scale;
      const target = Math.round(
        Math.max(0, Math.min(1, (x - chart.left) / (width - chart.left - chart.right))) * until,
      );
      const away = (move: { step: number }): number => Math.abs(move.step - target);
      const nearest = [...moves].sort((a, b) => away(a) - away(b))[0];
      goToStep(this.session, nearest && away(nearest) < until / 20 ? nearest.step : target);
    };
    const label = strings.chart(whole(until), precise(points[0]?.value ?? 0), precise(points.at(-1)?.value ?? 0));
    return html`<div class="plot ${this.#stale ? "stale" : ""}" title=${strings.clickHint} @click=${jump}>
      ${lineChart({
        width,
        height: chart.height,
        series,
        x: [0, until],
        y: low === high ? [-1, 1] : [low, high],
        cursor: Math.min(step, until),
        axes: { label, x: (tick) => (Number.isInteger(tick) ? whole(tick) : ""), y: bare },
      })}
    </div>`;
  }

  #moves({ moves, earlier, later }: weights.History, step: number): TemplateResult {
    const arrow = (name: string, side: "left" | "right", move?: { step: number }): TemplateResult =>
      html`<button class="quiet" aria-label=${name} title=${name} aria-disabled=${!move}
        @click=${() => move && goToStep(this.session, move.step)}>${icon(side)}</button>`;
    const total = earlier + moves.length + later;
    const counts = this.session.rule?.counts;
    const here = moves.some((move) => move.step === step);
    const averaged = averages(this.session);
    return html`<div class="row">
      ${arrow(
        strings.earlier,
        "left",
        moves.findLast((move) => move.step < step),
      )}
      <select aria-label=${strings.moves} @change=${(event: Event) => goToStep(this.session, Number(control(event).value))}>
        <option disabled .selected=${live(!here)}>${(counts ? strings.counted : strings.count)(total, whole(total))}</option>
        ${moves.map(
          (move, index) => html`<option value=${move.step} .selected=${live(move.step === step)}>
            ${strings.move(whole(move.step), counts ? strings.added(whole(move.delta)) : signed(move.delta), whole(earlier + index + 1), whole(total))}
          </option>`,
        )}
      </select>
      ${arrow(
        strings.later,
        "right",
        moves.find((move) => move.step > step),
      )}
      <span class="legend muted small clip">
        <span class="swatch"></span> ${strings.current}
        ${averaged ? html`<span class="swatch averaged"></span> ${strings.averaged}` : nothing}
      </span>
    </div>`;
  }
}

define("structlab-weight-history", WeightHistory);
