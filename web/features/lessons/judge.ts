// Has the engine work out a lesson's questions, and judge predictions.

import { messageOf } from "../../engine/errors.ts";
import type { Answer, EngineMethod, Params } from "../../engine/methods.ts";
import type { lesson } from "../../engine/protocol.ts";
import { hasPreview } from "../../session/reading.ts";
import type { Session } from "../../session/session.ts";
import { lessonStrings as strings } from "../../strings/lessons.ts";
import { marksOf } from "./kept.ts";
import type { Lesson, Result } from "./progress.ts";
import { previewRunData } from "./stage.ts";

/** Gives undefined if cancelled. A failure is shown in the panel, and not as the session's. */
async function call<M extends EngineMethod>(
  method: M,
  params: Params<M>,
  lesson: Uint8Array,
  session: Session,
): Promise<Answer<M> | undefined> {
  let reply: Promise<Answer<M>> | undefined;
  let cancelled = false;
  await session.act(async (control) => {
    reply = (await session.engine()).call(method, params, { ...control, files: { lesson } });
    await reply.catch(() => undefined);
    cancelled = control.signal?.aborted ?? false;
  });
  return cancelled ? undefined : reply;
}

/** Opens a broken lesson's data in the preview, if the way that it is read may be the cause. */
async function previewDoubt(session: Session, name: string, file: Uint8Array): Promise<void> {
  if (!hasPreview(session)) return;
  const doubtful = await call("lessonDoubt", {}, file, session).catch(() => undefined);
  if (doubtful) await previewRunData(session, doubtful, name);
}

/** Reads a lesson and plays all of it. Throws an error that names the file, and gives undefined if cancelled. */
export async function outlineOf(
  session: Session,
  name: string,
  read: () => Promise<Uint8Array>,
): Promise<(lesson.Outline & { file: Uint8Array }) | undefined> {
  const refuse = (error: unknown): never => {
    throw new Error(strings.broken(name, messageOf(error)));
  };
  const file = await read().catch(refuse);
  const outline = await call("lessonOutline", {}, file, session).catch(async (error: unknown) => {
    await previewDoubt(session, name, file);
    return refuse(error);
  });
  return outline && { ...outline, file };
}

export async function judge(
  session: Session,
  { file }: Lesson,
  stop: number,
  prediction: string,
): Promise<Result | undefined> {
  const verdict = await call("lessonCheck", { stop, prediction }, file, session);
  return verdict && { ...verdict, prediction };
}

/** The lesson with a stop's result replaced or, given none, taken away. */
export function withResult(lesson: Lesson, stop: number, result: Result | undefined): Lesson {
  const results = new Map(lesson.results);
  if (result) results.set(stop, result);
  else results.delete(stop);
  return { ...lesson, results };
}

/** The lesson with the result of a stop that was answered on an earlier visit, or in another tab. */
export async function asMarked(session: Session, lesson: Lesson, stop: number): Promise<Lesson> {
  const { prediction } = marksOf(session, lesson)[stop - 1] ?? {};
  if (prediction === lesson.results.get(stop)?.prediction) return lesson;
  // Judging fails if the lesson has changed since, and the stop then asks again.
  const result =
    prediction === undefined ? undefined : await judge(session, lesson, stop, prediction).catch(() => undefined);
  return withResult(lesson, stop, result);
}
