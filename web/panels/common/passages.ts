// The pieces that the Data and Scores tabs share: lists of labelled sentences, and the controls around them.

import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import type { data } from "../../engine/protocol.ts";
import { control } from "../../kit/ui/elements.ts";
import { whole } from "../../kit/ui/format.ts";
import { pager } from "../../kit/ui/pager.ts";
import { switchOf, switchStyles } from "../../kit/ui/switch.ts";
import { dataStrings as strings } from "../../strings/data.ts";

export const partStyles: CSSResult = css`
  ${switchStyles}
  .wrap { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4em 0.7em; }
  .stack { display: flex; flex-direction: column; gap: 0.55em; min-width: 0; min-height: 0; }
  .stack > * { flex: none; }
  .stack > .grow { flex: 1 1 auto; }
  .end { margin-inline-start: auto; }
  .wrap button, .wrap .button { max-width: 100%; }
  .button { position: relative; gap: 0; }
  [role="alert"] { color: var(--danger); overflow-wrap: anywhere; }
  .passages { margin: 0; padding: 0; list-style: none; }
  .passages > li { display: flex; gap: 0.6em; padding: 0.2em 0; border-top: 1px solid var(--line); }
  .number { flex: none; min-width: 2.2em; padding-top: 0.35em; font-variant-numeric: tabular-nums; }
  .tokens { display: flex; flex-wrap: wrap; align-items: start; gap: 0.1em; min-width: 0; }
  .token { display: grid; justify-items: center; gap: 0; min-width: 24px; max-width: 100%; padding: 0.1em 0.4em; border: 2px solid transparent; border-radius: calc(var(--radius) * 0.7); line-height: 1.25; }
  .token > bdi { max-width: 100%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .word { font-size: 1.1em; font-weight: 550; }
  .gold { color: var(--gold); font-size: max(0.9em, var(--least)); }
  .token.chosen { border-color: var(--ink); background: var(--well); }
  @media (forced-colors: active) {
    .token.token:not(.chosen) { border-color: Canvas; }
  }
`;

/** Chooses between the training and the held-out examples. */
export function sideSwitch(
  { examples, testExamples }: { examples: number; testExamples: number },
  heldOut: boolean,
  choose: (heldOut: boolean) => void,
): TemplateResult {
  const choices = [
    { id: false, title: strings.training(whole(examples)) },
    { id: true, title: strings.heldOut(whole(testExamples)), disabled: testExamples === 0 },
  ];
  return switchOf({ label: strings.side, choices, chosen: heldOut, choose });
}

/** Arrows through `pages` pages of `what`, if there are several. */
export function pageTurner(what: string, page: number, pages: number, go: (page: number) => void): unknown {
  if (pages <= 1) return nothing;
  const text = strings.page(what, whole(page + 1), whole(pages));
  const [earlier, later] = [strings.earlier(what), strings.later(what)];
  return html`<div class="row">${pager({ from: page, count: 1, total: pages, text, earlier, later, go })}</div>`;
}

/** A button that takes a file. */
export function fileButton(title: string, take: (file: File) => Promise<unknown>, label = title): TemplateResult {
  const chosen = async (event: Event): Promise<void> => {
    const input = control(event);
    const file = input.files?.[0];
    if (file) await take(file);
    input.value = "";
  };
  return html`<label class="button">${title}<input class="unseen" type="file" aria-label=${label} @change=${chosen}></label>`;
}

export function labelled(token: string, label: string | undefined): TemplateResult {
  return html`<bdi class="word">${token}</bdi> <bdi class="gold">${label}</bdi>`;
}

/** A numbered list of passages, whose tokens `draw` draws. */
export function passageList(
  passages: data.Passage[],
  draw: (passage: data.Passage, i: number) => TemplateResult,
): TemplateResult {
  return html`<ol class="passages">${passages.map(
    (passage) => html`<li>
      <span class="number muted small">${whole(passage.sentence + 1)}${passage.from > 0 ? "…" : ""}</span>
      <div class="tokens" dir=${direction(passage)} data-row>${passage.tokens.map((_, i) => draw(passage, i))}</div>
    </li>`,
  )}</ol>`;
}

/** `dir="auto"` would not see into the isolated tokens. */
function direction({ tokens }: data.Passage): "rtl" | "ltr" {
  const firstLetter = tokens.join("").match(/\p{L}/u)?.[0] ?? "";
  return /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u.test(firstLetter) ? "rtl" : "ltr";
}

/** Moves the focus with the arrow keys among the buttons in `[data-row]` elements, which are then one tab stop. */
export function arrowKeys(event: KeyboardEvent): void {
  const from = event.target as HTMLElement;
  const row = from.closest<HTMLElement>("[data-row]");
  const within = (parent?: Element): HTMLElement[] => [
    ...(parent?.querySelectorAll<HTMLElement>("[data-row] button") ?? []),
  ];
  if (!row || !event.key.startsWith("Arrow")) return;
  event.preventDefault();
  event.stopPropagation();
  const all = within(event.currentTarget as Element);
  if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
    const forwards = (event.key === "ArrowRight") !== (row.dir === "rtl");
    all[all.indexOf(from) + (forwards ? 1 : -1)]?.focus();
    return;
  }
  const own = within(row);
  const next =
    event.key === "ArrowDown" ? all[all.indexOf(own.at(-1) ?? from) + 1] : all[all.indexOf(own[0] ?? from) - 1];
  const gap = (to: Element): number => Math.abs(to.getBoundingClientRect().x - from.getBoundingClientRect().x);
  within(next?.closest("[data-row]") ?? undefined)
    .sort((a, b) => gap(a) - gap(b))[0]
    ?.focus();
}
