// Shows how the engine read the editors' text, before the user trains on it.

import { type CSSResult, css, html, nothing, type TemplateResult } from "lit";
import type { data } from "../../engine/protocol.ts";
import { asSentence, isolate, whole } from "../../kit/ui/format.ts";
import { featureStrings, editStrings as strings } from "../../strings/data.ts";
import { labelled, passageList } from "../common/passages.ts";

const mostLabels = 40;

export const previewStyles: CSSResult = css`
  dl { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 0.2em 0.9em; margin: 0; }
  dt { color: var(--muted); }
  dd { margin: 0; overflow-wrap: anywhere; }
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

/** What the engine understood of a draft. */
export function previewOf(preview: data.Preview): TemplateResult {
  const { format, encoding, tokenColumn, labelColumn, train, test, labels, warnings = [], first } = preview;
  const columns = tokenColumn && labelColumn && strings.columnsUsed(isolate(tokenColumn), isolate(labelColumn));
  return html`
    ${warnings.map((warning) => html`<p class="warning"><b>${strings.warning}</b> ${asSentence(warning)}</p>`)}
    <dl>
      <dt>${strings.readAs}</dt><dd>${format}, ${encoding}</dd>
      ${columns ? html`<dt>${strings.columns}</dt><dd>${columns}</dd>` : nothing}
      <dt>${strings.training}</dt><dd>${size(train)}</dd>
      <dt>${strings.heldOut}</dt><dd>${size(test)}</dd>
      <dt>${strings.labels(whole(labels.length))}</dt><dd class="counts">${labelCounts(labels)}</dd>
    </dl>
    ${passageList(first, ({ tokens, labels }, i) => html`<span class="token">${labelled(tokens[i] ?? "", labels[i])}</span>`)}`;
}
