// Shows how the engine read the editors' text, before the user trains on it.

import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import type { data } from "../../engine/protocol.ts";
import { asSentence, isolate, whole } from "../../kit/ui/format.ts";
import { inPageTerms } from "../../session/reading.ts";
import type { Options } from "../../session/state.ts";
import { featureStrings, editStrings as strings } from "../../strings/data.ts";
import { readingStrings } from "../../strings/reading.ts";
import { labelled, passageList } from "../common/passages.ts";
import { columnTable } from "./columns.ts";
import type { Part } from "./draft.ts";

const mostLabels = 40;

export const previewStyles: CSSResult = css`
  dl { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 0.2em 0.9em; margin: 0; }
  dt { color: var(--muted); }
  dd { margin: 0; overflow-wrap: anywhere; }
  .ways:not(:has(button)) { display: none; }
  .counts { display: flex; flex-wrap: wrap; gap: 0 0.9em; }
  .counts bdi { font-weight: 600; }
  .warning { padding: 0.2em 0.6em; border-left: 4px solid var(--rival); background: var(--well); overflow-wrap: anywhere; }
`;

function size({ sequences, tokens }: data.Size): string {
  return strings.size(whole(sequences), whole(tokens));
}

function labelCounts(labels: data.Preview["labels"]): TemplateResult {
  const shown = labels
    .slice(0, mostLabels)
    .map(
      ({ label, train }) =>
        html`<span><bdi>${label}</bdi> <span class="muted small">${train > 0 ? whole(train) : strings.onlyHeldOut}</span></span>`,
    );
  return html`${shown}${labels.length > mostLabels ? featureStrings.more(whole(labels.length - mostLabels)) : nothing}`;
}

/** What the preview's buttons do. */
interface Actions {
  change: (changes: Options) => void;
  showLine: (part: Part, line: number) => void;
}

function lineButton(message: string, { showLine }: Actions): unknown {
  const [, test, line] = message.match(/^(the test data: )?line (\d+)/) ?? [];
  const show = (): void => showLine(test ? "test" : "data", Number(line));
  return line ? html`<button @click=${show}>${strings.showLine(whole(Number(line)))}</button>` : nothing;
}

/** What the engine understood of a draft that has these options, or why it refused it. */
export function previewOf(preview: data.Preview, options: Options, actions: Actions): TemplateResult {
  const { refusal, warnings = [], columns = [] } = preview;
  const { change } = actions;
  const said = (message: string): string => asSentence(inPageTerms(message));
  // It is one button, so that it keeps the focus.
  const skipping = html`<button class=${options.skipBad ? "" : "primary"} @click=${() => change({ skipBad: !options.skipBad || undefined })}>
    ${options.skipBad ? strings.keepBroken : readingStrings.skip}</button>`;
  const detect = html`<button @click=${() => change({ tokenColumn: undefined, labelColumn: undefined })}>${strings.detectColumns}</button>`;
  return html`
    ${refusal ? html`<p role="alert">${said(refusal.message)}</p>` : nothing}
    ${warnings.map((warning) => html`<p class="warning"><b>${strings.warning}</b> ${said(warning)}</p>`)}
    <div class="wrap ways">${refusal?.skippable || options.skipBad ? skipping : nothing}${lineButton(refusal?.message ?? "", actions)}</div>
    ${columns.length > 0 ? html`<p class="muted small">${strings.chooseColumns}</p>` : nothing}
    ${columnTable(preview, options, change)}
    ${options.tokenColumn || options.labelColumn ? detect : nothing}
    ${refusal ? nothing : summary(preview)}`;
}

function summary({
  format,
  encoding,
  tokenColumn,
  labelColumn,
  train,
  test,
  labels,
  first,
}: data.Preview): TemplateResult {
  const columns = tokenColumn && labelColumn && strings.columnsUsed(isolate(tokenColumn), isolate(labelColumn));
  return html`
    <dl>
      <dt>${strings.readAs}</dt><dd>${format}, ${encoding}</dd>
      ${columns ? html`<dt>${strings.columns}</dt><dd>${columns}</dd>` : nothing}
      <dt>${strings.training}</dt><dd>${size(train)}</dd>
      <dt>${strings.heldOut}</dt><dd>${size(test)}</dd>
      <dt>${strings.labels(whole(labels.length))}</dt><dd class="counts">${labelCounts(labels)}</dd>
    </dl>
    ${passageList(first, ({ tokens, labels }, i) => html`<span class="token">${labelled(tokens[i] ?? "", labels[i])}</span>`)}`;
}
