// Sends a file where its content belongs, wherever it was dropped or chosen: data, tables and saved runs to the shelf, a trace
// to Practice, and a lesson to the lessons.

import type { CallOptions } from "../../engine/engine.ts";
import { messageOf } from "../../engine/errors.ts";
import { asSentence, isolate, whole } from "../../kit/ui/format.ts";
import { chooseDataSet, freshPlan } from "../../session/data-sets.ts";
import { carryOut } from "../../session/open.ts";
import { draftKey, hasPreview, inPageTerms, openPreview, refusalOf } from "../../session/reading.ts";
import type { Session } from "../../session/session.ts";
import type { DraftText, Source } from "../../session/state.ts";
import { announce } from "../../session/undo.ts";
import { openingStrings as strings } from "../../strings/opening.ts";
import { readingStrings } from "../../strings/reading.ts";
import { shelfStrings } from "../../strings/shelf.ts";
import { statusStrings } from "../../strings/status.ts";

export const defaultHoldout = 0.2;
const savedRunStart = "StructLab run ";
/** One byte past the engine's limit is enough for it to refuse a data file. */
const mostBytes = (100 << 20) + 1;
/** A lesson is no longer than this, and a trace shows what it is well before. */
const head = 1 << 20;

type Kind = "data" | "run" | "trace" | "lesson";

/** Says what the present run's data was read as. The warnings are left to the preview if that is about to open. */
export function whatWasRead(session: Session, previewing = false): string {
  const { source, info } = session.state;
  if (!info) return "";
  const name = source?.name ?? shelfStrings.ownData;
  if (info.tables) {
    const { words, positions, scale, sentence } = info.tables;
    const rows = positions ? sentence.trim().split(/\s+/).length : words;
    const read = strings.tables(name, whole(info.labels.length), whole(rows), positions, scale);
    return [read, ...info.warnings.map(asSentence)].join("\n");
  }
  const summary = statusStrings.read({
    name,
    format: info.format ?? "",
    examples: whole(info.examples),
    heldOut: whole(info.testExamples),
    labels: whole(info.labels.length),
    attributes: whole(info.attributes),
  });
  const warnings = previewing
    ? [readingStrings.unsure]
    : info.warnings.map((each) => asSentence(worded(session, each)));
  return [summary, ...warnings].join("\n");
}

const worded = (session: Session, message: string): string => (hasPreview(session) ? inPageTerms(message) : message);

/** The engine decodes the start of the file, as only it knows encodings and gzip. */
async function textKind(session: Session, bytes: Uint8Array): Promise<Kind | undefined> {
  let kind: Kind | undefined;
  await session.act(async (control) => {
    const files = { data: bytes.slice(0, head) };
    const decoded = (await session.engine()).callForFile("dataText", {}, { ...control, files });
    // Whatever is wrong with it, the reader of data will say.
    const text = new TextDecoder().decode(await decoded.catch(() => control.signal?.throwIfAborted() ?? undefined));
    if (!/^\s*(\{|\[\s*\{)\s*"/.test(text)) kind = "data";
    else if (/"stops"\s*:\s*\[\s*[{\]]/.test(text)) kind = "lesson";
    // Among the emissions of tables, "delta" is only a word.
    else kind = /"(delta|emission)"\s*:\s*\{/.exec(text)?.[1] === "delta" ? "trace" : "data";
  });
  return kind;
}

/** Reads a file, and tells its kind from its content. If it cannot, it says so. */
export async function readFile(session: Session, file: File): Promise<{ bytes: Uint8Array; kind: Kind } | undefined> {
  try {
    const saved = (await file.slice(0, savedRunStart.length).text()) === savedRunStart;
    const bytes = new Uint8Array(await (saved ? file : file.slice(0, mostBytes)).arrayBuffer());
    await started(session);
    const kind = saved ? "run" : await textKind(session, bytes);
    return kind && { kind, bytes };
  } catch {
    session.set({ error: statusStrings.unreadable(file.name) });
    return undefined;
  }
}

function whatWasResumed({ state: { source, frame } }: Session): string {
  const name = isolate(source?.name ?? "");
  return frame?.trainable ? strings.resumed(name, whole(frame.step)) : strings.weightsOnly(name);
}

/** A file that is given while the page loads waits for the first run, which would otherwise replace it. */
function started(session: Session): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (!session.state.run && !session.state.error) return;
      unsubscribe();
      resolve();
    };
    const unsubscribe = session.subscribe(check);
    check();
  });
}

/** The error for a file that was not opened, with a button for each way on. */
async function refusal(session: Session, text: Source & DraftText, cause: string): Promise<Error> {
  const { skippable, mendable } = (text.method ? undefined : await refusalOf(session, text)) ?? {};
  const skip = (): void => void shelveFile(session, { ...text, options: { ...text.options, skipBad: true } });
  const look = (): void => openPreview(session, text);
  const buttons = [
    ...(skippable ? [{ title: readingStrings.skip, take: skip }] : []),
    ...(mendable && hasPreview(session) ? [{ title: readingStrings.open, take: look }] : []),
  ];
  const error = statusStrings.refused(text.name, buttons.length > 0 ? inPageTerms(cause) : cause);
  session.set({ remedy: { error, buttons } });
  return new Error(error);
}

/** Trains on a labelled file, or goes on with a saved run, and says what was read. */
async function shelveFile(session: Session, source: Source & DraftText): Promise<boolean> {
  const { shelf } = session;
  const { name } = source;
  const saved = source.method === "resume";
  // A saved run opens at its own step, however far its earlier copy has been taken.
  const twins = saved ? [] : await shelf.holding(source.files);
  const known = twins.find((set) => set.from === "file" && set.name === name);
  const shelve = (made: Source): Promise<Source> => shelf.add({ ...made, name }, "file");
  const open = (control: CallOptions): Promise<void> =>
    carryOut(session, { ...freshPlan(session, source), shelve }, control).catch(async (error: unknown) => {
      throw control.signal?.aborted ? error : await refusal(session, source, messageOf(error));
    });
  if (!(await (known ? chooseDataSet(session, known.id) : session.act(open)))) return false;
  const { frame, info, drafts } = session.state;
  if (!frame?.trainable) session.show({ tab: info?.tables ? "tables" : session.supports("try") ? "try" : "trellis" });
  const previewing = !saved && !!info?.unsure && hasPreview(session) && !drafts[draftKey(session.state)];
  if (previewing) openPreview(session);
  const news = saved ? whatWasResumed(session) : whatWasRead(session, previewing);
  await announce(session, known ? `${news}\n${strings.known}` : news);
  return true;
}

function handOver(session: Session, kind: "trace" | "lesson", file: File): boolean {
  const { offered = [], frame } = session.state;
  const ready = kind === "lesson" || (session.supports("homework") && frame?.trainable);
  if (!offered.includes(kind === "lesson" ? "lessons" : "practice") || !ready) {
    session.set({ error: statusStrings.refused(file.name, ready ? strings.notOffered[kind] : strings.noTraceHere) });
    return false;
  }
  const view = kind === "trace" ? { tab: "practice" } : { lesson: session.view.lesson ?? {} };
  session.show(view, { handed: { kind, file } });
  return true;
}

/**
 * Resolves to whether the file was taken. A file of no clear kind is taken for data, or else for what the place that it
 * was given to is `meant` for. If it was only `dropped` there, it is tried as data first.
 */
export async function openFile(
  session: Session,
  file: File,
  { meant, dropped }: { meant?: "trace" | "lesson"; dropped?: boolean } = {},
): Promise<boolean> {
  const read = await readFile(session, file);
  if (!read) return false;
  session.set({ error: undefined });
  const asData = { files: { data: read.bytes }, options: {} };
  const unclear = meant && read.kind === "data" && (!dropped || (await refusalOf(session, asData)));
  const kind = unclear ? meant : read.kind;
  if (kind === "trace" || kind === "lesson") return handOver(session, kind, file);
  const { name } = file;
  if (kind === "run") return shelveFile(session, { name, method: "resume", files: { run: read.bytes }, options: {} });
  return shelveFile(session, { name, files: asData.files, options: { holdout: defaultHoldout } });
}
