// Gives each rule a colour, a line and a mark of its own, so that charts can be read without colour. A loss looks like
// the rule that minimises it.

import { type CSSResult, css, html, svg, type TemplateResult } from "lit";
import type { rules } from "../../engine/protocol.ts";
import type { Session } from "../../session/session.ts";

export const seriesStyles: CSSResult = css`
  .is-plus { --series: light-dark(#5b6472, #b6bfcc); --pattern: 16 5; }
  .is-square { --series: light-dark(#c2410c, #ff9a66); --pattern: 9 4; }
  .is-cross { --series: light-dark(#8a6d00, #e6c84a); --pattern: 4 3; }
  .is-circle { --series: light-dark(#1d5fbf, #82b4ff); --pattern: none; }
  .is-down { --series: light-dark(#be185d, #ff8fbf); --pattern: 14 3 2 3 2 3; }
  .is-up { --series: light-dark(#00734f, #4fd6a4); --pattern: 10 3 2 3; }
  .is-diamond { --series: light-dark(#7436c4, #c9a2ff); --pattern: 2 3; }
  .is-bar { --series: light-dark(#0e7490, #67d4ea); --pattern: 22 3 2 3; }
  .is-task { --series: var(--ink); --pattern: none; }
  .curve { fill: none; stroke: var(--series); stroke-width: 2.2; stroke-dasharray: var(--pattern); stroke-linejoin: round; }
  .is-task .curve { stroke-width: 3; }
  .band { fill: var(--series); opacity: 0.1; }
  .mark { fill: var(--series); stroke: var(--surface); stroke-width: 1; }
  .key { flex: none; width: 3em; height: 1em; overflow: visible; }
`;

export const shapes: Record<rules.Mark, string> = {
  circle: "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
  square: "M-4-4h8v8h-8z",
  diamond: "M0-6 6 0 0 6-6 0z",
  up: "M0-6 5.5 4h-11z",
  down: "M0 6 5.5-4h-11z",
  bar: "M-2-6.5h4v13h-4z",
  plus: "M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z",
  cross: "M-3-5.5 0-2.5 3-5.5 5.5-3 2.5 0 5.5 3 3 5.5 0 2.5-3 5.5-5.5 3-2.5 0-5.5-3z",
};

/** A series is drawn in the colour and line that go with its mark. The task loss has no mark. */
export type Look = rules.Mark | "task";

/** The look of a rule, or of a loss, which is that of the first rule that descends it. */
export function lookOf({ state }: Session, series: string): Look {
  const all = state.catalogue?.rules ?? [];
  return (all.find(({ id }) => id === series) ?? all.find(({ surrogate }) => surrogate === series))?.mark ?? "task";
}

export function mark(look: Look, x: number, y: number): TemplateResult {
  return svg`<path class="mark" transform="translate(${x} ${y})" d=${look === "task" ? "" : shapes[look]}></path>`;
}

/** A series' entry in a legend, with the box that shows or hides it. */
export function legendEntry(session: Session, series: string, title: string): TemplateResult {
  const look = lookOf(session, series);
  const hidden = session.view.hiddenCurves;
  const shown = !hidden.includes(series);
  const toggle = (): void =>
    session.show({ hiddenCurves: shown ? [...hidden, series] : hidden.filter((name) => name !== series) });
  return html`<label class="check"><input type="checkbox" .checked=${shown} @change=${toggle}>
    <svg class="key is-${look}" viewBox="0 -7 42 14" aria-hidden="true">
      <path class="curve" d="M0 0h42"></path>${mark(look, 21, 0)}
    </svg>${title}</label>`;
}
