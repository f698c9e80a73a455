import { type CSSResultGroup, css, html, nothing, svg, type TemplateResult } from "lit";
import type { TrellisModel } from "../figures/trellis.ts";
import "../figures/trellis.ts";
import { tokensThatFit } from "../figures/trellis-layout.ts";
import type { Facts, Path, Role, Trellis } from "../session/frame.ts";
import { trellisStrings as strings } from "../strings/trellis.ts";
import { bare, precise, whole } from "../ui/format.ts";
import { math, mathStyles } from "../ui/math.ts";
import { pager } from "../ui/pager.ts";
import { Size } from "../ui/size.ts";
import { control, define, View } from "../ui/view.ts";
import { symbolOf } from "./tex.ts";

/** With more labels than this, only those that matter get a row. */
const fewLabels = 7;
/** A label this probable somewhere in the window matters, and one this possible does if there is room. */
const probable = 0.25;
const possible = 0.03;

/** The trellis of a chain, with the labellings that the rule compares. */
export class UpdateView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    mathStyles,
    css`
      :host { display: flex; flex-direction: column; min-height: 0; }
      structlab-trellis { flex: 1; }
      .legend { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 0 1.3em; }
      .legend .key { color: var(--role); }
      .legend input { accent-color: var(--role); }
      .legend math { font-size: 1.15em; }
      .legend .words { display: flex; align-items: baseline; gap: 0.35em; height: 1.5em; line-height: 1.5; }
      .legend label:has(input:not(:checked)) .words { color: var(--muted); }
      .samples { display: flex; flex-wrap: wrap; align-items: center; gap: 0 0.3em; }
      .samples button.quiet { color: var(--rival); font-size: 0.9em; }
      .samples button[aria-pressed="true"] { border-color: var(--rival); }
      .tools { justify-content: center; }
      .tools .check { margin-left: 0.7em; white-space: nowrap; }
      .strip { flex: 1; min-width: 0; height: 12px; border-radius: 3px; background: var(--well); }
      .strip .window { fill: var(--accent); opacity: 0.3; }
      .strip path { fill: var(--ink); }
    `,
  ];

  readonly #size = new Size(this);
  /** The user's choices of what to draw, which last until the rule changes. */
  readonly #chosen = new Map<Role, boolean>();
  #rule: string | undefined;
  #traced: { step: number; index: number } | undefined;
  #allLabels = false;

  override willUpdate(): void {
    const { info } = this.session.state;
    if (info?.options.rule !== this.#rule) this.#chosen.clear();
    this.#rule = info?.options.rule;
    if (info && this.#size.width > 0) this.session.look({ tokenCount: tokensThatFit(this.#size.width, info.labels) });
  }

  override render(): TemplateResult | typeof nothing {
    const { frame, info } = this.session.state;
    if (!frame?.trellis || !info) return nothing;
    const { trellis, facts } = frame;
    const samples = trellis.paths.filter(({ role }) => role === "sample");
    const named = trellis.paths.filter(({ role }) => role !== "sample");
    const traced = this.#traced?.step === frame.step ? samples[this.#traced.index] : undefined;
    const paths = [...named.filter(({ role }) => this.#shows(role, facts)), ...(traced ? [traced] : [])];
    const model: TrellisModel = {
      trellis,
      labels: info.labels,
      rows: this.#rows(trellis, info.labels, [...paths, ...samples]),
      paths,
    };
    return html`
      <structlab-trellis .model=${model}></structlab-trellis>
      ${this.#tools(trellis, info.labels.length)}
      <div class="legend">
        ${named.map((path) => this.#key(path, facts))}
        ${trellis.marginals ? html`<span class="key role-expected" title=${strings.marginalsHint}><span class="swatch"></span> <b>${strings.marginals}</b></span>` : nothing}
        ${samples.length > 0 ? this.#samples(samples, traced, trellis.otherPaths) : nothing}
      </div>`;
  }

  #shows(role: Role, { toward, away }: Facts): boolean {
    return this.#chosen.get(role) ?? (role === "gold" || role === toward || role === away);
  }

  #rows({ marginals }: Trellis, labels: readonly string[], paths: readonly Path[]): number[] {
    const all = [...labels.keys()];
    if (this.#allLabels || labels.length <= fewLabels) return all;
    const used = new Set(paths.flatMap((path) => path.labels));
    if (marginals) {
      const peaks = all.map((label) => ({ label, peak: Math.max(...marginals.map((row) => row[label] ?? 0)) }));
      for (const { label, peak } of peaks.sort((a, b) => b.peak - a.peak)) {
        if (peak >= probable || (peak >= possible && used.size < fewLabels)) used.add(label);
      }
    }
    return all.filter((label) => used.has(label));
  }

  #key({ role, score, cost }: Path, facts: Facts): TemplateResult {
    const rule = this.session.state.info?.options.rule;
    const name = role === "adjusted" && facts.toward === role ? strings.better : strings.roles[role];
    const costText = role === "adjusted" && rule !== "direct" ? strings.plusCost : strings.andCost;
    const toggle = (event: Event): void => {
      this.#chosen.set(role, control(event).checked);
      this.requestUpdate();
    };
    return html`<label class="check key role-${role}" title=${strings.scoreHint}>
      <input type="checkbox" .checked=${this.#shows(role, facts)} @change=${toggle}>
      <span class="swatch"></span>
      <span class="words"><b>${name}</b> ${math(symbolOf(role, rule))}
        <span class="small">${strings.score(precise(score))}${role === "gold" ? "" : costText(bare(cost))}</span></span>
    </label>`;
  }

  #samples(samples: readonly Path[], traced: Path | undefined, others: number): TemplateResult {
    const trace = (path: Path, index: number): void => {
      this.#traced = path === traced ? undefined : { step: this.session.state.frame?.step ?? 0, index };
      this.requestUpdate();
    };
    return html`<span class="samples key role-sample">
      <span class="swatch"></span><b>${strings.roles.sample}</b>
      ${samples.map(
        (path, index) => html`<button class="quiet" title=${strings.sampleHint} aria-pressed=${path === traced}
          @click=${() => trace(path, index)}>${strings.sample(path.count, bare(path.cost))}</button>`,
      )}
      ${others > 0 ? html`<span class="small muted">${strings.otherSamples(others)}</span>` : nothing}
    </span>`;
  }

  #tools(trellis: Trellis, labels: number): TemplateResult {
    const showAll = (event: Event): void => {
      this.#allLabels = control(event).checked;
      this.requestUpdate();
    };
    return html`<div class="row tools">
      ${trellis.tokens.length < trellis.length ? this.#tokenPager(trellis) : nothing}
      ${
        labels > fewLabels
          ? html`<label class="check small muted"><input type="checkbox" .checked=${this.#allLabels} @change=${showAll}>${strings.allLabels(labels)}</label>`
          : nothing
      }
    </div>`;
  }

  #tokenPager({ from, tokens, length, mistakes }: Trellis): TemplateResult {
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
