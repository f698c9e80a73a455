// What each built-in task draws over the trellis's columns: dice, letters, thermometers and so on. It is drawn inside
// the trellis's shadow root, so it can use the trellis's classes.

import { nothing, type SVGTemplateResult, svg } from "lit";
import type { rules, score, step, tasks } from "../../engine/protocol.ts";
import type { TrellisArt } from "../../kit/figures/trellis.ts";
import type { Layout } from "../../kit/figures/trellis-layout.ts";
import type { DrawnPath } from "../../kit/figures/trellis-parts.ts";
import { pondStrings } from "../../strings/tasks.ts";
import { roleName } from "../common/cast.ts";

interface Scene {
  trellis: step.Trellis;
  labels: readonly string[];
  /** The paths that are drawn. */
  paths: readonly DrawnPath[];
  facts: rules.Facts;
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
  height: 54,
  replacesTokens: true,
  draw: overTokens(
    trellis,
    (face) => svg`<g class="die"><rect x="-19" y="10" width="38" height="38" rx="7" .style=${outline}></rect>
      ${[...(pips[face] ?? "")]
        .map(Number)
        .map(
          (place) =>
            svg`<circle cx=${((place % 3) - 1) * 10} cy=${19 + Math.floor(place / 3) * 10} r="3.5" .style=${ink}></circle>`,
        )}</g>`,
  ),
});

export const bitmaps: Artist = ({ trellis, picture: { word } }) => ({
  height: 64,
  replacesTokens: true,
  draw: overTokens(trellis, (_, index) => {
    const [bitmap, width] = [word?.bitmaps[index] ?? [], word?.width ?? 1];
    const lit = bitmap.map((on, pixel) => (on ? `M${pixel % width} ${Math.floor(pixel / width)}h1v1h-1z` : ""));
    return svg`<g class="bitmap" transform="translate(${-4 * width} 5) scale(8)">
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
  height: 48,
  draw: overTokens(trellis, (token) => {
    const rise = mercury[token];
    return svg`<g class="reading">${rise === undefined ? smoke : thermometer(rise)}</g>`;
  }),
});

export const corruptions: Artist = ({ trellis, picture: { pond } }) => ({
  height: 12,
  draw: overTokens(trellis, (_, index) =>
    pond?.marked[index]
      ? svg`<text class="corrupted" y="11" .style=${"fill:var(--danger);font-size:max(12px,var(--least));font-weight:620"}>${pondStrings.mark}</text>`
      : nothing,
  ),
});

const laneHeight = 19;

/** A row for each drawn labelling, named in the gutter. */
function lanes(
  at: Layout,
  { paths, facts }: Pick<Scene, "paths" | "facts">,
  top: number,
  draw: (path: DrawnPath) => unknown,
): unknown {
  return paths.map(
    (path, row) => svg`<g class="lane role-${path.role}" transform="translate(0 ${top + (row + 0.5) * laneHeight})">
      <text class="label" x=${at.x(0) - at.nodeWidth / 2 - 16} .style=${"fill:var(--role);font-size:max(12px,var(--least))"}>${roleName(path.role, facts)}</text>
      ${draw(path)}</g>`,
  );
}

function entity(at: Layout, { from, tokens }: step.Trellis, { start, end, type }: score.Span): unknown {
  const [first, last] = [Math.max(start - from, 0), Math.min(end - from, tokens.length) - 1];
  if (first > last) return nothing;
  const [left, right] = [at.x(first) - at.nodeWidth / 2 - 6, at.x(last) + at.nodeWidth / 2 + 6];
  return svg`<rect class="path entity" x=${left} y="-8" width=${right - left} height="16" rx="5"
      .style=${"fill:color-mix(in srgb, var(--role) 8%, var(--surface));stroke-width:1.8"}></rect>
    <text x=${(left + right) / 2} .style=${"fill:var(--role);font-size:max(11.5px,var(--least));font-weight:650"}>${type}</text>`;
}

export const entities: Artist = ({ trellis, paths, facts, picture: { spans } }) => {
  const named = paths.filter(({ role }) => role !== "pointed");
  return {
    height: named.length * laneHeight,
    draw: (at) =>
      lanes(at, { paths: named, facts }, 4, ({ role }) =>
        spans?.[role as rules.Role]?.map((span) => entity(at, trellis, span)),
      ),
  };
};

/** A large dot, a ring or a small dot, as dictionaries for learners mark stress. */
export function stressMark(label: string | undefined, x: number): unknown {
  const radius = { MAIN: 8, second: 5.5, weak: 2.8 }[label ?? ""];
  const look = label === "second" ? "fill:var(--surface);stroke:var(--role);stroke-width:2" : "fill:var(--role)";
  return radius ? svg`<circle class="stress" cx=${x} r=${radius} .style=${look}></circle>` : nothing;
}

export const stresses: Artist = ({ trellis, labels, paths, facts, picture }) => ({
  height: 28 + paths.length * laneHeight,
  draw(at) {
    const [left, right] = [at.x(0), at.x(trellis.tokens.length - 1)];
    const marks = (path: DrawnPath): unknown => [
      svg`<path class="path" d="M${left} 0H${right}" .style=${"stroke-width:1.4;opacity:0.6"}></path>`,
      path.labels.map((label, position) => stressMark(labels[label], at.x(position))),
    ];
    return svg`<text class="token word" x=${(left + right) / 2} y="15" font-size="21">${picture.caption && `“${picture.caption}”`}</text>
      ${lanes(at, { paths, facts }, 31, marks)}`;
  },
});
