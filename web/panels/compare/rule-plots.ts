// A small plot of the same answers for each rule, and their key. A dot that is pointed at is ringed in them all.

import {
  type CSSResultGroup,
  css,
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type SVGTemplateResult,
  svg,
  type TemplateResult,
} from "lit";
import type { compare, rules } from "../../engine/protocol.ts";
import type { PlotModel } from "../../kit/figures/answers/model.ts";
import "../../kit/figures/answers/plot.ts";
import { base } from "../../kit/styles/base.ts";
import { define } from "../../kit/ui/elements.ts";
import { asSentence, bare, percent, precise } from "../../kit/ui/format.ts";
import { ruleEntry } from "../../session/rules.ts";
import type { Session } from "../../session/session.ts";
import { plotsStrings as strings } from "../../strings/compare.ts";
import { answerStrings } from "../../strings/story.ts";
import { plotAt } from "../common/answer-lines.ts";
import { summary } from "./summary.ts";

/** A dot, in the plot at some place in the list. */
interface Spot {
  dot: number;
  place: number;
}

/** The beat at which a plot has its arrows. */
const updateBeat = 3;

const dotSign = svg`<circle class="dot" r="6"></circle>`;

const signs: Record<keyof typeof strings.signs, [role: string, drawing: SVGTemplateResult]> = {
  gold: ["gold", dotSign],
  predicted: ["predicted", dotSign],
  adjusted: ["adjusted", dotSign],
  ring: ["pointed", svg`<circle r="3.5"></circle><circle class="ring" r="7"></circle>`],
  share: ["sample", svg`<circle class="share" r="8"></circle>`],
  pull: ["pointed", svg`<path d="M-4 7V-6m-3 3 3-3 3 3M4-7V6m-3-3 3 3 3-3"></path>`],
  line: ["adjusted", svg`<path class="dashed" d="M-10-4 10 4"></path>`],
  margin: ["gold", svg`<path class="above" d="M-10-8H10V7L-10 0z"></path><path d="M-10 0 10 7"></path>`],
};

function whyStill({ gold, predicted, adjusted, toward, away }: rules.Facts): string {
  const answer = (role: rules.Role): unknown => [gold, predicted, adjusted].find((output) => output?.role === role)?.is;
  return answer(toward) && answer(toward) === answer(away) ? strings.stillSame : strings.still;
}

class RulePlots extends LitElement {
  static override properties: PropertyDeclarations = { session: { attribute: false }, plots: { attribute: false } };
  static override styles: CSSResultGroup = [
    base,
    css`
      :host { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 19em), 1fr)); gap: 0.4em; min-height: 0; }
      section { position: relative; display: grid; grid-row: span 2; grid-template: subgrid / minmax(0, 1fr); row-gap: 0; padding: 0.3em 0.3em 0; border: 1px solid var(--line); border-radius: 8px; }
      section.own { border-color: var(--edge); }
      header { position: relative; padding-inline: 0.25em; line-height: 1.2; }
      h2 { display: inline; font-weight: 650; }
      .idea { display: var(--aside, inline); }
      structlab-answer-plot { min-height: 14em; }
      .still { position: absolute; inset: auto 0.3em 0.1em; background: var(--surface); font-weight: 620; line-height: 1.4; text-align: center; }
      .reason { padding: 0.6em 0.25em; }
      .card { position: absolute; z-index: 1; inset: auto 0 -1.3em; padding: 0.15em 0.3em; border: 1px solid var(--lit-ink); border-radius: 6px; background: var(--surface); pointer-events: none; }
      .card b { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 3; overflow-wrap: anywhere; }
      .key { display: var(--tools, block); order: -1; padding: 0.3em 0.4em; border-color: transparent; background: var(--background); line-height: 1.1; }
      ul { display: grid; align-content: space-evenly; gap: 0.1em; min-height: 100%; margin: 0; padding: 0; list-style: none; }
      li.row { gap: 0.3em; }
      li svg { flex: none; width: 1.5em; height: 1.15em; }
      li b { color: var(--role); font-weight: 620; }
      path { fill: none; stroke: var(--role); stroke-width: 1.6; }
      .dashed { stroke-dasharray: 5 3; }
      .above { fill: color-mix(in srgb, var(--rival) 18%, var(--surface)); stroke: none; }
      circle { fill: var(--role); }
      .ring { fill: none; stroke: var(--role); stroke-width: 1.6; }
      .share { opacity: 0.38; }
      @container lab (width >= 900px) {
        :host { grid-template-columns: repeat(4, minmax(0, 1fr)); grid-auto-rows: auto minmax(0, 1fr); }
        structlab-answer-plot { min-height: 0; }
        .key { order: 0; }
        @container view (width < 44em) { :host { grid-template-columns: repeat(3, minmax(0, 1fr)); } }
      }
    `,
  ];

  declare session: Session;
  declare plots: compare.Plots;
  /** What the pointer or the focus is on comes before what was last clicked or tapped. */
  #over: Spot | undefined;
  #kept: Spot | undefined;

  override willUpdate(changed: PropertyValues): void {
    if (changed.has("plots")) [this.#over, this.#kept] = [undefined, undefined];
  }

  override render(): TemplateResult {
    return html`${this.plots.rules.map((plot, place) => this.#cell(plot, place))}
      <section class="key scroll" tabindex="0" role="group" aria-label=${strings.key}><ul>${this.#key()}</ul></section>`;
  }

  #key(): TemplateResult[] {
    return (Object.keys(signs) as (keyof typeof signs)[]).map((id) => {
      const [[role, drawing], [name, meaning]] = [signs[id], strings.signs[id]];
      return html`<li class="row role-${role}"><svg viewBox="-10.5 -8 21 16" aria-hidden="true">${drawing}</svg>
        <span><b>${name}</b> ${meaning}</span></li>`;
    });
  }

  #cell(plot: compare.Plot, place: number): TemplateResult {
    const { parameters, facts, moves, refusal = "" } = plot;
    const rule = ruleEntry(this.session, parameters.rule);
    const spot = this.#over ?? this.#kept;
    return html`<section class=${rule === this.session.rule ? "own" : ""}>
      <header title=${summary(this.session, parameters) || nothing}><h2>${rule?.title}</h2> <span class="idea muted">${rule?.idea}</span>
        <div aria-live="polite">${facts && spot?.place === place ? this.#card(spot.dot, plot, facts) : nothing}</div></header>
      ${
        facts
          ? html`<structlab-answer-plot .model=${this.#model(plot, facts, place)}></structlab-answer-plot>
            ${moves ? nothing : html`<p class="still">${whyStill(facts)}</p>`}`
          : html`<p class="reason scroll muted small" tabindex="0">${asSentence(refusal)}</p>`
      }
    </section>`;
  }

  #model({ parameters, roles, shares }: compare.Plot, facts: rules.Facts, place: number): PlotModel {
    const { count, all, costs, scores, rules } = this.plots;
    const dots = { count, all, costs, scores, after: scores, roles, shares, hull: [], hasHull: false, best: 0 };
    const model = plotAt(dots, facts, updateBeat);
    return {
      ...model,
      // A dot that any rule marks keeps to its column in every plot, so that no dot is in two places.
      hull: rules.flatMap((each) => Object.values(each.roles)),
      // The key names what the plots have no room to.
      marks: model.marks.map((mark) => ({ ...mark, name: "" })),
      guides: model.guides.map((guide) => ({ ...guide, above: guide.above && "" })),
      titles: { ...model.titles, figure: strings.figure(ruleEntry(this.session, parameters.rule)?.title ?? "") },
      pointed: (this.#over ?? this.#kept)?.dot,
      point: (dot, keep) => this.#point(dot === undefined ? undefined : { dot, place }, keep),
    };
  }

  #point(spot: Spot | undefined, keep: boolean): void {
    const before = JSON.stringify(this.#over ?? this.#kept);
    if (keep) [this.#over, this.#kept] = [undefined, spot?.dot === this.#kept?.dot ? undefined : spot];
    else this.#over = spot;
    if (JSON.stringify(this.#over ?? this.#kept) !== before) this.requestUpdate();
  }

  /** The answer in words. It grows upward from the top of the plot that it was picked in, and so hides none of its dots. */
  #card(dot: number, { shares }: compare.Plot, facts: rules.Facts): TemplateResult {
    const { spelled, scores, costs } = this.plots;
    const share = shares.find((each) => each.dot === dot)?.before;
    const parts = [
      `${answerStrings.score} ${precise(scores[dot] ?? 0)}`,
      answerStrings.costOf(bare(costs[dot] ?? 0), facts),
      share &&
        (facts.away === "sample" ? strings.wins : answerStrings.probability)(percent(share, share < 0.1 ? 1 : 0)),
    ];
    return html`<p class="card"><b><bdi>${spelled[dot]}</bdi></b>${parts.filter(Boolean).join(" · ")}</p>`;
  }
}

define("structlab-rule-plots", RulePlots);
