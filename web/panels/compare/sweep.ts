// The Sweep mode: how the final loss depends on one parameter of the run's rule.

import { type CSSResult, css, html, nothing, svg, type TemplateResult } from "lit";
import type { compare } from "../../engine/protocol.ts";
import { type Area, type Point, plot } from "../../kit/figures/plot.ts";
import { asSentence, exact, short } from "../../kit/ui/format.ts";
import { changeOptions } from "../../session/actions.ts";
import { sweepStrings as strings, trainingStrings } from "../../strings/compare.ts";
import { select } from "../common/controls.ts";
import type { Content, Context } from "../common/mode-view.ts";
import { bandPoints, conditionNotes, effortControls, effortOf, range } from "./effort.ts";

type Split = "train" | "test";

export const sweepStyles: CSSResult = css`
  .sweep { --columns: minmax(0, 1fr) 27em; }
  .sweep .judged { --series: var(--accent); --pattern: none; }
  .sweep .beside { --series: var(--muted); --pattern: 4 4; }
  .sweep .ring { fill: none; stroke: var(--ink); stroke-width: 2; }
  .sweep .plot text.failed { fill: var(--danger); }
  .sweep tr.best > * { background: var(--well); font-weight: 700; }
`;

const judgedBy = ({ test }: compare.Trials): Split => (test.used > 0 ? "test" : "train");
const failureName = ({ diverged }: compare.Trial): string => (diverged ? strings.diverged : strings.refused);

/** Small values would crowd the axis when written out. */
const brief = (value: number): string =>
  value !== 0 && Math.abs(value) < 0.001 ? value.toExponential().replaceAll("-", "−") : exact(value);

/** The stretches of neighbouring trials that have a loss, by their indices. */
function stretches(trials: readonly compare.Trial[]): number[][] {
  const found: number[][] = [[]];
  for (const [i, { failure }] of trials.entries()) {
    if (failure) found.push([]);
    else found.at(-1)?.push(i);
  }
  return found;
}

function series(area: Area, trials: readonly compare.Trial[], split: Split, judged: boolean): TemplateResult[] {
  return stretches(trials).map((indices) => {
    const spreads = indices.flatMap((i) => trials[i]?.[split] ?? []);
    const points = spreads.map(({ mean }, k): Point => [indices[k] ?? 0, mean]);
    return svg`<g class=${judged ? "judged" : "beside"}>
      ${judged ? svg`<path class="band" d=${area.through(bandPoints(indices, spreads))}></path>` : nothing}
      <path class="curve" d=${area.through(points)}></path>
      ${judged ? points.map(([x, y]) => svg`<circle class="mark" r="5" cx=${area.x(x)} cy=${area.y(y)}></circle>`) : nothing}
    </g>`;
  });
}

function annotations({ x, y, height }: Area, sweep: compare.Trials): unknown {
  const { trials, best, current } = sweep;
  const lowest = trials[best]?.[judgedBy(sweep)]?.mean;
  const failed = (trial: compare.Trial, i: number): TemplateResult =>
    svg`<text class="tag failed" transform="translate(${x(i) + 4} 18) rotate(-90)" text-anchor="end">${failureName(trial)} ×</text>`;
  return [
    svg`<path class="marker dashed" d="M${x(current)} 0v${height}"></path>
      <text class="tag" x=${x(current)} y="-3" text-anchor="middle">${strings.now}</text>`,
    trials.map((trial, i) => (trial.failure ? failed(trial, i) : nothing)),
    lowest === undefined
      ? nothing
      : svg`<circle class="ring" r="7.5" cx=${x(best)} cy=${y(lowest)}></circle>
        <text class="tag" x=${x(best)} y=${y(lowest) - 15} text-anchor="middle">${strings.best}</text>`,
  ];
}

function chart({ size }: Context, sweep: compare.Trials, symbol: string): TemplateResult {
  const { trials } = sweep;
  const split = judgedBy(sweep);
  const highest = Math.max(0, ...trials.flatMap(({ train, test }) => [train?.high ?? 0, test?.high ?? 0]));
  const every = Math.ceil((trials.length * 52) / Math.max(1, size.width));
  return plot({
    size,
    label: strings.chart(trainingStrings[split], symbol),
    x: {
      title: symbol,
      domain: [-0.5, trials.length - 0.5],
      ticks: [...trials.keys()].filter((i) => i % every === 0),
      format: (i) => brief(trials[i]?.value ?? 0),
    },
    y: { title: trainingStrings[split], domain: [0, 1.2 * highest || 1] },
    inside: (area) => [
      split === "test" ? series(area, trials, "train", false) : nothing,
      series(area, trials, split, true),
    ],
    over: (area) => annotations(area, sweep),
  });
}

function table(sweep: compare.Trials, symbol: string): TemplateResult {
  const split = judgedBy(sweep);
  const headings = [
    symbol,
    ...(split === "test" ? [trainingStrings.short.train] : []),
    trainingStrings.short[split],
    strings.range,
  ];
  const losses = (trial: compare.Trial): unknown => {
    const judged = trial[split];
    if (!judged) {
      const reason = asSentence(trial.failure ?? "");
      return html`<td class="reason" colspan=${headings.length - 1} title=${reason}>${failureName(trial)}<span class="unseen">. ${reason}</span></td>`;
    }
    return html`${split === "test" ? html`<td>${short(trial.train?.mean ?? 0)}</td>` : nothing}
      <td>${short(judged.mean)}</td><td class="muted">${range(judged)}</td>`;
  };
  const flags = (i: number): string =>
    [i === sweep.best && strings.best, i === sweep.current && strings.now].filter(Boolean).join(", ");
  return html`<div class="scroll" tabindex="0" role="group" aria-label=${strings.table}><table>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${sweep.trials.map(
      (trial, i) => html`<tr class=${i === sweep.best ? "best" : ""}>
        <th scope="row">${exact(trial.value)} <span class="muted small">${flags(i)}</span></th>${losses(trial)}
      </tr>`,
    )}</tbody>
  </table></div>`;
}

/** The run's rule trained afresh over the values of one parameter. */
export function drawSweep(context: Context): Content {
  const { session, query } = context;
  const numeric = session.rule?.parameters.filter(({ kind }) => kind === "number" || kind === "integer") ?? [];
  const parameter = numeric.find(({ id }) => id === session.view.compare.parameter) ?? numeric[0];
  if (!parameter) {
    query.rest();
    return { lead: strings.noParameter(session.rule?.title ?? "") };
  }
  const sweep = query.figure({
    method: "compareSweep",
    params: { ...effortOf(context), parameter: parameter.id },
    lasting: true,
  });
  const options = numeric.map(({ id, symbol }) => [id, symbol] as const);
  const pickers = html`${select(strings.parameter, options, parameter.id, (id) => session.show({ compare: { parameter: id } }))}${effortControls(context)}`;
  if (sweep?.parameter !== parameter.id) return { controls: [pickers] };

  const best = sweep.trials[sweep.best];
  const setting = `${parameter.symbol} = ${exact(best?.value ?? 0)}`;
  const inUse = sweep.best === sweep.current;
  const heldOut = judgedBy(sweep) === "test";
  const apply = html`<button class="primary last" ?disabled=${inUse || query.state !== undefined}
    @click=${() => changeOptions(session, { [parameter.id]: best?.value })}>${strings.apply(setting)}</button>`;
  return {
    controls: [pickers, best ? apply : nothing],
    lead: best ? strings.lead(setting, heldOut, inUse) : strings.allFailed,
    body: html`${chart(context, sweep, parameter.symbol)}${table(sweep, parameter.symbol)}`,
    notes: [heldOut ? strings.heldOutNote : strings.noTest, ...conditionNotes(context, sweep)],
  };
}
