// A draft is the text in the data editors, with the options for reading it. It replaces the run's data only when the
// user says so.

import { sharedEngine } from "../../engine/engine.ts";
import type { Content } from "../../engine/messages.ts";
import type { Session } from "../../session/session.ts";
import type { Options, Source } from "../../session/state.ts";
import { openingStrings } from "../../strings/opening.ts";
import { editedName, filesOf } from "./change.ts";
import { defaultHoldout } from "./open.ts";
import { PagedText } from "./paged-text.ts";

export type Part = "data" | "test";
export type Reading = Pick<Options, "format" | "tokenColumn" | "labelColumn" | "holdout" | "dataSeed">;

/** The engine decodes it, as only the engine knows encodings and gzip. The preview says why a file is not text. */
async function textOf(content: Content | undefined): Promise<PagedText> {
  if (content === undefined) return new PagedText("");
  const bytes = content instanceof Uint8Array ? content : new Uint8Array(await new Blob([content]).arrayBuffer());
  const engine = await sharedEngine();
  const text = await engine.callForFile("dataText", {}, { files: { data: bytes } }).catch(() => undefined);
  return new PagedText(text && new TextDecoder().decode(text), bytes);
}

export class Draft {
  texts: Record<Part, PagedText> = { data: new PagedText(""), test: new PagedText("") };
  reading: Reading = { holdout: defaultHoldout, dataSeed: 1 };
  name: string = openingStrings.ownData;
  /** Counts the changes. */
  revision = 0;
  /** It has changes that no run has yet. */
  unused = false;
  /** The files, or the task, that it is a copy of. */
  origin: Source["files"] | string;

  get source(): Source {
    const { data, test } = this.texts;
    const { holdout, dataSeed, ...reading } = this.reading;
    const split = test.empty && holdout ? { holdout, dataSeed } : {};
    const files = { data: data.content, ...(test.empty ? {} : { test: test.content }) };
    return { name: this.name, files, options: { ...reading, ...split } };
  }

  changed(): void {
    this.revision++;
    this.unused = true;
  }

  /** Puts a file in place of a part, or clears it. New training data has a format of its own. */
  async replace(part: Part, file?: { name: string; bytes: Uint8Array }): Promise<void> {
    this.texts[part] = await textOf(file?.bytes);
    if (part === "data") {
      const { holdout, dataSeed } = this.reading;
      this.reading = { holdout, dataSeed };
      this.name = file?.name ?? openingStrings.ownData;
      this.origin = undefined;
    }
    this.changed();
  }

  /** Takes up a draft that was kept, unless something has been typed since. */
  async restore({ name = openingStrings.ownData, files, options }: Source): Promise<void> {
    this.changed();
    const { revision } = this;
    const texts = { data: await textOf(files?.data), test: await textOf(files?.test) };
    if (revision !== this.revision) return;
    Object.assign(this, { name, texts, reading: options });
    this.changed();
  }

  /** Becomes a copy of the run's data: its files as they came, or else its sentences written out. */
  async copy({ state }: Session): Promise<void> {
    const { source, run, info } = state;
    if (!run || !info) return;
    const { revision } = this;
    const { format, tokenColumn, labelColumn, holdout = 0, dataSeed = 1 } = info.options;
    const given = source?.files?.data === undefined ? undefined : source.files;
    const files = given ?? (await filesOf(run, {}));
    const texts = { data: await textOf(files.data), test: await textOf(files.test) };
    if (revision !== this.revision) return;
    this.texts = texts;
    this.reading = { holdout, dataSeed, ...(given ? { format, tokenColumn, labelColumn } : {}) };
    this.name = editedName(state);
    this.origin = originOf(source);
    this.revision++;
    this.unused = false;
  }
}

export function originOf(source: Source | undefined): Draft["origin"] {
  return source?.files ?? source?.options.task;
}

declare module "../../session/state.ts" {
  interface SessionState {
    /** What the data editors hold, once they have been opened. It is changed in place, by the editors alone. */
    draft?: Draft;
  }
}

export function draftOf(session: Session): Draft {
  const draft = session.state.draft ?? new Draft();
  if (!session.state.draft) session.set({ draft });
  return draft;
}
