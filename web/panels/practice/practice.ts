// The Practice tab: a quiz on the run, beside the homework that can be set from it.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { View } from "../../session/view.ts";
import { figureStrings } from "../../strings/figures.ts";
import "./homework.ts";
import "./quiz.ts";
import "./viterbi-quiz.ts";
import "./viterbi-sheet.ts";
import { define } from "../../kit/ui/elements.ts";

class PracticeView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    css`
      :host { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1em; min-height: 0; padding-top: 0.6em; }
      :host > * + * { padding-top: 0.8em; border-top: 1px solid var(--line); }
      @container lab (width >= 900px) {
        :host { grid-template: minmax(0, 1fr) / minmax(0, 2.2fr) minmax(0, 1fr); }
        :host > structlab-quiz:only-child { grid-column: 1 / -1; }
        :host > :not(p) { position: relative; overflow: auto; padding: 0.2em; scrollbar-width: thin; }
        :host > structlab-viterbi-quiz { grid-column: 1 / -1; }
        :host > * + :not(p) { padding-left: 1.2em; border-top: 0; border-left: 1px solid var(--line); }
      }
    `,
  ];

  override render(): TemplateResult {
    // A room is shown the question, and not the teacher's tools with their keys.
    const forTeacher = (tools: TemplateResult): unknown => (this.session.view.presenter?.presenting ? nothing : tools);
    if (this.session.supports("viterbi-practice")) {
      const sheet = html`<structlab-viterbi-sheet .session=${this.session}></structlab-viterbi-sheet>`;
      return html`<structlab-viterbi-quiz .session=${this.session}>${forTeacher(sheet)}</structlab-viterbi-quiz>`;
    }
    if (this.session.state.frame?.trainable === false) return html`<p class="muted">${figureStrings.weightsOnly}</p>`;
    const homework = html`<structlab-homework .session=${this.session}></structlab-homework>`;
    return html`<structlab-quiz .session=${this.session}></structlab-quiz>${forTeacher(homework)}`;
  }
}

define("structlab-practice", PracticeView);
