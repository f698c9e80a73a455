import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { step } from "../../engine/protocol.ts";
import { define } from "../../kit/ui/elements.ts";
import { attributeName, bare, exact, isolate, precise, short, signed, whole } from "../../kit/ui/format.ts";
import { placedRows, RowWindow } from "../../kit/ui/long-table.ts";
import { Size } from "../../kit/ui/size.ts";
import type { Frame } from "../../session/frame.ts";
import { View } from "../../session/view.ts";
import { changeStrings as strings, weightStrings } from "../../strings/weights.ts";

type Name = "observed" | "expected" | "before" | "shrinkage" | "delta" | "after";

interface Column {
  name: Name;
  title: string;
  format: (value: number) => string;
}

/** In design pixels: the least for the names, and what a column needs for its full title and digits. */
const widths = { names: 120, column: 52, presented: 10 };

function columnsFor({ away, shrink }: step.Facts, { width, least }: Size): Column[] {
  const names: Name[] = ["before", "delta", "after"];
  if (shrink < 1) names.splice(1, 0, "shrinkage");
  if (away === "expected") names.unshift("observed", "expected");
  const cramped = width < widths.names + names.length * (widths.column + (least > 0 ? widths.presented : 0));
  const titles = { ...strings, ...(cramped && strings.brief) };
  const weight = cramped ? (value: number) => short(value, 2) : precise;
  const formats = {
    observed: bare,
    expected: cramped ? short : precise,
    before: weight,
    shrinkage: signed,
    delta: signed,
    after: weight,
  };
  return names.map((name) => ({ name, title: titles[name], format: formats[name] }));
}

function row(change: step.Change, columns: readonly Column[], facts: step.Facts): TemplateResult {
  const feature = change.kind === "emission" ? attributeName(change.feature) : change.feature;
  const name = weightStrings.names[change.kind](isolate(feature), change.label && isolate(change.label));
  return html`<tr class="role-${change.delta > 0 ? facts.toward : facts.away}">
    <th scope="row" class="clip" title=${name}><span class="swatch"></span>${name}</th>
    ${columns.map(({ name, format }) => html`<td class=${name}>${format(change[name])}</td>`)}
  </tr>`;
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
      td.delta { color: var(--role); font-weight: 650; }
      td.shrinkage { color: var(--muted); }
      td.observed { color: var(--gold); }
      td.expected { color: var(--rival); }
      p { display: grid; height: 100%; min-height: 4em; place-items: center; text-align: center; }
    `,
  ];

  readonly #size = new Size(this);
  readonly #window = new RowWindow(this);

  override willUpdate(): void {
    const { from, count } = this.#window.rows(this.#size);
    if (this.#size.height > 0) this.session.look({ changeFrom: from, changeCount: count });
  }

  override render(): TemplateResult | typeof nothing {
    const { frame } = this.session.state;
    if (!frame) return nothing;
    return html`<div class="scroll" tabindex="0" role="group" aria-label=${strings.region} @scroll=${this.#window.onScroll}>
      ${frame.changes.total > 0 ? table(frame, this.#size) : html`<p class="muted">${whyEmpty(frame)}</p>`}
    </div>`;
  }
}

function whyEmpty({ trace, facts }: Frame): string {
  if (!trace) return strings.notYet;
  return facts.shrink < 1 ? strings.onlyShrinks(exact(facts.shrink)) : strings.none;
}

function table({ changes: { rows, from, total }, facts }: Frame, size: Size): TemplateResult {
  const columns = columnsFor(facts, size);
  const drawn = rows.map((change) => row(change, columns, facts));
  return html`<table class=${columns.length > 4 ? "tight" : ""}>
    <thead><tr>
      <th scope="col" class="clip">${strings.count(total, whole(total))}</th>
      ${columns.map(({ name, title }) => html`<th scope="col" title=${strings[name]}>${title}</th>`)}
    </tr></thead>
    <tbody>${placedRows(drawn, from, total)}</tbody>
  </table>`;
}

define("structlab-changes", ChangesView);
