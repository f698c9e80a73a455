// The slider that moves through the run, drawn over the learning curves, and the same curves enlarged.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import type { lab } from "../../engine/protocol.ts";
import { lineChart, lineChartStyles, type Series } from "../../kit/figures/line-chart.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { bare, brief, percent, short, whole } from "../../kit/ui/format.ts";
import { icon } from "../../kit/ui/icons.ts";
import { overlayStyles, popover } from "../../kit/ui/overlay.ts";
import { Size } from "../../kit/ui/size.ts";
import { View } from "../../session/view.ts";
import { curveStrings as strings } from "../../strings/controls.ts";

type Measure = "train" | "test" | "loss";

const looks: Record<Measure, string> = { train: "solid", test: "dashed test", loss: "area" };

const fields = { train: "trainError", test: "testError", loss: "ruleLoss" } as const;

function series(points: readonly lab.Point[], measure: Measure): Series {
  const known = points.filter((point) => point[fields[measure]] !== undefined);
  return { look: looks[measure], points: known.map((point) => [point.step, point[fields[measure]] ?? 0]) };
}

/** The figures of this step, or until they arrive, of the nearest before it. */
function lastMeasured({ points, here }: lab.Curves, step: number): lab.Point | undefined {
  const point = points.findLast((point) => point.step <= step);
  return here && here.step <= step && here.step > (point?.step ?? -1) ? here : point;
}

const key = (measure: Measure, value = ""): TemplateResult =>
  html`<span class="key ${measure}"><span class="mark"></span>${strings[measure]} ${value}</span>`;

/** The scrubber, drawn over the error curves and the rule's own loss. */
export class CurvesView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    lineChartStyles,
    overlayStyles,
    css`
      :host { display: flex; align-items: center; gap: 0.7em; min-width: 0; }
      .track { position: relative; flex: 1; height: 2.7em; min-width: 4em; margin-inline: 0.4em; border-bottom: 1px solid var(--line); }
      .track .chart { position: absolute; inset: 0; }
      .test { --series: var(--accent); }
      input[type="range"] { position: absolute; inset: 0 -7px; width: calc(100% + 14px); height: 100%; margin: 0; appearance: none; background: none; cursor: ew-resize; forced-color-adjust: none; touch-action: pan-y; }
      input[type="range"] {
        --thumb:
          radial-gradient(circle, var(--surface) 3.5px, var(--ink) 4.5px 6px, transparent 7px),
          linear-gradient(var(--ink), var(--ink)) center / 2px 100% no-repeat;
      }
      input::-webkit-slider-thumb { appearance: none; width: 14px; height: 2.7em; border: 0; border-radius: 0; background: var(--thumb); }
      input::-moz-range-thumb { width: 14px; height: 2.7em; border: 0; border-radius: 0; background: var(--thumb); }
      .readout { flex: none; width: 24.5em; font-size: max(0.88em, var(--least)); font-variant-numeric: tabular-nums; line-height: 1.25; }
      .readout > * { display: flex; overflow-x: clip; align-items: center; gap: 0 0.4em; white-space: nowrap; }
      .readout button { margin: -5px 0 -5px auto; }
      .key { font-variant-numeric: normal; white-space: nowrap; }
      .key.test { color: var(--accent); }
      .mark { forced-color-adjust: none; display: inline-block; width: 1em; margin-right: 0.25em; border-top: 2px solid; vertical-align: middle; }
      .test .mark { border-top-style: dotted; }
      .loss .mark { border-top: 0.7em solid color-mix(in srgb, var(--edge) 40%, transparent); }
      @container lab (width < 560px) { .readout { width: 19em; } .track { min-width: 1em; } .wide { display: none; } }
      [popover] { width: 38em; }
      h2 { display: flex; flex-wrap: wrap; gap: 0 0.9em; margin-top: 0.4em; }
      h2 .key { font-weight: 400; }
      details { display: var(--tools, block); }
      summary { min-height: 24px; cursor: pointer; }
      th, td { padding: 0 0.8em; text-align: right; }
    `,
  ];

  readonly #size = new Size(this, ".track");
  /** Where the thumb is while the run catches up with it. */
  #wanted: number | undefined;
  #furthest = 0;
  #enlarged = false;

  override render(): TemplateResult {
    const { frame, curves, info, telling } = this.session.state;
    const step = frame?.step ?? 0;
    const planned = (info?.options.epochs ?? 0) * (info?.examples ?? 0);
    const reached = Math.max(planned, curves?.end ?? 0, step, 1);
    // The scale holds still under a dragging thumb.
    const end = this.#wanted === undefined ? reached : this.#furthest;
    this.#furthest = end;
    const { width, height } = this.#size;
    const here = curves && lastMeasured(curves, step);
    const earlier = here && here.step !== step;
    const error = (share: number): string => (curves?.sampled ? "≈" : "") + percent(share);
    return html`
      <div class="track">
        ${guard([curves, end, width, height], () => (curves && width > 0 ? this.#lanes(curves, end) : nothing))}
        <input type="range" aria-label=${strings.scrubber} min="0" max=${end} ?disabled=${!frame}
          .value=${live(String(this.#wanted ?? step))} @input=${this.#scrub}>
      </div>
      <div class="readout">
        <div>
          <span class="position clip"><b>${strings.step(whole(step))}</b>
            ${frame && step > 0 ? ` · ${strings.epoch(frame.epoch)}` : ""}${info?.options.warmStart && !telling ? ` · ${strings.warm}` : ""}</span>
          <span class="muted" title=${strings.lossChart}>${here?.ruleLoss === undefined ? nothing : key("loss", brief(here.ruleLoss))}</span>
          <button class="quiet" popovertarget="large" aria-label=${strings.title} title=${strings.title}
            @click=${this.#enlarge}>${icon("enlarge")}</button>
        </div>
        <div class="muted" title=${curves?.sampled ? strings.sampledNote : nothing}><span class=${earlier ? "wide" : ""}>${strings.error}</span>
          ${earlier ? html`<span title=${strings.measuredNote}>${strings.measuredAt(whole(here.step))}</span>` : nothing}
          ${key("train", here && error(here.trainError))}
          ${here?.testError === undefined ? nothing : key("test", error(here.testError))}</div>
      </div>
      ${popover("large", strings.title, curves && this.#enlarged ? largeCurves(curves, end, step, Math.min(500, innerWidth - 48), 170) : nothing)}`;
  }

  #lanes({ points }: lab.Curves, end: number): TemplateResult {
    const box = { width: this.#size.width, height: this.#size.height, x: [0, end] as const };
    return html`
      ${lineChart({ ...box, series: [series(points, "loss")] })}
      ${lineChart({ ...box, series: [series(points, "test"), series(points, "train")] })}`;
  }

  readonly #enlarge = (): void => {
    this.#enlarged = true;
    this.requestUpdate();
  };

  readonly #scrub = async (event: Event): Promise<void> => {
    const step = control(event).valueAsNumber;
    this.#wanted = step;
    this.session.player.pause();
    await this.session.move({ to: "seek", step });
    if (this.#wanted === step) this.#wanted = undefined;
    this.requestUpdate();
  };
}

/** The curves with axes, each chart of this size, and their table. */
export function largeCurves(
  { points, sampled }: lab.Curves,
  end: number,
  cursor: number,
  width: number,
  height: number,
): TemplateResult {
  const box = { width, height, x: [0, end] as const, cursor };
  const errors = [series(points, "test"), series(points, "train")];
  const loss = series(points, "loss");
  return html`
    <h2>${strings.errorChart} ${key("train")} ${key("test")}</h2>
    ${lineChart({ ...box, series: errors, axes: { label: strings.errorChart, x: whole, y: (y) => percent(y) } })}
    <h2>${strings.lossChart}</h2>
    ${lineChart({ ...box, series: [loss, { ...loss, look: "solid" }], axes: { label: strings.lossChart, x: whole, y: bare } })}
    ${sampled ? html`<p class="muted small">${strings.sampledNote}</p>` : nothing}
    <details><summary>${strings.table}</summary>${guard([points], () => table(points))}</details>`;
}

function table(points: readonly lab.Point[]): TemplateResult {
  const titles = [strings.stepColumn, strings.train, strings.test, strings.loss];
  return html`<table>
    <tr>${titles.map((title) => html`<th scope="col">${title}</th>`)}</tr>
    ${points.map(
      ({
        step,
        trainError: train,
        testError: test,
        ruleLoss: loss,
      }) => html`<tr><th scope="row">${whole(step)}</th><td>${percent(train, 1)}</td>
        <td>${test === undefined ? "" : percent(test, 1)}</td><td>${loss === undefined ? "" : short(loss)}</td></tr>`,
    )}
  </table>`;
}

define("structlab-curves", CurvesView);
