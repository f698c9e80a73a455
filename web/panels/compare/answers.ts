// The mode that shows every rule on the same plot of answers.

import { type CSSResult, css, html } from "lit";
import type { compare } from "../../engine/protocol.ts";
import { isolate, whole } from "../../kit/ui/format.ts";
import { isCovered } from "../../session/beats.ts";
import { plotsStrings as strings } from "../../strings/compare.ts";
import { storyStrings } from "../../strings/story.ts";
import { mostDigits } from "../common/answer-lines.ts";
import type { Content, Context } from "../common/mode-view.ts";
import "./rule-plots.ts";

/** The sentence has room to quote an example of this many letters. */
const longestQuoted = 40;

/** The plots need all the height that there is, so the sentence sits beside the switch. */
export const answersStyles: CSSResult = css`
  .answers { --columns: minmax(0, 1fr); }
  .answers.stale .rules { opacity: 0.3; }
  .tools .beside { flex: 1 1 24em; line-height: 1.2; }
  :host([mode="answers"]) :is(.lead, .notes) { display: none; }
`;

function total({ count }: compare.Plots): string {
  return count.log10 < mostDigits ? whole(count.exact) : strings.power(Math.round(count.log10));
}

function quoted({ tokens }: compare.Plots): string | undefined {
  const text = tokens.join(" ");
  return text && text.length <= longestQuoted ? isolate(text) : undefined;
}

/** The step in view, as each rule sees its answers. */
export function drawAnswers({ session, query }: Context): Content {
  if (isCovered(session.state)) return { body: html`<p class="empty muted">${storyStrings.covered}</p>` };
  const plots = query.figure({ method: "compareAnswers", params: {} });
  if (!plots) return {};
  const { step, all, count, costs } = plots;
  const dots =
    costs.length === count.exact
      ? strings.all(total(plots))
      : (all ? strings.highest : strings.some)(whole(costs.length), total(plots));
  return {
    controls: html`<p class="beside">${strings.lead(whole(step), quoted(plots))} <span class="muted">${dots}</span></p>`,
    body: html`<structlab-rule-plots class="rules" .session=${session} .plots=${plots}></structlab-rule-plots>`,
  };
}
