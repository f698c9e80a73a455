// The legend under the trellis or the signal. It names the answers that the rule compares, and lets the user choose
// which to draw.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { rules, step } from "../../engine/protocol.ts";
import { control } from "../../kit/ui/elements.ts";
import { bare, precise } from "../../kit/ui/format.ts";
import { math, mathStyles } from "../../kit/ui/math.ts";
import type { Frame } from "../../session/frame.ts";
import { ruleEntry } from "../../session/rules.ts";
import type { View } from "../../session/view.ts";
import { trellisStrings as strings } from "../../strings/trellis.ts";

export const legendStyles: CSSResultGroup = [
  mathStyles,
  css`
    .legend { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 0 1.3em; }
    .legend .key { color: var(--role); }
    .legend input { accent-color: var(--role); }
    .legend math { font-size: 1.15em; }
    .legend .words { display: flex; align-items: baseline; gap: 0.35em; height: 1.5em; line-height: 1.5; }
    .legend label:has(input:not(:checked)) .words { color: var(--muted); }
    .samples { display: flex; flex-wrap: wrap; align-items: center; gap: 0 0.3em; }
    .samples button.quiet { color: var(--rival); font-size: max(0.9em, var(--least)); }
    .samples button[aria-pressed="true"] { border-color: var(--rival); }
  `,
];

/** An adjusted output that the rule moves toward is no rival. */
export function roleName(role: rules.Role, { toward }: step.Facts): string {
  return role === "adjusted" && toward === role ? strings.better : strings.roles[role];
}

const isSample = ({ role }: step.Output): boolean => role === "sample";

/** Names the outputs that a rule compares, and keeps the user's choice of which to draw. */
export class Legend {
  readonly #host: View;
  /** These last until the rule changes. */
  readonly #chosen = new Map<rules.Role, boolean>();
  #rule: string | undefined;
  #traced: { step: number; index: number } | undefined;

  constructor(host: View) {
    this.#host = host;
  }

  /** The outputs to draw. */
  shown<T extends step.Output>(outputs: readonly T[], { step, facts, parameters }: Frame): T[] {
    if (parameters.rule !== this.#rule) this.#chosen.clear();
    this.#rule = parameters.rule;
    const traced = outputs.filter(isSample).filter((_, index) => this.#traces(step, index));
    return [...outputs.filter((output) => !isSample(output) && this.#shows(output.role, facts)), ...traced];
  }

  /** `others` counts the distinct samples that are not listed. */
  render(outputs: readonly step.Output[], frame: Frame, others: number, probabilities: boolean): TemplateResult {
    const samples = outputs.filter(isSample);
    return html`<div class="legend">
      ${outputs.filter((output) => !isSample(output)).map((output) => this.#key(output, frame))}
      ${probabilities ? html`<span class="key role-expected" title=${frame.trellis ? strings.marginalsHint : nothing}><span class="swatch"></span> <b>${strings.marginals}</b></span>` : nothing}
      ${samples.length > 0 ? this.#samples(samples, frame.step, others) : nothing}
    </div>`;
  }

  #shows(role: rules.Role, { toward, away }: step.Facts): boolean {
    return this.#chosen.get(role) ?? (role === "gold" || role === toward || role === away);
  }

  #traces(step: number, index: number): boolean {
    return this.#traced?.step === step && this.#traced.index === index;
  }

  #key({ role, score, cost }: step.Output, { facts, trellis, parameters: { rule } }: Frame): TemplateResult {
    const adjusted = role === "adjusted" ? ruleEntry(this.#host.session, rule)?.adjusted : undefined;
    const symbol = adjusted?.tex ?? (role === "gold" ? "y" : "\\hat{y}^{0}");
    const costText = adjusted?.name === "rival" ? strings.plusCost : strings.andCost;
    const toggle = (event: Event): void => {
      this.#chosen.set(role, control(event).checked);
      this.#host.requestUpdate();
    };
    return html`<label class="check key role-${role}" title=${trellis ? strings.scoreHint : nothing}>
      <input type="checkbox" .checked=${this.#shows(role, facts)} @change=${toggle}>
      <span class="swatch"></span>
      <span class="words"><b>${roleName(role, facts)}</b> ${math(symbol)}
        <span class="small">${strings.score(precise(score))}${role === "gold" ? "" : costText(bare(cost))}</span></span>
    </label>`;
  }

  #samples(samples: readonly step.Output[], step: number, others: number): TemplateResult {
    const trace = (index: number): void => {
      this.#traced = this.#traces(step, index) ? undefined : { step, index };
      this.#host.requestUpdate();
    };
    return html`<span class="samples key role-sample">
      <span class="swatch"></span><b>${strings.roles.sample}</b>
      ${samples.map(
        (
          { count, cost },
          index,
        ) => html`<button class="quiet" title=${strings.sampleHint} aria-pressed=${this.#traces(step, index)}
          @click=${() => trace(index)}>${strings.sample(count, bare(cost))}</button>`,
      )}
      ${others > 0 ? html`<span class="small muted">${strings.otherSamples(others)}</span>` : nothing}
    </span>`;
  }
}
