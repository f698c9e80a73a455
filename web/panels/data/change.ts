// Makes a new run from changed data: after a token is relabelled, or the editors' text is used.

import type { CallOptions, EngineRun } from "../../engine/engine.ts";
import type { data } from "../../engine/protocol.ts";
import { isolate } from "../../kit/ui/format.ts";
import { chooseData, samePlace } from "../../session/actions.ts";
import type { Session } from "../../session/session.ts";
import type { Options, SessionState, Source } from "../../session/state.ts";
import { openingStrings as strings } from "../../strings/opening.ts";
import { replaceRun, whatWasRead } from "./open.ts";

/** A run's data as files that the engine reads back unchanged. */
export async function filesOf(
  run: EngineRun,
  control: CallOptions,
  relabel?: Position & { label: string },
): Promise<{ data: Uint8Array; test?: Uint8Array }> {
  const data = await run.callForFile("dataFile", { relabel }, control);
  const test = await run.callForFile("dataFile", { relabel, heldOut: true }, control);
  return test.length > 0 ? { data, test } : { data };
}

/** What to call the present data once it has been changed. */
export function editedName({ source, catalogue, info }: SessionState): string {
  const task = catalogue?.tasks.find(({ id }) => id === info?.options.task);
  return source?.name ?? (task ? strings.edited(task.title) : strings.ownData);
}

/** The options that say how to learn. A task's defaults are spelled out, as a copy of its data would not get them. */
function learningOptions({ source, info }: SessionState): Options {
  const options: Options = (info?.options.task ? info.options : source?.options) ?? {};
  const { task, size, noise, format, tokenColumn, labelColumn, holdout, dataSeed, ...learning } = options;
  return { ...learning, template: info?.options.template };
}

/** Gives a token another label, in a copy of the data that is the user's own, and trains again. */
export function relabel(session: Session, { text, heldOut, sentence, token }: Chosen, typed: string): Promise<boolean> {
  const label = typed.trim().normalize();
  let files: Source["files"];
  const rewrite = async (control: CallOptions): Promise<void> => {
    const { run } = session.state;
    files = run && (await filesOf(run, control, { heldOut, sentence, token, label }));
  };
  const source = (): Source => {
    const { holdout, dataSeed } = session.state.info?.options ?? {};
    const options = { ...learningOptions(session.state), ...(holdout ? { holdout, dataSeed } : {}) };
    const labels = options.labels && [...new Set([...options.labels, label])];
    return { name: editedName(session.state), files, options: { ...options, labels } };
  };
  return replaceRun(
    session,
    async () => (await session.act(rewrite)) && session.open(source, () => samePlace(session)),
    () => strings.relabelled(isolate(text), isolate(label)),
  );
}

/** Trains on previewed data. An edit of the present data keeps the settings, but for those that list other labels. */
export function useData(session: Session, source: Source, { labels }: data.Preview, edit: boolean): Promise<boolean> {
  const known = new Set(session.state.info?.labels);
  const kept = learningOptions(session.state);
  const sameLabels = labels.every(({ label, train }) => train === 0 || known.has(label));
  const carried = sameLabels ? kept : { ...kept, labels: undefined, costs: undefined, init: undefined };
  return replaceRun(
    session,
    () => chooseData(session, { ...source, options: { ...(edit ? carried : {}), ...source.options } }),
    () => whatWasRead(session),
  );
}

export type Position = Omit<data.Relabelling, "label">;

/** A token, and what it says. */
export type Chosen = data.Relabelling & { text: string };
