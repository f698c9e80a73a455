// The trellis of a step on a chain, as each beat shows it: the prediction, the answers that the rule compares, the
// nodes that move, and the same example under the new weights.
import { type CSSResultGroup, css, html, nothing, type PropertyDeclarations, svg, type TemplateResult } from "lit";
import type { step } from "../../engine/protocol.ts";
import type { TrellisModel } from "../../kit/figures/trellis.ts";
import "../../kit/figures/trellis.ts";
import { heightOfRows, tokensThatFit } from "../../kit/figures/trellis-layout.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { whole } from "../../kit/ui/format.ts";
import { pager } from "../../kit/ui/pager.ts";
import { Size } from "../../kit/ui/size.ts";
import type { Frame } from "../../session/frame.ts";
import { View } from "../../session/view.ts";
import { trellisStrings as strings } from "../../strings/trellis.ts";
import type { Illustration } from "../common/illustration.ts";
import { legend, legendStyles } from "../common/legend.ts";
import { rowsFor, staged } from "./staging.ts";

/** This many labels always get a row each, and more than `most` never all do unless the user asks. */
const labelRows = { least: 4, most: 7 };

class UpdateView extends View {
  static override properties: PropertyDeclarations = { illustration: { attribute: false } };
  static override styles: CSSResultGroup = [
    View.styles,
    legendStyles,
    css`
      :host { display: flex; flex-direction: column; min-height: 0; }
      .teaches { display: var(--aside, block); line-height: 1.2; }
      structlab-trellis { flex: 1; }
      footer { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 0 1em; }
      .check { white-space: nowrap; }
      .strip { flex: 1; min-width: 0; height: 12px; border-radius: 3px; background: var(--well); }
      .strip .window { fill: var(--accent); opacity: 0.3; }
      .strip path { fill: var(--ink); }
      /* Stacked panels can grow, so no row is cut off. */
      @container lab (width < 900px) { structlab-trellis { min-height: max(16em, var(--rows)); } }
    `,
  ];

  declare illustration: Illustration | undefined;
  readonly #size = new Size(this, "structlab-trellis");

  override willUpdate(): void {
    const { info } = this.session.state;
    if (info && this.#size.width > 0) this.session.look({ tokenCount: tokensThatFit(this.#size.width, info.labels) });
  }

  override render(): TemplateResult | typeof nothing {
    const { session, illustration } = this;
    const { info, catalogue } = session.state;
    const { lesson, trellis: chosen } = session.view;
    const frame = illustration?.frame ?? session.state.frame;
    const scene = frame && staged(session, frame);
    if (!frame?.trellis || !scene || !info) return nothing;
    const { labels } = info;
    const art = illustration?.art(scene);
    const lift = art ? art.height - (art.replacesTokens ? heightOfRows(0.5, false) - 22 : 0) : 0;
    const room = this.#roomForRows(lift, scene.tall);
    const rows = rowsFor(frame, scene.paths, labels.length, chosen.allLabels ? labels.length : room);
    const model: TrellisModel = { ...scene, labels, rows, art };
    const teaches = !illustration && !lesson && catalogue?.tasks.find(({ id }) => id === info.options.task)?.teaches;
    const choice = rows.length < labels.length || (chosen.allLabels && labels.length > labelRows.least);
    const needed = lift + heightOfRows(Math.min(rows.length, 2 * labelRows.most), scene.tall);
    return html`
      ${teaches ? html`<p class="teaches muted">${teaches}</p>` : nothing}
      <structlab-trellis .model=${model} .style=${`--rows:${needed / 14}em`}></structlab-trellis>
      ${frame.trellis.tokens.length < frame.trellis.length ? this.#tokenPager(frame.trellis, choice) : nothing}
      ${this.#footer(frame, choice && frame.trellis.tokens.length === frame.trellis.length)}`;
  }

  #roomForRows(lift: number, tall: boolean): number {
    let rows = labelRows.most;
    while (rows > labelRows.least && lift + heightOfRows(rows, tall) > this.#size.height) rows--;
    return rows;
  }

  #footer({ facts }: Frame, choice: boolean): TemplateResult {
    const bare = this.session.view.lesson?.hide?.includes("paths");
    return html`<footer>${bare ? nothing : legend(this.session, facts)}${choice ? this.#allLabels() : nothing}</footer>`;
  }

  #allLabels(): TemplateResult {
    const { session } = this;
    const choose = (event: Event): void => session.show({ trellis: { allLabels: control(event).checked } });
    return html`<label class="check muted"><input type="checkbox" .checked=${session.view.trellis.allLabels}
      @change=${choose}>${strings.allLabels(session.state.info?.labels.length ?? 0)}</label>`;
  }

  #tokenPager({ from, tokens, length, mistakes }: step.Trellis, choice: boolean): TemplateResult {
    const count = tokens.length;
    const go = (tokenFrom: number): void => this.session.look({ tokenFrom });
    const jump = (event: MouseEvent): void => {
      const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
      go(Math.max(0, Math.round(((event.clientX - left) / width) * length - count / 2)));
    };
    const text = strings.tokens(whole(from + 1), whole(from + count), whole(length));
    const marks = this.session.view.lesson?.hide?.includes("paths") ? [] : mistakes;
    return html`<div class="row tools">
      ${pager({ from, count, total: length, text, earlier: strings.earlier, later: strings.later, go })}
      <svg class="strip" viewBox="0 0 ${length} 4" preserveAspectRatio="none" aria-hidden="true" @click=${jump}>
        ${svg`<title>${strings.position}</title><rect class="window" x=${from} width=${count} height="4"></rect>
        <path d=${marks.map((position) => `M${position + 0.1} 1.3h.8v1.4h-.8z`).join("")}></path>`}
      </svg>${choice ? this.#allLabels() : nothing}
    </div>`;
  }
}

define("structlab-update", UpdateView);
