// Finds the data, test and template files that an element's attributes or children give, and downloads those that are
// addresses.

import { messageOf } from "../../engine/errors.ts";
import { fileNames } from "../../session/options.ts";
import type { Source } from "../../session/state.ts";
import { elementStrings as strings } from "../../strings/element.ts";
import type { StructLabProperties } from "./public.ts";

type Origin = { name: string; text: string } | { name: string; address: string };
type Files = Pick<Source, "files" | "name">;

/** An address has no line break, and is neither JSON nor a row of word/LABEL pairs. */
const looksLikeContent = /\n|^\s*\{|^\S+\/\S+( \S+\/\S+)+$/;

/** Takes away the indentation that the page's source gave every line. */
function dedent(text: string): string {
  const indents = text.match(/^[ \t]*(?=\S)/gm) ?? [];
  const least = indents.reduce((shortest, { length }) => Math.min(shortest, length), text.length);
  return text
    .split("\n")
    .map((line) => line.slice(least))
    .join("\n")
    .replace(/^\n/, "");
}

function originsOf(host: HTMLElement & StructLabProperties): Origin[] {
  return fileNames.flatMap((name): Origin[] => {
    const value = host[name];
    if (value) return [looksLikeContent.test(value) ? { name, text: value } : { name, address: value }];
    const bare = name === "data" ? ', :scope > script[type="text/plain"]:not([slot])' : "";
    const child = host.querySelector(`:scope > [slot="${name}"]${bare}`);
    return child ? [{ name, text: dedent(child.textContent ?? "") }] : [];
  });
}

async function read(origin: Origin): Promise<[string, string | Uint8Array]> {
  if ("text" in origin) return [origin.name, origin.text];
  try {
    const response = await fetch(origin.address);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return [origin.name, new Uint8Array(await response.arrayBuffer())];
  } catch (error) {
    throw new Error(strings.notLoaded(origin.name, origin.address, messageOf(error)));
  }
}

/** The files that an element's attributes and children give. Each address is fetched once. */
export class AuthorFiles {
  readonly #host: HTMLElement & StructLabProperties;
  #asked = "[]";
  #loaded: { asked: string; files: Files } | undefined;

  constructor(host: HTMLElement & StructLabProperties, changed: () => void) {
    this.#host = host;
    new MutationObserver(() => JSON.stringify(originsOf(host)) === this.#asked || changed()).observe(host, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  }

  async load(): Promise<Files> {
    const origins = originsOf(this.#host);
    const asked = JSON.stringify(origins);
    this.#asked = asked;
    if (origins.length === 0) return {};
    if (this.#loaded?.asked === asked) return this.#loaded.files;
    const files = { files: Object.fromEntries(await Promise.all(origins.map(read))) };
    this.#loaded = { asked, files };
    return files;
  }
}
