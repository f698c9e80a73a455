// Lists the run's examples. Where they can be edited, the user picks a token to see its attributes or to change its label.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { View } from "../../session/view.ts";
import { dataStrings, labelStrings as strings } from "../../strings/data.ts";
import "./features.ts";
import type { data } from "../../engine/protocol.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { cueOf, isOnCue } from "../../session/cue.ts";
import { Query } from "../../session/query.ts";
import type { DataChoices } from "../../session/view-state.ts";
import { arrowKeys, labelled, pageTurner, partStyles, passageList, sideSwitch } from "../common/passages.ts";
import { type Chosen, relabel } from "./change.ts";

const pageSize = 20;
/** More labels than this are chosen from a list. */
const mostButtons = 12;

class SentencesView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    partStyles,
    css`
      :host { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1em 1.4em; }
      input[type="search"] { flex: 1 1 12em; max-width: 20em; }
      .list { max-height: 19em; }
      .whole { grid-column: 1 / -1; }
      .whole .passages { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(var(--passage), 100%), 1fr)); column-gap: 1.4em; }
      .alone > :is(.wrap, .muted) { display: none; }
      .alone { font-size: 1.3em; }
      button.token { background: none; }
      button.token:hover { background: var(--well); }
      aside { padding: 2px; }
      aside.stack { gap: 0.7em; }
      h2 { overflow-wrap: anywhere; }
      h2 bdi { font-size: 1.2em; }
      .labels { gap: 0.3em; scroll-margin-bottom: 14em; }
      .labels button[aria-pressed="true"] { border: 2px solid var(--gold); color: var(--gold); font-weight: 650; }
      form input { width: 7.5em; }
      select { max-width: 12em; }
      @container lab (width >= 900px) {
        :host { grid-template: minmax(0, 1fr) / minmax(0, 1.56fr) minmax(0, 1fr); }
        .list { max-height: none; }
        .labels { scroll-margin: 0; }
      }
    `,
  ];

  readonly #query = new Query<data.Page & { heldOut: boolean }>(this);
  #relabelling = false;

  get #asked(): DataChoices {
    return this.session.view.data;
  }

  override willUpdate(): void {
    const { run, info } = this.session.state;
    if (this.#asked.heldOut && info?.testExamples === 0) this.#show({ heldOut: false, page: 0 });
    const { heldOut, search, page } = this.#asked;
    this.#query.ask([run, heldOut, search, page], async () => {
      const found = await run?.call("dataSentences", { heldOut, search, from: page * pageSize, count: pageSize });
      if (page > 0 && found?.passages.length === 0) this.#show({ page: 0 });
      return found && { ...found, heldOut };
    });
  }

  override render(): TemplateResult | typeof nothing {
    const { info } = this.session.state;
    if (!info) return nothing;
    if (info.examples === 0) return html`<p>${strings.weightsOnly}</p>`;
    const { value, error } = this.#query;
    const chosen = this.#chosen();
    const pages = Math.ceil((value?.total ?? 0) / pageSize);
    const { nouns } = info.kind;
    const editable = this.session.supports("sentences");
    // A stop that names its parts wants the examples, and not the tools for changing them.
    const alone = isOnCue(this.session.state) && !!cueOf(this.session.state)?.parts;
    const search = editable ? strings.search : strings.find(nouns.example);
    const hint = editable ? strings.hint : (nouns.glosses ?? strings.readOnly(nouns.token));
    const draw = (passage: data.Passage, i: number): TemplateResult =>
      editable
        ? this.#token(passage, i, chosen)
        : html`<span class="token">${labelled(passage.tokens[i] ?? "", passage.labels[i])}</span>`;
    const longest = Math.max(0, ...(value?.passages ?? []).map(({ tokens }) => tokens.length));
    const list = html`<div class="stack ${editable && !alone ? "" : "whole"} ${alone ? "alone" : ""}" .style=${`--passage:${4 * longest + 6}em`}>
        <div class="wrap">
          ${sideSwitch(info, this.#asked.heldOut, (heldOut) => this.#show({ heldOut, page: 0 }))}
          <input type="search" dir="auto" aria-label=${search} placeholder=${search} .value=${live(this.#asked.search)}
            @input=${(event: Event) => this.#show({ search: control(event).value, page: 0 })}>
          <span class="end">${pageTurner(dataStrings.pageOf, this.#asked.page, pages, (page) => this.#show({ page }))}</span>
        </div>
        ${error ? html`<p role="alert">${error}</p>` : html`<p class="muted">${value?.total === 0 ? strings.noMatch(nouns.example) : hint}</p>`}
        <div class="list scroll grow" role="group" aria-label=${editable ? strings.sentences : dataStrings.side}
          tabindex=${editable ? nothing : 0} @keydown=${arrowKeys}>
          ${passageList(value?.passages ?? [], draw)}
        </div>
      </div>`;
    if (!editable || alone) return list;
    return html`${list}
      <aside class="stack scroll">
        ${chosen ? this.#labels(chosen, info.labels) : nothing}
        <structlab-data-features .session=${this.session} .chosen=${chosen}></structlab-data-features>
      </aside>`;
  }

  #show(data: Partial<DataChoices>): void {
    this.session.show({ data });
    this.renderRoot.querySelector(".list")?.scrollTo(0, 0);
  }

  /** The token that was clicked if it is on the page, or else the first. */
  #chosen(): Chosen | undefined {
    const { passages = [], heldOut = false } = this.#query.value ?? {};
    const { token } = this.#asked;
    const at = token?.heldOut === heldOut ? token : undefined;
    const holder = passages.find(
      ({ sentence, from, tokens }) => sentence === at?.sentence && at.token >= from && at.token < from + tokens.length,
    );
    const passage = holder ?? passages[0];
    if (!passage) return undefined;
    const i = holder && at ? at.token - passage.from : 0;
    const [text = "", label = ""] = [passage.tokens[i], passage.labels[i]];
    return { heldOut, sentence: passage.sentence, token: passage.from + i, text, label };
  }

  #token({ sentence, from, tokens, labels }: data.Passage, i: number, chosen: Chosen | undefined): TemplateResult {
    const pressed = chosen?.sentence === sentence && chosen.token === from + i;
    const choose = (): void =>
      this.session.show({ data: { token: { heldOut: chosen?.heldOut ?? false, sentence, token: from + i } } });
    // On a narrow screen the labels are below the list.
    const reveal = (): void => {
      choose();
      this.renderRoot.querySelector(".labels")?.scrollIntoView({ block: "nearest" });
    };
    return html`<button class="token ${pressed ? "chosen" : ""}" aria-pressed=${pressed} tabindex=${pressed ? 0 : -1}
      @click=${reveal} @focus=${choose}>${labelled(tokens[i] ?? "", labels[i])}</button>`;
  }

  #labels(chosen: Chosen, labels: string[]): TemplateResult {
    const give = (label: string): Promise<void> => this.#relabel(chosen, label);
    const { label: typed = "" } = this.session.view.unfinished;
    const type = (label: string | undefined): void => this.session.show({ unfinished: { label } });
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      void give(typed);
      type(undefined);
    };
    const button = (label: string): TemplateResult =>
      html`<button aria-pressed=${label === chosen.label} aria-disabled=${this.#relabelling}
        @click=${() => give(label)}><bdi class="clip">${label}</bdi></button>`;
    const list =
      (): TemplateResult => html`<select aria-label=${strings.label} @change=${(event: Event) => give(control(event).value)}>
      ${[...new Set([...labels, chosen.label])].map(
        (label) => html`<option value=${label} .selected=${live(label === chosen.label)}>${label}</option>`,
      )}
    </select>`;
    return html`<h2 id="label-of">${strings.labelOf} <bdi>${chosen.text}</bdi></h2>
      <div class="labels wrap" role="group" aria-labelledby="label-of">
        ${labels.length <= mostButtons ? labels.map(button) : list()}
        <form class="row" @submit=${submit}>
          <input type="text" required dir="auto" autocomplete="off" autocapitalize="off"
            aria-label=${strings.newLabel} placeholder=${strings.newLabel}
            .value=${live(typed)} @input=${(event: Event) => type(control(event).value)}>
          <button>${strings.relabel}</button>
        </form>
      </div>
      <p class="muted small">${this.session.shelf.find(this.session.state.source?.set)?.from === "editor" ? "" : strings.copies} ${strings.restarts}</p>`;
  }

  /** One at a time, since each starts from the data that the last one left. */
  async #relabel(chosen: Chosen, label: string): Promise<void> {
    if (this.#relabelling || label === chosen.label) return;
    this.#relabelling = true;
    this.requestUpdate();
    await relabel(this.session, chosen, label);
    this.#relabelling = false;
    this.requestUpdate();
  }
}

define("structlab-data-sentences", SentencesView);
