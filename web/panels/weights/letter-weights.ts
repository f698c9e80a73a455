// For the letters task, shows each letter's pixel weights as an image, above this step's change. Its child element is
// the same weights as a table.

import { type CSSResultGroup, css, html, nothing, svg, type TemplateResult } from "lit";
import type { tasks } from "../../engine/protocol.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { heatClass, precise } from "../../kit/ui/format.ts";
import { beatOf } from "../../session/beats.ts";
import { Feed } from "../../session/feed.ts";
import { View } from "../../session/view.ts";
import { letterStrings as strings } from "../../strings/tasks.ts";

/** A change this large, as a share of the largest, also gets its sign. */
const marked = 0.15;

function image(
  { width, largest }: tasks.Images,
  pixels: readonly number[],
  name: string,
  signs: boolean,
): TemplateResult {
  const pixel = (value: number, index: number): unknown => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const sign = `M${x + 0.2} ${y + 0.5}h.6${value > 0 ? "m-.3-.3v.6" : ""}`;
    return svg`<rect class=${heatClass(value, largest)} x=${x} y=${y} width="1" height="1"><title>${precise(value)}</title></rect>
      ${signs && Math.abs(value) > largest * marked ? svg`<path d=${sign}></path>` : nothing}`;
  };
  return html`<svg viewBox="0 0 ${width} ${pixels.length / width}" role="img" aria-label=${name}>${pixels.map(pixel)}</svg>`;
}

class LetterWeightsView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    css`
      :host { display: block; }
      header { justify-content: space-between; }
      .images { display: grid; grid-auto-columns: minmax(0, 4em); grid-auto-flow: column; gap: 0.3em; text-align: center; }
      .names { line-height: 1.2; font-weight: 620; }
      svg { display: block; width: 100%; border: 1px solid var(--line); }
      rect { fill: var(--heat); shape-rendering: crispEdges; }
      rect:not(.below) { --hue: color-mix(in oklab, var(--accent) 45%, var(--positive)); }
      path { stroke: var(--ink); stroke-width: 0.12; }
    `,
  ];

  readonly #feed = new Feed(this, "letterWeights", () =>
    this.session.state.info?.options.task === "letters" ? { averaged: this.session.view.averaged } : undefined,
  );

  override render(): TemplateResult {
    const { search, lettersAsTable } = this.session.view.weights;
    const searching = search !== "";
    const stencils = lettersAsTable || searching ? undefined : this.#feed.answer?.value;
    const toggle = (event: Event): void => this.session.show({ weights: { lettersAsTable: control(event).checked } });
    return html`<header class="row small muted" ?hidden=${searching}>
        <span>${stencils ? strings.weights : nothing}</span>
        <label class="check"><input type="checkbox" .checked=${lettersAsTable} @change=${toggle}>${strings.asTable}</label>
      </header>
      ${stencils ? this.#images(stencils) : html`<slot></slot>`}`;
  }

  #images({ weights, delta, after }: tasks.Stencils): TemplateResult {
    const labels = this.session.state.info?.labels ?? [];
    const row = (images: tasks.Images, name: (letter: string) => string): TemplateResult =>
      html`<div class="images">${images.pixels.map((pixels, label) => image(images, pixels, name(labels[label] ?? ""), images === delta))}</div>`;
    return html`<div class="images names" aria-hidden="true">${labels.map((label) => html`<span>${label}</span>`)}</div>
      ${row((beatOf(this.session.state) === 4 && after) || weights, strings.image)}
      ${delta ? html`<p class="small muted">${delta.largest > 0 ? strings.delta : strings.noDelta}</p>${row(delta, strings.deltaImage)}` : nothing}`;
  }
}

define("structlab-letter-weights", LetterWeightsView);
