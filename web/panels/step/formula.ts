import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { lab } from "../../engine/protocol.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { math, mathStyles } from "../../kit/ui/math.ts";
import { changeOptions } from "../../session/actions.ts";
import { View } from "../../session/view.ts";
import { explanationStrings as strings } from "../../strings/explanation.ts";
import { sentence, tieNote } from "./sentence.ts";
import { formulaLines } from "./tex.ts";

/** The rule's formulas with this step's numbers, and a sentence on why the weights moved. */
class FormulaView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    mathStyles,
    css`
      :host { display: block; min-height: 0; }
      .scroll { display: flex; flex-direction: column; justify-content: space-between; gap: 0.1em; height: 100%; }
      .scroll > * { flex: none; }
      @container lab (width >= 900px) { .scroll { max-height: 17.5em; } }
      .line { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.3em 0; padding: 0.15em 0 0.3em; }
      .aside { display: flex; flex-wrap: wrap; align-items: baseline; margin-left: 1.5em; color: var(--muted); font-size: max(0.87em, var(--least)); }
      .sentence { min-height: 2.7em; font-size: 1.03em; }
      .citation { display: var(--aside, inline); }
      .tie { color: var(--ink); font-weight: 600; }
      footer { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0 1em; }
      @container lab (width < 560px) {
        .line { font-size: max(0.85em, var(--least)); }
        .aside { margin-left: 0.8em; }
      }
    `,
  ];

  override render(): TemplateResult | typeof nothing {
    const { frame, info } = this.session.state;
    const { lesson } = this.session.view;
    const { rule } = this.session;
    if (!frame || !info || !rule) return nothing;
    const { update, factors, loss } = formulaLines(rule, frame.parameters, frame.trace ? frame.facts : undefined);
    // While a lesson waits for a prediction, step 0 does not invite the learner to press Step.
    return html`<div class="scroll" tabindex="0" role="group" aria-label=${strings.region} data-rule=${rule.id}>
      <div class="line update">${math(update)}${factors.map((pieces) => html`<span class="aside">${pieces.map(math)}</span>`)}</div>
      <div class="line loss">${loss.map(math)}</div>
      <p class="sentence">${lesson?.hide?.length && !frame.trace ? nothing : sentence(frame, info.options)}</p>
      <footer class="small muted"><span class="citation">${rule.title} · ${rule.citation}</span>
        <b class="tie">${tieNote(frame)}</b>${this.#warmStart(info.options)}</footer>
    </div>`;
  }

  #warmStart({ warmStart = 0 }: lab.Options): TemplateResult | typeof nothing {
    const turnedOff = this.session.state.source?.options.warmStart === 0;
    if (warmStart === 0 && !turnedOff) return nothing;
    const toggle = (event: Event): void =>
      void changeOptions(this.session, { warmStart: control(event).checked ? undefined : 0 });
    return html`<label class="check" title=${strings.warmHint}>
      <input type="checkbox" .checked=${live(warmStart > 0)} @change=${toggle}>${strings.warmStart(warmStart)}
    </label>`;
  }
}

define("structlab-formula", FormulaView);
