// The view `answers`: every way to label the step's example, as a dot at its task loss and its score.
import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { answers, step } from "../../engine/protocol.ts";
import type { PlotModel } from "../../kit/figures/answers/model.ts";
import "../../kit/figures/answers/plot.ts";
import { define } from "../../kit/ui/elements.ts";
import { bare, percent, whole } from "../../kit/ui/format.ts";
import { sumText } from "../../kit/ui/sums.ts";
import { beatOf, isCovered } from "../../session/beats.ts";
import { marksOf } from "../../session/cue.ts";
import type { Frame } from "../../session/frame.ts";
import { View } from "../../session/view.ts";
import { storyStrings, answerStrings as strings } from "../../strings/story.ts";
import { mostDigits, plotAt } from "../common/answer-lines.ts";
import { tilted, tiltNote, tiltSlider } from "./tilt.ts";

/** More than a line can hold. */
const mostTokens = 200;

class AnswersView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    css`
      :host { position: relative; display: flex; flex-direction: column; min-height: 0; container-type: inline-size; }
      header { justify-content: space-between; min-height: 1.75em; }
      h2 { font-size: 1.14em; font-weight: 650; }
      sup { font-size: max(0.75em, var(--least)); }
      structlab-answer-plot { flex: 1; }
      /* The layout shows it where no other figure has the example. */
      .example { display: var(--example-display, none); }
      .picked { line-height: 1.2; }
      .tilt { display: flex; flex: 0 1 12em; align-items: center; gap: 0.4em; min-width: 0; color: var(--rival); font-weight: 620; white-space: nowrap; }
      .tilt input { flex: 1; width: 3em; height: 24px; margin: 0; accent-color: var(--rival); }
      .tilt span { min-width: 3.6em; }
      .card { position: absolute; inset: auto 0 0; padding: 0.15em 0.5em; border: 1px solid var(--lit-ink); border-radius: 7px; background: var(--surface); line-height: 1.25; pointer-events: none; }
      .card:empty { display: none; }
      .card.above { inset: 0 0 auto; }
      .covered { margin: auto; }
      @container (width < 27em) { .wins { display: none; } }
    `,
  ];

  override render(): TemplateResult | typeof nothing {
    const { state } = this.session;
    const { frame, pointed } = state;
    if (isCovered(state)) return html`<p class="covered muted">${storyStrings.covered}</p>`;
    if (!frame?.answers) return nothing;
    const plot = frame.answers;
    const answer = pointed?.target.dot === undefined ? undefined : pointed.relatives.answer;
    return html`<header class="row">
        <h2>${this.#title(plot)}</h2>${tiltSlider(this.session) ?? html`<span class="wins muted">${strings.highestWins}</span>`}
      </header>
      <p class="example clip"><bdi>${frame.trace?.tokens.slice(0, mostTokens).join(" ")}</bdi></p>
      ${plot.all ? nothing : html`<p class="picked muted">${strings.picked(plot.hasHull, whole(plot.best))}</p>`}
      <structlab-answer-plot .model=${this.#model(frame, plot)}></structlab-answer-plot>
      <div aria-live="polite">${tiltNote(this.session) ?? (answer ? this.#card(answer, frame, plot) : nothing)}</div>`;
  }

  #title({ all, count, costs }: answers.Plot): unknown {
    const noun = this.session.state.info?.kind.nouns.answers ?? "";
    if (all) return strings.all(whole(costs.length), noun);
    if (count.log10 < mostDigits) return strings.some(whole(costs.length), whole(count.exact), noun);
    const [before, after] = strings.some(whole(costs.length), "\n", noun).split("\n");
    return html`${before}${strings.about} 10<sup>${Math.round(count.log10)}</sup>${after}`;
  }

  #model(frame: Frame, plot: answers.Plot): PlotModel {
    const { state, pointer } = this.session;
    const { relatives } = state.pointed ?? {};
    return {
      ...tilted(this.session, frame, plot, (beat) => plotAt(plot, frame.facts, beat)),
      motion: state.motion ?? false,
      scene: frame.step,
      lit: relatives?.dots,
      ringed: relatives ? [] : marksOf(state).dots,
      pointed: relatives?.answer?.dot,
      point: (dot, keep) => pointer.point(dot === undefined ? undefined : { dot }, keep),
    };
  }

  /** The answer in words, and the sum that gives its score. It keeps to the half of the plot that its dot is not in. */
  #card(answer: step.Answer, { facts }: Frame, { scores, shares }: answers.Plot): TemplateResult {
    const updated = beatOf(this.session.state) === 4;
    const { terms, score } = updated ? answer.after : answer.before;
    const share = shares.find(({ dot }) => dot === answer.dot)?.[updated ? "after" : "before"];
    const chance =
      share && (facts.away === "sample" ? strings.wins : strings.probability)(percent(share, share < 0.1 ? 1 : 0));
    const low = answer.before.score < (Math.min(...scores) * 2 + Math.max(...scores)) / 3;
    return html`<div class="card ${low ? "above" : ""}">
      <p class="clip"><b><bdi>${answer.spelled}</bdi></b></p>
      <p>${strings.score} ${sumText(terms, score)}
        <span class="muted">· ${strings.costOf(bare(answer.cost), facts)}${chance ? ` · ${chance}` : ""}</span></p>
    </div>`;
  }
}

define("structlab-answers", AnswersView);
