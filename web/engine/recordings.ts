// The recordings that a page has, which stand in for its engine until that has started.

import { addresses } from "virtual:files";
import { fetchAsset } from "./assets.ts";
import { Digest } from "./digest.ts";
import type { Request } from "./messages.ts";
import { Playback } from "./playback.ts";
import { answerAmong, type Digests, includes, type Recording, readRecording, same } from "./recording.ts";

const lessonPath = /^recordings\/(.+)\.(.+)\.txt$/;

export class Recordings {
  readonly #lessons = new Map<string, Promise<void>>();
  readonly #known = new Map<string, Recording>();

  get any(): boolean {
    return this.#known.size > 0;
  }

  /** A recording that cannot be read is left out, and the engine answers in its place. */
  async add(text: string): Promise<void> {
    const recording = this.#known.get(text) ?? (await readRecording(text));
    if (recording) this.#known.set(text, recording);
  }

  async addFrom(download: Promise<Response>): Promise<void> {
    await this.add(await download.then((response) => response.text()).catch(() => ""));
  }

  clear(): void {
    this.#known.clear();
  }

  /** The answer to a call that needs no run, if it was recorded. */
  async answer({ method, params, files }: Request<Uint8Array>): Promise<unknown> {
    const digests = digestsOf(files);
    if (method === "lessonOutline" && digests.lesson) await this.addLesson(digests.lesson);
    const calls = [...this.#known.values()].flatMap((recording) => recording.calls);
    return structuredClone(answerAmong(calls, method, JSON.parse(params), digests));
  }

  /** Plays the runs that were recorded on the same data and options. A call may spell out more of their defaults. */
  play({ method, params, files }: Request<Uint8Array>): Playback | undefined {
    if (method !== "create") return undefined;
    const { options = {} } = JSON.parse(params);
    const digests = digestsOf(files);
    const [first, ...others] = [...this.#known.values()]
      .map(({ run }) => run)
      .filter((run) => same(digests, run.files) && includes(options, run.options))
      // Tables pass over the options of training.
      .filter((run) => !!run.info.tables || includes({ ...run.info.options, ...run.options }, options));
    return first && new Playback([first, ...others]);
  }

  /** Adds a lesson's recording, which the build names ID.DIGEST.txt. A lesson that has been edited since has none. */
  async addLesson(idOrDigest: string): Promise<void> {
    const path = [...addresses.keys()].find((each) => each.match(lessonPath)?.includes(idOrDigest, 1));
    if (!path) return;
    if (!this.#lessons.has(path)) this.#lessons.set(path, this.addFrom(fetchAsset(path)));
    await this.#lessons.get(path);
  }
}

function digestsOf(files: Request<Uint8Array>["files"]): Digests {
  return Object.fromEntries(files.map(([name, content]) => [name, String(new Digest().add(content))]));
}
