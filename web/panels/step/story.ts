// The story of a step: the four beats to choose from, and the sentence of the one in view.
import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { rules } from "../../engine/protocol.ts";
import { define } from "../../kit/ui/elements.ts";
import { inWords } from "../../kit/ui/terms.ts";
import { beatOf, isCovered } from "../../session/beats.ts";
import type { SessionState } from "../../session/state.ts";
import { View } from "../../session/view.ts";
import type { Beat } from "../../session/view-state.ts";
import { storyStrings as strings } from "../../strings/story.ts";

const plain = (says: string, note = ""): rules.Beat => ({ says: [{ text: says }], note: [{ text: note }] });

/** What there is to say at a beat. */
export function told(state: SessionState, beat: Beat): rules.Beat {
  const { frame, info, view } = state;
  if (!frame) return plain("");
  if (!frame.trainable) return plain(strings.weightsOnly);
  if (isCovered(state)) return plain("", strings.covered);
  // While a lesson waits for a prediction, step 0 does not invite the learner to take a step.
  const invite = view.lesson?.hide?.length ? "" : strings.invite;
  return frame.story[beat - 1] ?? plain(info?.options.warmStart ? strings.startWarm : strings.start, invite);
}

/** A beat as plain text. */
export const spoken = ({ says, note }: rules.Beat): string =>
  [says, note]
    .map((line) => inWords(line).join(""))
    .join(" ")
    .trim();

class StoryView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    css`
      :host { display: flex; flex-direction: column; justify-content: center; min-width: 0; }
      /* A long sentence is set a little smaller, to keep to one line beside Next. */
      .says { font-size: clamp(1.15em, (100cqw - 10em) * 2 / var(--letters), 1.43em); line-height: 1.25; letter-spacing: -0.01em; }
      .note { margin-top: 0.1em; font-size: 1.07em; line-height: 1.25; }
      b { border-radius: 4px; color: var(--role); font-weight: 650; cursor: default; }
      .note b { font-weight: 500; }
      b.lit { background: var(--lit); color: var(--ink); }
      @container head (width < 78em) { .note { font-size: 1em; } }
      @container lab (width < 900px) { .says { font-size: 1.2em; } }
      @container head (width < 36em) { .says { font-size: 1.14em; } }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    this.#report();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#report();
  }

  /** The host is still being drawn when this comes and goes, and would miss a change made then. */
  #report(): void {
    queueMicrotask(() => this.session.set({ telling: this.isConnected }));
  }

  override render(): TemplateResult {
    const { state } = this.session;
    const { says, note } = told(state, state.telling ? beatOf(state) : state.view.beat);
    const letters = Math.max(1, inWords(says).join("").length);
    return html`<p class="says" .style=${`--letters:${letters}`}>${this.#line(says)}</p><p class="note muted">${this.#line(note)}</p>`;
  }

  #line(line: readonly rules.Term[]): unknown[] {
    const { pointer, state } = this.session;
    return inWords(line).map((text, place) => {
      const role = line[place]?.role;
      if (!role) return text;
      const point = pointer.listener({ role });
      return html`<b class="role-${role} ${state.pointed?.target.role === role ? "lit" : ""}"
        @pointerenter=${point} @pointerleave=${point} @click=${point}>${text}</b>`;
    });
  }
}

/** The row of beats. In a figure without controls, which has the attribute `fixed`, it only says where the story is. */
class BeatsView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    css`
      fieldset { display: flex; gap: 0.5em; min-width: 0; margin: 0; padding: 0; border: 0; }
      button { min-height: 2em; padding: 0 1em; border: 0; border-radius: 1em; background: var(--well); color: var(--muted); }
      button:hover { background: var(--line); }
      button[aria-current] { background: var(--ink); color: var(--surface); }
      :disabled { opacity: 1; }
      @container head (width < 62em) { fieldset { gap: 0.25em; } button { gap: 0.3em; padding: 0 0.55em; } }
      @container head (width < 27em) { button:not([aria-current]) .name { position: absolute; clip-path: inset(50%); } button { flex: auto; } }
    `,
  ];

  override render(): TemplateResult | typeof nothing {
    const { state, beats } = this.session;
    const open = !!state.frame?.trace && !isCovered(state);
    const current = open ? beatOf(state) : undefined;
    return html`<fieldset aria-label=${strings.beats} ?disabled=${!open || this.hasAttribute("fixed")}>
      ${([1, 2, 3, 4] as const).map(
        (beat) => html`<button aria-current=${beat === current ? "step" : nothing} @click=${() => beats.go(beat)}>
          <span>${beat}</span> <span class="name">${strings.names[beat - 1]}</span></button>`,
      )}
    </fieldset>`;
  }
}

define("structlab-story", StoryView);
define("structlab-beats", BeatsView);
