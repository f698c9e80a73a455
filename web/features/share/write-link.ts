// Writes the link for a session's run. A link holds options, a step and edits, and no weights: the engine replays it.

import { fileNames, optionKinds, optionNames, writeValue } from "../../session/options.ts";
import { screenOf } from "../../session/screen.ts";
import type { Session } from "../../session/session.ts";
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

/** The session's run as it stands, without the user's data. */
export async function runLink(session: Session): Promise<Link | undefined> {
  const { run, source } = session.state;
  const { linked } = session.view;
  if (!run) return undefined;
  const { template, ...options } = run.info.options;
  const { changes: edits, ...proof } = await run.call("link");
  return {
    ...linked,
    ...proof,
    options,
    edits,
    files: template ? { template } : {},
    name: source?.name,
    ...screenOf(session.view, session.shownTab),
  };
}

/** As `runLink`, with the data; undefined if only a file can hold the run. */
export async function linkOf(session: Session): Promise<Link | undefined> {
  const given = Object.entries(session.state.source?.files ?? {});
  const sizeOf = (content: Blob | Uint8Array | string): number =>
    content instanceof Blob ? content.size : content.length;
  // A saved run holds its weights, which no link can.
  const fits = given.every(
    ([name, content]) => fileNames.some((file) => file === name) && sizeOf(content) <= mostUnpacked,
  );
  const link = fits ? await runLink(session) : undefined;
  if (!link) return undefined;
  const files: NonNullable<Link["files"]> = {};
  for (const [name, content] of given) {
    files[name] = content instanceof Blob ? new Uint8Array(await content.arrayBuffer()) : content;
  }
  return { ...link, files: { ...files, ...link.files } };
}
