// What a session knows of the open lesson, and of the learner's place in it.

import type { lesson } from "../../engine/protocol.ts";
import type { ViewState } from "../../session/view-state.ts";
import type { Entry } from "./shelf.ts";

export interface Result extends lesson.Verdict {
  /** Empty if the learner only asked for the reveal. */
  prediction: string;
}

export interface Lesson extends lesson.Outline {
  id: string;
  name: string;
  file: Uint8Array;
  /** The verdicts that have been worked out since it was opened, by the stop's number. */
  results: ReadonlyMap<number, Result>;
}

/** A stop or a screen. Without a screen, a stop opens on its question, or for a learner on the reveal that they have seen. */
export type Place = number | "last";

/** How far a session has come in the lessons. */
export interface Progress {
  shelf?: Entry[];
  lesson?: Lesson;
  /** Counts from 1. */
  stop: number;
  /** 0 is the question, and the screens of its reveal count from 1. */
  screen: number;
  scene?: lesson.Scene;
  error?: string;
  busy: boolean;
  /** The last value of `view.lesson` that was acted on. A different one means that a link has asked for another. */
  followed?: ViewState["lesson"];
  /** A reload has brought back the screen, so the next stop to open leaves it as it is. */
  resumed?: boolean;
  /** Settles when all that has been asked for is done. */
  queue?: Promise<void>;
}

declare module "../../session/state.ts" {
  interface SessionState {
    course?: Progress;
  }
}
