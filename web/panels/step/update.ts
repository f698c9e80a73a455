// The trellis of a step on a chain, as each beat shows it: the prediction, the answers that the rule compares, the
// nodes that move, and the same example under the new weights.
import { type CSSResultGroup, css, html, nothing, type PropertyDeclarations, svg, type TemplateResult } from "lit";
import type { step } from "../../engine/protocol.ts";
import { liftOf, type TrellisModel } from "../../kit/figures/trellis.ts";
import { heightOfRows, type Numbers, rowHeights, tokensThatFit } from "../../kit/figures/trellis-layout.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { whole } from "../../kit/ui/format.ts";
import { pager } from "../../kit/ui/pager.ts";
import { Size } from "../../kit/ui/size.ts";
import { cueOf } from "../../session/cue.ts";
import type { Frame } from "../../session/frame.ts";
import { View } from "../../session/view.ts";
import { trellisStrings as strings } from "../../strings/trellis.ts";
import type { Illustration } from "../common/illustration.ts";
import { legend, legendStyles } from "../common/legend.ts";
import { legendRoom } from "../common/scene.ts";
import { labelsUsed, rowsFor, staged } from "./staging.ts";

/** This many labels always get a row each, and more than `most` never all do unless the user asks. */
const labelRows = { least: 4, most: 7 };
/** Where the panel can grow, a row is this high unless it needs more. */
const easyRow = 32;

function hasLongNumbers(trellis: step.Trellis | undefined): boolean {
  const numbers = [trellis?.emission ?? [], trellis?.paths.map(({ links }) => links) ?? []].flat(2);
  return numbers.some((number) => !Number.isInteger(number) || Math.abs(number) >= 100);
}

class UpdateView extends View {
  static override properties: PropertyDeclarations = { illustration: { attribute: false } };
  static override styles: CSSResultGroup = [
    View.styles,
    legendStyles,
    css`
      :host { display: flex; flex-direction: column; min-height: 0; }
      .teaches { display: var(--aside, block); padding-block: 0.25em; line-height: 1.2; }
      structlab-trellis { flex: 1; margin-top: auto; }
      footer { display: grid; flex: none; }
      :host > :last-child { margin-bottom: auto; }
      .tools { flex-wrap: wrap; justify-content: center; gap: 0 0.5em; }
      .check { white-space: nowrap; }
      .strip { flex: 1; width: 0; min-width: 1em; height: 12px; border-radius: 3px; background: var(--well); }
      .strip .window { fill: var(--accent); opacity: 0.3; }
      .strip path { fill: var(--ink); }
      /* Stacked panels can grow, so no row is cut off. */
      @container lab (width < 900px) { structlab-trellis { min-height: max(13em, var(--rows)); } }
    `,
  ];

  declare illustration: Illustration | undefined;
  readonly #size = new Size(this, "structlab-trellis");
  #numbers: Numbers = "whole";
  #run: unknown;

  override willUpdate(): void {
    const { info, run, frame } = this.session.state;
    // Once a run has shown a long number it keeps the room for one, so that its columns do not come and go.
    if (run !== this.#run) [this.#run, this.#numbers] = [run, "whole"];
    if (this.#numbers === "whole" && [frame?.trellis, frame?.trellisAfter].some(hasLongNumbers))
      this.#numbers = "decimal";
    const { width } = this.#size;
    // A lesson speaks of the whole sentence.
    const squeezed = !!cueOf(this.session.state);
    if (info && width > 0)
      this.session.look({ tokenCount: tokensThatFit(width, info.labels, this.#numbers, squeezed) });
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
    const lift = liftOf(art);
    const fitting = (row: number): number => Math.floor((this.#size.height - lift - heightOfRows(0, row)) / row);
    const room = Math.max(labelRows.least, Math.min(labelRows.most, fitting(rowHeights.plain)));
    // Whether there is a choice of rows must not depend on the height, some of which its checkbox takes.
    const choice = labels.length > labelRows.most;
    const wanted = !choice || chosen.allLabels ? labels.length : room;
    const rows = rowsFor(frame, scene.paths, labels.length, wanted, fitting(rowHeights.squeezed));
    const model: TrellisModel = { ...scene, labels, rows, art, numbers: this.#numbers };
    const teaches = !illustration && !lesson && catalogue?.tasks.find(({ id }) => id === info.options.task)?.teaches;
    const needed = lift + this.#heightWanted(frame, labels.length, scene.banded);
    // A stop may give a few rows the whole height, which would leave them far from their legend.
    const most = cueOf(session.state)
      ? `max-height:${(lift + heightOfRows(labels.length, rowHeights.most)) / 14}em`
      : "";
    return html`
      ${teaches ? html`<p class="teaches muted">${teaches}</p>` : nothing}
      <structlab-trellis .model=${model} .style=${`--rows:${(needed + 2) / 14}em;${most}`}></structlab-trellis>
      <div class="row tools">
        ${frame.trellis.tokens.length < frame.trellis.length ? this.#tokenPager(frame.trellis) : nothing}
        <slot></slot>${choice ? this.#allLabels() : nothing}
      </div>
      ${lesson?.hide?.includes("paths") ? nothing : this.#footer(frame)}`;
  }

  #heightWanted(frame: Frame, labels: number, banded: boolean): number {
    if (labels <= labelRows.least) return heightOfRows(labels, banded ? rowHeights.tall + 6 : easyRow + 6);
    const rows = this.session.view.trellis.allLabels ? labels : labelsUsed(frame).length;
    const usual = heightOfRows(Math.min(labels, labelRows.most), easyRow);
    return Math.max(usual, heightOfRows(Math.min(rows, 2 * labelRows.most), rowHeights.plain));
  }

  #footer({ facts }: Frame): TemplateResult {
    return html`<footer .style=${legendRoom(facts, this.#size.width)}>${legend(this.session, facts)}</footer>`;
  }

  #allLabels(): TemplateResult {
    const { session } = this;
    const choose = (event: Event): void => session.show({ trellis: { allLabels: control(event).checked } });
    return html`<label class="check muted"><input type="checkbox" .checked=${session.view.trellis.allLabels}
      @change=${choose}>${strings.allLabels(session.state.info?.labels.length ?? 0)}</label>`;
  }

  #tokenPager({ from, tokens, length, mistakes }: step.Trellis): TemplateResult {
    const count = tokens.length;
    const go = (tokenFrom: number): void => this.session.look({ tokenFrom });
    const jump = (event: MouseEvent): void => {
      const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
      go(Math.max(0, Math.round(((event.clientX - left) / width) * length - count / 2)));
    };
    const text = strings.tokens(whole(from + 1), whole(from + count), whole(length));
    const marks = this.session.view.lesson?.hide?.includes("paths") ? [] : mistakes;
    return html`${pager({ from, count, total: length, text, earlier: strings.earlier, later: strings.later, go })}
      <svg class="strip" viewBox="0 0 ${length} 4" preserveAspectRatio="none" aria-hidden="true" @click=${jump}>
        ${svg`<title>${strings.position}</title><rect class="window" x=${from} width=${count} height="4"></rect>
        <path d=${marks.map((position) => `M${position + 0.1} 1.3h.8v1.4h-.8z`).join("")}></path>`}
      </svg>`;
  }
}

define("structlab-update", UpdateView);
