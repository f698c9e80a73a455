// The weights that a step moves, as two rows of cards: those that rise and those that fall, the largest moves first.
// At the third beat their numbers roll from before to after. The element's children go at the end of its heading.
import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { rules, step } from "../../engine/protocol.ts";
import { define } from "../../kit/ui/elements.ts";
import { brief, exact, share, unisolated, whole } from "../../kit/ui/format.ts";
import { gridKeys } from "../../kit/ui/grid-keys.ts";
import { Size } from "../../kit/ui/size.ts";
import { together, trimmed } from "../../kit/ui/sums.ts";
import { widthOf } from "../../kit/ui/text-width.ts";
import { between, Tween } from "../../kit/ui/tween.ts";
import { beatOf } from "../../session/beats.ts";
import type { Frame } from "../../session/frame.ts";
import { litWeights, weightKey } from "../../session/pointer.ts";
import { View } from "../../session/view.ts";
import { moveStrings as strings } from "../../strings/story.ts";
import { changeStrings } from "../../strings/weights.ts";
import { weightTitle } from "../common/controls.ts";

/** In design pixels: a letter, what a card needs beside its letters, and the label of a row. */
const room = { letter: 7, card: 25, label: 54 };
/** How much wider than a letter these are. */
const wider = [
  [/\p{Lu}/gu, 2.4],
  [/[←→]/g, 7],
  [/[\d−]/g, 1.2],
] as const;
/** A row holds at least this many cards. Those that do not fit are hidden, but a phone stacks them all in a column. */
const stackedCards = 5;

interface Card {
  change: step.Change;
  name: string;
  /** The weight before and after or, under a rule that counts, the count. */
  texts: string[];
  /** The probability before and after, under a rule that counts. */
  shares: string[];
}

export function whyEmpty({ trace, facts }: Frame): string {
  if (!trace) return changeStrings.notYet;
  if (facts.away === "nothing") return changeStrings.noCount;
  return facts.shrink < 1 ? changeStrings.onlyShrinks(exact(facts.shrink)) : changeStrings.none;
}

class MovesView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    css`
      :host { container: moves / inline-size; display: flex; flex-direction: column; gap: 0.3em; min-height: 0; }
      header.row { align-items: baseline; flex: none; gap: 0 0.8em; min-height: 1.75em; }
      h2 { flex: 0 1 auto; font-size: 1.14em; font-weight: 650; }
      .some { display: none; }
      header p { flex: 1 1 0; }
      header p:has(s) { display: var(--tools, block); }
      s { margin-left: 0.7em; }
      slot { display: flex; gap: 0.3em; margin: 0 -0.35em 0 auto; }
      .rows { display: grid; flex: 1; grid-auto-rows: minmax(0, 2.9em); align-content: center; gap: 0.45em; min-height: 0; }
      [role="row"] { display: grid; grid-template-columns: calc(${room.label - 6}em / 14) repeat(var(--rows), minmax(0, 24em)); gap: 0.45em; }
      [role="rowheader"] { align-self: center; color: var(--role); font-size: 1.07em; font-weight: 700; text-align: right; white-space: nowrap; }
      .card { display: flex; align-items: center; justify-content: space-between; gap: 0.4em; padding: 0 0.55em; border: 1px solid var(--role); border-radius: 7px; cursor: default; transition: border-color 0.3s; }
      .two-lines .card { flex-direction: column; align-items: stretch; justify-content: center; gap: 0; line-height: 1.15; }
      .value { color: var(--muted); white-space: nowrap; word-spacing: -0.1em; }
      .share { margin-left: 0.7em; font-size: max(0.9em, var(--least)); }
      .value b { color: var(--ink); }
      .waiting .card { border-color: var(--line); color: var(--muted); }
      .waiting [role="rowheader"] > span { opacity: 0; }
      .card.lit { background: var(--lit); color: var(--ink); }
      .lit .value { color: var(--ink); }
      .empty { display: grid; flex: 1; place-items: center; min-height: 3em; text-align: center; }
      @container lab (width >= 560px) {
        .spare.card.card { display: none; }
        @container moves (width < 37em) {
          header.row p, .all:has(+ .some) { display: none; }
          .some { display: inline; }
          h2 { font-size: 1em; }
          slot { gap: 0; }
        }
      }
      @container lab (width < 560px) {
      header { flex-wrap: wrap; }
      .rows { grid-auto-rows: auto; grid-template-columns: 1fr 1fr; align-content: start; }
      [role="row"] { grid-template-columns: minmax(0, 1fr); align-content: start; gap: 0.3em; }
      [role="rowheader"] { text-align: center; }
      .card { flex-direction: column; align-items: stretch; gap: 0; padding: 0.2em 0.5em; line-height: 1.15; }
      .card .clip { white-space: normal; }
      header .spare { display: none; }
      header p { flex-basis: 100%; order: 1; min-height: 1.35em; }
      }
    `,
  ];

  readonly #size = new Size(this);
  readonly #roll = new Tween(this);

  override render(): TemplateResult | typeof nothing {
    const { frame, motion = false } = this.session.state;
    if (!frame) return nothing;
    const beat = beatOf(this.session.state);
    const { total } = frame.changes;
    const { up, down, toward } = frame.moved;
    const counts = !!this.session.rule?.counts;
    const all = [...this.#cards(up), ...this.#cards(down)];
    // No count falls, so the words have the first row and the links the second.
    const isFirst = ({ change }: Card): boolean =>
      counts ? change.weight.kind === "emission" : up.rows.includes(change);
    const [rises, falls] = [all.filter(isFirst), all.filter((card) => !isFirst(card))];
    const numbers = ({ texts, shares }: Card): string =>
      `${texts.join(" → ")}${shares.length > 0 ? `: ${strings.chance(shares.join(" → "))}` : ""}`;
    const oneLine = this.#fitting(all, (card) => `${card.name}  ${numbers(card).replaceAll(" ", "")}`);
    // A card whose numbers go under its name is narrower, so more fit.
    const twoLines = oneLine < Math.max(rises.length, falls.length);
    const count = twoLines
      ? Math.min(
          this.#fitting(all, ({ name }) => name),
          this.#fitting(all, numbers),
        )
      : oneLine;
    const shown = Math.min(count, rises.length) + Math.min(count, falls.length);
    this.#roll.aim(frame.step, beat > 2 ? 1 : 0, motion && beat === 3);
    const even = [up, down].every(({ by, total }) => total === 0 || Math.abs(by) >= 0.005);
    const [first, second] = counts
      ? [strings.words, strings.links]
      : toward
        ? [strings.add, strings.take]
        : [even ? `+${brief(up.by)}` : strings.up, even ? brief(down.by) : strings.down];
    const longest =
      counts && all.length === total ? Math.max(rises.length, falls.length) : Math.max(up.total, down.total);
    const rows = html`<div class="rows ${beat < 3 ? "waiting" : ""} ${twoLines ? "two-lines" : ""}" role="grid" aria-label=${strings.region}
      .style=${`--rows:${Math.min(count, Math.max(rises.length, falls.length))}`} @keydown=${gridKeys}>
      ${this.#row(rises, count, frame.facts.toward, first, true)}
      ${this.#row(falls, count, counts ? frame.facts.toward : frame.facts.away, second, rises.length === 0)}
    </div>`;
    return html`
      <header class="row">
        <h2 class="clip"><span class="all">${frame.trace ? (counts ? strings.counted : strings.title)(total, whole(total), beat) : strings.region}</span>
          ${shown < total ? html`<span class="some">${strings.someOf(shown, whole(total), counts)}</span>` : nothing}</h2>
        <p class="muted clip">${counts && total > 0 ? strings.countNote : nothing} ${this.#note(frame, longest, count, beat > 2)}</p><slot></slot>
      </header>
      ${total > 0 ? rows : html`<p class="empty muted">${beat > 2 || !frame.trace ? whyEmpty(frame) : nothing}</p>`}`;
  }

  #cards({ rows }: step.Moves): Card[] {
    return rows.map((change) => ({
      change,
      name: weightTitle(this.session, change.weight),
      texts: change.tally?.counts.map(whole) ?? together([change.before, change.after]).texts.map(trimmed),
      shares: change.tally?.probabilities.map(share) ?? [],
    }));
  }

  /** How many cards fit in a row with room for this text. */
  #fitting(cards: readonly Card[], text: (card: Card) => string): number {
    const { width } = this.#size;
    const needed = (words: string): number =>
      wider.reduce(
        (sum, [kind, extra]) => sum + extra * (words.match(kind)?.length ?? 0),
        widthOf(words) * room.letter,
      );
    const widest = Math.max(0, ...cards.map((card) => needed(unisolated(text(card)))));
    return Math.max(1, Math.floor((width - room.label) / (widest + room.card)));
  }

  #note({ moved: { cancelled } }: Frame, longest: number, count: number, updated: boolean): unknown {
    if (longest > Math.max(count, stackedCards)) return strings.largest;
    if (longest > count) return html`<span class="spare">${strings.largest}</span>`;
    if (!updated || cancelled.length === 0) return nothing;
    const names = cancelled.map((weight) => html`<s>${weightTitle(this.session, weight)}</s>`);
    return html`${strings.cancel}${names}`;
  }

  #row(cards: readonly Card[], count: number, role: rules.Role, label: string, first: boolean): unknown {
    if (cards.length === 0) return nothing;
    const { pointer, state } = this.session;
    const lit = litWeights(state);
    const card = ({ change, name, texts: [before = "", after = ""], shares }: Card, place: number): TemplateResult => {
      const point = pointer.listener({ weight: change.weight });
      const rolled = this.#roll.value;
      const decimals = Math.max(...[before, after].map((text) => text.split(".")[1]?.length ?? 0));
      const rolling = between(change.before, change.after, rolled).toFixed(Math.max(1, decimals)).replace("-", "−");
      // The rolling number may be wider than the last, so it borrows the room of the first.
      const moved =
        rolled < 1 && !change.tally && !/e/.test(after) ? html`→ <b>${rolling}</b>` : html`${before} → <b>${after}</b>`;
      const value = beatOf(state) < 3 ? before : moved;
      const chance = change.tally
        ? html`<span class="share">${strings.chance(beatOf(state) < 3 ? (shares[0] ?? "") : shares.join(" → "))}</span>`
        : nothing;
      return html`<div class="card ${lit.has(weightKey(change.weight)) ? "lit" : ""} ${place < count ? "" : "spare"}" role="gridcell" title=${name}
        tabindex=${first && place === 0 ? 0 : -1} @pointerenter=${point} @pointerleave=${point} @focusin=${point}
        @focusout=${point} @click=${point}><span class="clip">${name}</span> <span class="value">${value}${chance}</span></div>`;
    };
    return html`<div role="row" class="role-${role}"><div role="rowheader"><span>${label}</span></div>${cards.slice(0, Math.max(count, stackedCards)).map(card)}</div>`;
  }
}

define("structlab-moves", MovesView);
