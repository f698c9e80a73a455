// Draws a sentence with its tags, and arcs above and below it.

import { type CSSResult, css, html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { tree } from "../../engine/protocol.ts";
import { shorten, widthOf } from "../../kit/ui/text-width.ts";
import { tryStrings } from "../../strings/controls.ts";
import { type DrawnArc, pointing, type Scene, sameArc } from "./scene.ts";
import { drawSide, type Side, sideStyles } from "./side.ts";
import { roomFor } from "./stacking.ts";

export const sentenceStyles: CSSResult = css`
  .word { font-weight: 620; }
  .tag { fill: var(--muted); letter-spacing: -0.04em; }
  .flag { fill: var(--rival); }
  ${sideStyles}
`;

/** In design pixels. */
const [mostPitch, lineHeight, longestWord] = [28, 17, 14];

const bandHeight = ({ unseen }: Scene): number => 26 + lineHeight * (unseen?.includes(true) ? 2 : 1);

export function heightFor(scene: Scene, pitch: number): number {
  return roomFor(scene.levels.above, pitch) + bandHeight(scene) + roomFor(scene.levels.below, pitch);
}

/** The least width of each word's column. */
export function columnsOf({ words, unseen }: Scene): number[] {
  return words.map(({ text }, i) => Math.max(unseen?.[i] ? 56 : 47, 8.6 * Math.min(longestWord, widthOf(text)) + 6));
}

/** Widens the narrowest columns first, until they fill a width. */
export function widen(columns: readonly number[], width: number): number[] {
  const filled = (least: number): number[] => columns.map((column) => Math.max(column, least));
  let least = 120;
  while (least > 0 && filled(least).reduce((sum, column) => sum + column) > width) least--;
  return filled(least);
}

interface Room {
  left: number;
  width: number;
  height: number;
  zoom?: number;
}

/** The words stand in `columns`, from `left` on. The whole drawing is then enlarged by `zoom`. */
export function sentence(scene: Scene, columns: number[], { left, width, height, zoom = 1 }: Room): TemplateResult {
  const { words, unseen, levels, probe } = scene;
  const xs = columns.map((column, i) => columns.slice(0, i).reduce((sum, each) => sum + each, left + column / 2));
  const gaps = Math.max(0, levels.above - 1) + Math.max(0, levels.below - 1);
  const pitch = Math.min(mostPitch, (height - heightFor(scene, 0)) / Math.max(1, gaps));
  // The words keep to the middle if the arcs let them.
  const [free, needed] = [height - bandHeight(scene), roomFor(levels.below, pitch)];
  const top = needed === 0 ? free : Math.min(free - needed, Math.max(free / 2, roomFor(levels.above, pitch)));
  const above: Side = { arcs: scene.above, xs, width, pitch, room: top, y: (up) => top - up };
  const below: Side = {
    arcs: scene.below,
    xs,
    width,
    pitch,
    room: free - top,
    y: (down) => top + bandHeight(scene) + down,
  };
  const drawn = [...scene.above, ...scene.below].some((arc) => sameArc(arc, probe));
  const guest: DrawnArc | undefined =
    probe && !drawn && top >= roomFor(1, 0) ? { ...probe, roles: ["pointed"] } : undefined;
  const fitting = words.map(({ text }, i) => ((columns[i] ?? 0) - 6) / (0.56 * Math.min(longestWord, widthOf(text))));
  const size = Math.max(14, Math.min(20, ...fitting));
  const word = ({ text, tag }: tree.Word, i: number): SVGTemplateResult =>
    svg`<text class="word" x=${xs[i]} y=${top + 12} font-size=${size}>${shorten(text, longestWord)}</text>
      <text class="tag" x=${xs[i]} y=${top + 14 + lineHeight}>${tag}</text>
      ${unseen?.[i] ? svg`<text class="flag" x=${xs[i]} y=${top + 14 + 2 * lineHeight}>${tryStrings.unseen}</text>` : nothing}`;
  // An arc that goes away under the mouse is never left.
  const leave = pointing(scene);
  const sides = svg`<g class="over">${drawSide(scene, above, guest)}</g><g class="under">${drawSide(scene, below)}</g>`;
  return html`<svg class="sentence" viewBox="0 0 ${width} ${height}" .style=${`width:${(zoom * width) / 14}em`} aria-hidden="true"
    @pointerleave=${leave}>
    ${words.map(word)}${keyed(scene.subject, sides)}
  </svg>`;
}
