import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test } from "./support/suite.js";

const root = fileURLToPath(new URL("../../", import.meta.url));
const read = (path) => readFileSync(root + path, "utf8");
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
const pages = readdirSync(`${root}docs`)
  .filter((name) => name.endsWith(".md"))
  .map((name) => name.slice(0, -3));

test("the site's navigation has every page once, in the README's order and groups", () => {
  const table = read("README.md").match(/^\|.*/gm).join("\n");
  const listed = all(table, /\(docs\/([\w-]+)\.md\)/g);
  assert.deepEqual(listed.toSorted(), pages.toSorted());
  assert.deepEqual(all(table, /^\| \*\*(\w+)/gm), ["Learn", "Teach", "Embed", "Reference", "Contribute"]);
  const order = all(table, /(?:^\| \*\*|\(docs\/)([\w-]+)/gm);
  for (const page of ["index", ...pages]) {
    const [navigation] = read(`dist/docs/${page}.html`).match(/<nav.*<\/nav>/s);
    assert.deepEqual(all(navigation, /(?:<b>|<li><a href=")([\w-]+)/g), ["index", ...order], page);
  }
});

test("every link in the manual leads to a file, and to a heading that it has", () => {
  const broken = [];
  for (const source of ["README.md", ...pages.map((page) => `docs/${page}.md`)]) {
    for (const href of all(read(source).replace(/^(`{3,}).*?^\1/gms, ""), /\]\(([^)\s]+)\)/g)) {
      if (/^(https?:|\.\.\/index\.html)/.test(href)) continue;
      const target = new URL(href, new URL(`../../${source}`, import.meta.url));
      const page = /\/docs\/([\w-]+)\.md$/.exec(target.pathname)?.[1];
      const id = `id="${decodeURIComponent(target.hash.slice(1))}"`;
      if (!existsSync(target) || (page && target.hash && !read(`dist/docs/${page}.html`).includes(id)))
        broken.push(`${source}: ${href}`);
    }
  }
  assert.deepEqual(broken, []);
});
