// The user's data as files: written out by the engine, and named for a download.

import type { CallOptions, EngineRun } from "../engine/engine.ts";
import type { data } from "../engine/protocol.ts";
import { withSuffix } from "./shelf.ts";

/** A run's data as files that the engine reads back unchanged. */
export async function filesOf(
  run: EngineRun,
  control: CallOptions,
  relabel?: data.Relabelling,
): Promise<{ data: Uint8Array; test?: Uint8Array }> {
  const data = await run.callForFile("dataFile", { relabel }, control);
  const test = await run.callForFile("dataFile", { relabel, heldOut: true }, control);
  return test.length > 0 ? { data, test } : { data };
}

/** The name of one of a data set's files, without the characters that a browser would replace as it saves. */
export function fileNameOf(name: string, part: string): string {
  const safe = name.replace(/[\\/:*?"<>|~%\p{C}]/gu, "-").replace(/^[.\s]+/, "");
  const file = /\.\w+$/.test(safe) ? safe : `${safe}.${part === "run" ? "structlab" : "txt"}`;
  return part === "test" ? withSuffix(file, "(test)") : file;
}
