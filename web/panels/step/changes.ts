import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { rules, step } from "../../engine/protocol.ts";
import { define } from "../../kit/ui/elements.ts";
import { bare, precise, share, whole } from "../../kit/ui/format.ts";
import { placedRows, RowWindow } from "../../kit/ui/long-table.ts";
import { Size } from "../../kit/ui/size.ts";
import { together } from "../../kit/ui/sums.ts";
import type { Frame } from "../../session/frame.ts";
import { litWeights, weightKey } from "../../session/pointer.ts";
import { View } from "../../session/view.ts";
import { changeStrings as strings } from "../../strings/weights.ts";
import { moverOf } from "../common/cast.ts";
import { weightTitle } from "../common/controls.ts";
import { RevealMarks } from "../common/reveal-marks.ts";
import { whyEmpty } from "./moves.ts";

type Name = "observed" | "expected" | "before" | "shrinkage" | "delta" | "after" | "tally" | "probability";

/** In design pixels: the least for the names, and what a column needs for its full title. */
const widths = { names: 120, column: 52, presented: 10 };

/** Under a rule that counts, a change's count and probability take the place of its weight. */
export const tallyColumns: Name[] = ["tally", "probability"];

function columnsFor({ away, shrink }: rules.Facts): Name[] {
  if (away === "nothing") return tallyColumns;
  return [
    ...(away === "expected" ? (["observed", "expected"] as const) : []),
    "before",
    ...(shrink < 1 ? (["shrinkage"] as const) : []),
    "delta",
    "after",
  ];
}

function headingFor(columns: Name[]): typeof strings.count {
  if (columns === tallyColumns) return strings.counted;
  return columns.includes("shrinkage") ? strings.pushed : strings.count;
}

/** A change's numbers, at one precision for before + shrinkage + Δ = after. */
export function changeTexts({
  observed,
  expected,
  before,
  shrinkage,
  delta,
  after,
  tally,
}: step.Change): Record<Name, string> {
  const sum = together([before, shrinkage, delta, after], 3);
  const [was = "", shrunk = "", moved = "", now = ""] = sum.texts;
  const signed = (text: string, value: number): string => (value > 0 ? `+${text}` : text);
  return {
    tally: tally?.counts.map(whole).join(" → ") ?? "",
    probability: tally?.probabilities.map(share).join(" → ") ?? "",
    observed: bare(observed),
    expected: precise(expected),
    before: was,
    shrinkage: signed(shrunk, shrinkage),
    delta: signed(moved, delta),
    after: sum.rounded ? `≈${now}` : now,
  };
}

/** Before, shrinkage, Δ and after for each weight that the step moves, the largest moves first. */
class ChangesView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    css`
      :host { display: block; min-height: 0; container-type: inline-size; }
      .scroll { height: 100%; contain: strict; }
      table { width: 100%; }
      th, td { height: calc(24em / 14); padding: 0; border-bottom: 1px solid var(--line); font-weight: 400; line-height: 1.2; white-space: nowrap; }
      tr > th:first-child { width: 100%; min-width: min(7em, 28cqw); max-width: 0; font-variant-numeric: normal; text-align: left; }
      td, th + th { min-width: min(4.6em, 17cqw); padding-left: 0.6em; text-align: right; }
      .tight :is(td, th + th) { min-width: 0; height: auto; font-size: max(0.86em, var(--least)); letter-spacing: -0.02em; }
      thead { position: sticky; top: 0; z-index: 1; background: var(--surface); color: var(--muted); }
      .swatch { width: 1em; margin-right: 0.45em; }
      td:is(.delta, .tally) { color: var(--role); font-weight: 650; }
      td.shrinkage { color: var(--muted); }
      td.observed { color: var(--gold); }
      td.expected { color: var(--rival); }
      tr.lit { background: var(--lit); }
      tr.lit td { color: var(--ink); }
      p { display: grid; height: 100%; min-height: 4em; place-items: center; text-align: center; }
    `,
  ];

  readonly #size = new Size(this);
  readonly #window = new RowWindow(this);

  constructor() {
    super();
    this.addController(new RevealMarks(this));
  }

  override willUpdate(): void {
    const { from, count } = this.#window.rows(this.#size);
    if (this.#size.height > 0) this.session.look({ changeFrom: from, changeCount: count });
  }

  override render(): TemplateResult | typeof nothing {
    const { frame } = this.session.state;
    if (!frame) return nothing;
    return html`<div class="scroll" tabindex="0" role="group" aria-label=${strings.region} @scroll=${this.#window.onScroll}>
      ${frame.changes.total > 0 ? this.#table(frame) : html`<p class="muted">${whyEmpty(frame)}</p>`}
    </div>`;
  }

  #table(frame: Frame): TemplateResult {
    const { rows, from, total } = frame.changes;
    const { session } = this;
    const { width, least } = this.#size;
    const columns = columnsFor(frame.facts);
    const cramped = width < widths.names + columns.length * (widths.column + (least > 0 ? widths.presented : 0));
    const titles = { ...strings, ...(cramped && strings.brief) };
    const lit = litWeights(session.state);
    const row = (change: step.Change): TemplateResult => {
      const [name, texts] = [weightTitle(session, change.weight), changeTexts(change)];
      const point = session.pointer.listener({ weight: change.weight });
      return html`<tr class="role-${moverOf(frame, change.weight.label, change.delta > 0)} ${lit.has(weightKey(change.weight)) ? "lit" : ""}"
        @pointerenter=${point} @pointerleave=${point} @click=${point}>
        <th scope="row" class="clip" title=${name}><span class="swatch"></span>${name}</th>
        ${columns.map((column) => html`<td class=${column}>${texts[column]}</td>`)}
      </tr>`;
    };
    return html`<table class=${columns.length > 4 ? "tight" : ""}>
      <thead><tr>
        <th scope="col" class="clip">${headingFor(columns)(total, whole(total))}</th>
        ${columns.map((name) => html`<th scope="col" title=${strings[name]}>${titles[name]}</th>`)}
      </tr></thead>
      <tbody>${placedRows(rows.map(row), from, total)}</tbody>
    </table>`;
  }
}

define("structlab-changes", ChangesView);
