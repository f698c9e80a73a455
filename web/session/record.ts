// Makes the recording that lets a figure appear before its engine has loaded.

import type { CallOptions } from "../engine/engine.ts";
import { fileNames, kebab, optionKinds, optionNames, readValue, tryValue } from "./options.ts";
import type { Session } from "./session.ts";

/**
 * The markup to put inside a <struct-lab> that has these attributes. It replays the run, so give it a signal. `files`
 * has the content of each of data, test and template that the attributes give as an address.
 */
export async function recordingMarkup(
  session: Session,
  attributes: Iterable<readonly [name: string, value: string]>,
  { files: elsewhere = session.state.source?.files, ...control }: CallOptions = {},
): Promise<string> {
  const given = new Map(attributes);
  const read = (name: string, kind: Parameters<typeof readValue>[1]): unknown => readValue(name, kind, given.get(name));
  const files: NonNullable<CallOptions["files"]> = {};
  for (const name of fileNames) {
    const value = given.get(name);
    const content = value?.includes("\n") ? value : value && elsewhere?.[name];
    if (content) files[name] = content;
  }
  const edits = read("edits", "json") as object[] | undefined;
  const opening = {
    options: Object.fromEntries(optionNames.map((name) => [name, read(kebab(name), optionKinds[name])])),
    step: read("step", "whole") as number | undefined,
    edits: edits?.length ? edits : undefined,
    views: given.get("views")?.match(/[^\s,]+/g) ?? [],
    tab: given.get("tab"),
    mode: given.get("mode"),
    sentence: given.get("sentence"),
    averaged: tryValue("boolean", given.get("averaged") ?? "false") === true,
    choices: { ...(read("choices", "json") as object), hiddenCurves: undefined },
  };
  return (await session.engine()).call("record", opening, { ...control, files });
}
