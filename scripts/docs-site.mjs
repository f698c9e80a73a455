// Writes dist/docs/ from README.md and docs/*.md. Run from the project's root, after scripts/bundle.mjs.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { posix, resolve } from "node:path";
import { lexer, Marked } from "marked";
import { lowerSheet } from "./browsers/lower.mjs";

const site = "dist/docs";
const sources = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

/** The README's table of the manual. A row that names no reader belongs to the one above. */
function readContents() {
  const { rows } = lexer(readFileSync("README.md", "utf8")).find(({ header }) => header?.[0].text === "reader");
  const groups = [];
  for (const [reader, pages] of rows) {
    if (reader.text) groups.push({ reader: reader.text.replaceAll("*", ""), pages: [] });
    groups.at(-1).pages.push(...pages.tokens.filter(({ type }) => type === "link").map(({ href }) => href));
  }
  return groups;
}

const contents = readContents();

/** The script and its preloads, as the lab's own pages have them. */
const scripts = readFileSync("dist/embed.html", "utf8")
  .match(/<script type="module".*|<link rel="modulepreload".*/g)
  .map((tag) => tag.replace(/(src|href)="/, "$&../"))
  .join("\n");

const escapeHtml = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
const pageName = (source) => (source === "README.md" ? "index.html" : `${posix.basename(source, ".md")}.html`);
const titleOf = (source) =>
  readFileSync(source, "utf8")
    .match(/^# (.*)/m)?.[1]
    .replaceAll("`", "") ?? source;

/** Where a link leads on the site, or undefined if it cannot. A linked file is copied, and source code shown as text. */
function destination(source, href) {
  if (/^([a-z]+:|#)/.test(href)) return href;
  const [file, anchor] = href.split("#");
  const path = posix.join(posix.dirname(source), file);
  if (sources.includes(path)) return pageName(path) + (anchor ? `#${anchor}` : "");
  if (path === "index.html") return `../index.html${anchor ? `#${anchor}` : ""}`;
  if (path.startsWith("..") || !statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
  const copy = `files/${path}${/\.(png|svg|jpg|gif)$/.test(path) ? "" : ".txt"}`;
  mkdirSync(posix.dirname(`${site}/${copy}`), { recursive: true });
  copyFileSync(path, `${site}/${copy}`);
  return copy;
}

function render(source) {
  const renderer = {
    heading({ tokens, depth, text }) {
      // As GitHub names them, so that one link serves in both places.
      const id = text.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "");
      return `<h${depth} id="${id.replaceAll(" ", "-")}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    link({ href, tokens }) {
      const [target, text] = [destination(source, href), this.parser.parseInline(tokens)];
      return target ? `<a href="${escapeHtml(target)}">${text}</a>` : text;
    },
    image({ href, text }) {
      const target = destination(source, href);
      return target ? `<img src="${escapeHtml(target)}" alt="${escapeHtml(text)}">` : escapeHtml(text);
    },
  };
  const body = new Marked({ renderer }).parse(readFileSync(source, "utf8"));
  // What scrolls sideways must be reachable by keyboard.
  return body.replace(/<(pre|table)>/g, '<$1 tabindex="0">').replace(/<struct-lab\b([^>]*)>/g, withRecording);
}

let figures = 0;

/** A figure's attributes are the flags of `structlab embed`. Its recording is a file, so a page of many stays light. */
function withRecording(tag, attributes) {
  const flags = [...attributes.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, name, value]) => `--${name}=${value}`);
  const figure = execFileSync(resolve("bin/structlab"), ["embed", ...flags], { encoding: "utf8", stdio: "pipe" });
  const name = `figure-${++figures}.txt`;
  writeFileSync(`${site}/${name}`, figure.match(/<data slot="recording" value="([^"]+)"/)[1]);
  return `${tag}<data slot="recording" value="" data-src="${name}"></data>`;
}

function page(title, body, current) {
  const item = (source) =>
    `<li><a href="${pageName(source)}"${source === current ? ' aria-current="page"' : ""}>${escapeHtml(titleOf(source))}</a></li>`;
  const group = ({ reader, pages }) =>
    `<li><b>${escapeHtml(reader)}</b><ul aria-label="${escapeHtml(reader)}">${pages.map(item).join("\n")}</ul></li>`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)} · StructLab docs</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="docs.css">
${body.includes("<struct-lab") ? scripts : ""}
</head>
<body>
<header><a href="#contents">Contents</a></header>
<main>
${body}</main>
<nav id="contents" aria-label="Docs">
<a class="lab" href="../index.html">Open the lab</a>
<ul>${item("README.md")}
${contents.map(group).join("\n")}</ul>
</nav>
</body>
</html>
`;
}

mkdirSync(site, { recursive: true });
writeFileSync(`${site}/docs.css`, lowerSheet("docs.css", readFileSync("scripts/docs-site/docs.css", "utf8")));
for (const source of sources)
  writeFileSync(`${site}/${pageName(source)}`, page(titleOf(source), render(source), source));
