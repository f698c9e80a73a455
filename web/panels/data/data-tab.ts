// The Data tab: a switch between its sections.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { View } from "../../session/view.ts";
import { dataStrings as strings } from "../../strings/data.ts";
import "./edit.ts";
import { switchOf } from "../../kit/ui/switch.ts";
import { startTables } from "../../session/data-sets.ts";
import { draftKey } from "../../session/reading.ts";
import { partStyles } from "../common/passages.ts";
import "./shelf.ts";
import "./save.ts";
import "./sentences.ts";
import { define } from "../../kit/ui/elements.ts";

type Section = keyof typeof strings.sections;

class DataTab extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    partStyles,
    css`
      :host { display: flex; flex-direction: column; gap: 0.7em; min-height: 0; padding-top: 0.6em; }
      :host > .wrap { display: var(--tools, flex); }
      :host > :last-child { flex: 1; min-height: 0; }
      @container lab (width < 560px) { .switch { display: grid; grid-template-columns: 1fr 1fr; width: 100%; } }
    `,
  ];

  get #section(): Section {
    const { info, drafts, view } = this.session.state;
    // Tables have no sentences to relabel, and a tab of their own to edit them in.
    if (info?.tables && (view.data.section ?? "labels") === "labels") return "save";
    return (
      view.data.section ?? (info?.examples && !drafts[draftKey(this.session.state)]?.files.data ? "labels" : "edit")
    );
  }

  override willUpdate(): void {
    // The editors stay in sight once their text has been used.
    if (this.session.state.info && this.#section === "edit") this.session.show({ data: { section: "edit" } });
  }

  override render(): TemplateResult | typeof nothing {
    const { session } = this;
    const { info, offered } = session.state;
    if (!info) return nothing;
    const section = this.#section;
    const titles = {
      ...strings.sections,
      ...(!session.supports("sentences") && { labels: strings.toRead(info.kind.nouns.example) }),
    };
    const choices = Object.entries(titles)
      .filter(([id]) => id !== "labels" || !info.tables)
      .map(([id, title]) => ({ id: id as Section, title }));
    const choose = (id: Section): void => session.show({ data: { section: id } });
    const views = {
      labels: html`<structlab-data-sentences .session=${session}></structlab-data-sentences>`,
      edit: html`<structlab-data-edit .session=${session}></structlab-data-edit>`,
      shelf: html`<structlab-data-shelf .session=${session}></structlab-data-shelf>`,
      save: html`<structlab-data-save .session=${session}></structlab-data-save>`,
    };
    return html`<div class="wrap">
        ${switchOf({ label: strings.section, choices, chosen: section, choose })}
        <span class="muted">${strings.private}</span>
        ${offered?.includes("tables") && !info.tables ? html`<button class="end" @click=${() => startTables(session)}>${strings.tables}</button>` : nothing}
      </div>
      ${views[section]}`;
  }
}

define("structlab-data", DataTab);
