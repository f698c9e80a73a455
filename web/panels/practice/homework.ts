// The teacher's half of Practice. It downloads a worksheet and its key, exports examples for a student's program, and
// checks the trace that such a program writes.

import { type CSSResultGroup, css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { CallOptions, EngineRun } from "../../engine/engine.ts";
import { messageOf } from "../../engine/errors.ts";
import type { tracecheck } from "../../engine/protocol.ts";
import { download } from "../../kit/ui/download.ts";
import { control, define } from "../../kit/ui/elements.ts";
import { asSentence, whole } from "../../kit/ui/format.ts";
import { withoutEncodingOption } from "../../session/reading.ts";
import { View } from "../../session/view.ts";
import { homeworkStrings as strings } from "../../strings/practice.ts";
import { openFile } from "../common/open-file.ts";
import { practiceStyles } from "./styles.ts";
import { symbols } from "./symbols.ts";
import { table, word } from "./table.ts";

/** The engine's limit, checked here too so that a huge file is never read. */
const maxTraceBytes = 100 * 2 ** 20;

function verdictOf(name: string, verdict: tracecheck.Verdict): TemplateResult {
  const { firstDifference, steps, differences, more, causes = [], note = "", comparedWith } = verdict;
  const passed = firstDifference === null;
  const rows = differences?.map(({ field, weight = "", expected, found }) => [
    html`<span class="muted">${field}</span> ${word(weight)}`,
    html`<span dir="auto">${expected}</span>`,
    html`<span dir="auto">${found}</span>`,
  ]);
  return html`<div class="result ${passed ? "good" : "bad"}">
      <p><b>${passed ? strings.agrees(name, steps) : strings.differs(name, whole(firstDifference))}</b></p>
      ${causes.map(({ text }, index) => html`<p>${strings.cause(index)} ${symbols(text)}</p>`)}<p>${withoutEncodingOption(note)}</p>
      <p class="small settings">${comparedWith}</p>
    </div>
    ${rows ? table(strings.differences, [strings.value, strings.expected, strings.found], rows) : nothing}
    ${more ? html`<p class="muted small">${strings.more(whole(more))}</p>` : nothing}`;
}

type Part = "sheet" | "trace";
type Count = "steps" | "seed" | "examples";

class HomeworkView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    practiceStyles,
    css`
      h2.second { margin-top: 0.6em; }
      input[type="number"] { width: 5em; }
      code { font: max(0.85em, var(--least)) ui-monospace, monospace; overflow-wrap: anywhere; }
      .target { position: relative; padding: 0.7em; border: 2px dashed var(--edge); border-radius: var(--radius); }
      .target span { flex: 1 1 10em; }
      .settings { margin-top: 0.4em; }
      .over { border-color: var(--accent); background: var(--well); }
      [role="status"] { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.5em; }
    `,
  ];

  /** What the last action left. It is shown only while its run is. */
  #last: { run: EngineRun; part: Part; error?: string; result?: TemplateResult } | undefined;
  #over = false;

  constructor() {
    super();
    // The element's own drop notice hides the target on the way, so the whole column takes the drop.
    for (const type of ["dragover", "dragleave", "drop"] as const) this.addEventListener(type, this.#drag);
  }

  override willUpdate(): void {
    const { handed } = this.session.state;
    if (handed?.kind !== "trace") return;
    this.session.set({ handed: undefined });
    void this.#check(handed.file);
  }

  override render(): TemplateResult {
    if (this.session.state.info && !this.session.supports("homework"))
      return html`<p class="muted">${strings.needsSequences}</p>`;
    const last = this.#last?.run === this.session.state.run ? this.#last : undefined;
    const alert = (part: Part): unknown =>
      last?.part === part && last.error ? html`<p role="alert">${asSentence(last.error)}</p>` : nothing;
    const number = (name: Count, title: string): TemplateResult =>
      html`<label class="row">${title}<input type="number" name=${name} min="0" step="1" .value=${live(this.session.view.practice[name])}
        @input=${(event: Event) => this.session.show({ practice: { [name]: control(event).value } })}></label>`;
    const keepDefaults = html`<label class="check"><input type="checkbox" .checked=${this.session.view.practice.keepDefaults}
      @change=${(event: Event) => this.session.show({ practice: { keepDefaults: control(event).checked } })}>${strings.keepDefaults}</label>`;
    const sheet = html`<h2>${strings.sheetTitle}</h2>
      <p class="muted small">${strings.sheetHelp}</p>
      <div class="wrap">${number("steps", strings.sheetSteps)}${number("seed", strings.seed)}</div>
      ${this.session.rule?.parameters.length ? keepDefaults : nothing}
      <div class="wrap">
        <button @click=${() => this.#worksheet(false)}>${strings.sheet}</button>
        <button @click=${() => this.#worksheet(true)}>${strings.key}</button>
      </div>${alert("sheet")}`;
    return html`${this.session.rule?.counts ? nothing : sheet}
      <h2 class="second">${strings.traceTitle}</h2>
      <p class="muted small">${strings.traceHelp}</p>
      <code>${strings.traceLine}</code>
      <div class="wrap">
        ${number("examples", strings.exportSteps)}<button @click=${this.#examples}>${strings.examples}</button>
      </div>
      <div class="wrap target ${this.#over ? "over" : ""}">
        <label class="button">${strings.choose}<input class="unseen" type="file" @change=${this.#choose}></label>
        <span class="muted small">${strings.drop}</span>
      </div>${alert("trace")}
      <div role="status">${last?.result}</div>`;
  }

  #number(name: Count, title: string): number {
    const value = Number.parseFloat(this.session.view.practice[name]);
    if (!Number.isSafeInteger(value) || value < 0) throw new Error(strings.wholeNumber(title));
    return value;
  }

  /** Queues work with the session's progress and Cancel, and shows its result or its failure in place. */
  async #act(
    part: Part,
    work: (run: EngineRun, control: CallOptions) => Promise<TemplateResult | undefined>,
  ): Promise<void> {
    await this.session.act(async (control) => {
      const { run } = this.session.state;
      if (!run) return;
      try {
        this.#last = { run, part, result: await work(run, control) };
      } catch (error) {
        this.#last = control.signal?.aborted ? undefined : { run, part, error: messageOf(error) };
      }
    });
    this.requestUpdate();
    await this.updateComplete;
    this.renderRoot.querySelector('.result, [role="alert"]')?.scrollIntoView({ block: "center" });
  }

  #worksheet(key: boolean): Promise<void> {
    return this.#act("sheet", async (run, control) => {
      const { rule, view } = this.session;
      const { keepDefaults } = view.practice;
      const [steps, seed] = [this.#number("steps", strings.sheetSteps), this.#number("seed", strings.seed)];
      const page = await run.callForFile("worksheet", { steps, seed, key, keepDefaults }, control);
      download(`${key ? "key" : "worksheet"}-${rule?.id}-${seed}.html`, page);
      return undefined;
    });
  }

  readonly #examples = (): Promise<void> =>
    this.#act("trace", async (run, control) => {
      const steps = this.#number("examples", strings.exportSteps);
      download("examples.json", await run.callForFile("examples", { steps }, control));
      return undefined;
    });

  #check(file: File): Promise<void> {
    return this.#act("trace", async (run, control) => {
      try {
        if (file.size > maxTraceBytes) throw new Error(strings.tooLarge);
        const files = { trace: new Uint8Array(await file.arrayBuffer()) };
        return verdictOf(file.name, await run.call("checkTrace", {}, { ...control, files }));
      } catch (error) {
        throw new Error(strings.refused(file.name, withoutEncodingOption(messageOf(error))));
      }
    });
  }

  readonly #choose = async (event: Event): Promise<void> => {
    const input = control(event);
    const file = input.files?.[0];
    if (file) await openFile(this.session, file, { meant: "trace" });
    // Otherwise choosing the same file again, once it is fixed, would raise no event.
    input.value = "";
  };

  /** A file that is nothing else is taken for a trace here, so that its error says what a trace looks like. */
  readonly #drag = (event: DragEvent): void => {
    event.preventDefault();
    this.#over = event.type === "dragover";
    this.requestUpdate();
    const file = event.type === "drop" && event.dataTransfer?.files[0];
    if (file) void openFile(this.session, file, { meant: "trace", dropped: true });
  };
}

define("structlab-homework", HomeworkView);
