// The step's figure for a dependency tree: the sentence between the trees that the rule compares, and every arc's score.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { arcs, rules } from "../../engine/protocol.ts";
import { define } from "../../kit/ui/elements.ts";
import { bare, percent } from "../../kit/ui/format.ts";
import { Size } from "../../kit/ui/size.ts";
import { beatOf, isCovered } from "../../session/beats.ts";
import { marksOf } from "../../session/cue.ts";
import { type Fed, Feed } from "../../session/feed.ts";
import type { SessionState } from "../../session/state.ts";
import { View } from "../../session/view.ts";
import { arcStrings as strings } from "../../strings/arcs.ts";
import { castAt, roleName, showsShares } from "../common/cast.ts";
import { Heading, headingStyles } from "../common/heading.ts";
import { legend, legendStyles } from "../common/legend.ts";
import { arrivingAt, legendRoom } from "../common/scene.ts";
import { aligned, alignsIn, apart, beside, figureStyles, spelled, treeInWords } from "./figure.ts";
import { type Arc, arcsOf, cellOf, everyArc, formatFor, type Scene, sameArc, uses } from "./scene.ts";
import { gridAt, levelsOf, staged, withPointed } from "./staging.ts";

/** In design pixels. The arrangement depends on the room alone, so it stays the same from sentence to sentence. */
const room = { narrow: 440, wide: 660, tall: 290, least: 170, onPhone: 230 };

class ArcsUpdateView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    headingStyles,
    legendStyles,
    figureStyles,
    css`
      :host { position: relative; display: flex; flex-direction: column; min-height: 0; }
      .stage { position: relative; flex: 1; min-height: calc(${room.least}em / 14); }
      @container lab (width < 900px) { .stage { min-height: 24em; } }
      .stage > .figure { position: absolute; inset: 0; }
      .stage.stacked { flex: none; contain: inline-size; }
      .stacked > .figure { position: static; }
      .readout { min-height: 1.5em; }
      @container view (width < 47em) { .readout { min-height: 2.8em; } }
      .stacked .readout { min-height: 4.1em; }
      footer { display: grid; flex: none; }
    `,
  ];

  readonly #feed = new Feed(this, "arcs", () => ({}));
  readonly #size = new Size(this, ".stage");
  readonly #heading = new Heading(this);
  /** The arc that the pointer or the keyboard is on, which shows before the engine has found its relatives. */
  #over: Arc | undefined;
  #subject: string | undefined;
  /** The beat in which something was last pointed at. Its trees do not draw themselves again when that ends. */
  #settled: string | undefined;

  override willUpdate(): void {
    const { answer } = this.#feed;
    const subject = JSON.stringify([answer?.frame.step, answer?.value.words]);
    if (subject !== this.#subject) [this.#subject, this.#over] = [subject, undefined];
    if (this.#pointed) this.#settled = this.#moment;
    else if (this.#settled !== this.#moment) this.#settled = undefined;
  }

  get #moment(): string {
    return `${this.#subject} ${beatOf(this.session.state)}`;
  }

  get #bare(): boolean {
    return !!this.session.view.lesson?.hide?.includes("paths");
  }

  get #pointed(): SessionState["pointed"] {
    const { state } = this.session;
    return this.#feed.answer?.frame === state.frame && !isCovered(state) ? state.pointed : undefined;
  }

  readonly #point = (arc: Arc | undefined, keep = false): void => {
    const covered = isCovered(this.session.state);
    this.#over = keep && !covered ? undefined : arc;
    // A tree that was clicked stays, so that its own arcs can be pointed at.
    const holdsTree = !keep && !!this.session.pointer.kept && !!this.#pointed?.relatives.answer;
    if (!covered && !holdsTree)
      this.session.pointer.point(arc && { part: { at: arc.word - 1, label: arc.head } }, keep);
    this.requestUpdate();
  };

  override render(): TemplateResult {
    const { answer } = this.#feed;
    if (!answer?.value.words.length) return html`${this.#heading.draw()}`;
    const { facts } = answer.frame;
    const scene = this.#scene(answer);
    const { width, height } = this.#size;
    // With no trees to draw, the words need only stand over the grid.
    const plain = this.#bare && alignsIn(scene, width);
    const stacked = width > 0 && width < room.narrow && !plain;
    const key = this.#bare
      ? nothing
      : html`<footer .style=${legendRoom(facts, width)}>${legend(this.session, facts)}</footer>`;
    const notes = html`${key}${this.#readout(scene, facts)}`;
    const arrange = plain || (width < room.wide && height >= room.tall) ? aligned : beside;
    const figure = (): TemplateResult =>
      stacked ? apart(scene, width, room.onPhone, notes) : arrange(scene, width, height);
    return html`${this.#heading.draw()}
      <div class="stage ${stacked ? "stacked" : ""}">${width > 0 ? figure() : nothing}</div>
      ${stacked ? nothing : notes}${this.#bare ? nothing : this.#inWords(scene, answer.value, facts)}`;
  }

  #scene({ value: step, frame }: Fed<"arcs">): Scene {
    const { state } = this.session;
    const [{ facts }, beat, bare] = [frame, beatOf(state), this.#bare];
    const { target, relatives } = this.#pointed ?? {};
    const grid = gridAt(step, beat);
    const probe = this.#over ?? (target?.part && { head: target.part.label ?? 0, word: (target.part.at ?? 0) + 1 });
    const marked = relatives ? [] : marksOf(state).parts;
    const tree = relatives?.answer;
    const guest = tree && !castAt(facts, beat).some(({ is }) => is === tree.is) ? tree : undefined;
    const sides = bare ? { above: [], below: [] } : staged(step, facts, beat, !isCovered(state));
    return {
      ...(guest ? withPointed(sides, guest.output, guest.is) : sides),
      words: step.words,
      grid,
      format: formatFor(step.before, step.after),
      levels: bare ? { above: 0, below: 0 } : levelsOf(step, facts),
      shares: !bare && showsShares(facts, beat),
      arriving: this.#settled ? [] : arrivingAt(state),
      subject: this.#moment,
      probe,
      lit: (arc) =>
        sameArc(arc, probe) ||
        marked.some(({ at, label }) => sameArc(arc, { head: label, word: at + 1 })) ||
        uses(grid, arc, target?.weight?.feature) ||
        (!guest && tree?.output[arc.word - 1] === arc.head),
      point: this.#point,
    };
  }

  #readout(scene: Scene, facts: rules.Facts): TemplateResult {
    const said = this.#said(scene, facts);
    const usual = this.#bare ? strings.gridHint : strings.hint;
    const hint = html`<p class="readout aside small muted">${scene.shares ? strings.sharesHint : usual}</p>`;
    return html`<div aria-live="polite">${said ? html`<p class="readout small">${said}</p>` : nothing}</div>${said ? nothing : hint}`;
  }

  #said(scene: Scene, { away }: rules.Facts): TemplateResult | string | undefined {
    const { probe, grid, words, shares } = scene;
    const { target, relatives } = this.#pointed ?? {};
    if (probe) {
      const chance = percent(cellOf(grid, probe)?.chance ?? 0);
      const note = away === "sample" ? strings.sampled(chance) : strings.probability(chance);
      return html`${spelled(scene, probe)} ${shares ? html`<span class="muted">${note}</span>` : nothing}`;
    }
    const [tree, feature] = [relatives?.answer, target?.weight?.feature];
    if (tree) return strings.tree(bare((beatOf(this.session.state) === 4 ? tree.after : tree.before).score), tree.cost);
    return feature && strings.uses(feature, everyArc(words.length).filter(scene.lit).length);
  }

  #inWords(scene: Scene, { trees }: arcs.Step, facts: rules.Facts): TemplateResult[] {
    const beat = beatOf(this.session.state);
    return castAt(facts, beat).map(({ role }) =>
      treeInWords(scene, roleName(role, facts, beat), arcsOf(trees[role] ?? [])),
    );
  }
}

define("structlab-arcs-update", ArcsUpdateView);
