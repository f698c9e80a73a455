// The picture of the outliers task, in which a pond is water or ice and some training labels are wrong on purpose.

import { type CSSResult, css, html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { tasks } from "../../engine/protocol.ts";
import { control } from "../../kit/ui/elements.ts";
import { bare, percent, whole } from "../../kit/ui/format.ts";
import { changeOptions } from "../../session/actions.ts";
import type { Session } from "../../session/session.ts";
import { pondStrings as strings } from "../../strings/tasks.ts";
import { taskOf } from "../common/heading.ts";

export const pondStyles: CSSResult = css`
  .pond .row { flex-wrap: wrap; justify-content: center; gap: 0 0.6em; }
  .pond label { font-weight: 550; }
  .pond input { width: 7em; height: 24px; margin: 0; }
  .pond .tally { margin-right: auto; color: var(--danger); }
  .pond svg { display: block; width: 100%; }
  .pond text { fill: var(--muted); font-size: max(11.5px, var(--least)); text-anchor: middle; dominant-baseline: central; }
  .pond .name { text-anchor: end; }
  .pond .says { fill: var(--ink); font-weight: 620; }
  .pond .true { fill: var(--edge); }
  .pond .false { fill: var(--danger); }
  .pond text.false { font-size: 14px; font-weight: 700; }
  .pond .freezing { stroke: var(--ink); stroke-dasharray: 2 3; }
  .pond .axis { stroke: var(--edge); }
  .pond .water { fill: var(--well); }
  .pond .ice { fill: var(--positive); shape-rendering: crispEdges; }
`;

/** In design pixels. Labels of WATER stand on the axis and those of ICE hang from it. */
const [gutter, axis, tallest, band, bandHeight, height] = [56, 22, 20, 54, 17, 87];
/** A chart this wide has room for its caption. */
const roomy = 520;

function chart({ degrees: days }: tasks.Pond, width: number): TemplateResult {
  const reach = Math.max(...days.map(({ degrees }) => Math.abs(degrees)));
  const column = (width - gutter - 8) / (2 * reach + 1);
  const x = (degrees: number): number => gutter + (degrees + reach + 0.5) * column;
  const unit = tallest / Math.max(1, ...days.flatMap(({ water, ice, corrupted }) => [water, ice, corrupted]));
  const bar = (kind: string, degrees: number, y: number, size: number, share = 0.76): SVGTemplateResult =>
    svg`<rect class=${kind} x=${x(degrees) - (column * share) / 2} y=${y} width=${column * share} height=${size}></rect>`;
  const day = ({ degrees, water, ice, corrupted, heldOut, calledIce }: tasks.Degree): SVGTemplateResult => svg`
    ${bar("true", degrees, axis - 1 - water * unit, water * unit)}${bar("true", degrees, axis + 1, ice * unit)}
    ${bar("false", degrees, axis + 1, corrupted * unit)}
    ${corrupted > 0 && column > 11 ? svg`<text class="false" x=${x(degrees)} y=${axis + 6 + corrupted * unit}>×</text>` : nothing}
    ${bar("ice", degrees, band, (bandHeight * calledIce) / Math.max(1, heldOut), 1.03)}`;
  const name = (text: string, y: number): SVGTemplateResult =>
    svg`<text class="name" x=${gutter - 6} y=${y}>${text}</text>`;
  const says = (end: tasks.Degree | undefined, place: number): unknown =>
    svg`<text class="says" x=${x(place * reach)} y=${band + bandHeight / 2}>${strings.says(end && end.calledIce > end.heldOut / 2 ? strings.ice : strings.water)}</text>`;
  return html`<svg viewBox="0 0 ${width} ${height}" aria-hidden="true">
    ${svg`<rect class="water" x=${gutter} y=${band} width=${width - gutter - 8} height=${bandHeight}></rect>
      <path class="axis" d="M${gutter} ${axis}H${width - 8}"></path>`}
    ${days.map(day)}${says(days[0], -0.62)}${says(days.at(-1), 0.62)}
    ${name(strings.water, axis - 10)}${name(strings.ice, axis + 10)}${name(strings.model, band + bandHeight / 2)}
    ${svg`<path class="freezing" d="M${x(0)} 2V${band + bandHeight + 2}"></path>`}
    ${width > roomy ? svg`<text x=${x(-reach / 2)} y=${axis - 12}>${strings.bars}</text>` : nothing}
    ${[-1, -0.5, 0, 0.5, 1].map((share) => svg`<text x=${Math.min(width - 14, x(share * reach))} y=${height - 7}>${bare(share * reach)}°</text>`)}
  </svg>`;
}

function textForm({ degrees, marked }: tasks.Pond, tokens: readonly string[]): TemplateResult {
  return html`<div class="unseen"><p>${strings.markedTokens(tokens.filter((_, day) => marked[day]).join(", "))}</p><table>
    <tr>${strings.columns.map((name) => html`<th scope="col">${name}</th>`)}</tr>
    ${degrees.map(
      (d) =>
        html`<tr>${[d.degrees, d.water, d.ice, d.corrupted, d.heldOut, d.calledIce].map((n) => html`<td>${n}</td>`)}</tr>`,
    )}
  </table></div>`;
}

/** The slider for corrupted labels, over every training label by temperature and what the model says there. */
export function pondPicture(session: Session, pond: tasks.Pond, width: number): TemplateResult {
  const { info, frame } = session.state;
  const { min = 0, max = 1, step = 0.01 } = taskOf(session)?.noiseRange ?? {};
  const noise = info?.options.noise ?? 0;
  const change = (event: Event): void => void changeOptions(session, { noise: control(event).valueAsNumber });
  return html`<div class="pond">
    <div class="row">
      <label for="corrupted">${strings.slider}</label>
      <input id="corrupted" type="range" min=${min} max=${max} step=${step} aria-valuetext=${percent(noise)}
        .value=${String(noise)} @change=${change}>
      <span class="tally">× ${strings.count(whole(pond.corrupted), whole(pond.labels))}</span>
      <b>${strings.error(percent(pond.error, 1))}</b>
    </div>
    ${width > 0 ? chart(pond, width) : nothing}${textForm(pond, frame?.trace?.tokens ?? frame?.trellis?.tokens ?? [])}
  </div>`;
}
