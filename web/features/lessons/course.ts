// Takes a learner through the lessons: it opens one, shows each stop's run, and has the engine judge predictions. The
// learner's own run comes back when the lessons are closed.

import { messageOf } from "../../engine/errors.ts";
import type { lesson } from "../../engine/protocol.ts";
import { isOnCue } from "../../session/cue.ts";
import { placeOf, returnTo } from "../../session/place.ts";
import { screenOf, showing } from "../../session/screen.ts";
import type { Session } from "../../session/session.ts";
import type { Mark } from "../../session/state.ts";
import { lessonStrings as strings } from "../../strings/lessons.ts";
import { undoStrings } from "../../strings/shelf.ts";
import { asMarked, judge, outlineOf, withResult } from "./judge.ts";
import { clearMarks, keepLesson, keptLesson, marksOf, setMark } from "./kept.ts";
import type { Lesson, Place, Progress, Result } from "./progress.ts";
import { begunAt } from "./question.ts";
import { fetchLesson, fileName, listLessons, neighbourOn } from "./shelf.ts";
import { isChanged, showScene } from "./stage.ts";

const largestFile = 1 << 20;

/** What a learner can do in the lessons. It keeps `view.lesson` up to date, and follows it when a link sets it. */
export class Course {
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  get session(): Session {
    return this.#session;
  }

  get state(): Readonly<Progress> {
    return this.#session.state.course ?? { stop: 1, screen: 0, busy: false };
  }

  set(changes: Partial<Progress>): void {
    this.#session.set({ course: { ...this.state, ...changes } });
  }

  /** Whether the run on the screen is no longer the one that the text speaks of. */
  get wandered(): boolean {
    return !this.state.busy && !isOnCue(this.#session.state);
  }

  /** The marks of the open lesson, for each of its stops. */
  get marks(): (Mark | undefined)[] {
    return this.state.lesson ? marksOf(this.#session, this.state.lesson) : [];
  }

  /** The present stop's result, unless its question is showing. */
  get revealed(): Result | undefined {
    const { lesson, stop, screen } = this.state;
    return screen > 0 ? lesson?.results.get(stop) : undefined;
  }

  /** How many screens the reveal that is showing has. */
  get screens(): number {
    return this.revealed?.scenes.length ?? 0;
  }

  /** The id of the built-in lesson after this one, or before it. */
  async neighbour(way: 1 | -1): Promise<string | undefined> {
    const shelf = this.state.shelf ?? (await listLessons().catch(() => []));
    return neighbourOn(shelf, this.state.lesson?.id, way);
  }

  follow(): void {
    this.#followLink();
    const { handed } = this.#session.state;
    if (handed?.kind !== "lesson") return;
    this.#session.set({ handed: undefined });
    void this.#openFile(handed.file);
  }

  #followLink(): void {
    const wanted = this.#session.view.lesson;
    if (!wanted || wanted === this.state.followed) return;
    this.set({ followed: wanted, lesson: undefined, scene: undefined, error: undefined });
    if (wanted.id) void this.open(wanted.id, wanted.stop, wanted.screen);
    else void this.showMenu();
  }

  showMenu(): Promise<void> {
    return this.#do(async () => {
      this.set({ lesson: undefined, scene: undefined });
      if (!this.state.shelf) this.set({ shelf: await listLessons() });
    });
  }

  open(id: string, stop: Place = 1, screen?: Place): Promise<void> {
    const kept = keptLesson(this.#session, id);
    return this.#begin(id, kept?.name ?? fileName(id), kept?.read ?? (() => fetchLesson(id)), stop, screen);
  }

  startAgain(): Promise<void> {
    return this.#do(async () => {
      const { lesson } = this.state;
      if (!lesson) return;
      this.#session.show({ unfinished: { prediction: undefined } });
      await clearMarks(this.#session, lesson);
      await this.#visit({ ...lesson, results: new Map() }, 1);
    });
  }

  #openFile(file: File): Promise<void> {
    const read = async (): Promise<Uint8Array> => {
      if (file.size > largestFile) throw new Error(strings.tooLarge);
      return new Uint8Array(await file.arrayBuffer());
    };
    return this.#begin(undefined, file.name, read, 1);
  }

  goTo(stop: number, screen?: Place): Promise<void> {
    return this.#do(async () => this.state.lesson && this.#visit(this.state.lesson, stop, screen));
  }

  /** Brings back the screen that the user has wandered from. */
  restore(): Promise<void> {
    return this.goTo(this.state.stop, this.state.screen);
  }

  /** Has the engine judge a prediction, or just reveal if it is empty. A first miss earns a second try. */
  answer(typed: string): Promise<void> {
    const { lesson: asked, stop } = this.state;
    return this.#do(async () => {
      const { lesson, screen } = this.state;
      if (!lesson || lesson.file !== asked?.file || stop !== this.state.stop || screen > 0) return;
      const begun = begunAt(this);
      const prediction = typed || (begun?.missed ?? lesson.results.get(stop)?.prediction ?? "");
      const verdict = await judge(this.#session, lesson, stop, prediction);
      if (!verdict) return;
      // Of two choices, the second try would be no guess at all.
      if (typed && !verdict.right && begun && !begun.missed && lesson.questions[stop - 1]?.choices?.length !== 2) {
        this.#session.show({ unfinished: { prediction: { on: begun.on, parts: begun.parts, missed: typed } } });
        return;
      }
      if (prediction || !this.marks[stop - 1])
        await setMark(this.#session, lesson, stop, { prediction, right: verdict.right });
      await this.#arrive(withResult(lesson, stop, verdict), stop, 1);
      if (begun && this.state.screen > 0) this.#session.show({ unfinished: { prediction: undefined } });
    });
  }

  /** Closes the panel, and brings back the user's own run unless they have since chosen other data. */
  async close(): Promise<void> {
    const session = this.#session;
    if (this.state.busy) session.cancel();
    session.show({ lesson: undefined });
    await this.state.queue;
    const { beforeLesson: before, source } = session.state;
    if (!before || !source?.borrowed || session.view.lesson) return;
    const undo = isChanged(session) ? { what: undoStrings.lesson } : undefined;
    await returnTo(session, before.place, { view: showing(before.screen), from: "elsewhere", undo });
  }

  #begin(
    id: string | undefined,
    name: string,
    read: () => Promise<Uint8Array>,
    wanted: Place,
    screen?: Place,
  ): Promise<void> {
    return this.#do(async () => {
      const outline = await outlineOf(this.#session, name, read);
      if (!outline) return;
      const stop = wanted === "last" ? outline.questions.length : wanted;
      const exists = stop >= 1 && stop <= outline.questions.length;
      const known = id ?? (await keepLesson(this.#session, name, outline.title, outline.file));
      await this.#visit({ ...outline, id: known, name, results: new Map() }, exists ? stop : 1, screen);
      // Only the link to the next lesson needs the list, so the question does not wait for it.
      if (!this.state.shelf)
        void listLessons().then(
          (shelf) => this.set({ shelf }),
          () => undefined,
        );
      if (!exists) throw new Error(strings.noStop(stop, outline.questions.length));
    });
  }

  async #visit(opened: Lesson, stop: number, wanted?: Place): Promise<void> {
    if (opened === this.state.lesson && stop === this.state.stop && typeof wanted === "number")
      return this.#arrive(opened, stop, wanted);
    // A lecturer who has rehearsed must not find the answers already showing.
    if (wanted === 0 || (wanted === undefined && this.#session.view.presenter?.presenting))
      return this.#arrive(withResult(opened, stop, undefined), stop, 0);
    return this.#arrive(
      await asMarked(this.#session, opened, stop),
      stop,
      wanted === "last" ? Infinity : (wanted ?? 1),
    );
  }

  async #arrive(lesson: Lesson, stop: number, wanted: number): Promise<void> {
    const scenes = [lesson.questions[stop - 1]?.scene, ...(lesson.results.get(stop)?.scenes ?? [])];
    const screen = Math.min(wanted, scenes.length - 1);
    const scene = scenes[screen];
    if (scene && (await this.#show(scene, lesson))) this.set({ lesson, stop, screen });
  }

  async #show(scene: lesson.Scene, { title, file }: Lesson): Promise<boolean> {
    const session = this.#session;
    if (!session.view.lesson) return false;
    if (this.state.resumed) {
      this.set({ scene });
      return true;
    }
    const place = session.state.source?.borrowed ? undefined : placeOf(session);
    if (place) session.set({ beforeLesson: { place, screen: screenOf(session.view, session.shownTab) } });
    const { lesson: open, scene: last } = this.state;
    const sameStep =
      file === open?.file &&
      scene.run === last?.run &&
      scene.step === last.step &&
      scene.tab === last.tab &&
      isOnCue(session.state);
    // Cover first, so that the new run never shows its answer for a moment.
    this.#publish([...(this.state.scene?.hide ?? []), ...scene.hide]);
    if (!(await showScene(session, scene, title, sameStep))) return false;
    this.set({ scene });
    return true;
  }

  /** Does one thing at a time. */
  #do(work: () => Promise<void>): Promise<void> {
    const queue = Promise.resolve(this.state.queue).then(async () => {
      this.set({ busy: true, error: undefined });
      try {
        await work();
      } catch (error) {
        this.set({ error: messageOf(error) });
      }
      this.set({ busy: false, resumed: false });
      this.#publish(this.state.scene?.hide ?? []);
    });
    this.set({ queue });
    return queue;
  }

  #publish(hide: string[]): void {
    // The panel may have been closed, or a link may have asked for another lesson.
    if (this.#session.view.lesson !== this.state.followed) return;
    this.#session.show({
      lesson: { id: this.state.lesson?.id, stop: this.state.stop, screen: this.state.screen, hide },
    });
    this.set({ followed: this.#session.view.lesson });
  }
}
