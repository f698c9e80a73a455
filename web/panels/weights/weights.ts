// The Weights panel: the emission and transition weights as heat maps. It tells the session how many rows and labels
// fit, so that the engine sends only those.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { step } from "../../engine/protocol.ts";
import { type HeatMap, heatMap, heatMapStyles } from "../../kit/figures/heat-map.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { attributeName, whole } from "../../kit/ui/format.ts";
import { RowWindow, rowHeight } from "../../kit/ui/long-table.ts";
import { overlayStyles, popover } from "../../kit/ui/overlay.ts";
import { pager } from "../../kit/ui/pager.ts";
import { Size } from "../../kit/ui/size.ts";
import { tabList, tabListStyles } from "../../kit/ui/tab-list.ts";
import { beatOf } from "../../session/beats.ts";
import { marksOf } from "../../session/cue.ts";
import type { Frame } from "../../session/frame.ts";
import { PartLoader } from "../../session/part.ts";
import { View } from "../../session/view.ts";
import { weightStrings as strings } from "../../strings/weights.ts";
import { moverOf } from "../common/cast.ts";
import { RevealMarks } from "../common/reveal-marks.ts";
import { Hands } from "./hands.ts";

/** In design pixels. */
const cellWidth = { least: 43, usual: 50, roomy: 56, most: 72, presented: 6, tallied: 14 };
const namesWidth = { least: 70, usual: 94, long: 220 };

const letterImages = { tag: "structlab-letter-weights", load: () => import("./letter-weights.ts") };

const tabs = [
  { id: "current", title: strings.current },
  { id: "averaged", title: strings.averaged },
];

const tallyTabs = [{ id: "current", title: strings.tallies }];

class WeightsView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    tabListStyles,
    heatMapStyles,
    overlayStyles,
    css`
      :host, #maps { display: flex; flex-direction: column; min-height: 0; }
      header { justify-content: space-between; }
      [role="tablist"] { flex: none; }
      header .when { flex: 1 1 auto; margin-left: 0.2em; }
      header input[type="search"][type] { flex: 0 10000 7.5em; min-width: 4.5em; width: 7.5em; min-height: 24px; font-size: max(0.9em, var(--least)); }
      #maps { flex: 1; gap: 0.25em; }
      .scroll { overflow-x: hidden; scrollbar-gutter: stable; }
      .emission { flex: 1 1 0; min-height: 6.9em; max-height: var(--rows); contain: strict; }
      .transition { flex: 0 1 auto; contain: content; max-height: 58%; border-top: 1px solid var(--line); }
      .paged .transition { max-height: 47%; }
      .scroll { scroll-padding-top: calc(24em / 14); }
      /* It keeps its width, from which the cells are sized. */
      .emission.folded.folded { flex: none; min-height: 0; visibility: hidden; }
      .folded + .transition.transition.transition { max-height: none; border: 0; }
      header :is([role="tab"][aria-selected="false"], input) { display: var(--tools, flex); }
      /* Where the layout leaves the height to the maps. */
      .emission { flex-basis: calc(var(--own-height, 0) * min(var(--rows), 11em)); }
      .pictured .emission { flex: none; max-height: 72%; contain: content; }
      .pictured .transition.transition { max-height: none; }
      .editing .emission { min-height: 5.2em; }
      .editing .transition.transition { max-height: 46%; }
      header button.quiet { color: var(--accent); font-size: max(0.9em, var(--least)); }
      #maps { margin-bottom: 1px; }
      .pager { justify-content: center; }
      .emission p { padding: 1em; text-align: center; }
    `,
  ];

  readonly #size = new Size(this, ".emission");
  readonly #window = new RowWindow(this);
  readonly #hands = new Hands(this);
  readonly #parts = new PartLoader(this, () => this.session);
  #run: unknown;

  constructor() {
    super();
    this.addController(new RevealMarks(this));
  }

  override willUpdate(): void {
    const { width } = this.#size;
    const { run, info } = this.session.state;
    const labels = info?.labels;
    if (width === 0 || !labels) return;
    if (run !== this.#run) this.#window.toTop();
    this.#run = run;
    const extra = this.#extraWidth;
    const fitting = (fit: "least" | "usual"): number =>
      Math.max(2, Math.floor((width - namesWidth[fit]) / (cellWidth[fit] + extra)) - 1);
    // Cells and names are squeezed only if that saves paging.
    const labelCount = fitting(labels.length <= fitting("least") ? "least" : "usual");
    const { from, count } = this.#window.rows(this.#size);
    this.session.look({ labelCount, rowFrom: from, rowCount: count });
  }

  override render(): TemplateResult | typeof nothing {
    const { frame, info } = this.session.state;
    if (!frame || !info) return nothing;
    const { search } = this.session.viewport;
    const counts = this.session.rule?.counts;
    const averaged = this.session.viewport.averaged && !counts;
    const selected = averaged ? "averaged" : "current";
    const select = (id: string): void => this.session.show({ averaged: id === "averaged" });
    const when = averaged || beatOf(this.session.state) === 4 ? strings.after : strings.before;
    const paged = frame.weights.columns.length < info.labels.length;
    const { names, decimals } = this.#fit(frame.weights.columns.length + (frame.weights.hasEnd ? 1 : 0));
    const pictured = info.options.task === "letters" && !search && !this.session.view.weights.lettersAsTable;
    // A short map leaves no gap above the transitions.
    const rows =
      search || info.options.task === "letters" ? "none" : `${((frame.weights.rowTotal + 1.5) * rowHeight) / 14}em`;
    return html`
      <header class="row">
        ${tabList({ label: strings.tabs, tabs: counts ? tallyTabs : tabs, selected, panel: "maps", select })}
        <span class="when muted small clip">${frame.step === 0 ? strings.initial : when(whole(frame.step))}</span>
        ${this.#edits()}
        <input type="search" dir="auto" aria-label=${strings.search} placeholder=${strings.searchHint}
          .value=${live(this.session.view.weights.search)} @input=${this.#search}>
      </header>
      <div id="maps" class="${paged ? "paged" : ""} ${pictured ? "pictured" : ""} ${this.#hands.picked ? "editing" : ""}" role="tabpanel" aria-labelledby="maps-${selected}"
        @pointerenter=${this.#hands.prepare} @focusin=${this.#hands.prepare} .style=${`--names:${names / 14}em;--rows:${rows}`}>
        ${this.#maps(frame, info.labels, decimals)}
        ${paged ? this.#labelPager(frame, info.labels.length) : nothing}
      </div>
      ${this.#hands.editor()}`;
  }

  /** A cell needs more room on a projector, and for a count beside its probability. */
  get #extraWidth(): number {
    return (this.#size.least > 0 ? cellWidth.presented : 0) + (this.session.rule?.counts ? cellWidth.tallied : 0);
  }

  /** Shares the width between the rows' names and this many cells. */
  #fit(cells: number): { names: number; decimals: number } {
    const { width } = this.#size;
    const extra = this.#extraWidth;
    const leftBy = (cell: number): number => width - cells * (cell + extra);
    const squeezed = Math.max(namesWidth.least, Math.min(namesWidth.usual, leftBy(cellWidth.least)));
    const names = Math.max(squeezed, Math.min(Math.max(width / 2, namesWidth.long), leftBy(cellWidth.most)));
    return { names, decimals: leftBy(cellWidth.roomy) >= names ? 3 : 2 };
  }

  #edits(): unknown {
    const count = this.#hands.edits.length;
    if (count === 0) return nothing;
    return html`<button class="quiet" popovertarget="edits">${strings.edits(count)}</button>
      ${popover("edits", strings.editList, this.#hands.list())}`;
  }

  #maps(frame: Frame, labels: readonly string[], decimals: number): TemplateResult {
    const { weights } = frame;
    const { labelled, nouns } = this.session.state.info?.kind ?? {};
    const columns = weights.columns.map((label) => labels[label] ?? "");
    const common = {
      largest: weights.largest,
      decimals,
      after: beatOf(this.session.state) === 4,
      mover: (column: number, rises: boolean) => moverOf(frame, columns[column], rises),
      ...this.#hands.cells(columns),
    };
    const emission: HeatMap = {
      ...common,
      title: nouns?.column ?? (labelled ? strings.emission : strings.feature),
      columns,
      padding: weights.hasEnd ? 1 : 0,
      rows: weights.emission,
      from: weights.rowFrom,
      total: weights.rowTotal,
      name: ({ feature }) => attributeName(feature),
    };
    const transition: HeatMap = {
      ...common,
      title: strings.transition,
      columns: weights.hasEnd ? [...columns, strings.end] : columns,
      rows: weights.transition,
      name: ({ kind, feature }: step.Row) => (kind === "start" ? strings.start : feature),
    };
    // A stop that marks one map has the room for that map alone, until the user searches.
    const marked = this.session.viewport.search ? [] : marksOf(this.session.state).weights;
    const hidesEmission = marked.length > 0 && marked.every(({ kind }) => kind !== "emission");
    const hidesTransition = marked.length > 0 && marked.every(({ kind }) => kind === "emission");
    return html`
      <div class="scroll emission ${hidesEmission ? "folded" : ""}" tabindex="0" role="group" aria-label=${strings.emissionMap} @scroll=${this.#window.onScroll}>
        ${this.#parts.draw(this.session.state.info?.options.task === "letters" ? letterImages : undefined, heatMap(emission))}
        ${weights.rowTotal === 0 ? html`<p class="muted">${strings.noMatch}</p>` : nothing}
      </div>
      <div class="scroll transition" role="group" aria-label=${strings.transitionMap}
        ?hidden=${weights.transition.length === 0 || hidesTransition}>${heatMap(transition)}</div>`;
  }

  readonly #search = (event: Event): void => {
    this.#window.toTop();
    this.session.look({ rowFrom: 0 });
    this.session.show({ weights: { search: control(event).value } });
  };

  #labelPager({ weights: { labelFrom: from, columns } }: Frame, total: number): TemplateResult {
    const count = columns.length;
    const { earlier, later } = strings;
    const go = (labelFrom: number): void => this.session.look({ labelFrom });
    const text = strings.labels(from + 1, from + count, total);
    return html`<div class="row pager">${pager({ from, count, total, text, earlier, later, go })}</div>`;
  }
}

define("structlab-weights", WeightsView);
