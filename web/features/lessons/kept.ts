// What the shelf keeps of the lessons: the learner's marks, and the lessons that they opened from files.

import type { lesson } from "../../engine/protocol.ts";
import { remember } from "../../session/open.ts";
import type { Session } from "../../session/session.ts";
import { bytesOf, newId } from "../../session/shelf.ts";
import type { Listed, Mark } from "../../session/state.ts";
import { lessonStrings as strings } from "../../strings/lessons.ts";
import { undoStrings } from "../../strings/shelf.ts";

type Kept = Listed["lessons"][number];
type Marked = Pick<lesson.Outline, "questions"> & { id: string };

/** It has a colon, which the name of a lesson on the site may not. */
export const idOf = ({ name, title }: Omit<Kept, "id">): string => `${name}:${title}`;

/** With the title in it, a mark does not pass to another question when a teacher adds a stop. */
const stopKey = ({ questions }: Marked, stop: number): string =>
  `${stop} ${questions[stop - 1]?.formerTitle ?? questions[stop - 1]?.title}`;

export function marksOf({ state }: Session, lesson: Marked): (Mark | undefined)[] {
  return lesson.questions.map((_, i) => state.shelved.marks[lesson.id]?.[stopKey(lesson, i + 1)]);
}

export function setMark({ shelf }: Session, lesson: Marked, stop: number, mark: Mark): Promise<void> {
  const { id } = lesson;
  const added = { [stopKey(lesson, stop)]: mark };
  return shelf.change((shelved) => ({
    ...shelved,
    marks: { ...shelved.marks, [id]: { ...shelved.marks[id], ...added } },
  }));
}

export function clearMarks({ shelf }: Session, { id }: Marked): Promise<void> {
  return shelf.change(({ marks: { [id]: _, ...marks }, ...shelved }) => ({ ...shelved, marks }));
}

/** Keeps a lesson's file, in place of an earlier one of that name and title, and answers the lesson's id. */
export async function keepLesson({ shelf }: Session, name: string, title: string, file: Uint8Array): Promise<string> {
  const kept = { id: newId(), name, title };
  const others = (lessons: Kept[]): Kept[] => lessons.filter((each) => idOf(each) !== idOf(kept));
  await shelf.change((shelved) => ({ ...shelved, lessons: [...others(shelved.lessons), kept] }), {
    [kept.id]: { lesson: file },
  });
  return idOf(kept);
}

export function keptLesson(
  { shelf }: Session,
  id: string,
): { name: string; read: () => Promise<Uint8Array> } | undefined {
  const kept = shelf.shelved.lessons.find((each) => idOf(each) === id);
  const read = async (): Promise<Uint8Array> => {
    const file = (await shelf.files(kept?.id ?? ""))?.lesson;
    if (!file) throw new Error(strings.gone);
    return bytesOf(file);
  };
  return kept && { name: kept.name, read };
}

export async function removeLesson(session: Session, kept: Kept): Promise<void> {
  const file = await keptLesson(session, idOf(kept))
    ?.read()
    .catch(() => undefined);
  const revive = async (): Promise<void> => void (file && (await keepLesson(session, kept.name, kept.title, file)));
  remember(session, { what: undoStrings.deletion(kept.title), revive });
  await session.shelf.change((shelved) => ({
    ...shelved,
    lessons: shelved.lessons.filter(({ id }) => id !== kept.id),
  }));
}
