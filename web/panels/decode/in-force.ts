// Lists the constraints that hold, in every mode of Decode, each with a button that removes it.

import { html, nothing, type TemplateResult } from "lit";
import type { decode } from "../../engine/protocol.ts";
import { isolate, whole } from "../../kit/ui/format.ts";
import { icon } from "../../kit/ui/icons.ts";
import { type DecodeChoices, noConstraints } from "../../session/view-state.ts";
import { constraintStrings as strings } from "../../strings/constraints.ts";
import type { Board } from "./board.ts";

/** A constraint in words, and the choices without it. */
interface InForce {
  name: string;
  without: Partial<DecodeChoices>;
}

/** The forbidden links between labels that this run has. Any other waits until its labels are back. */
export function knownLinks({ forbidden = [] }: DecodeChoices, labels: readonly string[]): decode.Link[] {
  return forbidden.filter(({ from, to }) => (from || to) && [from, to].every((name) => !name || labels.includes(name)));
}

/** Marks the pinned cells. */
export function withPins(cell: Board["cell"], pins: readonly decode.Pin[] = []): Board["cell"] {
  return (place) => {
    const plain = cell(place);
    const pinned = pins.some(({ token, label }) => token === place.token && label === place.label);
    return pinned ? { mark: "pin", ...plain, says: `${plain.says}, ${strings.pinned}` } : plain;
  };
}

function allBut<T>(list: T[] = [], item: T): T[] | undefined {
  return list.length > 1 ? list.filter((each) => each !== item) : undefined;
}

export function inForce(choices: DecodeChoices, labels: readonly string[], answer?: decode.Answer): InForce[] {
  const tokens = answer?.tokens ?? [];
  const pins = (choices.pins ?? []).flatMap((pin) => {
    const [token, label] = [tokens[pin.token], labels[pin.label]];
    if (token === undefined || label === undefined) return [];
    const place = tokens.indexOf(token) === tokens.lastIndexOf(token) ? undefined : whole(pin.token + 1);
    return { name: strings.pin(isolate(token), isolate(label), place), without: { pins: allBut(choices.pins, pin) } };
  });
  const links = knownLinks(choices, labels).map((link) => ({
    name: strings.link(isolate(link.from) || strings.start, isolate(link.to) || strings.end),
    without: { forbidden: allBut(choices.forbidden, link) },
  }));
  const spans = { name: strings.validSpans, without: { validSpans: undefined } };
  return [...pins, ...links, ...(choices.validSpans && answer?.spans ? [spans] : [])];
}

export function inForceList(list: readonly InForce[], choose: (changes: Partial<DecodeChoices>) => void): unknown {
  if (list.length === 0) return nothing;
  // The last button goes away, so the focus moves to the one before it, or to the chosen mode.
  const remove = (changes: Partial<DecodeChoices>, index: number, all: boolean) => (event: Event) => {
    const root = (event.currentTarget as Element).getRootNode() as ShadowRoot;
    const buttons = root.querySelectorAll<HTMLElement>(".in-force li button");
    const next = all ? undefined : buttons[Math.min(index, list.length - 2)];
    (next ?? root.querySelector<HTMLElement>("header :checked"))?.focus({ preventScroll: true });
    choose(changes);
  };
  const item = ({ name, without }: InForce, index: number): TemplateResult => html`<li><span class="clip">${name}</span>
    <button class="quiet" aria-label=${strings.remove(name)} @click=${remove(without, index, false)}>${icon("close")}</button></li>`;
  return html`<div class="in-force small">
    <ul aria-label=${strings.inForce}>${list.map(item)}</ul>
    ${list.length > 1 ? html`<button class="quiet" @click=${remove(noConstraints, 0, true)}>${strings.removeAll}</button>` : nothing}
  </div>`;
}
