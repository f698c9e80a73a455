import { messageOf } from "../../engine/errors.ts";
import type { Answer, EngineMethod, Params } from "../../engine/methods.ts";
import type { lesson } from "../../engine/protocol.ts";
import { type Place, placeOf, returnTo } from "../../panels/data/place.ts";
import type { Session, SessionState } from "../../session/session.ts";
import { lessonStrings as strings } from "../../strings/lessons.ts";
import { type Entry, fetchLesson, fileName, listLessons } from "./shelf.ts";
import { showScene } from "./stage.ts";

const largestFile = 1 << 20;

export interface Result extends lesson.Verdict {
  /** Empty if the learner only asked for the reveal. */
  prediction: string;
}

export interface Lesson extends lesson.Outline {
  /** Undefined for a file of the user's. */
  id: string | undefined;
  name: string;
  file: Uint8Array;
  /** By the stop's number. */
  results: Map<number, Result>;
}

/** A session's way through the lessons. It keeps `state.lesson` up to date, and follows it when a link sets it. */
export class Course {
  shelf: Entry[] | undefined;
  lesson: Lesson | undefined;
  /** Counts from 1. */
  stop = 1;
  scene: lesson.Scene | undefined;
  error: string | undefined;
  busy = false;
  readonly #session: Session;
  #followed: SessionState["lesson"];
  #shown: SessionState["info"];
  /** Where the user was before the lessons took over the screen. */
  #before: { place: Place | undefined; tab: string | undefined } | undefined;
  #queue: Promise<void> = Promise.resolve();

  constructor(session: Session) {
    this.#session = session;
  }

  /** Whether the run on the screen is no longer the one that the text speaks of. */
  get wandered(): boolean {
    const { info, frame, tab } = this.#session.state;
    return !this.busy && (info !== this.#shown || frame?.step !== this.scene?.step || tab !== this.scene?.tab);
  }

  follow(): void {
    const wanted = this.#session.state.lesson;
    if (!wanted || wanted === this.#followed) return;
    this.#followed = wanted;
    this.lesson = this.scene = this.error = undefined;
    if (wanted.id) void this.open(wanted.id, wanted.stop);
    else void this.showMenu();
  }

  showMenu(): Promise<void> {
    return this.#do(async () => {
      this.lesson = this.scene = undefined;
      this.shelf ??= await listLessons();
    });
  }

  open(id: string, stop = 1): Promise<void> {
    return this.#begin(id, fileName(id), () => fetchLesson(id), stop);
  }

  openFile(file: File): Promise<void> {
    const read = async (): Promise<Uint8Array> => {
      if (file.size > largestFile) throw new Error(strings.tooLarge);
      return new Uint8Array(await file.arrayBuffer());
    };
    return this.#begin(undefined, file.name, read, 1);
  }

  goTo(stop: number): Promise<void> {
    return this.#do(async () => this.lesson && this.#visit(this.lesson, stop));
  }

  /** Has the engine judge a prediction, or just reveal if it is empty. */
  answer(prediction: string): Promise<void> {
    const { lesson, stop } = this;
    return this.#do(async () => {
      if (!lesson || lesson.results.has(stop)) return;
      const verdict = await this.#call("lessonCheck", { stop, prediction }, lesson.file);
      if (!verdict || !(await this.#show(verdict.scene, lesson))) return;
      lesson.results.set(stop, { ...verdict, prediction });
    });
  }

  /** Closes the panel, and brings back the user's own run unless they have since chosen other data. */
  async close(): Promise<void> {
    const session = this.#session;
    if (this.busy) session.cancel();
    session.set({ lesson: undefined });
    await this.#queue;
    const before = this.#before;
    if (!before?.place || !session.state.source?.borrowed || session.state.lesson) return;
    session.set({ tab: before.tab });
    session.look({ averaged: false });
    await returnTo(session, before.place);
  }

  #begin(id: string | undefined, name: string, read: () => Promise<Uint8Array>, stop: number): Promise<void> {
    return this.#do(async () => {
      this.shelf ??= await listLessons().catch(() => undefined);
      const refuse = (error: unknown): never => {
        throw new Error(strings.broken(name, messageOf(error)));
      };
      const file = await read().catch(refuse);
      const outline = await this.#call("lessonOutline", {}, file).catch(refuse);
      if (!outline) return;
      const exists = stop >= 1 && stop <= outline.questions.length;
      await this.#visit({ ...outline, id, name, file, results: new Map() }, exists ? stop : 1);
      if (!exists) throw new Error(strings.noStop(stop, outline.questions.length));
    });
  }

  async #visit(lesson: Lesson, stop: number): Promise<void> {
    const scene = (lesson.results.get(stop) ?? lesson.questions[stop - 1])?.scene;
    if (scene && (await this.#show(scene, lesson))) Object.assign(this, { lesson, stop });
  }

  async #show(scene: lesson.Scene, { title }: Lesson): Promise<boolean> {
    const session = this.#session;
    if (!session.state.lesson) return false;
    if (!session.state.source?.borrowed) this.#before = { place: await placeOf(session), tab: session.state.tab };
    // Cover first, so that the new run never shows its answer for a moment.
    this.#publish([...(this.scene?.hide ?? []), ...scene.hide]);
    if (!(await showScene(session, scene, title))) return false;
    this.scene = scene;
    this.#shown = session.state.info;
    return true;
  }

  /** Gives undefined if cancelled. A failure is shown in the panel, and not as the session's. */
  async #call<M extends EngineMethod>(
    method: M,
    params: Params<M>,
    lesson: Uint8Array,
  ): Promise<Answer<M> | undefined> {
    let reply: Promise<Answer<M>> | undefined;
    let cancelled = false;
    await this.#session.act(async (control) => {
      reply = (await this.#session.engine()).call(method, params, { ...control, files: { lesson } });
      await reply.catch(() => undefined);
      cancelled = control.signal?.aborted ?? false;
    });
    return cancelled ? undefined : reply;
  }

  /** Does one thing at a time. */
  #do(work: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(async () => {
      Object.assign(this, { busy: true, error: undefined });
      this.#session.set({});
      try {
        await work();
      } catch (error) {
        this.error = messageOf(error);
      }
      this.busy = false;
      this.#publish(this.scene?.hide ?? []);
    });
    return this.#queue;
  }

  #publish(hide: readonly string[]): void {
    // The panel may have been closed, or a link may have asked for another lesson.
    if (this.#session.state.lesson !== this.#followed) return;
    this.#followed = { id: this.lesson?.id, stop: this.stop, hide };
    this.#session.set({ lesson: this.#followed });
  }
}

const courses = new WeakMap<Session, Course>();

export function courseOf(session: Session): Course {
  const course = courses.get(session) ?? new Course(session);
  courses.set(session, course);
  return course;
}
