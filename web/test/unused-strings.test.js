// knip sees only whole exports, so this looks inside the tables of strings.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const web = new URL("../", import.meta.url);
const files = readdirSync(web, { recursive: true }).filter((file) => file.endsWith(".ts") && !file.startsWith("test"));
const sources = new Map(files.map((file) => [file, readFileSync(new URL(file, web), "utf8")]));

test("every entry of a table of strings is named by a file that imports the table", () => {
  const tables = [...sources]
    .filter(([file]) => file.startsWith("strings"))
    .flatMap(([, source]) => [...source.matchAll(/^export const (\w+) = \{\n(.*?)^\}/gms)]);
  const unused = tables.flatMap(([whole, table, body]) => {
    const users = [...sources.values()]
      .map((source) => source.replace(whole, ""))
      .filter((source) => source.includes(table));
    const words = new Set(users.join().match(/\w+/g));
    return [...body.matchAll(/^ {2}(\w+)[:(,]/gm)]
      .filter(([, key]) => !words.has(key))
      .map(([, key]) => `${table}.${key}`);
  });
  assert.ok(tables.length > 30);
  assert.deepEqual(unused, []);
});
