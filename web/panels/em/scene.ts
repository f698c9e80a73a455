// What every figure of the EM tab draws from.

import type { Answer } from "../../engine/methods.ts";
import type { lesson } from "../../engine/protocol.ts";
import type { EmChoices } from "../../session/view-state.ts";

export interface Scene {
  answer: Answer<"em">;
  /** The choices that the answer was asked for, at the beat in view. */
  choices: EmChoices;
  labels: readonly string[];
  /** What a lesson keeps covered until its question is answered. */
  covered: { changes: boolean; curves: boolean };
  marks: lesson.Marks;
  inLesson: boolean;
  choose: (changes: Partial<EmChoices>) => void;
}

/** The part of an answer's window that there is room for. The engine may have moved the window back from the end. */
export function inView(wanted: number, room: number, from: number, length: number): { skip: number; count: number } {
  const count = Math.max(1, Math.min(Math.floor(room), length));
  return { skip: Math.max(0, Math.min(wanted - from, length - count)), count };
}
