// The options that say how a file is read, and the way into the preview for data that needs a look before it is used.

import type { data } from "../engine/protocol.ts";
import { asSentence, isolate } from "../kit/ui/format.ts";
import { readingStrings as strings } from "../strings/reading.ts";
import { undoStrings } from "../strings/shelf.ts";
import { remember } from "./open.ts";
import type { Session } from "./session.ts";
import { sameFiles } from "./shelf.ts";
import type { DataSet, DraftText, Options, SessionState } from "./state.ts";

/** The key of the editors' text while no data set of the user's is open. */
export const looseDraft = "loose";

export const draftKey = ({ source }: SessionState): string => source?.set ?? looseDraft;

/** The options that belong to one file, and say nothing of another. */
export function readingOf({ format, tokenColumn, labelColumn, encoding, skipBad }: Options): Options {
  return { format, tokenColumn, labelColumn, encoding, skipBad };
}

export function withoutReading(options: Options): Options {
  const { format, tokenColumn, labelColumn, encoding, skipBad, ...others } = options;
  return others;
}

/** The options that the preview sets: how to read the data, and how to split it. */
export function previewedOf(options: Options): Options {
  return { ...readingOf(options), holdout: options.holdout, dataSeed: options.dataSeed };
}

export const hasPreview = ({ state }: Session): boolean => !!state.offered?.includes("data");

/** The engine names options, where the preview has controls. */
export function inPageTerms(message: string): string {
  return message.replace(/\b[Tt]he option (\w+)/g, (words, name: string) => {
    const control = strings.controls[name];
    return !control ? words : words.startsWith("T") ? asSentence(control) : control;
  });
}

/** For a file that has no preview, such as a lesson or a trace, and so no field for its encoding. */
export function withoutEncodingOption(message: string): string {
  return message.replace(/(set|change) the option encoding(, or save the file as UTF-8)?/g, strings.saveAsUnicode);
}

/** Shows `text` in the preview, or without it the run's own data. Undo brings back text that was in the editors. */
export function openPreview(session: Session, text?: DraftText): void {
  const { drafts } = session.state;
  const key = draftKey(session.state);
  if (drafts[key]) remember(session, { what: undoStrings.replace, draft: { key, text: drafts[key] } });
  const shown = { drafts: { ...drafts, [key]: text }, error: undefined, notice: undefined, previewAsked: true };
  session.show({ tab: "data", data: { section: "edit" } }, shown);
}

/** Says something, with a button that opens the preview. */
export function offerPreview(session: Session, notice: string, text?: DraftText): void {
  const take = (): void => openPreview(session, text);
  const offer = hasPreview(session) ? { notice, title: strings.open, take } : undefined;
  session.set({ error: undefined, notice, offer });
}

/** Opens the preview and says why. If that would displace text that the user has not used yet, it is only offered. */
export async function turnToPreview(session: Session, why: string, text?: DraftText): Promise<void> {
  if (!hasPreview(session)) return offerPreview(session, why);
  const { drafts, source } = session.state;
  const { data = "", test = "" } = drafts[draftKey(session.state)]?.files ?? {};
  const free = !(data || test) || (await sameFiles({ data, test }, text?.files ?? source?.files ?? {}));
  if (!free) return offerPreview(session, inPageTerms(why), text);
  openPreview(session, text);
  session.set({ notice: `${inPageTerms(why)}\n${strings.inPreview}` });
}

/** Why the readers refuse some files, if they do. */
export async function refusalOf(
  session: Session,
  { files, options }: Pick<DraftText, "files" | "options">,
): Promise<data.Refusal | undefined> {
  const preview = session.engine().then((engine) => engine.call("dataPreview", { options }, { files }));
  // Whatever stops the engine itself has been said already.
  return (await preview.catch(() => undefined))?.refusal;
}

/** Opens a stored data set in the preview if it can no longer be read. */
export async function previewIfRefused(session: Session, set: DataSet | undefined): Promise<void> {
  const files = set && !set.method && (await session.shelf.files(set.version));
  if (!files) return;
  const { options = {} } = session.shelf.shelved.works[set.id] ?? {};
  const refusal = await refusalOf(session, { files, options: previewedOf(options) });
  if (!refusal) return;
  const text = { name: set.name, files, options, copyOf: set.id };
  await turnToPreview(session, strings.storedRefused(isolate(set.name), refusal.message), text);
}

/** Says once that the open data set is not read as it was when it was stored. */
export async function previewIfRevised(session: Session): Promise<void> {
  const { source, info } = session.state;
  const set = session.shelf.find(source?.set);
  if (!set?.earlier) return;
  await session.shelf.update(set.id, () => ({ earlier: undefined }));
  if (info?.revised) await turnToPreview(session, strings.storedRevised(isolate(set.name)));
}
