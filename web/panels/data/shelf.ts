// The Data tab's list of the user's data sets, to open, rename, download and delete; and what the browser keeps.

import { type CSSResultGroup, css, html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { download } from "../../kit/ui/download.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { isolate, whole } from "../../kit/ui/format.ts";
import { fileNameOf } from "../../session/data-files.ts";
import { chooseDataSet, freshPlan, keepDataSet } from "../../session/data-sets.ts";
import { carryOut, placeOf, remember } from "../../session/open.ts";
import { bytesOf } from "../../session/shelf.ts";
import type { DataSet } from "../../session/state.ts";
import { tablesDraft } from "../../session/tables.ts";
import { announce } from "../../session/undo.ts";
import { View } from "../../session/view.ts";
import { editsOf, noteWork } from "../../session/visit.ts";
import { listStrings as strings } from "../../strings/data.ts";
import { keepingStrings } from "../../strings/keeping.ts";
import { shelfStrings, undoStrings } from "../../strings/shelf.ts";
import { partStyles } from "../common/passages.ts";

function sizeText(bytes: number): string {
  return bytes < 1e6 ? `${whole(Math.ceil(bytes / 1e3))} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

class ShelfView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    partStyles,
    css`
      :host { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 1.2em 2.5em; padding: 0.3em 2px; overflow: auto; }
      @container lab (width >= 900px) { :host { grid-template-columns: minmax(0, 2.2fr) minmax(0, 1fr); } }
      h2 { font-size: 1.15em; }
      ul { margin: 0; padding: 0; list-style: none; }
      li.wrap { padding: 0.5em 0 0.5em 0.6em; border-top: 1px solid var(--line); border-left: 4px solid transparent; }
      li[aria-current] { border-left-color: var(--accent); }
      .what { display: grid; flex: 1 1 14em; gap: 0.15em; min-width: 0; }
      input { width: 100%; max-width: 24em; font-weight: 550; }
      .keeping { align-items: start; }
    `,
  ];

  #confirming = false;
  /** The data set whose name is being typed, as it was before. Its box is left alone meanwhile. */
  #renaming: DataSet | undefined;

  override render(): TemplateResult {
    const { sets } = this.session.state.shelved;
    const rows = repeat(
      sets,
      ({ id }) => id,
      (set) => this.#row(set),
    );
    return html`<section class="stack">
        <h2 tabindex="-1">${shelfStrings.title}</h2>
        ${sets.length > 0 ? html`<ul>${rows}</ul>` : html`<p class="muted">${strings.empty}</p>`}
      </section>
      ${this.#keeping()}`;
  }

  #row(set: DataSet): TemplateResult {
    const { session } = this;
    const { source, frame, drafts } = session.state;
    const renaming = this.#renaming?.id === set.id ? this.#renaming : undefined;
    const isOpen = source?.set === set.id;
    const { step, edits } = isOpen
      ? { step: frame?.step, edits: editsOf(session) }
      : (session.shelf.shelved.works[set.id] ?? {});
    const cells = drafts[tablesDraft(set.id)];
    const size = set.versions.find(({ id }) => id === set.version)?.size;
    const kind = set.from === "link" ? strings.fromLink : set.method && strings.savedRun;
    const about = strings.about(
      size ? sizeText(size) : "",
      step ? whole(step) : undefined,
      edits?.length ?? 0,
      !!drafts[set.id]?.files.data || (!!cells && cells.copyOf === undefined),
    );
    const button = (title: string, action: () => unknown): TemplateResult =>
      html`<button aria-label=${strings.of(title, set.name)} @click=${action}>${title}</button>`;
    return html`<li class="wrap" aria-current=${isOpen ? "true" : nothing}>
      <div class="what">
        <input type="text" dir="auto" maxlength="200" autocomplete="off" spellcheck="false" aria-label=${strings.name(renaming?.name ?? set.name)} .value=${renaming ? noChange : live(set.name)}
          @input=${(event: Event) => this.#rename(renaming ?? set, control(event).value)} @change=${this.#renamed} @blur=${this.#renamed}>
        <span class="muted small">${isOpen ? html`<b>${strings.isOpen}</b> · ` : nothing}${kind ? `${kind} · ` : ""}${about}</span>
      </div>
      <div class="wrap">${set.from === "link" ? button(strings.keep, () => keepDataSet(session, set)) : nothing}
      ${isOpen ? nothing : button(strings.open, () => chooseDataSet(session, set.id))}
      ${size ? button(strings.download, () => this.#download(set)) : nothing}${button(strings.remove, () => this.#remove(set))}</div>
    </li>`;
  }

  /** A link's data that the user names is theirs. */
  #rename(set: DataSet, typed: string): void {
    const { shelf } = this.session;
    const name = shelf.freeName(typed.trim() || set.name, set.id);
    this.#renaming = set;
    void shelf.update(set.id, ({ from }) => ({ name, from: from === "link" ? "file" : from }));
  }

  readonly #renamed = (): void => {
    this.#renaming = undefined;
    this.requestUpdate();
  };

  #download({ name, version }: DataSet): Promise<boolean> {
    return this.session.act(async () => {
      const files = await this.session.shelf.files(version);
      if (!files) throw new Error(shelfStrings.gone(name));
      for (const [part, content] of Object.entries(files)) download(fileNameOf(name, part), await bytesOf(content));
    });
  }

  async #remove(set: DataSet): Promise<void> {
    const { session } = this;
    const { shelf } = session;
    session.player.pause();
    const removed = await session.act(async (control) => {
      noteWork(session);
      const place = session.state.source?.set === set.id ? placeOf(session) : undefined;
      const [files = {}, work = {}] = [await shelf.files(set.version), shelf.shelved.works[set.id]];
      const draft = { key: set.id, text: session.state.drafts[set.id] };
      const task = session.state.catalogue?.defaultTask;
      if (place)
        await carryOut(
          session,
          { ...freshPlan(session, { options: { task } }), undo: undefined, from: "elsewhere" },
          control,
        );
      const versions = set.versions.filter(({ id }) => id === set.version);
      const cells = tablesDraft(set.id);
      const typed = session.state.drafts[cells];
      const revive = (): Promise<void> => {
        session.set({ drafts: { ...session.state.drafts, [cells]: typed } });
        return shelf.put({ ...set, versions }, work, files);
      };
      remember(session, { what: undoStrings.deletion(isolate(set.name)), place, draft, revive });
      session.set({ drafts: { ...session.state.drafts, [set.id]: undefined, [cells]: undefined }, notice: undefined });
      await shelf.remove(set.id);
    });
    this.renderRoot.querySelector("h2")?.focus();
    if (removed) await announce(session, strings.removed(isolate(set.name)));
  }

  #keeping(): unknown {
    const { keeping, shelved } = this.session.state;
    const { keeper } = this.session.shelf;
    if (!keeping || !keeper) return html`<p class="muted">${keepingStrings.state.figure}</p>`;
    const ask = (confirming: boolean): void => {
      this.#confirming = confirming;
      this.requestUpdate();
    };
    const off = keeping === "off";
    const press = (): void => {
      const unsure = !off && !this.#confirming && shelved.sets.length > 1;
      if (!unsure) void keeper.keep(off);
      ask(unsure);
    };
    const title = off ? strings.remember : this.#confirming ? strings.confirm : strings.forget;
    return html`<section class="stack keeping">
      <h2>${strings.keeping}</h2>
      <p class="muted" aria-live="polite">${this.#confirming ? strings.forgetAll(shelved.sets.length) : keepingStrings.state[keeping]}</p>
      <div class="wrap">
        ${this.#confirming ? html`<button class="primary" @click=${() => ask(false)}>${strings.cancel}</button>` : nothing}
        <button ?hidden=${keeping === "blocked" || keeping === "newer"} @click=${press}>${title}</button>
      </div>
    </section>`;
  }
}

define("structlab-data-shelf", ShelfView);
