// Try it, for the letters task: pads to draw a word on, which the model reads as it is drawn and again after every
// step.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { percent, whole } from "../../kit/ui/format.ts";
import { Feed } from "../../session/feed.ts";
import { View } from "../../session/view.ts";
import { letterStrings as strings } from "../../strings/tasks.ts";
import type { PadModel } from "./pad.ts";
import "./pad.ts";
import type { None, tasks } from "../../engine/protocol.ts";
import { define } from "../../kit/ui/elements.ts";
import { switchOf, switchStyles } from "../../kit/ui/switch.ts";
import { placeOf, remember } from "../../session/open.ts";
import { screenOf } from "../../session/screen.ts";
import type { Drawing as Written } from "../../session/view-state.ts";
import { undoStrings } from "../../strings/shelf.ts";
import { bothReadings, readingStyles } from "./readings.ts";

const pads = 5;

type Drawing = Omit<Written, "bitmaps"> & { bitmaps: boolean[][] };

const blank = (bitmap: readonly boolean[] = []): boolean[] => bitmap.map(() => false);

class DrawLettersView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    readingStyles,
    switchStyles,
    css`
      :host { display: flex; flex-direction: column; justify-content: space-between; gap: 0.3em; min-height: 0; padding-top: 0.4em; overflow: auto; }
      .tools { flex-wrap: wrap; }
      .tools p { flex: 1 1 16em; line-height: 1.2; }
      .pads { display: flex; flex-wrap: wrap; justify-content: center; gap: 0.3em 1em; }
      .pads > div { display: grid; justify-items: center; }
      .result { display: grid; min-height: 4em; place-items: center; }
      .survey { text-align: center; }
      /* Where the pads wrap, the reading goes first, to stay in sight of the first ones. */
      @container view (width < 48em) { .pads, .survey { order: 1; } }
    `,
  ];

  #turn = 0;
  #erasing = false;
  readonly #font = new Feed(this, "letterFont", () => this.#fontParams());
  readonly #survey = new Feed(this, "surveyLetters", () => this.#when({ turn: 0 }));
  readonly #reading = new Feed(this, "readLetters", () => {
    const bitmaps = this.#drawn;
    return bitmaps.length > 0 ? this.#when({ bitmaps }) : undefined;
  });

  #when<T>(params: T): T | undefined {
    return this.session.state.info?.options.task === "letters" ? params : undefined;
  }

  #fontParams(): None | undefined {
    return this.#font.answer ? undefined : this.#when({});
  }

  get #drawing(): Drawing | undefined {
    const { drawing } = this.session.view.try;
    return drawing && { ...drawing, bitmaps: drawing.bitmaps.map((pad) => Array.from(pad, (pixel) => pixel === "#")) };
  }

  get #drawn(): boolean[][] {
    return this.#drawing?.bitmaps.filter((bitmap) => bitmap.includes(true)) ?? [];
  }

  override willUpdate(): void {
    const example = this.#survey.answer?.value.example;
    if (example && !this.session.view.try.drawing) this.#show(example);
  }

  #draw(drawing: Drawing): void {
    const bitmaps = drawing.bitmaps.map((pad) => pad.map((inked) => (inked ? "#" : ".")).join(""));
    this.session.show({ try: { drawing: { ...drawing, bitmaps } } });
  }

  /** Comes before something replaces letters that the user may have drawn. */
  #allowUndo(): void {
    const { session } = this;
    if (this.#drawing?.gold || this.#drawn.length === 0) return;
    remember(session, { what: undoStrings.drawing, place: placeOf(session), screen: screenOf(session.view, "try") });
  }

  readonly #clear = ({ width, bitmaps }: Drawing, only?: number): void => {
    this.#allowUndo();
    this.#draw({ width, bitmaps: bitmaps.map((pad, place) => ((only ?? place) === place ? blank(pad) : pad)) });
  };

  #show({ bitmaps, width, gold }: tasks.Word): void {
    const length = Math.max(pads, bitmaps.length);
    this.#draw({ bitmaps: Array.from({ length }, (_, place) => bitmaps[place] ?? blank(bitmaps[0])), width, gold });
  }

  readonly #next = (): Promise<boolean> =>
    this.session.act(async (control) => {
      const survey = await this.session.state.run?.call("surveyLetters", { turn: ++this.#turn }, control);
      this.#allowUndo();
      if (survey?.example) this.#show(survey.example);
    });

  override render(): TemplateResult | typeof nothing {
    const [drawing, survey] = [this.#drawing, this.#survey.answer];
    if (!drawing || !survey) return nothing;
    const labels = this.session.state.info?.labels ?? [];
    const { aloneError, togetherError, fixed, spoiled, words } = survey.value;
    const word = this.#drawn.length > 0 ? this.#reading.answer?.value : undefined;
    // The last reading stays up for a moment after the pads change, and must not be marked against the new word.
    const gold = JSON.stringify(word?.bitmaps) === JSON.stringify(this.#drawn) ? drawing.gold : undefined;
    return html`<div class="row tools">
        <p class="muted small">${strings.hint(labels.join(" "))}</p>
        ${this.#tools()}
        <button @click=${this.#next}>${fixed > 0 ? strings.findFixed : strings.findAny}</button>
        <button @click=${() => this.#clear(drawing)}>${strings.clearAll}</button>
      </div>
      <div class="pads">${drawing.bitmaps.map((bitmap, place) => this.#pad(drawing, bitmap, place))}</div>
      <div class="result" aria-live=${this.session.state.playing ? "off" : "polite"}>
        ${word ? bothReadings({ ...word, gold }, labels) : html`<p class="muted">${strings.empty}</p>`}
      </div>
      <p class="survey muted small">
        ${strings.survey(whole(survey.frame.step), percent(aloneError, 1), percent(togetherError, 1))}
        ${strings.words(whole(fixed), whole(spoiled), whole(words))}
      </p>`;
  }

  #tools(): TemplateResult {
    const choices = [
      { id: false, title: strings.pen },
      { id: true, title: strings.eraser },
    ];
    const choose = (erasing: boolean): void => {
      this.#erasing = erasing;
      this.requestUpdate();
    };
    return switchOf({ label: strings.tool, choices, chosen: this.#erasing, choose });
  }

  #pad({ bitmaps, width }: Drawing, bitmap: boolean[], place: number): TemplateResult {
    const change = (next: boolean[]): void =>
      this.#draw({ width, bitmaps: bitmaps.map((old, index) => (index === place ? next : old)) });
    const stamp = (key: string): boolean[] | undefined =>
      key === "Delete" || key === "Backspace"
        ? blank(bitmap)
        : this.#font.answer?.value[this.session.state.info?.labels.indexOf(key.toUpperCase()) ?? -1];
    const model: PadModel = { name: strings.pad(place + 1), bitmap, width, erasing: this.#erasing, stamp, change };
    return html`<div><structlab-pad .model=${model}></structlab-pad>
      <button class="quiet small" aria-label=${strings.clearOne(place + 1)} @click=${() => this.#clear({ bitmaps, width }, place)}>${strings.clear}</button></div>`;
  }
}

define("structlab-draw-letters", DrawLettersView);
