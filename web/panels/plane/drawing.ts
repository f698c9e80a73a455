// Draws one step in the plane: what the rule sees behind the points, and the arrows as the update moves them.

import { type CSSResultGroup, css, html, nothing, svg, type TemplateResult } from "lit";
import type { datasets, plane } from "../../engine/protocol.ts";
import { exact } from "../../kit/ui/format.ts";
import type { Session } from "../../session/session.ts";
import { planeStrings as strings } from "../../strings/plane.ts";
import { arrowScale, arrowStyles, arrows, badge, badgePlaces, pull, toward } from "./arrows.ts";
import type { Moment } from "./moment.ts";
import { boundaries, cloud, isCrowd, mark, type Paper, regions, ring } from "./shapes.ts";

export const drawingStyles: CSSResultGroup = [
  arrowStyles,
  css`
    .region.lit { opacity: 0.3; }
    .shaded .region:not(.lit) { opacity: 0.04; }
    .shade { fill: var(--class); fill-opacity: 0.065; }
    .band { fill: color-mix(in srgb, var(--ink) 12%, var(--surface)); fill-opacity: 0.72; fill-rule: evenodd; }
    .core { fill: none; stroke: var(--class); stroke-width: 1.2; }
    .boundaries.sampled { stroke: var(--rival); stroke-width: 1.2; opacity: 0.3; }
    .ring.example { fill: var(--surface); stroke-width: 2.5; }
    .spoke { stroke: var(--ink); stroke-width: 1.2; stroke-dasharray: 2 3; }
    .key { display: flex; flex-wrap: wrap; align-content: start; gap: 0 0.9em; }
    .key i { display: inline-block; width: 1.3em; margin-right: 0.35em; vertical-align: middle; }
    .key .margin { height: 0.9em; background: color-mix(in srgb, var(--ink) 16%, var(--surface)); }
    .key .shades { height: 0.9em; background: linear-gradient(to right, transparent, var(--muted)); }
    .key .samples { border-top: 2px solid var(--rival); }
    .key .old { border-top: 2px dashed var(--muted); }
  `,
];

/** The point flies to the tips for this share of the update's time, and the arrows swing for the rest. */
const flight = 0.4;

const scaleOf = ({ before, after, edge }: plane.Step): number => arrowScale([...before.arrows, ...after.arrows], edge);

function shades(paper: Paper, { shades = [] }: plane.Scene, opacity: number): unknown {
  if (opacity === 0) return nothing;
  return svg`<g opacity=${opacity}>${shades.map(
    ({ label, polygon }) => svg`<path class="shade class-${label}" d=${paper.outline(polygon)}></path>`,
  )}</g>`;
}

function margin(paper: Paper, { cores }: plane.Scene): unknown {
  if (!cores) return nothing;
  const outlines = cores.map((core) => paper.outline(core));
  return svg`<path class="band" d=${paper.square + outlines.join("")}></path>
    ${outlines.map((outline, label) => svg`<path class="core class-${label}" d=${outline}></path>`)}`;
}

/** A rule that samples adds no one multiple of the point, so its pulls run from each old tip to the new one. */
function pulls(paper: Paper, { step, facts, example = 0 }: Moment, flown: number): unknown {
  const { x = 0, y = 0 } = step.points[example] ?? {};
  return step.after.arrows.map((after, label) => {
    const [multiple, before = after] = [step.pulls?.[label], step.before.arrows[label]];
    if (multiple === 0) return nothing;
    const added: plane.Vector = multiple ? [multiple * x, multiple * y] : [after[0] - before[0], after[1] - before[1]];
    const role = multiple ? (multiple > 0 ? facts.toward : facts.away) : "sample";
    return pull(paper, { point: [x, y], added, after, role }, scaleOf(step), multiple ? flown : 1);
  });
}

/** `progress` goes from 0 to 1 as the update is shown. */
export function drawing(
  session: Session,
  paper: Paper,
  moment: Moment,
  points: readonly datasets.Point[],
  progress: number,
): TemplateResult {
  const { step, shares, pulling, moved, lit, roles, example = -1 } = moment;
  const { before, after, swing, samples = [] } = step;
  const swung = moved ? Math.max(0, (progress - flight) / (1 - flight)) : 0;
  const scene = [before, ...swing, after][Math.round(swung * (swing.length + 1))] ?? before;
  const scale = scaleOf(step);
  // While an edit is on its way, the step's point is known only if the others have kept their places.
  const point = points.length >= step.points.length ? points[example] : undefined;
  const placed = ({ arrows }: plane.Scene): plane.Vector[] => badgePlaces(paper, arrows, scale, step.points, example);
  const ends = swung > 0 ? placed(after) : [];
  const places = placed(before).map((place, label) => toward(place, ends[label] ?? place, swung));
  const names = session.state.info?.labels ?? [];
  return svg`<g class=${shares && (before.shades || before.chances) ? "shaded" : ""}>${regions(paper, scene, lit)}</g>
    ${shares ? [shades(paper, before, 1 - swung), shades(paper, after, swung)] : nothing}
    ${margin(paper, scene)}
    ${shares ? samples.map((sample) => boundaries(paper, sample.boundaries, "sampled")) : nothing}
    ${moved && swing.length > 0 ? boundaries(paper, before.boundaries, "faint") : nothing}
    ${boundaries(paper, scene.boundaries)}
    ${point ? svg`<path class="spoke" d=${paper.rays([[point.x, point.y]])}></path>` : nothing}
    ${isCrowd(points) ? cloud(paper, points) : nothing}${ring(paper, point, "example", 13)}
    ${pulling && moved ? arrows(paper, before.arrows, scale, () => "old") : nothing}
    ${arrows(paper, scene.arrows, scale, (label) => (label === lit ? "lit" : ""))}
    ${isCrowd(points) ? nothing : cloud(paper, points)}${point ? mark(paper, point, 1.65) : nothing}
    ${pulling ? pulls(paper, moment, moved ? Math.min(1, progress / flight) : 1) : nothing}
    ${places.map((place, label) =>
      badge({
        label,
        place,
        name: names[label] ?? "",
        roles: roles[label] ?? [],
        lit: label === lit,
        point: session.pointer.listener({ output: [label] }),
      }),
    )}`;
}

/** Names what is drawn besides the points and the regions. */
export function key({ step, shares, moved }: Moment): TemplateResult {
  const { before, samples, swing } = step;
  const scale = scaleOf(step);
  const entry = (kind: "margin" | "shades" | "samples" | "old", shown: unknown): unknown =>
    shown ? html`<span><i class=${kind}></i>${strings[kind]}</span>` : nothing;
  return html`<p class="key small muted">
    ${scale === 1 ? nothing : html`<span>${strings.scaled(exact(scale))}</span>`}
    ${entry("margin", before.cores)}${entry("shades", shares && (before.shades || before.chances))}${entry("samples", shares && samples)}
    ${entry("old", moved && swing.length > 0 && before.boundaries.length > 0)}
  </p>`;
}
