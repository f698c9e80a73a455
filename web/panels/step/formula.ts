// The rule's update and its loss, in symbols and with this step's numbers. Each symbol can be pointed at, to read its
// meaning and to light up the answer that it stands for.
import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { rules } from "../../engine/protocol.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { gridKeys } from "../../kit/ui/grid-keys.ts";
import { math, mathStyles } from "../../kit/ui/math.ts";
import { inNumbers } from "../../kit/ui/terms.ts";
import { changeOptions } from "../../session/actions.ts";
import { beatOf } from "../../session/beats.ts";
import type { Frame } from "../../session/frame.ts";
import { View } from "../../session/view.ts";
import { formulaStrings as strings } from "../../strings/story.ts";

const signs = /^[−+×/=≈]$/;
const spacing = (text: string): string => (signs.test(text) ? "sign" : text === "," ? "comma" : "");

class FormulaView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    mathStyles,
    css`
      :host { position: relative; display: block; min-height: 0; }
      .scroll { display: flex; flex-direction: column; gap: 0.15em; padding-top: 0.2em; height: 100%; }
      .line { display: flex; flex: none; flex-wrap: wrap; align-items: baseline; font-family: "StructLab Math", math; font-size: 1.14em; line-height: 1.3; }
      .line math { font-size: 1em; }
      .update { font-size: 1.55em; }
      .update.long { font-size: 1.3em; }
      .scroll > p { line-height: 1.3; }
      .factors:not(:has(span, label)) { display: none; }
      .words, .check { color: var(--muted); font-family: var(--font); font-size: calc(1em / 1.14); white-space: nowrap; }
      .sign { margin: 0 0.22em; }
      .comma { margin-right: 0.3em; }
      label.check.check { align-self: center; min-height: 24px; margin-block: -2px; }
      .gap { width: 1.2em; }
      [tabindex] { border-radius: 4px; cursor: help; }
      [class*="role-"] { color: var(--role); }
      .lit { background: var(--lit); color: var(--ink); }
      [role="tooltip"] { position: absolute; bottom: calc(100% + 0.2em); left: 0; z-index: 2; max-width: 100%; padding: 0.3em 0.6em; border-radius: 6px; background: var(--ink); color: var(--surface); pointer-events: none; }
    `,
  ];

  override render(): TemplateResult | typeof nothing {
    const { frame, pointed } = this.session.state;
    const { rule } = this.session;
    if (!frame?.trainable || !rule) return nothing;
    const { update, loss, factors, working } = frame.formula;
    // At step 0 the numbers would answer a lesson's question, and at the first beat nothing has been compared yet.
    const [worked, early] = [!!frame.trace, beatOf(this.session.state) === 1];
    const losses = html`<div class="line loss"><span class="words">${strings.loss}</span><span class="sign">=</span>${this.#terms(loss)}</div>
      ${worked ? html`<div class="line loss working"><span class="sign">=</span>${this.#terms(working)}</div>` : nothing}`;
    const long = update.map(({ tex, text }) => tex ?? text).join("").length > 85;
    const meaning = pointed?.target.meaning;
    return html`<div class="scroll" role="group" aria-label=${strings.region} data-rule=${rule.id} @keydown=${gridKeys}>
        <div class="line update ${long ? "long" : ""}">${this.#terms(update, true)}</div>
        <div class="line factors">
          ${worked ? factors.map((line) => html`${this.#terms(line)}<span class="gap"></span>`) : nothing}${this.#warmStart()}
        </div>
        ${early ? html`<p class="muted">${rule.idea} ${strings.hint}</p>` : losses}
      </div>
      ${meaning ? html`<p role="tooltip">${meaning}</p>` : nothing}`;
  }

  /** One term is in the tab order, and the arrow keys reach the rest. */
  #terms(line: Frame["formula"]["update"], first = false): TemplateResult[] {
    const { pointer, state } = this.session;
    const { target, relatives } = state.pointed ?? {};
    const related = (role: rules.Role | undefined): boolean =>
      !!role && (role === target?.role || !!relatives?.roles.includes(role));
    return inNumbers(line).map((text, place) => {
      const { tex, role, meaning } = line[place] ?? {};
      const content = tex ? math(tex) : text;
      if (!meaning && !role) return html`<span class=${spacing(text)}>${content}</span>`;
      const point = pointer.listener({ role, meaning });
      const lit = related(role) || (!!meaning && meaning === target?.meaning);
      return html`<span class="${role ? `role-${role}` : ""} ${lit ? "lit" : ""}" tabindex=${first && place === 0 ? 0 : -1}
        aria-description=${meaning ?? nothing} @pointerenter=${point} @pointerleave=${point} @focusin=${point}
        @focusout=${point} @click=${point}>${content}</span>`;
    });
  }

  #warmStart(): TemplateResult | typeof nothing {
    const { info, source } = this.session.state;
    const warmStart = info?.options.warmStart ?? 0;
    // A saved run spells out every option, though nobody turned the warm start off.
    const turnedOff = source?.options.warmStart === 0 && !(source.method === "resume" && this.session.rule?.convex);
    if (warmStart === 0 && !turnedOff) return nothing;
    const toggle = (event: Event): void =>
      void changeOptions(this.session, { warmStart: control(event).checked ? undefined : 0 });
    return html`<label class="check" title=${strings.warmHint} @keydown=${(event: Event) => event.stopPropagation()}>
      <input type="checkbox" .checked=${live(warmStart > 0)} @change=${toggle}>${strings.warmStart(warmStart)}
    </label>`;
  }
}

define("structlab-formula", FormulaView);
