// Lists and downloads the lessons in the site's lessons/ folder. A teacher can add files there without rebuilding.

import { downloadError, fetchAsset } from "../../engine/assets.ts";
import { sharedEngine } from "../../engine/engine.ts";
import { lessonStrings as strings } from "../../strings/lessons.ts";

export interface Entry {
  id: string;
  title: string;
  summary: string;
}

export const fileName = (id: string): string => `${id}.json`;

export async function fetchLesson(id: string): Promise<Uint8Array> {
  if (!/^[\p{L}\p{N}_-]+$/u.test(id)) throw new Error(strings.badName);
  const path = `lessons/${fileName(id)}`;
  try {
    // A teacher's edit on the host should show at the next opening.
    return new Uint8Array(await (await fetchAsset(path, "no-cache")).arrayBuffer());
  } catch (error) {
    throw downloadError(path, error);
  }
}

/** Only a file that is not plain UTF-8 waits for the engine to decode it. */
async function fieldsOf(data: Uint8Array): Promise<Record<string, unknown>> {
  try {
    const plain = new TextDecoder().decode(data);
    const decoded =
      /[\0\ufffd]/.test(plain) && (await (await sharedEngine()).callForFile("dataText", {}, { files: { data } }));
    return { ...JSON.parse(decoded ? new TextDecoder().decode(decoded) : plain) };
  } catch {
    return {};
  }
}

/** A broken lesson is listed by its name, and says what is wrong when it is opened. */
async function entryOf(id: string): Promise<Entry> {
  const { title, summary } = await fieldsOf(await fetchLesson(id).catch(() => new Uint8Array()));
  return { id, title: (typeof title === "string" && title) || id, summary: typeof summary === "string" ? summary : "" };
}

export async function listLessons(): Promise<Entry[]> {
  const { version, lessons } = await fieldsOf(await fetchLesson("index"));
  if (version !== 1 || !Array.isArray(lessons)) throw new Error(strings.badIndex);
  return Promise.all(lessons.map((id) => entryOf(String(id))));
}

/** The id of the lesson that is listed after this one, or before it. */
export function neighbourOn(shelf: readonly Entry[], id: string | undefined, way: 1 | -1): string | undefined {
  const here = shelf.findIndex((entry) => entry.id === id);
  return here < 0 ? undefined : shelf[here + way]?.id;
}
