// The Scores tab: how good the weights are at this step, and the sentences behind each kind of mistake.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import type { data, structure } from "../../engine/protocol.ts";
import { define } from "../../kit/ui/elements.ts";
import { asSentence, isolate, whole } from "../../kit/ui/format.ts";
import { isPresented } from "../../session/cue.ts";
import { Query } from "../../session/query.ts";
import { averages } from "../../session/rules.ts";
import { View } from "../../session/view.ts";
import type { ScoreChoices } from "../../session/view-state.ts";
import { dataStrings } from "../../strings/data.ts";
import { scoreStrings as strings } from "../../strings/scores.ts";
import { labelled, pageTurner, partStyles, passageList, sideSwitch } from "../common/passages.ts";
import { type Cell, matrix, matrixStyles } from "./matrix.ts";
import { commonest, figures, spanTable, summaryStyles } from "./summary.ts";

const pageSize = 10;
/** To the engine, this is every cell off the diagonal. */
const anyMistake: Cell = { gold: "", predicted: "" };

class ScoresTab extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    partStyles,
    summaryStyles,
    matrixStyles,
    css`
      :host { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 1em 1.6em; min-height: 0; padding-top: 0.6em; }
      .switch { align-self: start; margin: 2px; }
      h2 { overflow-wrap: anywhere; }
      progress { flex: 1; min-width: 0; accent-color: var(--accent); }
      .predicted { color: var(--predicted); font-size: max(0.9em, var(--least)); font-weight: 600; }
      section > h2 { margin-top: 0.4em; }
      #behind { scroll-margin-bottom: 22em; }
      .token { position: relative; }
      .grow { max-height: 26em; }
      @container lab (width >= 900px) {
        :host { grid-template: minmax(0, 1fr) / minmax(0, min(21em, 30%)) fit-content(42%) minmax(0, 1fr); }
        /* The matrix alone sets its column's width, not the note above it. */
        .note { width: min-content; min-width: max(100%, 14em); }
        .whole { grid-column: span 2; }
        .brief { grid-column: 1 / -1; }
        .brief .figures { font-size: 1.3em; }
        .brief .note { display: none; }
        .grow { max-height: none; }
        #behind { scroll-margin: 0; }
      }
    `,
  ];

  readonly #report = new Query<data.Report>(this);
  readonly #behind = new Query<data.Page & Cell>(this);

  get #heldOut(): boolean {
    return this.session.view.scores.heldOut && !!this.session.state.info?.testExamples;
  }

  /** The cell that was clicked, or else the commonest mistake. */
  get #cell(): Cell | undefined {
    const { labels = [], mistakes = [], wrong } = this.#report.value ?? {};
    if (wrong && labels.length === 0) return anyMistake;
    const { cell } = this.session.view.scores;
    return cell && labels.includes(cell.gold) ? cell : mistakes[0];
  }

  override willUpdate(): void {
    const { run, info, frame } = this.session.state;
    const heldOut = this.#heldOut;
    this.#report.ask([run, info, frame?.step, heldOut], (control) =>
      info?.examples ? run?.call("scoreReport", { heldOut }, control) : undefined,
    );
    const { gold, predicted } = this.#cell ?? {};
    const from = this.session.view.scores.page * pageSize;
    this.#behind.ask([this.#report.value, gold, predicted, from], async (control) => {
      if (gold === undefined || predicted === undefined) return undefined;
      const page = await run?.call("scoreCell", { heldOut, gold, predicted, from, count: pageSize }, control);
      if (page?.passages.length === 0) this.session.show({ scores: { page: 0 } });
      return page && { ...page, gold, predicted };
    });
  }

  override render(): TemplateResult | typeof nothing {
    const { info } = this.session.state;
    if (!info) return nothing;
    if (info.examples === 0) return html`<p>${strings.noData}</p>`;
    const report = this.#report.value;
    const { kind } = info;
    if (report && !kind.positions && isPresented(this.session.state)) {
      return html`<section class="stack brief">${this.#headline(report, kind)}${this.#matrix(report, kind)}</section>`;
    }
    const chooseSide = (heldOut: boolean): void => this.#show({ heldOut, page: 0 });
    return html`<section class="stack scroll" tabindex="0" aria-label=${strings.summaryTitle}>
        ${sideSwitch(info, this.#heldOut, chooseSide)}${this.#state()}${report ? this.#summary(report, kind) : nothing}
      </section>
      ${kind.positions ? nothing : html`<section class="stack">${report ? this.#matrix(report, kind) : nothing}</section>`}
      <section class="stack ${kind.positions ? "whole" : ""}">${report ? this.#sentences(report, kind) : nothing}</section>`;
  }

  #state(): unknown {
    const query = this.#report;
    const error = query.error || this.#behind.error;
    if (error) return html`<p role="alert">${asSentence(error)}</p>`;
    if (query.state === "cancelled") {
      return html`<div class="wrap">${strings.cancelled}<button @click=${() => query.restart()}>${strings.again}</button></div>`;
    }
    if (query.state !== "slow") return nothing;
    return html`<div class="row">${strings.scoring}
      <progress aria-label=${strings.scoring} max=${query.progress.total ?? nothing} value=${query.progress.done ?? nothing}></progress>
      <button @click=${() => query.cancel()}>${strings.cancel}</button>
    </div>`;
  }

  #headline(report: data.Report, kind: structure.Description): TemplateResult {
    const { wrong, tokens, step } = report;
    return html`${figures(report, kind)}
      <p>
        ${strings.summary(whole(wrong), whole(tokens), kind.nouns.token, averages(this.session), whole(step))}
        ${this.#heldOut ? "" : strings.flattering}
      </p>`;
  }

  #summary(report: data.Report, kind: structure.Description): TemplateResult {
    return html`${this.#headline(report, kind)}
      ${report.warnings?.map((warning) => html`<p class="muted small">${asSentence(warning)}</p>`)}
      ${spanTable(report)}${commonest(report, this.#cell, this.#choose)}`;
  }

  #matrix(report: data.Report, { nouns }: structure.Description): TemplateResult {
    const pages = this.session.view.scores.matrixPages;
    const turn = (turned: object): void => this.session.show({ scores: { matrixPages: { ...pages, ...turned } } });
    return matrix({ report, example: nouns.example, chosen: this.#cell, choose: this.#choose, pages, turn });
  }

  #sentences({ wrong, sequences }: data.Report, { positions, nouns }: structure.Description): unknown {
    const found = this.#behind.value;
    if (!found) return wrong === 0 ? html`<p>${strings.noMistakes(nouns.token)}</p>` : nothing;
    const { gold, predicted, total, passages } = found;
    const [title, note] = positions
      ? [strings.wrongExamples(whole(total), whole(sequences), nouns.example), strings.wrongNote(nouns.glosses)]
      : [strings.behind(isolate(gold), isolate(predicted)), strings.behindNote(whole(total), nouns.example)];
    return html`<div class="wrap">
        <h2 id="behind">${title}</h2>
        <span class="end">${pageTurner(dataStrings.pageOf, this.session.view.scores.page, Math.ceil(total / pageSize), (page) => this.#show({ page }))}</span>
      </div>
      <p class="muted small">${total > 0 ? note : strings.noneBehind(nouns.token)}</p>
      <div class="behind scroll grow" tabindex="0" role="group" aria-labelledby="behind" aria-busy=${this.#behind.busy}>
        ${passageList(passages, (passage, i) => token(passage, i, found))}
      </div>`;
  }

  readonly #choose = (cell: Cell): void => {
    this.#show({ cell, page: 0 });
    this.renderRoot.querySelector("#behind")?.scrollIntoView({ block: "nearest" });
  };

  #show(scores: Partial<ScoreChoices>): void {
    this.session.show({ scores });
    this.renderRoot.querySelector(".behind")?.scrollTo(0, 0);
  }
}

function token({ tokens, labels, predicted = [] }: data.Passage, i: number, cell: Cell): TemplateResult {
  const inCell = cell.gold ? labels[i] === cell.gold && predicted[i] === cell.predicted : labels[i] !== predicted[i];
  const mistake = html`<bdi class="predicted"><span aria-hidden="true">${strings.wrong}</span>
    <span class="unseen">${strings.predictedAs}</span> ${predicted[i]}</bdi>`;
  return html`<span class="token ${inCell ? "chosen" : ""}">
    ${labelled(tokens[i] ?? "", labels[i])} ${labels[i] === predicted[i] ? nothing : mistake}
  </span>`;
}

define("structlab-scores", ScoresTab);
