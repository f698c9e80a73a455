// Viterbi with a beam, which keeps only the best few cells of each column.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { decode } from "../../engine/protocol.ts";
import { control } from "../../kit/ui/elements.ts";
import { isolate, whole } from "../../kit/ui/format.ts";
import { beamStrings as strings } from "../../strings/constraints.ts";
import type { Stage } from "./scene.ts";

/** The cell at which the best path fell off the beam. */
export function lostCell({ beam, best }: decode.Answer): decode.Question | undefined {
  return beam && best && beam.lost >= 0 ? { token: beam.lost, label: best.labels[beam.lost] ?? 0 } : undefined;
}

export function isPruned({ beam, from }: decode.Answer, { token, label }: decode.Question): boolean {
  return beam?.kept[token - from]?.[label] === false;
}

/** Its far end keeps every label, which is Viterbi itself. `slide` hears of the width, or of none there. */
export function beamSlider({ labels, choices }: Stage, slide: (beam: number | undefined) => void): unknown {
  if (labels.length < 2) return nothing;
  const width = Math.min(choices.beam || labels.length, labels.length);
  const text = width < labels.length ? String(width) : strings.off;
  const moved = (event: Event): void => {
    const value = control(event).valueAsNumber;
    slide(value < labels.length ? value : undefined);
  };
  return html`<label class="beam" title=${strings.hint}>${strings.beam}
    <input type="range" aria-label=${strings.width} aria-valuetext=${text} min="1" max=${labels.length}
      .value=${live(String(width))} @input=${moved}><span>${text}</span>
  </label>`;
}

/** What the beam found, and where it lost the best path. */
export function beamVerdict({ answer, labels, notation, choose }: Stage): TemplateResult | undefined {
  const { beam, best, tokens, from, emission } = answer;
  if (!beam || !best) return undefined;
  const lost = lostCell(answer);
  const [words, top] = [notation.words, notation.spoken(best.score)];
  if (!lost) return html`${strings.survives(beam.width, words.has(top))}`;
  const inSight = lost.token >= from && lost.token < from + emission.length;
  const show = (): void => choose({ tokenFrom: Math.max(0, lost.token - 1) });
  return html`${strings.fell(beam.width, isolate(tokens[lost.token] ?? ""), isolate(labels[lost.label] ?? ""))}
    ${inSight ? nothing : html`<button class="quiet" @click=${show}>${strings.show(whole(lost.token + 1))}</button>`}
    ${beam.path ? strings.settles : strings.dies}`;
}
