// The header's controls for choosing a task, a rule or a file of data. Each choice makes a new run.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { control, define } from "../../kit/ui/elements.ts";
import { switchOf, switchStyles } from "../../kit/ui/switch.ts";
import { chooseData, chooseRule } from "../../session/actions.ts";
import type { Source } from "../../session/state.ts";
import { View } from "../../session/view.ts";
import { controlStrings as strings } from "../../strings/controls.ts";
import { openFile } from "../element/open-file.ts";

/** Chooses among the built-in tasks, and the user's data once there is any. */
class TaskPicker extends View {
  static override styles: CSSResultGroup = [View.styles, css`select { width: 100%; text-overflow: ellipsis; }`];

  protected override readonly showsStep: boolean = false;
  /** Kept so that a look at a built-in task does not lose it. */
  #own: Source | undefined;

  override render(): TemplateResult {
    const { catalogue, source, info } = this.session.state;
    this.#own = source?.files ? source : (this.#own ?? this.session.state.own?.source);
    const current = source?.files ? "" : info?.options.task;
    const tasks = catalogue?.tasks ?? [];
    return html`<select aria-label=${strings.task} title=${tasks.find(({ id }) => id === current)?.teaches ?? nothing}
      ?disabled=${!catalogue} @change=${this.#choose}>
      ${tasks.map(({ id, title }) => html`<option value=${id} .selected=${live(id === current)}>${title}</option>`)}
      ${this.#own ? html`<option value="" .selected=${live(current === "")}>${this.#own.name ?? strings.ownData}</option>` : nothing}
    </select>`;
  }

  readonly #choose = (event: Event): void => {
    const task = control(event).value;
    if (task) void chooseData(this.session, { options: { task } });
    else if (this.#own) void this.session.open(this.#own, { to: "opening" });
  };
}

/** Chooses among the seven rules. */
class RulePicker extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    switchStyles,
    css`.switch { min-height: 2.3em; } .switch label { flex: auto; min-height: 2em; } @container lab (width >= 560px) { .switch label { padding-inline: 0.55em; } }`,
  ];

  protected override readonly showsStep: boolean = false;
  /** Shown as chosen while its run is being made. */
  #wanted: string | undefined;

  override render(): TemplateResult {
    const { catalogue, info } = this.session.state;
    return switchOf({
      label: strings.rule,
      name: "rule",
      choices: catalogue?.rules.map(({ id, short, title }) => ({ id, title: short, hint: title })) ?? [],
      chosen: this.#wanted ?? info?.options.rule,
      choose: (rule) => void this.#choose(rule),
    });
  }

  async #choose(rule: string): Promise<void> {
    this.#wanted = rule;
    await chooseRule(this.session, rule);
    if (this.#wanted === rule) this.#wanted = undefined;
    this.requestUpdate();
  }
}

/** The file input that opens the user's data. */
class OpenData extends View {
  static override styles: CSSResultGroup = [View.styles, css`label { position: relative; width: 100%; gap: 0; }`];

  override render(): TemplateResult {
    return html`<label class="button" title=${strings.openHint}>
      ${strings.openData}<input class="unseen" type="file" @change=${this.#open}>
    </label>`;
  }

  readonly #open = async (event: Event): Promise<void> => {
    const input = control(event);
    const file = input.files?.[0];
    if (file) await openFile(this.session, file);
    // Otherwise choosing the same file again, once it is fixed, would raise no event.
    input.value = "";
  };
}

define("structlab-task-picker", TaskPicker);
define("structlab-rule-picker", RulePicker);
define("structlab-open-data", OpenData);
