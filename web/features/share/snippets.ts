// Writes the HTML that embeds a run in another page, as an element or as an iframe.

import { kebab, optionKinds, optionNames, writeValue } from "../../session/options.ts";
import { type Screen, screenKinds } from "../../session/screen.ts";
import { shareStrings as strings } from "../../strings/share.ts";
import type { Link } from "./link.ts";
import { toBase64 } from "./pack.ts";

export type Attributes = [name: string, value: string][];

/** Line breaks go too, as a blank line would end the tag in Markdown. */
function escapeHtml(text: string): string {
  return text.replace(/[&<>"\t\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A file as an attribute's value: its text, or an address that holds its bytes. */
function inline(content: Uint8Array | string, encoding: string | undefined): string {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const text = new TextDecoder().decode(bytes);
  const undecoded = encoding && typeof content !== "string";
  if (undecoded || text.includes("\0") || text.includes("\ufffd"))
    return `data:application/octet-stream;base64,${toBase64(bytes)}`;
  return text.includes("\n") ? text : `${text}\n`;
}

/** The attributes that show a link's run. `addresses` names files that stay outside the tag. */
export function attributesOf(link: Link, addresses: Record<string, string> = {}): Attributes {
  const { options, step, edits, views, theme, files = {} } = link;
  const screen = (Object.keys(screenKinds) as (keyof Screen)[]).filter((name) => link[name] !== undefined);
  const all: [string, string | undefined][] = [
    ...optionNames
      .filter((name) => options[name] !== undefined)
      .map((name): [string, string] => [kebab(name), writeValue(optionKinds[name], options[name])]),
    ["step", step?.toString()],
    ...screen.map((name): [string, string] => [name, writeValue(screenKinds[name], link[name])]),
    ["edits", edits && JSON.stringify(edits)],
    ["views", views],
    ["theme", theme === "auto" ? undefined : theme],
    ...Object.entries(files).map(([name, content]): [string, string] => [name, inline(content, options.encoding)]),
    ...Object.entries(addresses),
  ];
  return all.filter((pair): pair is [string, string] => pair[1] !== undefined);
}

/** `home` is the address of dist/, ending in a slash. `recording` is markup. */
export function elementSnippet(home: string, attributes: Attributes, recording: string): string {
  const written = attributes.map(([name, value]) => `${name}="${escapeHtml(value)}"`).join(" ");
  return `<script type="module" src="${escapeHtml(home)}structlab.js"></script>
<struct-lab ${written}>
${recording && `${recording}\n`}<p>${strings.fallback}</p>
</struct-lab>`;
}

export function iframeSnippet(home: string, fragment: string, height: number): string {
  const source = escapeHtml(`${home}embed.html#${fragment}`).replaceAll("&#38;", "&amp;");
  return `<iframe data-structlab src="${source}" title="${strings.frameTitle}" width="100%" height="${height}" frameborder="0" loading="lazy"></iframe>
<script src="${escapeHtml(home)}embed.js" async></script>`;
}
