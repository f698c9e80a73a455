// The Try it tab of a dependency tree: the typed sentence under its arcs, and the score of every arc.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { arcs } from "../../engine/protocol.ts";
import { define } from "../../kit/ui/elements.ts";
import { isolate } from "../../kit/ui/format.ts";
import { Size } from "../../kit/ui/size.ts";
import { placeOf, remember } from "../../session/open.ts";
import { screenOf } from "../../session/screen.ts";
import { View } from "../../session/view.ts";
import { parseStrings as strings } from "../../strings/arcs.ts";
import { undoStrings } from "../../strings/shelf.ts";
import { TypedSentence, typedSentenceStyles } from "../common/typed-sentence.ts";
import { aligned, alignsIn, apart, figureStyles, spelled, treeInWords } from "./figure.ts";
import { type Arc, arcsOf, formatFor, nameAt, type Scene, sameArc, uses } from "./scene.ts";
import { heightFor } from "./sentence.ts";
import { depthOf } from "./stacking.ts";

/** Up to this many words fit a phone if the grid does not keep to their columns. */
const mostApart = 7;

class ParseView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    typedSentenceStyles,
    figureStyles,
    css`
      :host { position: relative; gap: 0.4em; }
      .examples { flex-wrap: wrap; }
      .examples button { min-height: 2em; border-radius: 1em; }
      .examples [aria-pressed="true"] { border-color: var(--ink); background: var(--well); }
      .scroll { flex: 1 1 0; min-height: 10em; scroll-padding-left: 6em; }
      @container lab (width < 900px) { .scroll { flex: none; max-height: 36em; contain: inline-size; } }
      .readout { min-height: 1.5em; }
      @container view (width < 50em) { .readout { min-height: 2.8em; } }
    `,
  ];

  readonly #sentence = new TypedSentence(this, { method: "parse", unseenNote: strings.unseenNote });
  readonly #size = new Size(this, ".scroll");
  #probe: Arc | undefined;
  #words: string | undefined;
  #scrolledFor: string | undefined;

  override willUpdate(): void {
    const words = this.#sentence.answer?.value.tokens.join(" ");
    if (words !== this.#words) [this.#words, this.#probe] = [words, undefined];
  }

  /** The line under a long sentence explains its last word, so that end is in view. */
  override updated(): void {
    const box = this.renderRoot.querySelector(".scroll:has(.figure)");
    if (!box || this.#scrolledFor === this.#words) return;
    this.#scrolledFor = this.#words;
    box.scrollLeft = box.scrollWidth;
  }

  override render(): TemplateResult {
    const parse = this.#sentence.answer?.value;
    const example = (ending: string): TemplateResult => {
      const text = strings.ended(this.#sentence.text, ending);
      return html`<button aria-pressed=${this.#sentence.text === text} @click=${() => this.#reword(text)}>… ${ending}</button>`;
    };
    return html`${this.#sentence.box()}
      <div class="examples row" ?hidden=${!!this.session.view.lesson}><span class="muted">${strings.compare}</span>${strings.examples.map(example)}</div>
      ${parse?.words.length ? this.#result(parse) : nothing}`;
  }

  /** The new ending may take the place of words that were typed, so Undo can bring them back. */
  #reword(text: string): void {
    const { session } = this;
    const typed = session.view.try.sentence;
    if (typed && !strings.examples.some((ending) => typed.endsWith(ending)))
      remember(session, { what: undoStrings.replace, place: placeOf(session), screen: screenOf(session.view, "try") });
    this.#sentence.type(text);
  }

  #result(parse: arcs.Parse): TemplateResult {
    const { words, unseen, grid, heads } = parse;
    const tree = arcsOf(heads);
    const feature = this.session.state.pointed?.target.weight?.feature;
    const scene: Scene = {
      words,
      unseen,
      grid,
      format: formatFor(grid),
      above: tree.map((arc) => ({ ...arc, roles: ["predicted"] })),
      below: [],
      levels: { above: depthOf(tree), below: 0 },
      probe: this.#probe,
      lit: (arc) => sameArc(arc, this.#probe) || uses(grid, arc, feature),
      point: (arc) => {
        this.#probe = arc;
        this.requestUpdate();
      },
    };
    return html`
      <div class="scroll" role="group" aria-label=${strings.result}>${this.#size.width > 0 ? this.#figure(scene) : nothing}</div>
      <p class="readout" aria-live="polite">${readout(scene, tree)}</p>
      ${treeInWords(scene, strings.result, tree)}
      <div>${this.#sentence.notes(parse)}</div>`;
  }

  #figure(scene: Scene): TemplateResult {
    const { width, height } = this.#size;
    if (!alignsIn(scene, width) && scene.words.length <= mostApart) return apart(scene, width, heightFor(scene, 22));
    return aligned(scene, width, height);
  }
}

/** Until an arc is pointed at, it explains the last word's, which is the one that the examples differ in. */
function readout(scene: Scene, tree: Arc[]): TemplateResult | string {
  const { probe, words, grid } = scene;
  const last = tree.at(-1);
  if (probe) return spelled(scene, probe);
  if (!last || grid.flat().every(({ terms = [] }) => terms.every(({ weight }) => weight === 0)))
    return strings.untrained;
  return spelled(scene, last, strings.verdict(isolate(nameAt(words, last.word)), isolate(nameAt(words, last.head))));
}

define("structlab-parse", ParseView);
