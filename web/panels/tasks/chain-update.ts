// The Update tab for a built-in task that has a picture: the trellis under that picture, and whatever else the task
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
import type { Illustration } from "../common/illustration.ts";
import { heading, headingStyles, taskOf } from "./heading.ts";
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
      .stage { display: flex; flex: 1; flex-direction: column; min-height: 0; }
      structlab-update { flex: 1; min-width: 0; }
      structlab-costs, .pond, .credit { margin-top: 0.3em; padding-top: 0.3em; border-top: 1px solid var(--line); }
      .word { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 0.3em 1em; }
      .credit { --role: var(--ink); text-align: center; }
      .credit .row { flex-wrap: wrap; justify-content: center; gap: 0 0.3em; }
      .credit svg { width: 1.3em; margin-left: 0.8em; }
      @container lab (width >= 700px) {
        .stage:has(.word) { flex-direction: row; gap: 0.5em; }
        .word { flex: 0 0 9.6em; align-content: center; gap: 0.9em; padding-left: 0.5em; border-left: 1px solid var(--line); }
        .word .reading { width: 100%; padding-inline: 0; }
      }
    `,
  ];

  readonly #feed = new Feed(this, "picture", () => ({}));
  readonly #size = new Size(this);

  override willUpdate(): void {
    // Presenter mode lays its panels out by this.
    this.dataset.task = this.session.state.info?.options.task ?? "";
  }

  override render(): TemplateResult {
    const { frame } = this.session.state;
    // The trellis does not wait for the first picture, which may need the rest of the engine to arrive.
    const answer = this.#feed.answer ?? (frame && { frame, value: { step: frame.step } });
    const artist = artists[this.session.state.info?.options.task ?? ""];
    if (!answer || !artist) return html`${heading(this.session)}`;
    const illustration: Illustration = {
      frame: answer.frame,
      art: (model) =>
        artist({
          ...model,
          labels: this.session.state.info?.labels ?? [],
          facts: answer.frame.facts,
          picture: answer.value,
        }),
    };
    return html`${heading(this.session)}
      <div class="stage">
        <structlab-update .session=${this.session} .illustration=${illustration}></structlab-update>
        ${this.#beside(answer.value)}
      </div>`;
  }

  #beside({ outcomes, pond, word: before, wordAfter, caption }: tasks.Picture): unknown {
    const { session } = this;
    const word = beatOf(session.state) === 4 ? wordAfter : before;
    if (outcomes) return html`<structlab-costs .session=${session} .outcomes=${outcomes}></structlab-costs>`;
    if (pond) return pondPicture(session, pond, this.#size.width);
    if (word) {
      return html`<div class="word">${bothReadings(word, session.state.info?.labels ?? [])}
        <button @click=${() => session.show({ tab: "try" })}>${letterStrings.draw}</button></div>`;
    }
    if (!caption) return nothing;
    return html`<div class="credit small muted">
      <p class="unseen">${stressStrings.word(caption)}</p>
      <p class="row">${Object.entries(stressStrings.marks).map(
        ([label, name]) => html`<svg viewBox="-10 -10 20 20" aria-hidden="true">${stressMark(label, 0)}</svg>${name}`,
      )}</p>
      <p>${taskOf(session)?.credit}</p>
    </div>`;
  }
}

define("structlab-task-update", TaskUpdateView);
