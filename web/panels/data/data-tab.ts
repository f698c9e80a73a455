// The Data tab: a switch between its sections, and the buttons that go back to earlier data.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { isolate } from "../../kit/ui/format.ts";
import { View } from "../../session/view.ts";
import { dataStrings as strings } from "../../strings/data.ts";
import { openingStrings } from "../../strings/opening.ts";
import "./edit.ts";
import { switchOf } from "../../kit/ui/switch.ts";
import { returnTo } from "../../session/place.ts";
import { partStyles } from "../common/passages.ts";
import { replaceRun, undo, whatWasRead } from "./open.ts";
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
      :host > :last-child { flex: 1; min-height: 0; }
    `,
  ];

  get #section(): Section {
    const { info, unusedData, view } = this.session.state;
    const hasSentences = this.session.supports("sentences") && info?.examples;
    return view.data.section ?? (hasSentences && !unusedData ? "labels" : "edit");
  }

  override willUpdate(): void {
    // The editors stay in sight once their text has been used.
    if (this.session.state.info && this.#section === "edit") this.session.show({ data: { section: "edit" } });
  }

  override render(): TemplateResult | typeof nothing {
    const { session } = this;
    const { info } = session.state;
    if (!info) return nothing;
    const section = this.#section;
    const choices = Object.entries(strings.sections).map(([id, title]) => ({ id: id as Section, title }));
    const choose = (id: Section): void => session.show({ data: { section: id } });
    const views = {
      labels: html`<structlab-data-sentences .session=${session}></structlab-data-sentences>`,
      edit: html`<structlab-data-edit .session=${session}></structlab-data-edit>`,
      save: html`<structlab-data-save .session=${session}></structlab-data-save>`,
    };
    return html`<div class="wrap">
        ${switchOf({ label: strings.section, choices, chosen: section, choose })}
        <span class="muted">${strings.private}</span>
        <span class="wrap end">${this.#waysBack()}</span>
      </div>
      ${views[section]}`;
  }

  #waysBack(): unknown {
    const { session } = this;
    const { own, previous } = session.state;
    if (own && !session.state.source?.files) {
      const open = (): Promise<boolean> =>
        replaceRun(
          session,
          () => returnTo(session, own),
          () => whatWasRead(session),
        );
      const name = isolate(own.source.name ?? openingStrings.ownData);
      return html`<button @click=${open}><span class="clip">${strings.returnTo(name)}</span></button>`;
    }
    return previous ? html`<button @click=${() => undo(session)}>${strings.previous}</button>` : nothing;
  }
}

define("structlab-data", DataTab);
