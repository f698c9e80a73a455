// The quiz's question that asks for the answer that the model would decode.

import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { quiz } from "../../engine/protocol.ts";
import { exact, isolate, whole } from "../../kit/ui/format.ts";
import { quizStrings as strings } from "../../strings/practice.ts";
import type { Attempt } from "./attempt.ts";
import { table, word } from "./table.ts";

export const pathStyles: CSSResult = css`
  .pick {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.3em;
    min-height: 2.2em;
    padding: 0.1em 0.5em;
    border: 2px solid transparent;
    border-radius: 1.1em;
    background: var(--well);
    cursor: pointer;
  }
  .pick input { margin: 0; }
  .pick:has(:checked) { border: 2px var(--stroke) var(--role); background: color-mix(in srgb, var(--role) 12%, var(--surface)); }
  .pick input:disabled { opacity: 1; }
  .links { flex: 1 1 min-content; min-width: 0; }
  .gold { color: var(--gold); }
  @container lab (width < 560px) {
    .pick { flex-direction: column; padding: 0.3em; }
  }
`;

function option(attempt: Attempt, column: number, choice: number, name: string, content: unknown): TemplateResult {
  const pick = (): void => {
    attempt.picks[column] = choice;
    attempt.changed();
  };
  return html`<label class="pick"><input type="radio" name="pick-${column}" aria-label=${name}
    .checked=${live(attempt.picks[column] === choice)} ?disabled=${attempt.settled} @change=${pick}>${content}</label>`;
}

function emissions(trellis: quiz.Trellis, attempt: Attempt): TemplateResult {
  const { from, tokens, gold, labels, emission, loss } = trellis;
  const head = tokens.map(
    (token, i) => html`${word(token)}<br><span class="gold small">${strings.gold} ${word(gold[i] ?? "")}</span>`,
  );
  const rows = labels.map((label, l) => [
    word(label),
    ...tokens.map((token, i) => {
      const score = exact(emission[l]?.[i] ?? 0);
      const cost = loss ? strings.tokenLoss(exact(loss[l]?.[i] ?? 0)) : "";
      const name = strings.pick(label, token, from + i + 1, `${score} ${cost}`.trim());
      return option(
        attempt,
        i,
        l,
        name,
        html`${score} ${loss ? html`<span class="muted small">${cost}</span>` : nothing}`,
      );
    }),
  ]);
  return table(strings.emission, [strings.label, ...head], rows);
}

function ends({ labels, entering, leaving, before, after }: quiz.Trellis): unknown {
  const rows = [
    entering && [strings.entering(before && isolate(before)), ...entering.map(exact)],
    leaving && [strings.leaving(after && isolate(after)), ...leaving.map(exact)],
  ].filter((row) => row !== undefined);
  return rows.length > 0 ? table(strings.ends, [strings.label, ...labels.map(word)], rows) : nothing;
}

interface Setting {
  allLabels: number;
  mayTie: boolean;
}

function chain(trellis: quiz.Trellis, attempt: Attempt, { allLabels, mayTie }: Setting): TemplateResult {
  const { from, length, tokens, labels, transition, entering, wholeLoss, wrongOutside } = trellis;
  const help = [
    strings.chainHelp(Boolean(transition ?? entering)),
    wholeLoss && strings.wholeLoss(wrongOutside),
    mayTie && strings.tie,
    tokens.length < length && strings.window(whole(from + 1), whole(from + tokens.length), whole(length)),
    labels.length < allLabels && strings.someLabels,
  ];
  const rows = transition?.map((row, l) => [word(labels[l] ?? ""), ...row.map(exact)]);
  return html`<p class="muted small">${help.filter(Boolean).join(" ")}</p>
    <div class="tables">
      ${emissions(trellis, attempt)}
      <div class="tables links">
        ${rows ? table(strings.transition, [strings.fromTo, ...labels.map(word)], rows) : nothing}${ends(trellis)}
      </div>
    </div>`;
}

function segment({ segments, losses, names, weights, features }: quiz.Choices, attempt: Attempt): TemplateResult {
  const head = segments.map(([onset = 0, offset = 0], i) => {
    const name = strings.frames(onset, offset);
    return option(attempt, 0, i, name, word(name));
  });
  const rows = names.map((name, i) => [name, exact(weights[i] ?? 0), ...(features[i] ?? []).map(exact)]);
  return html`<p class="muted small">${strings.segmentHelp}</p>
    ${table(strings.segments, [strings.feature, strings.weight, ...head], [...rows, [strings.taskLoss, "", ...losses.map(exact)]])}`;
}

export function pathPrompt({ factor }: quiz.PathQuestion): string {
  return factor === 0 ? strings.predicted : strings.adjusted(factor, exact(Math.abs(factor)));
}

/** The scores that decide ŷ^a, with a choice for each token, or among a few segments. */
export function pathQuestion(question: quiz.PathQuestion, attempt: Attempt, setting: Setting): TemplateResult {
  const { factor, trellis, choices } = question;
  return html`<div class="question role-${factor === 0 ? "predicted" : "adjusted"}">
    ${trellis ? chain(trellis, attempt, setting) : choices && segment(choices, attempt)}
  </div>`;
}
