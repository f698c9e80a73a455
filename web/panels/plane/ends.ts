// Try it, for points in a plane: where two rules end on the same points, and how far the chosen point drags each.

import { type CSSResultGroup, css, html, nothing, svg, type TemplateResult } from "lit";
import type { datasets, plane } from "../../engine/protocol.ts";
import { define } from "../../kit/ui/elements.ts";
import { percent } from "../../kit/ui/format.ts";
import { Size } from "../../kit/ui/size.ts";
import { Query } from "../../session/query.ts";
import { averages, ruleEntry } from "../../session/rules.ts";
import type { SessionState } from "../../session/state.ts";
import { View } from "../../session/view.ts";
import { endStrings as strings } from "../../strings/plane.ts";
import { Heading, headingStyles } from "../common/heading.ts";
import { Editor, editorStyles } from "./editor.ts";
import { Edits, outlierPreset } from "./edits.ts";
import { boundaries, cloud, Paper, regions, shapeStyles } from "./shapes.ts";
import "./step.ts";

interface Answer {
  ends: plane.Ends;
  info: SessionState["info"];
  asked: plane.EndsRequest;
}

class EndsView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    headingStyles,
    shapeStyles,
    editorStyles,
    css`
      :host { position: relative; display: flex; flex-direction: column; gap: 0.3em; min-height: 0; }
      header, :host > footer { flex-wrap: wrap; justify-content: space-between; gap: 0.2em 1em; }
      h2 { font-size: 1.15em; }
      .pair { display: grid; flex: 1; grid-template-columns: 1fr 1fr; gap: 0.6em; min-height: 0; }
      section { display: flex; flex-direction: column; justify-content: center; min-width: 0; min-height: 0; text-align: center; }
      h3 { font-size: 1.15em; }
      h3 span { font-weight: 400; }
      .stage { position: relative; flex: 0 1 auto; width: 100%; min-height: 0; aspect-ratio: 1; }
      .stage svg.plane { position: absolute; inset: 0; }
      .error b { font-size: 1.4em; }
      .without { min-height: 1.35em; }
      pattern path { stroke: var(--ink); stroke-width: 1.6; opacity: 0.5; }
      .dragged { fill-rule: evenodd; }
      .missed { stroke: var(--class); stroke-width: 1.8; }
      .slow .stage { opacity: 0.6; }
      .failure { color: var(--danger); }
      structlab-plane { flex: 1; }
      @container lab (width < 560px) { .pair { grid-template-columns: 1fr; } .lead { min-height: 4.1em; } :host > footer { order: -1; } .pair { gap: 1.2em; } .stage { max-width: 18em; align-self: center; } header { order: -2; } }
    `,
  ];

  readonly #query = new Query<Answer>(this);
  readonly #size = new Size(this, ".stage");
  readonly #heading = new Heading(this);
  readonly #edits = new Edits(this);
  readonly #editor = new Editor(this, this.#edits);
  /** The latest ends stay after a failure, so that the point which caused it can be moved back. */
  #last: plane.Ends | undefined;

  override willUpdate(): void {
    const { run, info, frame } = this.session.state;
    const [edits, answer] = [this.#edits, this.#query.value];
    if (!run || !frame?.trainable || !this.session.supports("plane")) return;
    const { preset, size = 0 } = info?.options ?? {};
    if (answer && !answer.asked.points && edits.follow(answer.ends, answer.info) && preset === outlierPreset)
      edits.chosen = Math.min(size, edits.points.length) - 1;
    const asked = { points: edits.unsent, without: edits.chosen };
    this.#query.ask([info, asked.points, asked.without], async (control) => ({
      ends: await run.call("planeEnds", asked, control),
      info,
      asked,
    }));
  }

  override render(): TemplateResult {
    const { value, error, state } = this.#query;
    // A file of weights only has no points to train on.
    if (this.session.state.frame?.trainable === false)
      return html`<structlab-plane .session=${this.session}></structlab-plane>`;
    this.#last = value?.ends ?? this.#last;
    const ends = this.#last;
    const failure = error ? html`<p class="failure" role="alert">${error}</p>` : nothing;
    if (!ends) return html`${this.#heading.draw()}${failure}`;
    return html`<header class="row"><h2>${strings.title(ends.epochs, averages(this.session))}</h2>${this.#heading.draw()}</header>
      ${error ? failure : html`<p class="lead muted">${this.#edits.point ? strings.lead : strings.choose} ${strings.missed}</p>`}
      <div class="pair ${state === "slow" || error ? "slow" : ""}" aria-busy=${this.#query.busy}>${ends.rules.map((end, i) => this.#end(ends, end, i))}</div>
      ${this.#editor.footer()}`;
  }

  #end({ edge, points }: plane.Ends, end: plane.End, place: number): TemplateResult {
    const { short = "", surrogate } = ruleEntry(this.session, end.rule) ?? {};
    const without = this.#edits.point && end.without;
    const side = Math.min(this.#size.width, this.#size.height);
    const paper = new Paper(side, edge);
    const shapes = svg`${regions(paper, end.with)}
      ${without ? [dragged(paper, end.with, without, place), boundaries(paper, without.boundaries, "faint")] : nothing}
      ${boundaries(paper, end.with.boundaries)}${crosses(paper, end.with.missed)}${cloud(paper, this.#edits.points)}`;
    return html`<section>
      <h3>${short} ${surrogate && surrogate !== end.rule ? html`<span class="muted">${strings.loss(surrogate)}</span>` : nothing}</h3>
      <div class="stage">${side > 0 ? this.#editor.plane(paper, strings.figure(short), shapes, place === 0) : nothing}</div>
      <p class="error">${strings.error} <b>${percent(end.with.heldOut, 1)}</b></p>
      <p class="without">${without ? strings.without(percent(without.heldOut, 1)) : nothing}</p>
      <p class="small muted">${strings.wrong(end.with.wrong.length, points.length)}</p>
    </section>`;
  }
}

function crosses(paper: Paper, points: readonly datasets.Point[]): TemplateResult[] {
  return points.map(
    ({ x, y, label }) => svg`<path class="missed class-${label}" d="M${paper.at([x, y])}m-3-3l6 6m0-6l-6 6"></path>`,
  );
}

/** Hatches each region where it goes beyond the same class's region in the other scene. */
function dragged(paper: Paper, scene: plane.Scene, other: plane.Scene, place: number): TemplateResult {
  return svg`<pattern id="hatch-${place}" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><path d="M3 0v6"></path></pattern>
    ${scene.regions.map(
      (region, label) => svg`<clipPath id="region-${place}-${label}"><path d=${paper.outline(region)}></path></clipPath>
        <path class="dragged" fill="url(#hatch-${place})" clip-path="url(#region-${place}-${label})" d=${paper.square + paper.outline(other.regions[label])}></path>`,
    )}`;
}

define("structlab-plane-ends", EndsView);
