// The Viterbi and forward–backward modes, with the buttons that step through their cells.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { decode } from "../../engine/protocol.ts";
import { control } from "../../kit/ui/elements.ts";
import { bare, whole } from "../../kit/ui/format.ts";
import { icon } from "../../kit/ui/icons.ts";
import type { Stepper } from "../../session/session.ts";
import { beamStrings } from "../../strings/constraints.ts";
import { walkStrings as strings } from "../../strings/decode.ts";
import { beamSlider } from "./beam.ts";
import { Progress } from "./progress.ts";
import type { Scene, Stage } from "./scene.ts";
import { working } from "./working.ts";

function lossSwitch({ choices, choose }: Stage, walk: decode.Walk): TemplateResult {
  const can = walk.augmenting === "tokens" || (walk.augmenting === "zero-one" && !!walk.pointers);
  // A beam is set against the best path, which is not what the augmented table finds.
  const change = (event: Event): void => choose({ augmented: control(event).checked, beam: undefined });
  return html`<label class="check">
    <input type="checkbox" ?disabled=${!can} .checked=${live(can && choices.augmented)} @change=${change}>
    ${strings.augment(walk.factor === 1 ? undefined : bare(walk.factor))}
  </label>`;
}

function leadOf({ answer: { beam }, notation }: Stage, { pointers, cursor }: decode.Walk): string {
  if (pointers) return beam ? beamStrings.lead(beam.width) : strings.viterbiLead(notation.words);
  return cursor.pass === "marginal"
    ? strings.marginalLead(notation.words, !notation.multiplies)
    : strings.sumLead(!notation.multiplies);
}

/** The moves of the buttons, and of the page's keys. */
function movesOf(stage: Stage, progress: Progress): Stepper {
  const { route } = progress;
  const go = (target: (index: number) => number) => (): void =>
    progress.go(route.at(target(route.indexOf(stage.latest().cursor))));
  return {
    reset: go(() => 0),
    previous: go((at) => at - 1),
    next: go((at) => at + 1),
    back: go((at) => route.previousColumn(at)),
    step: go((at) => route.nextColumn(at)),
    toggle: go(() => route.length - 1),
  };
}

function tools(stage: Stage, walk: decode.Walk, { route, index }: Progress, moves: Stepper): TemplateResult {
  const [first, last] = [index === 0, index === route.length - 1];
  // What a beam does shows only in a full table.
  const slide = (beam: number | undefined): void =>
    stage.choose({ beam, augmented: false, cursor: { pass: "trace", token: 0, label: 0 } });
  return html`
    <button aria-label=${strings.first} title=${strings.first} aria-disabled=${first} @click=${moves.reset}>${icon("reset")}</button>
    <button aria-label=${strings.previous} title=${strings.previous} aria-disabled=${first} @click=${moves.previous}>${icon("left")}</button>
    <button class="lead" aria-disabled=${last} @click=${moves.next}>${strings.next}${icon("right")}</button>
    <button aria-disabled=${last} @click=${moves.step}>${strings.column}</button>
    <button aria-disabled=${last} @click=${moves.toggle}>${strings.finish}</button>
    <span class="muted small place">${strings.place(whole(index + 1), whole(route.length))}</span>
    ${walk.pointers ? beamSlider(stage, slide) : nothing}${stage.tables ? nothing : lossSwitch(stage, walk)}`;
}

export function walkScene(stage: Stage, walk: decode.Walk): Scene {
  const progress = new Progress(stage, walk);
  const done = progress.index === progress.route.length - 1;
  const lead = leadOf(stage, walk);
  const moves = movesOf(stage, progress);
  return {
    lead,
    moves,
    board: progress.board(),
    tools: tools(stage, walk, progress, moves),
    detail: working(stage, walk, done),
  };
}
