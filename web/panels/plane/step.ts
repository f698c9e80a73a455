// The step's figure for points in a plane: the plane itself, and beside it the scores and the tools that edit it.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { define } from "../../kit/ui/elements.ts";
import { icon } from "../../kit/ui/icons.ts";
import { Size } from "../../kit/ui/size.ts";
import { Tween } from "../../kit/ui/tween.ts";
import { isCovered } from "../../session/beats.ts";
import { Feed } from "../../session/feed.ts";
import { View } from "../../session/view.ts";
import { planeStrings as strings } from "../../strings/plane.ts";
import { Heading, headingStyles } from "../common/heading.ts";
import { drawing, drawingStyles, key } from "./drawing.ts";
import { Editor, editorStyles } from "./editor.ts";
import { Edits, outlierPreset } from "./edits.ts";
import { type Moment, momentOf } from "./moment.ts";
import { scoreStyles, scores } from "./scores.ts";
import { Paper, shapeStyles } from "./shapes.ts";

class PlaneView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    headingStyles,
    shapeStyles,
    drawingStyles,
    scoreStyles,
    editorStyles,
    css`
      :host { position: relative; display: flex; justify-content: center; gap: 0.8em; min-height: 0; }
      .stage { position: relative; flex: 1 1 0; min-width: 0; }
      .stage svg.plane { position: absolute; inset: 0; }
      .side { display: flex; flex: 0 1 25.5em; flex-direction: column; justify-content: space-between; gap: 0.2em; min-width: 0; max-height: 30em; }
      .key { min-height: 2.7em; }
      footer { display: var(--aside, grid); justify-items: start; gap: 0.1em; }
      button.onward { margin-left: -0.35em; color: var(--accent); gap: 0.1em; }
      @container lab (width < 900px) { .stage { min-height: 26em; } }
      @container lab (width < 640px) {
        :host { flex-direction: column; gap: 0.3em; }
        .stage { flex: none; align-self: center; width: min(100%, 28em); min-height: 0; aspect-ratio: 1; }
        .side { display: contents; }
        .heading { order: -1; }
      }
    `,
  ];

  readonly #feed = new Feed(this, "plane", () => (this.session.supports("plane") ? {} : undefined));
  readonly #size = new Size(this, ".stage");
  readonly #heading = new Heading(this);
  readonly #update = new Tween(this);
  readonly #edits = new Edits(this);
  readonly #editor = new Editor(this, this.#edits);

  override render(): TemplateResult {
    const { session } = this;
    const { answer } = this.#feed;
    if (!answer) return html``;
    const moment = momentOf(session.state, answer.value, answer.frame);
    // A question is about the points as they are.
    const editable = answer.frame.trainable && !isCovered(session.state);
    this.#edits.follow(answer.value, answer.info);
    this.#update.aim(answer.frame.step, moment.moved ? 1 : 0, !!session.state.motion && moment.beat === 3);
    return html`<div class="stage">${this.#plane(moment, editable)}</div>
      <div class="side">
        ${this.#heading.draw()}${scores(session, moment)}${key(moment)}
        ${editable ? html`<footer>${this.#hint()}${this.#editor.tools()}</footer>` : nothing}
      </div>`;
  }

  #plane(moment: Moment, editable: boolean): unknown {
    const side = Math.min(this.#size.width, this.#size.height);
    if (side === 0) return nothing;
    const paper = new Paper(side, moment.step.edge);
    const shapes = drawing(this.session, paper, moment, this.#edits.points, this.#update.value);
    if (editable) return this.#editor.plane(paper, strings.figure, shapes);
    return html`<svg class="plane" viewBox=${paper.viewBox} role="img" aria-label=${strings.figure}>${shapes}</svg>`;
  }

  #hint(): TemplateResult {
    const { info, offered, view } = this.session.state;
    const leads = info?.options.preset === outlierPreset && offered?.includes("try") && !view.lesson;
    const onward = html`<button class="quiet onward" @click=${() => this.session.show({ tab: "try" })}>${strings.toEnds}${icon("right")}</button>`;
    return html`${leads ? onward : nothing}<p class="small muted">${this.#editor.hint()}</p>`;
  }
}

define("structlab-plane", PlaneView);
