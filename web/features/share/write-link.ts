// Writes the link for a session's run. A link holds options, a step and edits, and no weights: the engine replays it.

import type { EngineRun } from "../../engine/engine.ts";
import { marked } from "../../engine/request.ts";
import { filesOf } from "../../session/data-files.ts";
import { optionKinds, optionNames, writeValue } from "../../session/options.ts";
import { withoutReading } from "../../session/reading.ts";
import { screenOf } from "../../session/screen.ts";
import type { Session } from "../../session/session.ts";
import { bytesOf } from "../../session/shelf.ts";
import type { Files, Source } from "../../session/state.ts";
import { fieldKinds, type Link, linkVersion, packedSuffix } from "./link.ts";
import { mostUnpacked, pack } from "./pack.ts";

/** Longer links are cut by chat and mail programs. */
const longestLink = 8000;
/** A longer value is compressed. */
const longestPlain = 120;

function escapeText(text: string): string {
  // Chat programs end a link at a bracket, or read * and ~ as emphasis.
  const escaped = encodeURIComponent(text).replace(/[!'()*~]/g, (c) => `%${c.charCodeAt(0).toString(16)}`);
  return escaped.replaceAll("%2C", ",").replaceAll("%3A", ":");
}

async function field(name: string, value: Uint8Array | string): Promise<string | undefined> {
  if (value.length > mostUnpacked) return undefined;
  const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value;
  if (bytes.length > mostUnpacked) return undefined;
  if (typeof value === "string" && bytes.length <= longestPlain) {
    return `${name}=${escapeText(new TextDecoder().decode(bytes))}`;
  }
  return `${name}${packedSuffix}=${await pack(bytes)}`;
}

/** The fragment, without its "#", or undefined if it would be too long. */
export async function writeLink(link: Link): Promise<string | undefined> {
  const values: [string, Uint8Array | string][] = [];
  const add = (name: string, kind: Parameters<typeof writeValue>[0], value: unknown): void => {
    if (value !== undefined) values.push([name, writeValue(kind, value)]);
  };
  add("v", "whole", linkVersion);
  add("engine", "whole", link.engine);
  for (const name of optionNames) add(name, optionKinds[name], link.options[name]);
  for (const [name, kind] of Object.entries(fieldKinds)) add(name, kind, link[name as keyof Link]);
  values.push(...Object.entries(link.files ?? {}));
  add("hash", "text", link.hash);
  const fields = await Promise.all(values.map(([name, value]) => field(name, value)));
  const fragment = fields.join("&");
  return fields.includes(undefined) || fragment.length > longestLink ? undefined : fragment;
}

/** False if a glance shows that the data is too large for a link. */
export function mayFit({ state }: Session): boolean {
  const contents = Object.values(state.source?.files ?? {});
  return contents.every((content) => (content instanceof Blob ? content.size : content.length) <= mostUnpacked);
}

/** A saved run holds its data already read, so the engine writes that out again, once. */
const writtenOut = new WeakMap<Files, Files>();

async function dataOf(run: EngineRun, { files = {}, method }: Source): Promise<Files> {
  if (method !== "resume") return files;
  if (run.info.options.task) return {};
  const written = writtenOut.get(files) ?? (await filesOf(run, {}));
  writtenOut.set(files, written);
  return written;
}

/** The session's run as it stands, with data of any size. Undefined for a file of weights, which no replay gives. */
export async function linkOf(session: Session): Promise<Link | undefined> {
  const { run, source, frame } = session.state;
  if (!run || !source || !(frame?.trainable || run.info.tables)) return undefined;
  const { template, ...asked } = run.info.options;
  // The way to read the data's first file does not suit the one that is written out.
  const options = source.method === "resume" ? withoutReading(asked) : asked;
  const files: NonNullable<Link["files"]> = {};
  for (const [name, content] of Object.entries<Files[string]>({
    ...(await dataOf(run, source)),
    ...(template && { template }),
  })) {
    // Long text comes out of a link as bytes, which must not be taken for the encoding's.
    files[name] = content instanceof Blob ? await bytesOf(content) : options.encoding ? marked(content) : content;
  }
  const { changes: edits, ...proof } = await run.call("link");
  return {
    ...session.view.linked,
    ...proof,
    options,
    edits,
    files,
    name: files.data && source.name?.replace(/\.structlab$/, ""),
    ...screenOf(session.view, session.shownTab),
    ...(run.info.tables && { beat: undefined }),
  };
}
