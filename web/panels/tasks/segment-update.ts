// The step's figure for a task that finds a segment in a signal: the signal with the segments that the rule compares, and
// a map of every possible one.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { rules, tasks } from "../../engine/protocol.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { bare, percent, precise } from "../../kit/ui/format.ts";
import { Size } from "../../kit/ui/size.ts";
import { beatOf } from "../../session/beats.ts";
import { Feed } from "../../session/feed.ts";
import { View } from "../../session/view.ts";
import { segmentStrings as strings } from "../../strings/tasks.ts";
import { castAt, roleName, showsShares } from "../common/cast.ts";
import { Heading, headingStyles } from "../common/heading.ts";
import { legend, legendStyles } from "../common/legend.ts";
import { arrivingAt, legendRoom } from "../common/scene.ts";
import { laneCount, laneOf } from "./lanes.ts";
import { type Named, signal, signalStyles, signalTable } from "./signal.ts";
import { type Cell, spanMap, spanMapStyles, valueAt } from "./span-map.ts";

/** In design pixels: the width below which the map goes under the signal, and the heights of the two together. */
const [narrow, leastHeight, stackedHeight] = [480, 180, 500];

class SegmentUpdateView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    headingStyles,
    legendStyles,
    signalStyles,
    spanMapStyles,
    css`
      :host { position: relative; display: flex; flex-direction: column; min-height: 0; }
      .stage { position: relative; flex: 1; min-height: 0; }
      .stage.stacked { flex: none; height: calc(${stackedHeight}em / 14); }
      @container lab (width < 900px) { .stage { min-height: 22em; } }
      .figures { position: absolute; inset: 0; display: flex; align-items: end; }
      .stacked .figures { flex-direction: column; align-items: center; }
      .signal { flex: 1 1 0; width: 100%; min-width: 0; height: 100%; min-height: 0; }
      .side { position: relative; display: grid; flex: none; }
      /* No segment ends before it starts, which leaves this corner of the map free. */
      .side select { position: absolute; right: 0; bottom: 2.9em; max-width: 60%; min-height: 24px; padding: 0; font-size: max(0.9em, var(--least)); }
      .readout { justify-content: center; gap: 0.4em; }
      .readout i { flex: none; width: 1em; height: 1em; background: var(--gold); opacity: 0.2; }
      footer { display: grid; }
      text { fill: var(--muted); font-size: max(12px, var(--least)); text-anchor: middle; dominant-baseline: central; }
      text.name { text-anchor: end; }
      .path { fill: none; stroke: var(--role); stroke-linecap: var(--cap, butt); }
      .stretch .path { stroke-width: 3.2; stroke-dasharray: var(--dash); }
      .stretch .arm { stroke-width: 1.8; }
    `,
  ];

  readonly #feed = new Feed(this, "picture", () => ({}));
  readonly #size = new Size(this, ".stage");
  readonly #heading = new Heading(this);
  /** The cell that the pointer or the keyboard is on, which shows before the engine has found its relatives. */
  #probe: Cell | undefined;
  #step: number | undefined;

  override willUpdate(): void {
    const step = this.session.state.frame?.step;
    if (step !== this.#step) [this.#step, this.#probe] = [step, undefined];
  }

  override render(): TemplateResult {
    const { answer } = this.#feed;
    const beat = beatOf(this.session.state);
    const whole = beat === 4 ? answer?.value.segmentAfter : answer?.value.segment;
    if (!answer || !whole) return html`${this.#heading.draw()}`;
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
        .map((each) => ({
          ...each,
          name: roleName(role, facts, beat),
          lane: laneOf(role, facts, beat),
          arriving: arrivingAt(this.session.state).includes(role),
        })),
    );
    const { width } = this.#size;
    const [onset, offset] = this.session.state.pointed?.relatives.answer?.output ?? [];
    const probe = this.#probe ?? (onset === undefined || offset === undefined ? undefined : { onset, offset });
    const note = beat === 1 ? strings.cellHint : html`<i></i>${strings.tolerance(segment.tolerance)}`;
    return html`${this.#heading.draw()}
      <div class="stage ${width > 0 && width < narrow ? "stacked" : ""}">${width > 0 ? this.#figures(segment, stretches, facts, probe) : nothing}</div>
      <p class="readout row small muted"><span aria-live="polite">${probe ? readout(segment, probe) : nothing}</span>${probe ? nothing : note}</p>
      ${signalTable(segment, stretches)}
      ${bare ? nothing : html`<footer .style=${legendRoom(facts, width)}>${legend(this.session, facts)}</footer>`}`;
  }

  #figures(segment: tasks.Segment, stretches: Named[], facts: rules.Facts, probe: Cell | undefined): TemplateResult {
    const { width } = this.#size;
    const stacked = width < narrow;
    const height = stacked ? stackedHeight : Math.max(leastHeight, this.#size.height);
    const side = stacked ? Math.min(width, 290) : Math.min(height, width * 0.45);
    const room = stacked ? { width, height: height - side } : { width: width - side, height };
    const gold = beatOf(this.session.state) === 1 ? undefined : segment.stretches[0];
    const own = segment.adjusted ?? segment.chances;
    const values = (!this.session.view.trellis.plainScores && own) || segment.scores;
    const point = (cell: Cell | undefined): void => {
      this.#probe = cell;
      this.session.pointer.point(cell && { output: [cell.onset, cell.offset] });
      this.requestUpdate();
    };
    return html`<div class="figures">
      ${signal({ segment, stretches, gold, lanes: laneCount(facts), shares: showsShares(facts, 2), probe, ...room })}
      <div class="side">
        ${this.#choice(segment)}
        ${spanMap({ segment, values, chances: values === segment.chances, stretches, probe, point, side })}
      </div>
    </div>`;
  }

  #choice({ adjusted, chances, factor }: tasks.Segment): TemplateResult | typeof nothing {
    const chanceName = this.session.rule?.reports === "samples" ? strings.samples : strings.probability;
    const own = adjusted ? strings.adjusted(bare(Math.abs(factor)), factor < 0) : chances && chanceName;
    if (!own) return nothing;
    const choose = (event: Event): void =>
      this.session.show({ trellis: { plainScores: control(event).value === "plain" } });
    const { plainScores } = this.session.view.trellis;
    return html`<select aria-label=${strings.shading} @change=${choose}>
      <option value="own" .selected=${!plainScores}>${own}</option>
      <option value="plain" .selected=${plainScores}>${strings.scores}</option>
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
