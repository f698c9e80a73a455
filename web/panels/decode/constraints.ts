// The mode in which labels are pinned and links forbidden. It sets the path and the marginals beside what they were.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { decode } from "../../engine/protocol.ts";
import { control } from "../../kit/ui/elements.ts";
import { heatClass, percent, whole } from "../../kit/ui/format.ts";
import { constraintStrings as strings } from "../../strings/constraints.ts";
import { decodeStrings } from "../../strings/decode.ts";
import type { Cell, DrawnPath, Link } from "./board.ts";
import { rerouting } from "./compared.ts";
import { deadEnd } from "./dead.ts";
import { knownLinks } from "./in-force.ts";
import { chance } from "./notation.ts";
import { formerPath, labelsOn, type Scene, type Stage, scroller, valueAt } from "./scene.ts";

/** More forbidden links than this would hide the paths, so they are only listed. */
const mostDrawn = 4;
/** Among many labels, one that is this probable somewhere gets a row, so that it can be pinned. */
const worthARow = 0.02;

function togglePin({ latest, choose }: Stage, { token, label }: decode.Question): void {
  const old = latest().pins ?? [];
  const pins = old.filter((pin) => pin.token !== token);
  if (!old.some((pin) => pin.token === token && pin.label === label)) pins.push({ token, label });
  choose({ pins: pins.length > 0 ? pins.sort((a, b) => a.token - b.token) : undefined });
}

function forbidding({ labels, latest, choose }: Stage): TemplateResult {
  const forbid = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const [from = "", to = ""] = [...form.querySelectorAll("select")].map((list) => labels[list.selectedIndex] ?? "");
    const last = form.querySelectorAll("select")[1];
    last?.setCustomValidity(from || to ? "" : strings.noSuchLink);
    if (!form.reportValidity()) return;
    const others = latest().forbidden?.filter((link) => link.from !== from || link.to !== to) ?? [];
    choose({ forbidden: [...others, { from, to }] });
  };
  const list = (title: string, edge: string): TemplateResult =>
    html`<select aria-label=${title}>${[...labels, edge].map((name) => html`<option>${name}</option>`)}</select>`;
  return html`<form class="row" novalidate @submit=${forbid}>
    ${list(strings.from, strings.start)}<span aria-hidden="true">→</span>${list(strings.to, strings.end)}
    <button>${strings.forbid}</button>
  </form>`;
}

function spansSwitch({ choices, choose }: Stage): TemplateResult {
  return html`<label class="check" title=${strings.spansHint}>
    <input type="checkbox" .checked=${live(!!choices.validSpans)}
      @change=${(event: Event) => choose({ validSpans: control(event).checked || undefined })}>${strings.spans}
  </label>`;
}

/** The links that the user named, in each gap of the window where they could be taken. */
function forbiddenLinks({ answer, labels, choices }: Stage): Link[] {
  const named = knownLinks(choices, labels);
  if (named.length > mostDrawn) return [];
  return named.flatMap((link): Link[] => {
    const [from, to] = [link.from, link.to].map((name) => (name ? labels.indexOf(name) : undefined));
    const inner = answer.emission.map((_, position) => answer.from + position).slice(1);
    const tokens = from === undefined ? [0] : to === undefined ? [answer.tokens.length] : inner;
    return tokens.map((token) => ({ token, from, to, look: "forbidden" }));
  });
}

function cellsOf({ answer }: Stage, { marginals, freeMarginals }: decode.Constrained) {
  return (place: decode.Question): Cell => {
    const probability = valueAt(answer, marginals, place);
    const [now, was] = [percent(probability), percent(valueAt(answer, freeMarginals, place))];
    const excluded = valueAt(answer, answer.emission, place) === -Infinity;
    const look = `likely ${heatClass(probability, 1)} ${excluded ? "impossible" : ""}`;
    if (now === was) return { text: now, look, says: decodeStrings.says.probability(now) };
    return { text: `${was} → ${now}`, look, says: strings.says(now, was) };
  };
}

function comparison(stage: Stage, { free, kept, links }: decode.Constrained, best: decode.Path): TemplateResult {
  const moved = free?.labels.filter((label, token) => label !== best.labels[token]).length ?? 0;
  const words = stage.constrained
    ? html`<p aria-live="polite">${moved > 0 ? strings.rerouted(whole(moved), moved) : strings.unmoved} ${strings.kept(chance(kept))}</p>
        <p class="muted small">${links > 0 ? strings.links(whole(links), links) : ""} ${strings.everywhere}</p>`
    : html`<p aria-live="polite">${strings.none}</p>`;
  return html`<div class="pair">${rerouting(stage, best)}${scroller(strings.region, words)}</div>`;
}

export function constraintsScene(stage: Stage): Scene | undefined {
  const { answer } = stage;
  const { best, constrained, dead } = answer;
  const tools = html`${forbidding(stage)}${answer.spans ? spansSwitch(stage) : nothing}`;
  const editing = { pick: (place: decode.Question) => togglePin(stage, place), over: forbiddenLinks(stage) };
  if (dead) {
    const scene = deadEnd(stage, dead);
    return {
      ...scene,
      board: { ...scene.board, ...editing, over: [...(scene.board.over ?? []), ...editing.over], current: undefined },
      tools,
    };
  }
  if (!best || !constrained) return undefined;
  const former = formerPath(answer);
  const paths: DrawnPath[] = [{ role: "predicted", path: best }];
  if (former) paths.push({ role: "former", path: former });
  const likely = constrained.freeMarginals.flatMap((row) =>
    [...row.keys()].filter((label) => (row[label] ?? 0) >= worthARow),
  );
  return {
    lead: strings.lead,
    board: { cell: cellsOf(stage, constrained), paths, bare: true, ...editing },
    needed: [...labelsOn(answer, [best, former]), ...likely],
    tools,
    detail: comparison(stage, constrained, best),
  };
}
