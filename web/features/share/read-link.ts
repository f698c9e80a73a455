// Parses a link. Links get cut and mangled on their way, so every failure says what is wrong.

import { messageOf } from "../../engine/errors.ts";
import { fileNames, optionKinds, readValue } from "../../session/options.ts";
import { linkStrings as strings } from "../../strings/link.ts";
import { type Link, linkKinds, linkVersion, packedSuffix } from "./link.ts";
import { unpack } from "./pack.ts";

const isFile = (name: string): boolean => fileNames.some((file) => file === name);

const unknownField = "";

async function readField(part: string): Promise<[string, unknown]> {
  const [, key = "", text = ""] = /^([^=]*)=(.*)$/s.exec(part) ?? [];
  const packed = key.endsWith(packedSuffix);
  // An attribute's spelling is understood too.
  const name = (packed ? key.slice(0, -packedSuffix.length) : key).replace(/-(.)/g, (_, next) => next.toUpperCase());
  const kind = linkKinds.get(name);
  const shown = (key || part).slice(0, 40);
  if (!key) throw new Error(strings.unreadable(shown));
  if (!kind && !isFile(name)) return [unknownField, shown];
  // People and URLSearchParams write a space as +. In data and numbers, + is itself.
  const plain = name === "sentence" ? text.replaceAll("+", " ") : text;
  let content: Uint8Array | string;
  try {
    content = packed ? await unpack(text) : decodeURIComponent(plain);
  } catch (error) {
    throw new Error(error instanceof RangeError ? strings.tooLarge(shown) : strings.unreadable(shown));
  }
  if (!kind) return [name, content];
  return [name, readValue(name, kind, typeof content === "string" ? content : new TextDecoder().decode(content))];
}

async function readParts(parts: string[]): Promise<Link> {
  // A link that StructLab wrote names its engine first and its hash last, so any cut between them shows.
  const has = (pattern: RegExp): boolean => parts.some((part) => pattern.test(part));
  if (has(/^(engine|hash)=/) && !has(/^hash=[0-9a-f]{16}$/)) throw new Error(strings.cutShort);
  const fields = new Map<string, unknown>();
  const unknown: string[] = [];
  for (const part of parts) {
    const [name, value] = await readField(part);
    if (fields.has(name)) throw new Error(strings.unreadable(name));
    if (name === unknownField) unknown.push(String(value));
    else fields.set(name, value);
  }
  if (!Array.isArray(fields.get("edits") ?? [])) throw new Error(strings.unreadable("edits"));
  const those = (test: (name: string) => boolean): object =>
    Object.fromEntries([...fields].filter(([name]) => test(name)));
  const files = fileNames.some((name) => fields.has(name)) ? { files: those(isFile) as Link["files"] } : {};
  const rest = those((name) => name !== "v" && !isFile(name) && !(name in optionKinds));
  return { ...rest, ...files, unknown, options: those((name) => name in optionKinds) };
}

/** Reads a fragment, without its "#". Throws an error that tells the user what is wrong with it. */
export async function readLink(fragment: string): Promise<Link> {
  const parts = fragment.split("&").filter(Boolean);
  if (Number(parts.find((part) => part.startsWith("v="))?.slice(2)) > linkVersion) throw new Error(strings.newer);
  try {
    return await readParts(parts);
  } catch (error) {
    throw new Error(strings.damaged(messageOf(error)));
  }
}
