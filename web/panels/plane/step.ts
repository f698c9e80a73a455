// The step's figure for points in a plane: the plane itself, and beside it the scores and the tools that edit it.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { define } from "../../kit/ui/elements.ts";
import { icon } from "../../kit/ui/icons.ts";
import { Size } from "../../kit/ui/size.ts";
import { Tween } from "../../kit/ui/tween.ts";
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

/** In em: the widths that the scores can have, and the heights that the widest and the narrowest need. */
const sides = { wide: 25.5, compact: 17.8, narrow: 10, wideHeight: 22, narrowHeight: 24 };

/** The plane comes first. Where it would gain much, the scores take less width, and the controls go over and under it. */
function squeezedScores(width: number, height: number): "compact" | "narrow" | undefined {
  const wide = Math.min(width - sides.wide, height);
  const planeBeside = (side: number): number => Math.min(width - side, height - 4);
  const compact = planeBeside(sides.compact);
  if (height > sides.narrowHeight && planeBeside(sides.narrow) > 1.25 * Math.max(wide, compact)) return "narrow";
  return height < sides.wideHeight || compact > 1.15 * wide ? "compact" : undefined;
}

class PlaneView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    headingStyles,
    shapeStyles,
    drawingStyles,
    scoreStyles,
    editorStyles,
    css`
      :host {
        position: relative;
        display: grid;
        grid-template: "stage heading" auto "stage side" minmax(0, 1fr) "stage footer" auto / minmax(0, 1fr) ${sides.wide}em;
        gap: 0 0.8em;
        min-height: 0;
      }
      .heading { grid-area: heading; flex-wrap: wrap; row-gap: 0; }
      .heading > p { flex: 1; }
      .stage { position: relative; grid-area: stage; }
      .stage svg.plane { position: absolute; inset: 0; }
      .side { display: grid; grid-area: side; container: side / inline-size; align-content: center; gap: 0.4em; }
      .key { min-height: 2.7em; }
      :host > footer { grid-area: footer; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0.1em 0.5em; }
      .hint { flex: 1 1 100%; }
      button.onward { margin-inline: -0.35em; color: var(--accent); gap: 0.1em; }
      @container lab (width < 900px) { .stage { min-height: 24em; } }
      @container lab (width >= 560px) {
        :host([scores]) { grid-template: "heading heading" auto "stage side" minmax(0, 1fr) "footer footer" auto / minmax(0, 1fr) ${sides.compact}em; column-gap: 0.4em; }
        :host([scores="narrow"]) { grid-template-columns: minmax(0, 1fr) ${sides.narrow}em; }
        :host([scores]) .key { min-height: 4.1em; }
        :host([scores]) .hint { flex: 1 1 auto; }
        :host([scores]) button.onward { order: 1; }
      }
      @container lab (width < 560px) {
        :host { grid-template: "heading" "stage" "footer" "side" / minmax(0, 1fr); gap: 0.3em; }
        .stage { justify-self: center; width: min(100%, 28em); min-height: 0; aspect-ratio: 1; }
      }
    `,
  ];

  readonly #feed = new Feed(this, "plane", () => (this.session.supports("plane") ? {} : undefined));
  readonly #size = new Size(this, ".stage");
  readonly #room = new Size(this);
  readonly #heading = new Heading(this);
  readonly #update = new Tween(this);
  readonly #edits = new Edits(this);
  readonly #editor = new Editor(this, this.#edits);
  #moment: Moment | undefined;

  override willUpdate(): void {
    const squeezed = squeezedScores(this.#room.width / 14, this.#room.height / 14);
    if (squeezed) this.setAttribute("scores", squeezed);
    else this.removeAttribute("scores");
  }

  override render(): TemplateResult {
    const { session } = this;
    const { answer } = this.#feed;
    if (!answer) return html``;
    // The beat has gone on to a step whose shapes are still to come, so the last ones stay as they were.
    const behind = answer.frame.step !== session.state.frame?.step && this.#moment?.step === answer.value;
    const moment = (behind && this.#moment) || momentOf(session.state, answer.value, answer.frame);
    this.#moment = moment;
    this.#edits.follow(answer.value, answer.info);
    this.#update.aim(answer.frame.step, moment.moved ? 1 : 0, !!session.state.motion && moment.beat === 3);
    return html`${this.#heading.draw()}
      <div class="stage">${this.#plane(moment)}</div>
      <div class="side">${scores(session, moment)}${key(moment)}</div>
      ${this.#editor.footer(this.#onward())}`;
  }

  #plane(moment: Moment): unknown {
    const side = Math.min(this.#size.width, this.#size.height);
    if (side === 0) return nothing;
    const paper = new Paper(side, moment.step.edge);
    const shapes = drawing(this.session, paper, moment, this.#edits.points, this.#update.value);
    return this.#editor.plane(paper, strings.figure, shapes);
  }

  #onward(): unknown {
    const { info, offered, view } = this.session.state;
    if (info?.options.preset !== outlierPreset || !offered?.includes("try") || view.lesson) return nothing;
    return html`<button class="quiet onward" @click=${() => this.session.show({ tab: "try" })}>${strings.toEnds}${icon("right")}</button>`;
  }
}

define("structlab-plane", PlaneView);
