// The header's controls for choosing a task, a rule or a file of data. Each choice makes a new run.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { control, define } from "../../kit/ui/elements.ts";
import { switchOf, switchStyles } from "../../kit/ui/switch.ts";
import { chooseRule } from "../../session/actions.ts";
import { blankTables, chooseDataSet, chooseTask, startTables, titleOf } from "../../session/data-sets.ts";
import { View } from "../../session/view.ts";
import { controlStrings as strings } from "../../strings/controls.ts";
import { shelfStrings } from "../../strings/shelf.ts";
import { openFiles } from "../element/open-file.ts";

/** Begins the value of a data set's option, which no task's id does. */
const setMark = "set:";
const blankMark = "new:tables";

/** Chooses among the built-in tasks, the tables and the user's data sets. */
class TaskPicker extends View {
  static override styles: CSSResultGroup = [View.styles, css`select { width: 100%; text-overflow: ellipsis; }`];

  protected override readonly showsStep: boolean = false;
  /** Shown as chosen while its run is being made. */
  #wanted: string | undefined;

  override render(): TemplateResult {
    const { catalogue, source, info, shelved } = this.session.state;
    const set = shelved.sets.find(({ id }) => id === source?.set);
    // A lesson's data, or data that another tab has deleted, is listed only while it is shown.
    const blank = !set && source?.files?.data === blankTables;
    const passing = !set && !blank && source?.files;
    const current = this.#wanted ?? (set ? setMark + set.id : blank ? blankMark : passing ? "" : info?.options.task);
    const { tasks = [], presets = [] } = catalogue ?? {};
    const option = (value: string, title: string): TemplateResult =>
      html`<option value=${value} .selected=${live(value === current)}>${title}</option>`;
    const own = [
      ...shelved.sets.map((each) => option(setMark + each.id, titleOf(each))),
      ...(passing ? [option("", source.name ?? shelfStrings.ownData)] : []),
    ];
    return html`<select aria-label=${strings.task} title=${[...tasks, ...presets].find(({ id }) => id === current)?.teaches ?? source?.name ?? nothing}
      ?disabled=${!catalogue} @change=${this.#choose}>
      ${current === undefined ? html`<option hidden selected></option>` : nothing}
      ${tasks.map(({ id, title }) => option(id, title))}
      <optgroup label=${strings.presets}>
        ${presets.map(({ id, title }) => option(id, title))}${option(blankMark, strings.blankTables)}
      </optgroup>
      ${own.length > 0 ? html`<optgroup label=${shelfStrings.title}>${own}</optgroup>` : nothing}
    </select>`;
  }

  readonly #choose = async (event: Event): Promise<void> => {
    const { value } = control(event);
    this.#wanted = value;
    if (value.startsWith(setMark)) await chooseDataSet(this.session, value.slice(setMark.length));
    else if (value === blankMark) await startTables(this.session);
    else if (value) await chooseTask(this.session, value);
    if (this.#wanted === value) this.#wanted = undefined;
    this.requestUpdate();
  };
}

/** Chooses among the seven rules and, set apart, the baseline. */
class RulePicker extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    switchStyles,
    css`
      .switch { min-height: 2.3em; }
      /* All the rules keep to one row on a phone, and the header to one row on a laptop. */
      .switch label { flex: auto; min-width: 24px; min-height: 2em; padding-inline: 0.1em; }
      @container lab (width >= 560px) { .switch label { padding-inline: 0.35em; } }
      @container lab (width >= 1340px) { .switch label { padding-inline: 0.55em; } }
    `,
  ];

  protected override readonly showsStep: boolean = false;
  /** Shown as chosen while its run is being made. */
  #wanted: string | undefined;

  override render(): TemplateResult {
    const { catalogue, info } = this.session.state;
    return switchOf({
      label: strings.rule,
      name: "rule",
      choices:
        catalogue?.rules.map(({ id, short, title, counts }) => ({
          id,
          title: short,
          hint: counts ? strings.baseline(title) : title,
          apart: counts,
        })) ?? [],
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
    await openFiles(this.session, [...(input.files ?? [])]);
    // Otherwise choosing the same file again, once it is fixed, would raise no event.
    input.value = "";
  };
}

define("structlab-task-picker", TaskPicker);
define("structlab-rule-picker", RulePicker);
define("structlab-open-data", OpenData);
