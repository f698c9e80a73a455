import { type CSSResultGroup, css, html, nothing, type PropertyDeclarations, svg, type TemplateResult } from "lit";
import type { TrellisModel } from "../../kit/figures/trellis.ts";
import "../../kit/figures/trellis.ts";
import type { step } from "../../engine/protocol.ts";
import { tokensThatFit } from "../../kit/figures/trellis-layout.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { whole } from "../../kit/ui/format.ts";
import { pager } from "../../kit/ui/pager.ts";
import { Size } from "../../kit/ui/size.ts";
import { View } from "../../session/view.ts";
import { trellisStrings as strings } from "../../strings/trellis.ts";
import type { Illustration } from "../common/illustration.ts";
import { Legend, legendStyles } from "../common/legend.ts";

/** With more labels than this, only those that matter get a row. */
const fewLabels = { usual: 7, presented: 4 };
/** A label this probable somewhere in the window matters, and one this possible does if there is room. */
const probable = 0.25;
const possible = 0.03;

/** The trellis of a chain, with the labellings that the rule compares. */
class UpdateView extends View {
  static override properties: PropertyDeclarations = { illustration: { attribute: false } };
  static override styles: CSSResultGroup = [
    View.styles,
    legendStyles,
    css`
      :host { display: flex; flex-direction: column; min-height: 0; }
      .teaches { display: var(--aside, block); margin-top: 0.45em; line-height: 1.2; }
      structlab-trellis { flex: 1; }
      .tools { justify-content: center; }
      .tools .check { margin-left: 0.7em; white-space: nowrap; }
      .strip { flex: 1; min-width: 0; height: 12px; border-radius: 3px; background: var(--well); }
      .strip .window { fill: var(--accent); opacity: 0.3; }
      .strip path { fill: var(--ink); }
    `,
  ];

  declare illustration: Illustration | undefined;
  protected override readonly resets = { trellis: { allLabels: false } };
  readonly #size = new Size(this);
  readonly #legend = new Legend(this);

  get #fewLabels(): number {
    return this.#size.least > 0 ? fewLabels.presented : fewLabels.usual;
  }

  override willUpdate(): void {
    const { info } = this.session.state;
    if (info && this.#size.width > 0) this.session.look({ tokenCount: tokensThatFit(this.#size.width, info.labels) });
  }

  override render(): TemplateResult | typeof nothing {
    const { info, catalogue } = this.session.state;
    const { lesson } = this.session.view;
    const { illustration } = this;
    const frame = illustration?.frame ?? this.session.state.frame;
    if (!frame?.trellis || !info) return nothing;
    const { trellis } = frame;
    const samples = trellis.paths.filter(({ role }) => role === "sample");
    const bare = lesson?.hide?.includes("paths");
    const paths = bare ? [] : this.#legend.shown(trellis.paths, frame);
    const model: TrellisModel = {
      trellis: bare ? { ...trellis, edges: undefined, marginals: undefined } : trellis,
      labels: info.labels,
      rows: this.#rows(trellis, info.labels, [...paths, ...samples]),
      paths,
    };
    const teaches = !illustration && !lesson && catalogue?.tasks.find(({ id }) => id === info.options.task)?.teaches;
    return html`
      ${teaches ? html`<p class="teaches muted small">${teaches}</p>` : nothing}
      <structlab-trellis .model=${{ ...model, art: illustration?.art(model) }}></structlab-trellis>
      ${this.#tools(trellis, info.labels.length)}
      ${bare ? nothing : this.#legend.render(trellis.paths, frame, trellis.otherPaths, !!trellis.marginals)}`;
  }

  #rows({ marginals }: step.Trellis, labels: readonly string[], paths: readonly step.Path[]): number[] {
    const all = [...labels.keys()];
    if (this.session.view.trellis.allLabels || labels.length <= this.#fewLabels) return all;
    const used = new Set(paths.flatMap((path) => path.labels));
    if (marginals) {
      const peaks = all.map((label) => ({ label, peak: Math.max(...marginals.map((row) => row[label] ?? 0)) }));
      for (const { label, peak } of peaks.sort((a, b) => b.peak - a.peak)) {
        if (peak >= probable || (peak >= possible && used.size < this.#fewLabels)) used.add(label);
      }
    }
    return all.filter((label) => used.has(label));
  }

  #tools(trellis: step.Trellis, labels: number): TemplateResult {
    const showAll = (event: Event): void => this.session.show({ trellis: { allLabels: control(event).checked } });
    return html`<div class="row tools">
      ${trellis.tokens.length < trellis.length ? this.#tokenPager(trellis) : nothing}
      ${
        labels > this.#fewLabels
          ? html`<label class="check small muted"><input type="checkbox" .checked=${this.session.view.trellis.allLabels} @change=${showAll}>${strings.allLabels(labels)}</label>`
          : nothing
      }
    </div>`;
  }

  #tokenPager({ from, tokens, length, mistakes }: step.Trellis): TemplateResult {
    const count = tokens.length;
    const go = (tokenFrom: number): void => this.session.look({ tokenFrom });
    const jump = (event: MouseEvent): void => {
      const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
      go(Math.max(0, Math.round(((event.clientX - left) / width) * length - count / 2)));
    };
    const text = strings.tokens(whole(from + 1), whole(from + count), whole(length));
    return html`
      ${pager({ from, count, total: length, text, earlier: strings.earlier, later: strings.later, go })}
      <svg class="strip" viewBox="0 0 ${length} 4" preserveAspectRatio="none" aria-hidden="true" @click=${jump}>
        ${svg`<title>${strings.position}</title><rect class="window" x=${from} width=${count} height="4"></rect>
        <path d=${mistakes.map((position) => `M${position + 0.1} 1.3h.8v1.4h-.8z`).join("")}></path>`}
      </svg>`;
  }
}

define("structlab-update", UpdateView);
