// The Update tab for a task that finds a segment in a signal: the signal with the segments that the rule compares, and
// a map of every possible one.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { tasks } from "../../engine/protocol.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { bare, percent, precise } from "../../kit/ui/format.ts";
import { Size } from "../../kit/ui/size.ts";
import { beatOf } from "../../session/beats.ts";
import { Feed } from "../../session/feed.ts";
import { View } from "../../session/view.ts";
import { segmentStrings as strings } from "../../strings/tasks.ts";
import { castAt, roleName, showsShares } from "../common/cast.ts";
import { legend, legendStyles } from "../common/legend.ts";
import { heading, headingStyles } from "./heading.ts";
import { type Named, signal, signalStyles, signalTable } from "./signal.ts";
import { type Cell, spanMap, spanMapStyles, valueAt } from "./span-map.ts";

/** In design pixels: the width below which the map goes under the signal, and the room for the map's controls. */
const [narrow, mapControls] = [560, 46];
const [leastHeight, stackedHeight] = [180, 616];

class SegmentUpdateView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    headingStyles,
    legendStyles,
    signalStyles,
    spanMapStyles,
    css`
      :host { position: relative; display: flex; flex-direction: column; min-height: 0; }
      .stage { position: relative; flex: 1; min-height: 0; margin-top: 0.3em; }
      .stage.stacked { flex: none; height: calc(${stackedHeight}em / 14); }
      @container lab (width < 900px) { .stage { min-height: 22em; } }
      .figures { position: absolute; inset: 0; display: flex; align-items: start; }
      .stacked .figures { flex-direction: column; align-items: center; }
      .signal { flex: 1 1 0; width: 100%; min-width: 0; height: 100%; min-height: 0; }
      .side { display: grid; flex: none; justify-items: center; }
      .side select { min-height: 24px; font-size: max(0.9em, var(--least)); }
      .readout { width: 0; min-width: 100%; text-align: center; white-space: nowrap; }
      text { fill: var(--muted); font-size: max(12px, var(--least)); text-anchor: middle; dominant-baseline: central; }
      text.name { text-anchor: end; }
      text.note { text-anchor: start; }
      .path { fill: none; stroke: var(--role); stroke-linecap: var(--cap, butt); }
      .stretch .path { stroke-width: 3.2; stroke-dasharray: var(--dash); }
      .stretch .arm { stroke-width: 1.8; }
    `,
  ];

  protected override readonly resets = { trellis: { plainScores: false } };
  readonly #feed = new Feed(this, "picture", () => ({}));
  readonly #size = new Size(this, ".stage");
  #probe: Cell | undefined;

  override render(): TemplateResult {
    const { answer } = this.#feed;
    const beat = beatOf(this.session.state);
    const whole = beat === 4 ? answer?.value.segmentAfter : answer?.value.segment;
    if (!answer || !whole) return html`${heading(this.session)}`;
    const { facts } = answer.frame;
    const bare = this.session.view.lesson?.hide?.includes("paths");
    // The first beat knows only the scores.
    const segment = {
      ...whole,
      ...(showsShares(facts, beat) ? {} : { chances: undefined, inside: undefined }),
      ...(beat === 1 && { adjusted: undefined }),
    };
    const stretches = (bare ? [] : castAt(facts, beat)).flatMap(({ role }) =>
      segment.stretches
        .filter((each) => each.role === role)
        .map((each) => ({ ...each, name: roleName(role, facts, beat) })),
    );
    const { width } = this.#size;
    return html`${heading(this.session)}
      <div class="stage ${width > 0 && width < narrow ? "stacked" : ""}">${width > 0 ? this.#figures(segment, stretches) : nothing}</div>
      ${signalTable(segment, stretches)}
      ${bare ? nothing : legend(this.session, facts)}`;
  }

  #figures(segment: tasks.Segment, stretches: Named[]): TemplateResult {
    const { width } = this.#size;
    const stacked = width < narrow;
    const height = stacked ? stackedHeight : Math.max(leastHeight, this.#size.height);
    const side = stacked ? Math.min(width, 320) : Math.min(height - mapControls, width * 0.45);
    const room = stacked ? { width, height: height - side - mapControls } : { width: width - side, height };
    const own = segment.adjusted ?? segment.chances;
    const values = (!this.session.view.trellis.plainScores && own) || segment.scores;
    const point = (cell: Cell | undefined): void => {
      this.#probe = cell;
      this.session.pointer.point(cell && { output: [cell.onset, cell.offset] });
      this.requestUpdate();
    };
    const [onset, offset] = this.session.state.pointed?.relatives.answer?.output ?? [];
    const probe = this.#probe ?? (onset === undefined || offset === undefined ? undefined : { onset, offset });
    return html`<div class="figures">
      ${signal({ segment, stretches, probe, ...room })}
      <div class="side">
        ${this.#choice(segment)}
        ${spanMap({ segment, values, chances: values === segment.chances, stretches, probe, point, side })}
        <p class="readout small muted" aria-live="polite">${probe ? readout(segment, probe) : strings.cellHint}</p>
      </div>
    </div>`;
  }

  #choice({ adjusted, chances, factor }: tasks.Segment): TemplateResult {
    const chanceName = this.session.rule?.reports === "samples" ? strings.samples : strings.probability;
    const own = adjusted ? strings.adjusted(bare(Math.abs(factor)), factor < 0) : chances && chanceName;
    const choose = (event: Event): void =>
      this.session.show({ trellis: { plainScores: control(event).value === "plain" } });
    const { plainScores } = this.session.view.trellis;
    return html`<select aria-label=${strings.shading} @change=${choose}>
      ${own ? html`<option value="own" .selected=${!plainScores}>${own}</option>` : nothing}
      <option value="plain" .selected=${plainScores || !own}>${strings.scores}</option>
    </select>`;
  }
}

function readout({ scores, costs, chances }: tasks.Segment, cell: Cell): string {
  const chance = valueAt(chances, cell);
  return strings.cell(
    strings.span(cell.onset, cell.offset),
    precise(valueAt(scores, cell) ?? 0),
    bare(valueAt(costs, cell) ?? 0),
    chance === undefined ? undefined : percent(chance, 1),
  );
}

define("structlab-segment-update", SegmentUpdateView);
