// The Data tab's section for downloading the run and its results.

import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import type { CallOptions, EngineRun } from "../../engine/engine.ts";
import { download } from "../../kit/ui/download.ts";
import { define } from "../../kit/ui/elements.ts";
import { withoutEncodingOption } from "../../session/reading.ts";
import { View } from "../../session/view.ts";
import { saveStrings as strings } from "../../strings/data.ts";
import { readingStrings } from "../../strings/reading.ts";
import { openFile, readFile } from "../common/open-file.ts";
import { fileButton, partStyles } from "../common/passages.ts";

type Maker = (run: EngineRun, control: CallOptions) => Promise<Uint8Array>;

const forms = ["csv", "json"] as const;
type Form = (typeof forms)[number];

function exported(what: string, as: Form): Maker {
  return (run, control) => run.callForFile("export", { what, as }, control);
}

function saved(weightsOnly: boolean): Maker {
  return (run, control) => run.callForFile("save", { weightsOnly }, control);
}

function trainingPredictions(as: Form): Maker {
  return (run, control) => run.callForFile("dataPredictions", { as }, control);
}

class SaveView extends View {
  static override styles: CSSResultGroup = [
    View.styles,
    partStyles,
    css`
      :host { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(21em, 100%), 1fr)); align-content: start; gap: 1.2em 2.5em; padding: 0.3em 2px; overflow: auto; }
      h2 { font-size: 1.15em; }
      section.stack { align-items: start; }
      section p { max-width: 34em; margin-bottom: 0.7em; }
      th { padding: 0.3em 1em 0.3em 0; font-weight: 400; text-align: start; }
      td { padding: 0.2em; }
      td > * { width: 100%; }
    `,
  ];

  override render(): TemplateResult {
    return html`<section class="stack">
        <h2>${strings.save}</h2>${this.session.state.info?.tables ? this.#tables() : this.#run()}
      </section>
      <section class="stack"><h2 id="export">${strings.export}</h2><table aria-labelledby="export">${this.#exports()}</table></section>`;
  }

  #tables(): TemplateResult {
    const save = (): Promise<boolean> => this.#download("tables.json", saved(false));
    return html`<button class="primary" aria-describedby="tables" @click=${save}>${strings.tables}</button>
      <p id="tables" class="muted">${strings.tablesNote}</p>`;
  }

  #run(): TemplateResult {
    const trainable = this.session.state.frame?.trainable;
    const save = (weightsOnly: boolean): Promise<boolean> =>
      this.#download(weightsOnly ? "weights.structlab" : "run.structlab", saved(weightsOnly));
    return html`<button class="primary" ?disabled=${!trainable} aria-describedby="run" @click=${() => save(false)}>${strings.run}</button>
        <p id="run" class="muted">${strings.runNote}</p>
        <button aria-describedby="weights" @click=${() => save(true)}>${strings.weights}</button>
        <p id="weights" class="muted">${strings.weightsNote}</p>
        ${fileButton(strings.open, (file) => openFile(this.session, file))}
        <p class="muted">${strings.openNote}</p>`;
  }

  #exports(): unknown[] {
    const { info } = this.session.state;
    const [trained, tested, sentences] = [!!info?.examples, !!info?.testExamples, this.session.supports("sentences")];
    const numbers = info?.tables ? "tables" : "weights";
    const row = (title: string, cells: unknown[]): TemplateResult =>
      html`<tr><th scope="row">${title}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
    const both = (title: string, name: string, maker: (as: Form) => Maker): TemplateResult =>
      row(
        title,
        forms.map(
          (as) => html`<button aria-label=${strings.as(title, as.toUpperCase())}
            @click=${() => this.#download(`${name}.${as}`, maker(as))}>${as.toUpperCase()}</button>`,
        ),
      );
    const labelFile = (as: Form): TemplateResult =>
      fileButton(
        `${as.toUpperCase()}…`,
        (file) => this.#label(file, as),
        strings.as(strings.what.file, as.toUpperCase()),
      );
    return [
      tested && both(strings.what.heldOut, "predictions", (as) => exported("predictions", as)),
      trained && both(strings.what.training, "training-predictions", trainingPredictions),
      sentences && row(strings.what.file, forms.map(labelFile)),
      both(strings.what[numbers], numbers, (as) => exported("weights", as)),
      trained && both(strings.what.curves, "curves", (as) => exported("curves", as)),
      trained && sentences && row(strings.data, this.#dataButtons(tested && !info?.options.holdout)),
    ].filter(Boolean);
  }

  #dataButtons(hasTestFile: boolean): TemplateResult[] {
    const button = (part: keyof typeof strings.dataParts): TemplateResult => {
      const maker: Maker = (run, control) => run.callForFile("dataFile", { heldOut: part === "test" }, control);
      const title = strings.dataParts[part];
      return html`<button aria-label=${strings.dataFile(title)} @click=${() => this.#download(`${part}.txt`, maker)}>${title}</button>`;
    };
    return hasTestFile ? [button("training"), button("test")] : [button("training")];
  }

  async #label(file: File, as: Form): Promise<void> {
    const read = await readFile(this.session, file);
    if (!read) return;
    const warn = (warnings: string[]): void =>
      this.session.set({
        notice:
          warnings.map((each) => readingStrings.about(file.name, withoutEncodingOption(each))).join("\n") || undefined,
      });
    const files = { data: read.bytes };
    const make: Maker = (run, control) =>
      run.callForFile("export", { what: "predictions", as }, { ...control, files }, warn);
    await this.#download(`predictions.${as}`, make, file.name);
  }

  /** The file is named after the data, or after `about`. */
  #download(ending: string, make: Maker, about?: string): Promise<boolean> {
    return this.session.act(async (control) => {
      const { run, source, info } = this.session.state;
      if (!run) return;
      const name = about ?? source?.name ?? info?.options.task ?? "structlab";
      const stem = name.replace(/(-run|-weights|-tables)?\.[^.]*(\.gz)?$/, "").replace(/[^\p{L}\p{N}]+/gu, "-");
      download(`${stem.replace(/^-|-$/g, "") || "structlab"}-${ending}`, await make(run, control));
      this.session.set({ error: undefined });
    });
  }
}

define("structlab-data-save", SaveView);
