// The changes that a user makes to the points. Each shows at once, as a draft, and then reopens the run with the option
// `points`. The next change builds on the draft, so none is lost while the engine catches up.

import type { datasets } from "../../engine/protocol.ts";
import { retraining } from "../../session/actions.ts";
import { carryOut } from "../../session/open.ts";
import { withOptions } from "../../session/parameters.ts";
import type { Replaced, SessionState } from "../../session/state.ts";
import type { View } from "../../session/view.ts";
import { editStrings as strings } from "../../strings/plane.ts";
import { undoStrings } from "../../strings/shelf.ts";
import { taskOf } from "../common/heading.ts";
import { written } from "./shapes.ts";

type Point = datasets.Point;

/** The preset whose last point is its outlier. */
export const outlierPreset = "outlier";

export class Edits {
  /** The index of the chosen point. */
  chosen: number | undefined;
  /** The class of new points. */
  pen = 0;
  /** What a screen reader is told of the latest change. */
  said = "";
  /** The latest change added or deleted a point. Another number of points is shuffled in another way. */
  recounted = false;
  readonly #host: View;
  #settled: readonly Point[] = [];
  #edge = 0;
  #draft: readonly Point[] | undefined;
  /** The points as they were when a drag began. */
  #undragged: readonly Point[] | undefined;
  #waiting = 0;
  #layout: string | undefined;
  /** The entry for Undo that a run of key presses on one point shares. */
  #nudge: { index: number; entry: Replaced | undefined } | undefined;

  constructor(host: View) {
    this.#host = host;
  }

  get points(): readonly Point[] {
    return this.#draft ?? this.#settled;
  }

  get point(): Point | undefined {
    return this.points[this.chosen ?? -1];
  }

  /** The option's text for points that the run does not have yet. */
  get unsent(): string | undefined {
    return this.#undragged || this.#waiting > 0 ? this.#text(this.points) : undefined;
  }

  /** Takes the engine's points, which are those of the run `info`. Answers whether they are another set altogether. */
  follow({ points, edge }: { points: Point[]; edge: number }, info: SessionState["info"]): boolean {
    if (this.#undragged || this.#waiting > 0 || info !== this.#host.session.state.info) return false;
    const { preset, size, noise, dataSeed } = info?.options ?? {};
    const layout = [preset, size, noise, dataSeed].join();
    const other = layout !== this.#layout || points.length !== this.points.length;
    [this.#settled, this.#edge, this.#layout, this.#draft] = [points, edge, layout, undefined];
    if (other) this.chosen = undefined;
    return other;
  }

  choose(index: number): void {
    this.chosen = index;
    if (this.point) this.#say(strings.chosen(this.#name(this.point), index + 1, this.points.length));
  }

  add(x: number, y: number): void {
    const most = taskOf(this.#host.session)?.sizeRange.max ?? 0;
    if (this.points.length >= most) {
      this.#host.session.set({ notice: strings.full(most) });
      return;
    }
    const point = this.#snapped(x, y, this.pen);
    this.chosen = this.points.length;
    this.#commit([...this.points, point], strings.added(this.#name(point)));
  }

  relabel(): void {
    const { point } = this;
    if (!point) this.#refuse(strings.none);
    else this.#replace({ ...point, label: (point.label + 1) % this.#labels.length }, strings.relabelled);
  }

  nudge(right: number, up: number): void {
    const { point } = this;
    if (point) this.#replace(this.#snapped(point.x + right, point.y + up, point.label), strings.moved, this.chosen);
  }

  remove(): void {
    const { point, points, chosen } = this;
    if (!point || points.length === 1) {
      this.#refuse(point ? strings.last : strings.none);
      return;
    }
    this.chosen = undefined;
    this.#commit(
      points.filter((_, i) => i !== chosen),
      strings.removed(this.#name(point)),
    );
  }

  drag(x: number, y: number): void {
    if (!this.point) return;
    this.#undragged ??= this.points;
    this.#draft = this.#with(this.#snapped(x, y, this.point.label));
    this.#host.requestUpdate();
  }

  /** Ends a drag, and unless it is to `keep`, puts the point back. */
  drop(keep: boolean): void {
    const { point } = this;
    if (!this.#undragged) return;
    [this.#draft, this.#undragged] = [this.#undragged, undefined];
    if (keep && point) this.#replace(point, strings.moved);
    this.#host.requestUpdate();
  }

  get #labels(): string[] {
    return this.#host.session.state.info?.labels ?? [];
  }

  #name(point: Point): string {
    return strings.point(this.#labels[point.label] ?? "", written(point));
  }

  #text(points: readonly Point[]): string {
    return points.map(({ x, y, label }) => `${x},${y},${this.#labels[label]}`).join(" ");
  }

  #snapped(x: number, y: number, label: number): Point {
    const snap = (value: number): number => Math.round(10 * Math.max(-this.#edge, Math.min(this.#edge, value))) / 10;
    return { x: snap(x), y: snap(y), label };
  }

  #with(point: Point): Point[] {
    return this.points.map((old, i) => (i === this.chosen ? point : old));
  }

  #say(news: string): void {
    this.said = news;
    this.#host.requestUpdate();
  }

  #refuse(notice: string): void {
    this.#host.session.set({ notice });
  }

  #replace(point: Point, news: (point: string) => string, nudged?: number): void {
    const points = this.#with(point);
    if (this.#text(points) !== this.#text(this.points)) this.#commit(points, news(this.#name(point)), nudged);
  }

  #commit(draft: readonly Point[], news: string, nudged?: number): void {
    const { session } = this.#host;
    const [points, { task } = {}] = [this.#text(draft), session.state.info?.options];
    session.player.pause();
    this.recounted = draft.length !== this.points.length;
    this.#draft = draft;
    this.#waiting++;
    this.#say(news);
    const reopen: Parameters<typeof session.act>[0] = async (control) => {
      if (session.state.info?.options.task !== task) return;
      const plan = retraining(session, undoStrings.points, (source) => withOptions(session, source, { points }));
      const { past, future } = session.state;
      const goesOn = nudged !== undefined && this.#nudge?.index === nudged && this.#nudge.entry === past.at(-1);
      await carryOut(session, goesOn && future.length === 0 ? { ...plan, undo: undefined } : plan, control);
      this.#nudge = nudged === undefined ? undefined : { index: nudged, entry: session.state.past.at(-1) };
    };
    void session.act(reopen, nudged === undefined ? undefined : `nudge ${nudged}`).then(() => {
      this.#waiting--;
      this.#host.requestUpdate();
    });
  }
}
