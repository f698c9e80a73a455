// The Share dialog, with a tab for each way to share a step. It opens when it is added, and fires `closed`.

import { type CSSResultGroup, css, html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { messageOf } from "../../engine/errors.ts";
import { download } from "../../kit/ui/download.ts";
import { define } from "../../kit/ui/elements.ts";
import { dialog, overlayStyles } from "../../kit/ui/overlay.ts";
import { tabList, tabListStyles } from "../../kit/ui/tab-list.ts";
import { hasUnusedTables } from "../../session/tables.ts";
import { View } from "../../session/view.ts";
import { shareStrings as strings } from "../../strings/share.ts";
import { statusStrings } from "../../strings/status.ts";
import { type Choices, homeAddress, type Offer, offerOf } from "./offer.ts";
import { waiting } from "./sheet.ts";
import { sheets } from "./sheets.ts";
import { comeToRest } from "./stillness.ts";

const tabs = Object.entries(strings.tabs).map(([id, title]) => ({ id, title }));

class ShareDialog extends View {
  static override properties: PropertyDeclarations = { lab: { attribute: false } };
  static override styles: CSSResultGroup = [
    View.styles,
    overlayStyles,
    tabListStyles,
    css`
      dialog { width: 54em; max-height: calc(100dvh - 32px); margin-top: 16px; }
      #sheet, .copyable { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.6em; }
      #sheet { margin-top: 0.8em; }
      textarea { padding: 0.5em; font: max(0.88em, var(--least)) / 1.4 ui-monospace, monospace; resize: vertical; }
      .settings, .copyable .row { flex-wrap: wrap; gap: 0.5em 1em; }
      .settings label { max-width: 100%; white-space: nowrap; }
      .home { flex: 1 1 18em; }
      .home input, select { flex: 1; min-width: 0; }
      /* Otherwise the preview's buttons stick to the foot of the dialog, over the figure. */
      .preview { overflow: hidden; }
      [role="alert"] { margin-top: 0.6em; color: var(--danger); }
      h3 { margin-bottom: 0.3em; }
      .picture > svg { display: block; max-width: 100%; height: auto; outline: 1px solid var(--line); }
      .picture .figures { font-variant-numeric: tabular-nums; font-kerning: none; }
      [role="status"] { min-height: 1.4em; margin-left: auto; font-weight: 600; }
    `,
  ];

  declare lab: ShadowRoot;
  #offer: Offer | undefined;
  #choices: Choices = { sheet: "link", extent: "alone", home: homeAddress(), panel: "main" };
  #message = "";
  readonly #made = new Map<string, { value: unknown } | undefined>();

  override async firstUpdated(): Promise<void> {
    const box = this.renderRoot.querySelector("dialog");
    box?.addEventListener("close", () => this.dispatchEvent(new Event("closed")));
    box?.showModal();
    try {
      await comeToRest(this.session, this.lab);
      this.#offer = await offerOf(this.session, this.lab);
      this.requestUpdate();
    } catch (error) {
      this.#say(messageOf(error));
    }
  }

  override render(): TemplateResult {
    const [offer, choices] = [this.#offer, this.#choices];
    const { tables } = this.session.state.info ?? {};
    const ways = tabs.filter(({ id }) => !tables || id !== "latex");
    const select = (sheet: string): void => this.#choose({ sheet });
    const actions = {
      choose: this.#choose,
      say: this.#say,
      saveRun: this.#saveRun,
      session: this.session,
      awaited: this.#awaited,
    };
    const sheet = offer
      ? sheets[choices.sheet]?.({ offer, choices, lab: this.lab, ...actions })
      : waiting(this.session);
    return dialog(
      "share",
      tables ? strings.ofTables.title : strings.title,
      html`<div class="row settings">
          ${tabList({ label: strings.ways, tabs: ways, selected: choices.sheet, panel: "sheet", select })}
          <p role="status">${this.#message}</p>
        </div>
        ${hasUnusedTables(this.session.state) ? html`<p role="alert">${statusStrings.unusedTables}</p>` : nothing}
        <div id="sheet" role="tabpanel" aria-labelledby="sheet-${choices.sheet}">${keyed(choices.sheet, sheet)}</div>`,
    );
  }

  readonly #awaited = <T>(key: string, make: () => Promise<T>): { value: T } | undefined => {
    if (!this.#made.has(key)) {
      this.#made.set(key, undefined);
      const arrive = (value: T): void => {
        this.#made.set(key, { value });
        this.requestUpdate();
      };
      make().then(arrive, (error: unknown) => this.#say(messageOf(error)));
    }
    return this.#made.get(key) as { value: T } | undefined;
  };

  readonly #choose = (changes: Partial<Choices>): void => {
    this.#choices = { ...this.#choices, ...changes };
    this.#say("");
  };

  readonly #say = (message: string): void => {
    this.#message = message;
    this.requestUpdate();
  };

  readonly #saveRun = async (): Promise<void> => {
    const { run, frame } = this.session.state;
    if (!run) return;
    this.#say(strings.preparing);
    try {
      download(
        run.info.tables ? "tables.json" : "run.structlab",
        await run.callForFile("save", { weightsOnly: !frame?.trainable }),
      );
      this.#say("");
    } catch (error) {
      this.#say(messageOf(error));
    }
  };
}

define("structlab-share-dialog", ShareDialog);
