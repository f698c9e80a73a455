// Rewrites the styles for the oldest browsers that StructLab supports, and minifies them. Lightning CSS does the work;
// this file finds the styles for it, most of which are in Lit's css`…` templates.
import { readFileSync } from "node:fs";
import { transform } from "lightningcss";

export const oldest = JSON.parse(readFileSync(new URL("../../web/kit/browsers/oldest.json", import.meta.url), "utf8"));

/** The same browsers, as esbuild names them. */
export const scriptTargets = ["es2022", ...Object.entries(oldest).map(([name, version]) => name + version)];

function packed(version) {
  const [major, minor = 0] = version.split(".").map(Number);
  return (major << 16) | (minor << 8);
}

const targets = Object.fromEntries(
  Object.entries({ ...oldest, ios_saf: oldest.safari }).map(([name, version]) => [name, packed(version)]),
);

export function lowerSheet(filename, sheet) {
  try {
    return transform({ filename, code: Buffer.from(sheet), targets, minify: true }).code.toString();
  } catch (cause) {
    const line = sheet.split("\n")[cause.loc?.line - 1]?.trim();
    const hint = "A template's inserts may be whole rules at its top level, selectors or values.";
    throw new Error(`${filename}: ${cause.message}, in "${line}". ${hint}`, { cause });
  }
}

const insert = /\$\{[^{}`]*\}/g;
const template = /\bcss`((?:\$\{[^{}`]*\}|\$(?!\{)|[^`$])*)`/g;

/** A template's text as a style sheet, with a name standing for each insert. */
function withStandIns(text, inserts) {
  return text.replaceAll("\\\\", "\\").replace(insert, (code, at, whole) => {
    const before = whole.slice(0, at).replace(insert, "");
    const atTop = before.split("{").length === before.split("}").length;
    const wholeRules = atTop && /^ *(\n|\$\{|$)/.test(whole.slice(at + code.length));
    const name = `insert-${inserts.push(code) - 1}-`;
    return wholeRules ? `@${name};` : name;
  });
}

/** Replaces the style sheet of each css template in a module by `change(sheet)`. */
export function mapTemplates(filename, source, change) {
  if (source.match(template)?.length !== source.match(/\bcss`/g)?.length) {
    throw new Error(`${filename}: an insert in a css template holds braces or backticks. Move it to a constant.`);
  }
  return source.replace(template, (all, text) => {
    // A lone selector is lowered nowhere, since it is no style sheet.
    if (!text.replace(insert, "").includes("{")) return all;
    const inserts = [];
    const sheet = change(withStandIns(text, inserts)).replaceAll("\\", "\\\\");
    return `css\`${sheet.replace(/@insert-(\d+)- ?;|insert-(\d+)-/g, (_, rules, part) => inserts[rules ?? part])}\``;
  });
}

/** An esbuild plugin. */
export const lowerTemplates = {
  name: "lower-templates",
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const contents = mapTemplates(path, readFileSync(path, "utf8"), (sheet) => lowerSheet(path, sheet));
      return { contents, loader: "ts" };
    });
  },
};
