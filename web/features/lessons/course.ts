// Takes a learner through the lessons: it opens one, shows each stop's run, and has the engine judge predictions. The
// learner's own run comes back when the lessons are closed.

import { messageOf } from "../../engine/errors.ts";
import type { Answer, EngineMethod, Params } from "../../engine/methods.ts";
import type { lesson, rpc } from "../../engine/protocol.ts";
import { placeOf, returnTo } from "../../session/place.ts";
import type { Session } from "../../session/session.ts";
import type { Place } from "../../session/state.ts";
import type { ViewState } from "../../session/view-state.ts";
import { type Screen, screenOf, showing } from "../../session/view-state.ts";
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
  results: ReadonlyMap<number, Result>;
}

/** How far a session has come in the lessons. */
interface Progress {
  shelf?: Entry[];
  lesson?: Lesson;
  /** Counts from 1. */
  stop: number;
  scene?: lesson.Scene;
  error?: string;
  busy: boolean;
  /** The last value of `view.lesson` that was acted on. A different one means that a link has asked for another. */
  followed?: ViewState["lesson"];
  /** The summary of the run that the scene made. */
  shown?: rpc.RunInfo;
  /** Where the user was before the lessons took over the screen. */
  before?: { place: Place | undefined; screen: Screen };
  /** Settles when all that has been asked for is done. */
  queue?: Promise<void>;
}

declare module "../../session/state.ts" {
  interface SessionState {
    course?: Progress;
  }
}

/** What a learner can do in the lessons. It keeps `view.lesson` up to date, and follows it when a link sets it. */
export class Course {
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  get state(): Readonly<Progress> {
    return this.#session.state.course ?? { stop: 1, busy: false };
  }

  set(changes: Partial<Progress>): void {
    this.#session.set({ course: { ...this.state, ...changes } });
  }

  /** Whether the run on the screen is no longer the one that the text speaks of. */
  get wandered(): boolean {
    const { info, frame, view } = this.#session.state;
    const { busy, shown, scene } = this.state;
    return !busy && (info !== shown || frame?.step !== scene?.step || view.tab !== scene?.tab);
  }

  follow(): void {
    const wanted = this.#session.view.lesson;
    if (!wanted || wanted === this.state.followed) return;
    this.set({ followed: wanted, lesson: undefined, scene: undefined, error: undefined });
    if (wanted.id) void this.open(wanted.id, wanted.stop);
    else void this.showMenu();
  }

  showMenu(): Promise<void> {
    return this.#do(async () => {
      this.set({ lesson: undefined, scene: undefined });
      if (!this.state.shelf) this.set({ shelf: await listLessons() });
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
    return this.#do(async () => this.state.lesson && this.#visit(this.state.lesson, stop));
  }

  /** Has the engine judge a prediction, or just reveal if it is empty. */
  answer(prediction: string): Promise<void> {
    const { lesson: asked, stop } = this.state;
    return this.#do(async () => {
      const { lesson } = this.state;
      if (!lesson || lesson.file !== asked?.file || lesson.results.has(stop)) return;
      const verdict = await this.#call("lessonCheck", { stop, prediction }, lesson.file);
      if (!verdict || !(await this.#show(verdict.scene, lesson))) return;
      this.set({ lesson: { ...lesson, results: new Map(lesson.results).set(stop, { ...verdict, prediction }) } });
    });
  }

  /** Closes the panel, and brings back the user's own run unless they have since chosen other data. */
  async close(): Promise<void> {
    const session = this.#session;
    if (this.state.busy) session.cancel();
    session.show({ lesson: undefined });
    await this.state.queue;
    const { before } = this.state;
    if (!before?.place || !session.state.source?.borrowed || session.view.lesson) return;
    session.show({ ...showing(before.screen), averaged: false });
    await returnTo(session, before.place);
  }

  #begin(id: string | undefined, name: string, read: () => Promise<Uint8Array>, stop: number): Promise<void> {
    return this.#do(async () => {
      const refuse = (error: unknown): never => {
        throw new Error(strings.broken(name, messageOf(error)));
      };
      const file = await read().catch(refuse);
      const outline = await this.#call("lessonOutline", {}, file).catch(refuse);
      if (!outline) return;
      const exists = stop >= 1 && stop <= outline.questions.length;
      await this.#visit({ ...outline, id, name, file, results: new Map() }, exists ? stop : 1);
      // Only the link to the next lesson needs the list, so the question does not wait for it.
      if (!this.state.shelf)
        void listLessons().then(
          (shelf) => this.set({ shelf }),
          () => undefined,
        );
      if (!exists) throw new Error(strings.noStop(stop, outline.questions.length));
    });
  }

  async #visit(lesson: Lesson, stop: number): Promise<void> {
    const scene = (lesson.results.get(stop) ?? lesson.questions[stop - 1])?.scene;
    if (scene && (await this.#show(scene, lesson))) this.set({ lesson, stop });
  }

  async #show(scene: lesson.Scene, { title }: Lesson): Promise<boolean> {
    const session = this.#session;
    if (!session.view.lesson) return false;
    if (!session.state.source?.borrowed)
      this.set({ before: { place: placeOf(session), screen: screenOf(session.view) } });
    // Cover first, so that the new run never shows its answer for a moment.
    this.#publish([...(this.state.scene?.hide ?? []), ...scene.hide]);
    if (!(await showScene(session, scene, title))) return false;
    this.set({ scene, shown: session.state.info });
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
    const queue = Promise.resolve(this.state.queue).then(async () => {
      this.set({ busy: true, error: undefined });
      try {
        await work();
      } catch (error) {
        this.set({ error: messageOf(error) });
      }
      this.set({ busy: false });
      this.#publish(this.state.scene?.hide ?? []);
    });
    this.set({ queue });
    return queue;
  }

  #publish(hide: string[]): void {
    // The panel may have been closed, or a link may have asked for another lesson.
    if (this.#session.view.lesson !== this.state.followed) return;
    this.#session.show({ lesson: { id: this.state.lesson?.id, stop: this.state.stop, hide } });
    this.set({ followed: this.#session.view.lesson });
  }
}
