// A draft is the text in the data editors, with the options for reading it. It replaces the run's data only when the
// user says so. The store holds it as files; this class holds it as pages that can be typed in.

import { sharedEngine } from "../../engine/engine.ts";
import { filesOf } from "../../session/data-files.ts";
import { readingOf } from "../../session/reading.ts";
import type { Session } from "../../session/session.ts";
import { bytesOf } from "../../session/shelf.ts";
import type { DraftText, Options, SessionState } from "../../session/state.ts";
import { shelfStrings } from "../../strings/shelf.ts";
import { defaultHoldout } from "../common/open-file.ts";
import { PagedText } from "./paged-text.ts";

export type Part = "data" | "test";

/** The engine decodes bytes, as only it knows encodings and gzip. The preview says why a file is not text. */
async function textOf({ files, options }: DraftText, part: Part): Promise<PagedText> {
  const content = files[part];
  if (content === undefined || typeof content === "string") return new PagedText(content ?? "");
  const bytes = await bytesOf(content);
  const engine = await sharedEngine();
  const params = { encoding: options.encoding, test: part === "test" };
  const original = { bytes, doubtful: false };
  const sent = { files: { test: files.test ?? "", [part]: bytes } };
  const text = await engine
    .callForFile("dataText", params, sent, (answer) => Object.assign(original, answer))
    .catch(() => undefined);
  return new PagedText(text && new TextDecoder().decode(text), original);
}

/** What a copy of the present data is a copy of. */
function originOf({ source, info }: SessionState): string | undefined {
  return source?.set ?? info?.options.task ?? source?.name;
}

export const blankText: DraftText = {
  name: shelfStrings.ownData,
  files: { data: "" },
  options: { holdout: defaultHoldout, dataSeed: 1 },
};

/** The run's data: its files as they came, or else its sentences written out. */
export async function copyOfData({ state }: Session): Promise<DraftText> {
  const { source, run, info } = state;
  if (!run || !info) return blankText;
  const { holdout = 0, dataSeed = 1 } = info.options;
  const given = source?.files?.data === undefined ? undefined : source.files;
  const options = { holdout, dataSeed, ...(given ? readingOf(info.options) : {}) };
  return { name: shelfStrings.ownData, files: given ?? (await filesOf(run, {})), options, copyOf: originOf(state) };
}

export class Draft {
  texts: Record<Part, PagedText> = { data: new PagedText(""), test: new PagedText("") };
  /** Besides those that the preview sets, text from a link or a lesson has the options of its run. */
  options: Options = blankText.options;
  #about: Pick<DraftText, "name" | "copyOf"> = blankText;

  static async of(text: DraftText): Promise<Draft> {
    const { name, copyOf, options } = text;
    const draft = new Draft();
    draft.texts = { data: await textOf(text, "data"), test: await textOf(text, "test") };
    [draft.options, draft.#about] = [options, { name, copyOf }];
    return draft;
  }

  get text(): DraftText {
    const { data, test } = this.texts;
    const { name, copyOf } = this.#about;
    return { name, copyOf, files: { data: data.content, test: test.content }, options: this.options };
  }

  /** As the engine is to read it: with a test file or a share held out, and not both. */
  get toRead(): DraftText {
    const { files, ...text } = this.text;
    const { holdout, dataSeed, ...reading } = this.options;
    if (!this.texts.test.empty) return { ...text, files, options: reading };
    return {
      ...text,
      files: { data: files.data ?? "" },
      options: holdout ? { ...reading, holdout, dataSeed } : reading,
    };
  }

  /** The text with a file in place of a part, or with the part cleared. New training data has a format of its own. */
  replacing(part: Part, file?: { name: string; bytes: Uint8Array }): DraftText {
    const { text } = this;
    const files = { ...text.files, [part]: file?.bytes ?? "" };
    if (part === "test") return { ...text, files };
    const { holdout, dataSeed } = this.options;
    return { name: file?.name ?? shelfStrings.ownData, files, options: { holdout, dataSeed } };
  }

  /** Whether it is the present data with changes, and not other data pasted over it: half of the lines must be left. */
  async edits(session: Session): Promise<boolean> {
    const { copyOf } = this.#about;
    if (copyOf === undefined || copyOf !== originOf(session.state)) return false;
    const before = (await textOf({ ...(await copyOfData(session)), options: this.options }, "data")).lines();
    const now = new Set(this.texts.data.lines());
    return before.filter((line) => now.has(line)).length * 2 >= before.length;
  }
}
