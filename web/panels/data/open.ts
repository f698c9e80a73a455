// Opens a file of data or a saved run in place of the present run, and offers Undo.

import { asSentence, isolate, whole } from "../../kit/ui/format.ts";
import { chooseData } from "../../session/actions.ts";
import { placeOf, returnTo } from "../../session/place.ts";
import type { Session } from "../../session/session.ts";
import type { Source } from "../../session/state.ts";
import { openingStrings as strings } from "../../strings/opening.ts";
import { statusStrings } from "../../strings/status.ts";

export const defaultHoldout = 0.2;
const savedRunStart = "StructLab run ";
/** One byte past the engine's limit is enough for it to refuse a data file. */
const mostBytes = (100 << 20) + 1;

/** Does something that replaces the run, then says `notice` and offers the run that was there. */
export async function replaceRun(
  session: Session,
  replace: () => Promise<boolean>,
  notice: () => string,
  offer: string = strings.undo,
): Promise<boolean> {
  session.player.pause();
  let { previous } = session.state;
  // In its turn, so that it is the place after every step already asked for.
  await session.act(async () => {
    previous = placeOf(session);
  });
  if (!(await replace())) return false;
  session.set({ previous });
  const news = notice();
  // What is announced is already safe from a reload, or else comes with the warning that it is not.
  await session.state.keeper?.stored();
  const said = [news, session.state.notice].filter(Boolean).join("\n");
  session.set({ notice: said, offer: previous && { notice: said, title: offer, take: () => void undo(session) } });
  return true;
}

/** Returns to the previous run. Doing it again comes back. */
export async function undo(session: Session): Promise<void> {
  const { previous } = session.state;
  const offer = session.state.offer?.title === strings.redo ? strings.undo : strings.redo;
  if (!previous) return;
  await replaceRun(
    session,
    () => returnTo(session, previous),
    () => strings.undone,
    offer,
  );
}

/** Says what the present run's data was read as. */
export function whatWasRead({ state: { source, info } }: Session): string {
  if (!info) return "";
  const summary = statusStrings.read({
    name: source?.name ?? strings.ownData,
    format: info.format ?? "",
    examples: whole(info.examples),
    heldOut: whole(info.testExamples),
    labels: whole(info.labels.length),
    attributes: whole(info.attributes),
  });
  return [summary, ...info.warnings.map(asSentence)].join("\n");
}

/** Reads a data file or a saved run, telling them apart by content. If it cannot, it says so. */
export async function readFile(
  session: Session,
  file: File,
): Promise<{ bytes: Uint8Array; saved: boolean } | undefined> {
  try {
    const saved = (await file.slice(0, savedRunStart.length).text()) === savedRunStart;
    return { saved, bytes: new Uint8Array(await (saved ? file : file.slice(0, mostBytes)).arrayBuffer()) };
  } catch {
    session.set({ error: statusStrings.unreadable(file.name) });
    return undefined;
  }
}

async function resume(session: Session, source: Source): Promise<boolean> {
  if (!(await session.open(source, undefined))) return false;
  const { info, frame } = session.state;
  // A later change of rule or parameter starts from the options that were saved.
  session.set({ source: { ...source, options: info?.options ?? {} } });
  if (!frame?.trainable) session.show({ tab: "try" });
  return true;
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

/** Trains on a labelled file, or goes on with a saved run, and says what was read. */
export async function openFile(session: Session, file: File): Promise<void> {
  const read = await readFile(session, file);
  if (!read) return;
  await started(session);
  const { name } = file;
  const open = (): Promise<boolean> =>
    read.saved
      ? resume(session, { name, method: "resume", files: { run: read.bytes }, options: {} })
      : chooseData(session, { name, files: { data: read.bytes }, options: { holdout: defaultHoldout } });
  session.set({ error: undefined });
  const opened = await replaceRun(session, open, () => (read.saved ? whatWasResumed : whatWasRead)(session));
  const { error } = session.state;
  if (!opened && error) session.set({ error: statusStrings.refused(name, error) });
}
