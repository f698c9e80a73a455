// What Decode's modes have in common. Each mode is a function from a Stage, which holds the engine's answer, to a
// Scene, which says what to draw.

import { html, nothing, type TemplateResult } from "lit";
import type { decode, rpc } from "../../engine/protocol.ts";
import { heatClass } from "../../kit/ui/format.ts";
import type { Stepper } from "../../session/session.ts";
import type { DecodeChoices } from "../../session/view-state.ts";
import { decodeStrings as strings } from "../../strings/decode.ts";
import type { Board, Cell, DrawnPath } from "./board.ts";
import type { Notation } from "./notation.ts";

/** A path of up to this many labels is spelled in full. */
const shortPath = 6;
/** So is a path through tables that takes no more characters than this. */
const shortText = 30;
/** The best path through tables is the book's answer, so it is spelled up to this many. */
const shortBest = 12;

/** What a mode draws from. */
export interface Stage {
  answer: decode.Answer;
  labels: readonly string[];
  notation: Notation;
  /** Set when the numbers are typed tables, which have no features, weights or steps. */
  tables: rpc.RunInfo["tables"];
  /** Whether any constraint holds. */
  constrained: boolean;
  choices: DecodeChoices;
  choose: (changes: Partial<DecodeChoices>) => void;
  /** The latest choices, which may be ahead of the answer. */
  latest: () => DecodeChoices;
}

/** A stage whose sequence has a possible path. */
export interface Solved extends Stage {
  answer: decode.Answer & { best: decode.Path };
}

/** What a mode puts on the screen, from the top down. */
export interface Scene {
  lead: string;
  board: Pick<Board, "cell" | "paths" | "links" | "over" | "bare" | "pick" | "current" | "tall">;
  /** The labels that need a row when there are many; all unless given. */
  needed?: readonly number[];
  moves?: Stepper;
  tools: unknown;
  detail: unknown;
}

export function sameLabels(a: decode.Path, b: decode.Path): boolean {
  return a.labels.every((label, token) => label === b.labels[token]);
}

/** Reads a table that covers the window. */
export function valueAt(
  { from }: decode.Answer,
  table: number[][] | undefined,
  { token, label }: decode.Question,
): number {
  return table?.[token - from]?.[label] ?? 0;
}

/** The best path without the constraints, if they have changed it. */
export function formerPath({ best, constrained }: decode.Answer): decode.Path | undefined {
  const free = constrained?.free;
  return best && free && !sameLabels(best, free) ? free : undefined;
}

/** Cells that hold each label's emission. Probabilities are shaded by their size, and scores by their sign too. */
export function emissionCells({ answer, notation, tables }: Stage): (place: decode.Question) => Cell {
  const shade = (score: number): number => (tables?.scale === "probability" ? Math.exp(score) : score);
  const shades = answer.emission.flat().filter(Number.isFinite).map(shade);
  const largest = shades.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
  return (place) => {
    const score = valueAt(answer, answer.emission, place);
    const text = notation.cell(score);
    const look = score === -Infinity ? "heat impossible" : heatClass(shade(score), largest);
    return { text, look, says: strings.says.emission(text) };
  };
}

export function labelsOn({ from, emission }: decode.Answer, paths: readonly (decode.Path | undefined)[]): number[] {
  return paths.flatMap((path) => path?.labels.slice(from, from + emission.length) ?? []);
}

export function withGold({ gold }: decode.Answer, ...paths: DrawnPath[]): DrawnPath[] {
  return gold ? [...paths, { role: "gold", path: gold }] : paths;
}

export function key(role: DrawnPath["role"], name: string): TemplateResult {
  return html`<span class="key role-${role}"><span class="swatch"></span> ${name}</span>`;
}

/** A path's labels, marked where they leave the best path. Of a long path, only those are given. */
export function spelled({ answer, labels, tables }: Stage, path: decode.Path): unknown {
  const { tokens, emission, best } = answer;
  const name = (token: number): TemplateResult => html`<bdi>${labels[path.labels[token] ?? 0]}</bdi>`;
  const marked = (token: number): TemplateResult => html`<mark title=${strings.differs}>${name(token)}</mark>`;
  const differs = (token: number): boolean => path.labels[token] !== best?.labels[token];
  const changes = [...tokens.keys()].filter(differs);
  const isBest = changes.length === 0;
  const characters = path.labels.length * Math.max(...labels.map(({ length }) => length + 1));
  const brief = tables && (characters <= shortText || (isBest && tokens.length <= shortBest));
  if (brief || (emission.length === tokens.length && tokens.length <= shortPath)) {
    return tokens.map((_, token) => (differs(token) ? html`${marked(token)} ` : html`${name(token)} `));
  }
  if (isBest) return tables ? strings.theBest : strings.thePrediction;
  const listed = changes
    .slice(0, shortPath)
    .map((token) => html`<bdi>${tables ? strings.quoted(tokens[token] ?? "") : tokens[token]}</bdi> ${marked(token)} `);
  return html`${listed}${changes.length > shortPath ? "…" : ""}`;
}

/** Where the window should begin to show a path leaving the best one. */
export function windowFor({ from, emission: { length: count }, best }: decode.Answer, path: decode.Path): number {
  const token = path.labels.findIndex((label, at) => label !== best?.labels[at]);
  return token < 0 || (token >= from && token < from + count) ? from : Math.max(0, token - Math.floor(count / 3));
}

export function heads(...titles: (string | false)[]): TemplateResult {
  return html`<thead><tr>${titles.map((title) => (title === false ? nothing : html`<th scope="col">${title}</th>`))}</tr></thead>`;
}

export function scroller(label: string, content: unknown): TemplateResult {
  return html`<div class="scroll" tabindex="0" role="group" aria-label=${label}>${content}</div>`;
}
