// The EM tab. It tells an iteration of Baum–Welch in four beats: the marginals, the expected counts, the new tables and
// the likelihood.

import { type CSSResultGroup, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { EngineRun } from "../../engine/engine.ts";
import { heatMapStyles } from "../../kit/figures/heat-map.ts";
import { plotStyles } from "../../kit/figures/plot.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { asSentence, whole } from "../../kit/ui/format.ts";
import { icon } from "../../kit/ui/icons.ts";
import { Size } from "../../kit/ui/size.ts";
import { widthOf } from "../../kit/ui/text-width.ts";
import { modes } from "../../session/choices.ts";
import { marksOf } from "../../session/cue.ts";
import { Query } from "../../session/query.ts";
import { View } from "../../session/view.ts";
import { controlStrings } from "../../strings/controls.ts";
import { emStrings as strings } from "../../strings/em.ts";
import { figureStrings } from "../../strings/figures.ts";
import { statusStrings } from "../../strings/status.ts";
import { storyStrings } from "../../strings/story.ts";
import { undoButton } from "../common/undo-button.ts";
import { gridsFigure } from "./grids.ts";
import { guessButton } from "./guess.ts";
import { likelihoodFigure } from "./likelihood.ts";
import { marginalsFigure } from "./marginals.ts";
import { Moves, plannedAt } from "./moves.ts";
import { resultButtons } from "./result.ts";
import type { Scene } from "./scene.ts";
import "./sequences.ts";
import { told } from "./story.ts";
import { emStyles } from "./styles.ts";

/** More than any screen has room for, so that one recorded answer serves them all. */
const windows = { tokenCount: 60, wordCount: 24 };

type Answered = Pick<Scene, "answer" | "choices"> & { run: EngineRun };

class EmView extends View {
  static override styles: CSSResultGroup = [View.styles, heatMapStyles, plotStyles, emStyles];

  readonly #query = new Query<Answered>(this);
  readonly #moves = new Moves(this, () => this.#query.state === undefined);
  readonly #sizes = {
    marginals: new Size(this, ".marginals"),
    tables: new Size(this, ".tables"),
    likelihood: new Size(this, ".figure"),
  };

  override willUpdate(): void {
    const { run, view } = this.session.state;
    if (!run || !this.session.supports("em")) return;
    const { mode: _, ...place } = view.em;
    const params = { ...place, ...windows, planned: plannedAt(place.iteration) };
    this.#query.ask([run, JSON.stringify(params)], async (options) => ({
      run,
      choices: view.em,
      answer: await run.call("em", params, options),
    }));
    const { value, state } = this.#query;
    // The beat changes with its iteration, or the old numbers would flash by under the new sentence.
    if (value && !state) value.choices = view.em;
    if (state === "failed" || state === "cancelled") this.#moves.pause();
  }

  #scene(): Scene | undefined {
    const { value } = this.#query;
    const { run, info, view } = this.session.state;
    if (!value || value.run !== run || !info) return undefined;
    const hides = (part: string): boolean => !!view.lesson?.hide?.includes(part);
    const covered = { changes: hides("changes"), curves: hides("curves") };
    return {
      ...value,
      labels: info.labels,
      covered,
      inLesson: !!view.lesson?.id,
      marks: marksOf(this.session.state),
      choose: (em) => this.session.show({ em }),
    };
  }

  override render(): TemplateResult {
    const scene = this.#scene();
    const { even } = this.session.view.em;
    return html`<div class="bar top">
        ${this.#beats()}
        <div class="row">
          <label class="check" title=${strings.evenHint}><input type="checkbox" .checked=${live(even)}
            @change=${(event: Event) => this.#moves.go({ even: control(event).checked })}>${strings.even}</label>
          <structlab-em-sequences .session=${this.session}></structlab-em-sequences>
        </div>
      </div>
      ${this.#status()}${scene ? this.#iteration(scene) : nothing}`;
  }

  #beats(): TemplateResult {
    return html`<fieldset class="beats" aria-label=${strings.beats}>${modes.em.map(
      (mode, index) => html`<button aria-current=${mode === this.session.view.em.mode ? "step" : nothing}
        @click=${() => this.#moves.go({ mode })}><span>${index + 1}</span> <span class="name">${strings.names[mode]}</span></button>`,
    )}</fieldset>`;
  }

  #status(): unknown {
    const query = this.#query;
    // An iteration that is refused must leave a way back.
    const back = this.session.view.em.iteration > 1 ? html`<div class="bar">${this.#transport()}</div>` : nothing;
    const ways = html`<div class="bar">${guessButton(this.session)}${undoButton(this.session, "undo")}</div>`;
    if (query.state === "failed") return html`<p role="alert">${asSentence(query.error)}</p>${ways}${back}`;
    if (query.state !== "slow" && query.state !== "cancelled") return nothing;
    const { done = 0, total, phase } = query.progress;
    const title = phase === "download" ? statusStrings.phase(phase) : strings.working;
    const stopped = query.state === "cancelled";
    return html`<p class="row working">
      ${stopped ? figureStrings.cancelled : title}
      <progress ?hidden=${stopped} aria-label=${title} value=${total ? done / total : nothing}></progress>
      <button @click=${() => (stopped ? query.restart() : query.cancel())}>${stopped ? figureStrings.again : statusStrings.cancel}</button>
    </p>`;
  }

  #iteration(scene: Scene): TemplateResult {
    const [says, note] = told(scene);
    const { mode } = scene.choices;
    const { marginals, tables, likelihood } = this.#sizes;
    const names = Math.min(100, 16 + 9.5 * Math.max(4, ...scene.labels.map(widthOf)));
    // The plot has room for five characters beside its axis.
    const indent = 0.6 * Math.max(0, String(Math.round(scene.answer.logLikelihood[0] ?? 0)).length - 5);
    const current = (...beats: string[]): string => (beats.includes(mode) ? "current" : "");
    return html`<div class="told">
        <div aria-live=${this.#moves.playing ? "off" : "polite"}><p class="says">${says}</p><p class="note muted">${note}</p></div>
        <button class="next ${this.session.view.lesson ? "" : "primary"}" @click=${() => (this.session.guide?.leads ? this.session.guide : this.#moves).next()}>${storyStrings.next}${icon("right")}</button>
      </div>
      <div class="figures ${scene.labels.length > 2 ? "tall" : ""}" aria-busy=${this.#query.busy}
        .style=${`--names:${names / 14}em;--indent:${indent}em`}>
        <section class="marginals ${current("marginals")}">${marginalsFigure(scene, marginals.width - names)}</section>
        <section class="tables ${current("counts", "tables")}">${gridsFigure(scene, tables.width - names)}</section>
        <section class="likelihood ${current("likelihood")}">${likelihoodFigure(scene, likelihood)}</section>
      </div>
      <div class="bar foot">${this.#transport()}${resultButtons(this.session)}</div>`;
  }

  #transport(): TemplateResult {
    const moves = this.#moves;
    const { iteration, mode } = this.session.view.em;
    const { playing } = moves;
    return html`<fieldset class="moves" aria-label=${strings.moves}>
      <button aria-disabled=${iteration === 1 && mode === "marginals"} @click=${() => moves.back()}>${icon("back")}${controlStrings.back}</button>
      <button @click=${() => moves.step()}>${controlStrings.step}${icon("step")}</button>
      <button class="play" @click=${() => moves.toggle()}>${icon(playing ? "pause" : "play")}${playing ? controlStrings.pause : controlStrings.play}</button>
      <input type="range" aria-label=${strings.position} min="1" max=${plannedAt(iteration)} .value=${live(String(iteration))}
        @input=${(event: Event) => moves.go({ iteration: control(event).valueAsNumber })}>
      <span class="position">${strings.iteration(whole(iteration))}</span>
    </fieldset>`;
  }
}

define("structlab-em", EmView);
