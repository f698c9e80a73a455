import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { transformSync } from "esbuild";

const web = new URL("../", import.meta.url);
/** The engine's client is also the JavaScript API, whose errors are in English like Go's. */
const exempt = /^(strings|test|engine)\b|\.d\.ts$/;
const string = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const template = new RegExp(String.raw`(\w+)\(\w+ \|\| \(\w+ = __template\(\[((?:(?:${string})(?:, )?)+)\]`, "g");
const literals = (code) => (code.match(new RegExp(string, "g")) ?? []).map((text) => text.slice(1, -1));

function wordsInMarkup(parts) {
  const markup = literals(parts)
    .join("•")
    .replace(/\\n|&\w+;/g, " ");
  const spoken = [...markup.matchAll(/(?:aria-label|aria-valuetext|title|placeholder|alt)=\\?"([^"]*)/g)];
  const texts = [...markup.split(/<[^>]*>/), ...spoken.map(([, text]) => text)];
  return texts.filter((text) => /[a-z]{2}/i.test(text.replace("struct-lab", "")));
}

/** Words between tags, in attributes that are read out, in TeX's \text, and any string that reads like a sentence. */
function wordsIn(source) {
  // Without template literals, esbuild lists each template's fixed parts as plain strings.
  const options = { loader: "ts", charset: "utf8", supported: { "template-literal": false } };
  const { code } = transformSync(source, options);
  const markup = [...code.matchAll(template)].filter(([, tag]) => tag === "html" || tag === "svg");
  const rest = code.replace(template, "").replace(/^\s*(\/\/|\/?\*).*$/gm, "");
  const prose = literals(rest).filter((text) => /^[A-Z][a-z]+ [a-z]|[a-z] [a-z]+[.?]$|\\text\{[a-z]/.test(text));
  return [...markup.flatMap(([, , parts]) => wordsInMarkup(parts)), ...prose];
}

test("the check finds words that were left in a view", () => {
  const source = 'html`<p class="a b" title="Hint">Hello</p><b>×</b>`; fail("That did not work"); css`a { top: 0 }`;';
  assert.deepEqual(wordsIn(source), ["Hello", "Hint", "That did not work"]);
});

test("every interface string is in web/strings", () => {
  const files = readdirSync(web, { recursive: true }).filter((file) => file.endsWith(".ts") && !exempt.test(file));
  const found = files.flatMap((file) =>
    wordsIn(readFileSync(new URL(file, web), "utf8")).map((text) => `${file}: ${text}`),
  );
  assert.ok(files.length > 100);
  assert.deepEqual(found, []);
});
