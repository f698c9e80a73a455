// The step's figure for a built-in task that has a picture: the trellis under that picture, and whatever else the task
// shows beside it.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { Size } from "../../kit/ui/size.ts";
import { View } from "../../session/view.ts";
import { letterStrings, stressStrings } from "../../strings/tasks.ts";
import { type Artist, bitmaps, corruptions, dice, entities, readings, stresses, stressMark } from "./art.ts";
import "./costs.ts";
import type { tasks } from "../../engine/protocol.ts";
import { define } from "../../kit/ui/elements.ts";
import { beatOf } from "../../session/beats.ts";
import { Feed } from "../../session/feed.ts";
import { Heading, headingStyles } from "../common/heading.ts";
import type { Illustration } from "../common/illustration.ts";
import { pondPicture, pondStyles } from "./pond.ts";
import { bothReadings, readingStyles } from "./readings.ts";

const artists: Record<string, Artist> = {
  names: entities,
  casino: dice,
  letters: bitmaps,
  alarms: readings,
  outliers: corruptions,
  stress: stresses,
};

class TaskUpdateView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    headingStyles,
    pondStyles,
    readingStyles,
    css`
      :host { position: relative; display: flex; flex-direction: column; min-height: 0; }
      structlab-update { flex: 1; min-width: 0; }
      structlab-costs, .pond { margin-top: 0.2em; padding-top: 0.3em; border-top: 1px solid var(--line); }
      .word { display: contents; }
      .word .reading { display: flex; align-items: center; gap: 0.4em; padding: 0; background: none; }
      .word .letters { font-size: 1.15em; }
      .word .readings { flex: 1 1 auto; gap: 0 1.2em; }
      .word button { margin-inline: 0.8em; color: var(--accent); }
      .spelling { --role: var(--ink); flex-wrap: wrap; gap: 0 0.2em; }
      .spelling b { margin-right: auto; font-size: 1.3em; line-height: 1.25; }
      .spelling svg { width: 1.3em; margin-left: 0.4em; }
    `,
  ];

  readonly #feed = new Feed(this, "picture", () => ({}));
  readonly #size = new Size(this);
  readonly #heading = new Heading(this);

  override willUpdate(): void {
    // Presenter mode lays its panels out by this.
    this.dataset.task = this.session.state.info?.options.task ?? "";
  }

  override render(): TemplateResult {
    const { frame } = this.session.state;
    // The trellis does not wait for the first picture, which may need the rest of the engine to arrive.
    const answer = this.#feed.answer ?? (frame && { frame, value: { step: frame.step } });
    const artist = artists[this.session.state.info?.options.task ?? ""];
    if (!answer || !artist) return html`${this.#heading.draw()}`;
    const illustration: Illustration = {
      frame: answer.frame,
      art: (model) =>
        artist({
          ...model,
          labels: this.session.state.info?.labels ?? [],
          facts: answer.frame.facts,
          beat: beatOf(this.session.state),
          picture: answer.value,
        }),
    };
    const { session } = this;
    const { outcomes, pond, caption }: tasks.Picture = answer.value;
    return html`${this.#heading.draw()}${caption ? spelling(caption) : nothing}
      <structlab-update .session=${session} .illustration=${illustration}>${this.#readings(answer.value)}</structlab-update>
      ${outcomes ? html`<structlab-costs .session=${session} .outcomes=${outcomes}></structlab-costs>` : nothing}
      ${pond ? pondPicture(session, pond, this.#size.width) : nothing}`;
  }

  #readings({ word: before, wordAfter }: tasks.Picture): unknown {
    const { session } = this;
    const beat = beatOf(session.state);
    const word = beat === 4 ? wordAfter : before;
    if (!word) return nothing;
    // The first beat does not yet know what is right.
    const known = { ...word, gold: beat === 1 ? undefined : word.gold };
    return html`<div class="word">${bothReadings(known, session.state.info?.labels ?? [], "unseen")}
      <button class="quiet" @click=${() => session.show({ tab: "try" })}>${letterStrings.draw}</button></div>`;
  }
}

/** The word whose sounds are the tokens, and the key to its stress marks. */
function spelling(word: string): TemplateResult {
  return html`<p class="spelling row"><b>“${word}”</b>${Object.entries(stressStrings.marks).map(
    ([label, name]) =>
      html`<svg viewBox="-10 -10 20 20" aria-hidden="true">${stressMark(label, 0)}</svg><span class="muted">${name}</span>`,
  )}</p>`;
}

define("structlab-task-update", TaskUpdateView);
