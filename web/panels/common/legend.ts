// The key under a step's figure. It sets each answer's plain name beside its symbol and its score, and pointing at one
// lights that answer up everywhere.
import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { rules } from "../../engine/protocol.ts";
import { bare } from "../../kit/ui/format.ts";
import { gridKeys } from "../../kit/ui/grid-keys.ts";
import { math, mathStyles } from "../../kit/ui/math.ts";
import { together, trimmed } from "../../kit/ui/sums.ts";
import { beatOf } from "../../session/beats.ts";
import type { Session } from "../../session/session.ts";
import { trellisStrings as strings } from "../../strings/trellis.ts";
import { castAt, roleName, showsShares } from "./cast.ts";

export const legendStyles: CSSResultGroup = [
  mathStyles,
  css`
    .legend { display: flex; flex-wrap: wrap; align-content: center; justify-content: center; gap: 0 0.6em; min-height: 24px; }
    .legend .key { display: flex; align-items: center; gap: 0.35em; height: 24px; padding: 0 0.3em; border-radius: 5px; color: var(--role); white-space: nowrap; }
    .legend [tabindex] { cursor: default; }
    .legend .lit { background: var(--lit); color: var(--ink); }
    .legend math { font-size: 1.15em; }
    .legend b { font-weight: 620; }
    .legend .undrawn .swatch { display: none; }
    @container view (width < 46em) { .legend .undrawn { display: none; } }
    @container lab (width < 560px) { .legend { min-height: 48px; } .legend .swatch { width: 1em; } }
  `,
];

export function legend(session: Session, facts: rules.Facts): TemplateResult {
  const beat = beatOf(session.state);
  const cast = castAt(facts, beat);
  // A rule that looks past its prediction still lists it, so that it can be pointed at.
  const listed = beat === 4 || cast.includes(facts.predicted) ? cast : [...cast, facts.predicted];
  const scores = together(listed.map(({ score, after }) => (beat === 4 ? after : score))).texts.map(trimmed);
  const key = ({ role, is, tex, cost }: rules.Output, index: number): TemplateResult => {
    const point = session.pointer.listener({ role });
    const lit = session.state.pointed?.relatives.answer?.is === is;
    // Lessons and the docs also call the right answer gold.
    const name = role === "gold" && session.view.lesson ? strings.goldToo : roleName(role, facts, beat);
    const added = role === "adjusted" && facts.slope === 1 && beat < 4 ? strings.plusCost(bare(cost)) : "";
    return html`<span class="key role-${role} ${lit ? "lit" : ""} ${index < cast.length ? "" : "undrawn"}" tabindex=${index === 0 ? 0 : -1}
      @pointerenter=${point} @pointerleave=${point} @focusin=${point} @focusout=${point} @click=${point}>
      <span class="swatch"></span><b>${name}</b>${tex ? math(tex) : nothing}<span>${strings.score(scores[index] ?? "")}${added}</span>
    </span>`;
  };
  const shares = html`<span class="key role-${facts.away}" title=${strings.sharesHint}>
    <span class="swatch"></span><b>${strings.roles[facts.away]}</b></span>`;
  return html`<div class="legend" @keydown=${gridKeys}>${listed.map(key)}${showsShares(facts, beat) ? shares : nothing}</div>`;
}
