// The learning curves as a panel of their own, for a lesson to show and for presenter mode to enlarge.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { define } from "../../kit/ui/elements.ts";
import { Size } from "../../kit/ui/size.ts";
import { View } from "../../session/view.ts";
import { CurvesView, largeCurves } from "./curves.ts";

/** In design pixels: two headings, a note and the table's summary. */
const textHeight = 100;

class LargeCurves extends View {
  static override styles: CSSResultGroup = [
    CurvesView.styles,
    css`
      :host { display: block; contain: size; }
      .scroll { height: 100%; overflow-x: hidden; }
    `,
  ];

  readonly #size = new Size(this);

  override render(): TemplateResult | typeof nothing {
    const { curves, frame } = this.session.state;
    const { width, height } = this.#size;
    if (!curves || !frame || width === 0) return nothing;
    const end = Math.max(curves.end ?? 0, frame.step, 1);
    return html`<div class="scroll">${largeCurves(curves, end, frame.step, width, (height - textHeight) / 2)}</div>`;
  }
}

define("structlab-large-curves", LargeCurves);
