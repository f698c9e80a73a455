// What each built-in task draws over the trellis's columns: dice, letters, thermometers and so on. It is drawn inside
// the trellis's shadow root, so it can use the trellis's classes.

import { nothing, type SVGTemplateResult, svg } from "lit";
import type { rules, score, step, tasks } from "../../engine/protocol.ts";
import type { TrellisArt } from "../../kit/figures/trellis.ts";
import type { Layout } from "../../kit/figures/trellis-layout.ts";
import type { DrawnPath } from "../../kit/figures/trellis-parts.ts";
import type { Beat } from "../../session/view-state.ts";
import { pondStrings } from "../../strings/tasks.ts";
import { roleName } from "../common/cast.ts";
import { laneCount, laneHeight, laneNames, laneOf } from "./lanes.ts";

interface Scene {
  trellis: step.Trellis;
  labels: readonly string[];
  /** The paths that are drawn. */
  paths: readonly DrawnPath[];
  facts: rules.Facts;
  beat: Beat;
  picture: tasks.Picture;
}

export type Artist = (scene: Scene) => TrellisArt;

const ink = "fill:var(--ink)";
const outline = "fill:var(--surface);stroke:var(--ink);stroke-width:1.6";

/** Draws each token's picture about x = 0. */
function overTokens(
  { tokens, from }: step.Trellis,
  draw: (token: string, index: number) => unknown,
): TrellisArt["draw"] {
  return (at) =>
    tokens.map(
      (token, position) => svg`<g transform="translate(${at.x(position)} 0)">${draw(token, from + position)}</g>`,
    );
}

/** The lit places of a 3 × 3 grid, for each face. */
const pips: Record<string, string> = { 1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568" };

export const dice: Artist = ({ trellis }) => ({
  height: 46,
  replacesTokens: true,
  draw: overTokens(
    trellis,
    (
      face,
    ) => svg`<g class="die" transform="translate(0 -5)"><rect x="-19" y="10" width="38" height="38" rx="7" .style=${outline}></rect>
      ${[...(pips[face] ?? "")]
        .map(Number)
        .map(
          (place) =>
            svg`<circle cx=${((place % 3) - 1) * 10} cy=${19 + Math.floor(place / 3) * 10} r="3.5" .style=${ink}></circle>`,
        )}</g>`,
  ),
});

export const bitmaps: Artist = ({ trellis, picture: { word } }) => ({
  height: 46,
  replacesTokens: true,
  draw: overTokens(trellis, (_, index) => {
    const [bitmap, width] = [word?.bitmaps[index] ?? [], word?.width ?? 1];
    const lit = bitmap.map((on, pixel) => (on ? `M${pixel % width} ${Math.floor(pixel / width)}h1v1h-1z` : ""));
    return svg`<g class="bitmap" transform="translate(${-3 * width} 3) scale(6)">
      <rect width=${width} height=${bitmap.length / width} .style=${"fill:var(--well)"}></rect>
      <path d=${lit.join("")} .style=${ink}></path></g>`;
  }),
});

/** How far the mercury rises, in design pixels. */
const mercury: Record<string, number> = { cool: 3, warm: 15, hot: 28 };

function thermometer(rise: number): SVGTemplateResult {
  return svg`<path d="M-5 36V9a5 5 0 0 1 10 0v27a8.5 8.5 0 1 1-10 0z" .style=${outline}></path>
    <path d="M8 12h4M8 20h4M8 28h4" .style=${"stroke:var(--muted)"}></path>
    <g .style=${rise > 3 ? "fill:var(--danger)" : "fill:var(--accent)"}>
      <circle cy="43" r="5.5"></circle><rect x="-2.2" y=${35 - rise} width="4.4" height=${rise + 5} rx="2"></rect></g>`;
}

const smoke = svg`<path d=${[-11, 0, 11].map((x) => `M${x} 50c-11-14 11-26 0-42`).join("")}
  .style=${"stroke:var(--ink);stroke-width:3.5;stroke-linecap:round"}></path>`;

export const readings: Artist = ({ trellis }) => ({
  height: 32,
  draw: overTokens(trellis, (token) => {
    const rise = mercury[token];
    return svg`<g class="reading" transform="scale(0.7)">${rise === undefined ? smoke : thermometer(rise)}</g>`;
  }),
});

export const corruptions: Artist = ({ trellis, picture: { pond } }) => ({
  height: 12,
  draw: overTokens(trellis, (_, index) =>
    pond?.marked[index]
      ? svg`<text class="corrupted" y="9" .style=${"fill:var(--danger);font-size:max(12px,var(--least));font-weight:620"}>${pondStrings.mark}</text>`
      : nothing,
  ),
});

/** A row for each drawn labelling. It is named where there is room, and the legend names it anyway. */
function lanes({ paths, facts, beat }: Scene, draw: (at: Layout, path: DrawnPath) => unknown): TrellisArt {
  const lane = (at: Layout, path: DrawnPath): unknown => {
    const end = at.x(0) - at.nodeWidth / 2 - 8;
    const name = svg`<text class="label" x=${end} .style=${"fill:var(--role)"}>${roleName(path.role, facts, beat)}</text>`;
    return svg`<g class="lane role-${path.role}" transform="translate(0 ${2 + (laneOf(path.role, facts, beat) + 0.5) * laneHeight})">
      ${end >= laneNames - 7 ? name : nothing}${draw(at, path)}</g>`;
  };
  return {
    height: laneCount(facts) * laneHeight - 2,
    indent: laneNames + 2,
    draw: (at) => paths.filter(({ role }) => role !== "pointed").map((path) => lane(at, path)),
  };
}

function entity(at: Layout, { from, tokens }: step.Trellis, { start, end, type }: score.Span): unknown {
  const [first, last] = [Math.max(start - from, 0), Math.min(end - from, tokens.length) - 1];
  if (first > last) return nothing;
  const [left, right] = [at.x(first) - at.nodeWidth / 2 - 2, at.x(last) + at.nodeWidth / 2 + 2];
  return svg`<rect class="path entity" x=${left} y="-8" width=${right - left} height="16" rx="5"
      .style=${"fill:color-mix(in srgb, var(--role) 8%, var(--surface));stroke-width:1.8"}></rect>
    <text x=${(left + right) / 2} .style=${"fill:var(--role);font-size:max(11.5px,var(--least));font-weight:650"}>${type}</text>`;
}

export const entities: Artist = (scene) =>
  lanes(scene, (at, { role }) =>
    scene.picture.spans?.[role as rules.Role]?.map((span) => entity(at, scene.trellis, span)),
  );

/** A large dot, a ring or a small dot, as dictionaries for learners mark stress. */
export function stressMark(label: string | undefined, x: number): unknown {
  const radius = { MAIN: 8, second: 5.5, weak: 2.8 }[label ?? ""];
  const look = label === "second" ? "fill:var(--surface);stroke:var(--role);stroke-width:2" : "fill:var(--role)";
  return radius ? svg`<circle class="stress" cx=${x} r=${radius} .style=${look}></circle>` : nothing;
}

export const stresses: Artist = (scene) =>
  lanes(scene, (at, { labels }) => [
    svg`<path class="path" d="M${at.x(0) - at.nodeWidth / 2} 0H${at.x(labels.length - 1) + at.nodeWidth / 2}" .style=${"stroke-width:1.4;opacity:0.6"}></path>`,
    labels.map((label, position) => stressMark(scene.labels[label], at.x(position))),
  ]);
