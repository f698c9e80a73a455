// Shows a word of the letters task as it is read with and without transitions, to show what they add.

import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import type { tasks } from "../../engine/protocol.ts";
import { letterStrings as strings } from "../../strings/tasks.ts";

export const readingStyles: CSSResult = css`
  .readings { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 0.4em 0.8em; }
  .reading { padding: 0.25em 0.6em; border-radius: calc(var(--radius) * 0.7); background: var(--well); text-align: center; }
  .letters { font-size: 1.55em; font-weight: 650; line-height: 1.25; white-space: nowrap; }
  .letters > span { position: relative; display: inline-block; width: 1em; }
  .letters .differs { border-radius: 4px; background: var(--surface); outline: 1.5px solid var(--edge); }
  .letters .wrong { color: var(--danger); text-decoration: underline wavy 1.5px; text-underline-offset: 0.1em; }
  .verdict { flex: 0 1 10em; font-weight: 550; text-align: center; }
`;

const same = (a: readonly number[], b?: readonly number[]): boolean => a.join() === b?.join();

function verdict({ alone, together, gold }: tasks.Word): string {
  if (same(alone, together)) return gold && !same(alone, gold) ? strings.bothWrong : strings.agree;
  if (same(together, gold)) return strings.fixes;
  return same(alone, gold) ? strings.spoils : strings.differ;
}

/** A word as its pixels alone read, beside how it reads with transitions. `look` is the class of the verdict. */
export function bothReadings(word: tasks.Word, labels: readonly string[], look = "small"): TemplateResult {
  const letter = (label: number, place: number): TemplateResult => {
    const wrong = word.gold && word.gold[place] !== label;
    const differs = word.alone[place] !== word.together[place];
    return html`<span class="${wrong ? "wrong" : ""} ${differs ? "differs" : ""}">${labels[label]}${
      wrong ? html`<span class="unseen"> (${strings.wrong}) </span>` : nothing
    }</span>`;
  };
  const reading = (name: "alone" | "together"): TemplateResult =>
    html`<div class="reading ${name}"><p class="muted small">${strings[name]}</p><p class="letters">${word[name].map(letter)}</p></div>`;
  return html`<div class="readings">${reading("alone")}${reading("together")}<p class="verdict ${look}">${verdict(word)}</p></div>`;
}
