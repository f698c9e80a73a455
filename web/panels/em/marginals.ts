// The first beat's figure: one sequence, with the probability of each label under each token.

import { html, nothing, type TemplateResult } from "lit";
import { percent, whole } from "../../kit/ui/format.ts";
import { pager } from "../../kit/ui/pager.ts";
import { emFigures as strings } from "../../strings/em.ts";
import { trellisStrings } from "../../strings/trellis.ts";
import { inView, type Scene } from "./scene.ts";
import { columnWidth, type Shaded, shaded } from "./shaded.ts";

function sequencePager({ answer: { sequence, sequences }, choose }: Scene): unknown {
  if (sequences === 1) return nothing;
  return html`<span class="row">${pager({
    from: sequence,
    count: 1,
    total: sequences,
    text: strings.sequence(whole(sequence + 1), whole(sequences)),
    earlier: strings.earlierSequence,
    later: strings.laterSequence,
    go: (to) => choose({ sequence: to, tokenFrom: 0 }),
  })}</span>`;
}

/** `width` is the room for the cells, in design pixels. */
export function marginalsFigure(scene: Scene, width: number): TemplateResult {
  const { answer, labels, choices, marks, choose } = scene;
  const { marginals, tokens } = answer;
  const column = columnWidth(tokens.slice(answer.from, answer.from + marginals.length));
  const { skip, count } = inView(choices.tokenFrom, width / column, answer.from, marginals.length);
  const [from, total] = [answer.from + skip, tokens.length];
  const { earlier, later } = trellisStrings;
  const text = trellisStrings.tokens(whole(from + 1), whole(from + count), whole(total));
  const go = (tokenFrom: number): void => choose({ tokenFrom });
  const cell: Shaded["cell"] = (label, position) => {
    const value = marginals[skip + position]?.[label] ?? 0;
    const marked = marks.parts.some((part) => part.at === from + position && part.label === label);
    return { value, text: percent(value), marked };
  };
  return html`<header>
      <h2>${strings.marginals}</h2>${sequencePager(scene)}
      ${count < total ? html`<span class="row">${pager({ from, count, total, text, earlier, later, go })}</span>` : nothing}
    </header>
    <div class="scroll" tabindex="0" role="group" aria-label=${strings.marginals}>
      ${shaded({ title: strings.marginals, corner: strings.corners.token, labels, columns: tokens.slice(from, from + count), width: column, largest: 1, cell })}
    </div>`;
}
