// Moves through the lessons with two keys: from a question to its reveal, through the reveal's screens, to the next
// stop, and on to the next lesson.

import { isCovered } from "../../session/beats.ts";
import { cueOf } from "../../session/cue.ts";
import type { Guide } from "../../session/session.ts";
import type { Course } from "./course.ts";
import { begunAt } from "./question.ts";

export class Clicker implements Guide {
  readonly #course: Course;
  /** Presses take turns, since each depends on where the last one ends. */
  #turn: Promise<void> = Promise.resolve();

  constructor(course: Course) {
    this.#course = course;
  }

  /** Once the user has left the stop, the keys go to what they are looking at. What is covered cannot be followed. */
  get leads(): boolean {
    const { state, session, wandered } = this.#course;
    if (!state.lesson || !state.scene) return !!session.view.lesson?.id;
    return !wandered || (isCovered(session.state) && !!cueOf(session.state));
  }

  next(): void {
    this.#inTurn(async (course) => {
      const { lesson, stop, screen, error } = course.state;
      if (!lesson) return;
      if (screen === 0) {
        await course.answer(begunAt(course)?.complete ?? "");
        // Text that is refused twice as no number must not hold the lecture up.
        return error && course.state.error === error ? course.answer("") : undefined;
      }
      if (screen < course.screens) return course.goTo(stop, screen + 1);
      if (stop < lesson.questions.length) return course.goTo(stop + 1, 0);
      const following = await course.neighbour(1);
      if (following) await course.open(following, 1, 0);
    });
  }

  previous(): void {
    this.#inTurn(async (course) => {
      const { stop, screen } = course.state;
      if (screen > 0) return course.goTo(stop, screen - 1);
      if (stop > 1) return course.goTo(stop - 1, "last");
      const earlier = await course.neighbour(-1);
      if (earlier) await course.open(earlier, "last", "last");
    });
  }

  reset(): void {
    this.#inTurn((course) => course.restore());
  }

  #inTurn(act: (course: Course) => Promise<void>): void {
    this.#turn = this.#turn.then(() => this.#course.state.queue).then(() => act(this.#course));
  }
}
