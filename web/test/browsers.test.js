// The build's care for older browsers. WebKit itself runs in slow/webkit.test.js.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { lowerSheet, mapTemplates, oldest } from "../../scripts/browsers/lower.mjs";
import { openSite } from "./support/browser.js";
import { temporaryFolder } from "./support/folders.js";
import { figurePage } from "./support/host-page.js";
import { output } from "./support/library.js";
import { dist, projectRoot } from "./support/server.js";
import { slowTest, test } from "./support/suite.js";

/** Source code, written with # for the dollar sign of an insert. */
const code = (text) => text.replaceAll("#{", "${");

test("a template is lowered around its inserts", () => {
  const lower = (source) => mapTemplates("a.ts", code(source), (sheet) => lowerSheet("a.ts", sheet));
  assert.equal(
    lower("css`\n #{base}\n #{row} a { width: calc(#{wide}em / 14); & b { user-select: none; } }`"),
    code("css`#{base}#{row} a{width:calc(#{wide}em / 14)}#{row} a b{-webkit-user-select:none;user-select:none}`"),
  );
  assert.throws(() => lower("css`a { #{declarations} }`"), /a\.ts.*whole rules/);
  assert.throws(() => lower("css`a { top: #{f({})}; }`"), /a\.ts.*Move it to a constant/);
});

test("nothing that is built has light-dark() or a nested rule", () => {
  const files = readdirSync(dist, { recursive: true }).filter((name) => /\.(js|css|html)$/.test(name));
  const unlowered = files.filter((name) =>
    /light-dark\(#|[{;]\s*&(::| ?>)/.test(readFileSync(`${dist}/${name}`, "utf8")),
  );
  assert.ok(files.includes("page.css"));
  assert.deepEqual(unlowered, []);
});

test("the manual names the oldest browsers", () => {
  for (const file of ["README.md", "docs/deploy.md"]) {
    const text = readFileSync(projectRoot + file, "utf8").toLowerCase();
    for (const [name, version] of Object.entries(oldest)) assert.match(text, new RegExp(`${name}[a-z\\s|]*${version}`));
  }
});

slowTest("the check names each feature that is too new, and no namesake", async (t) => {
  const folder = temporaryFolder(t, {
    "tsconfig.json": '{ "compilerOptions": { "lib": ["esnext", "dom"], "types": [] } }',
    "static/page.css": "p { text-wrap: balance; color: light-dark(red, blue); }",
    "web/old.ts": "export const mine = { groupBy: [2, 1].toSorted(), showPopover: 1 }.showPopover;",
    "web/new.ts": `Object.groupBy([], String); Promise.withResolvers(); new Set().union(new Set());
      AbortSignal.any([]); const { showPopover } = document.body; document.querySelector(":popover-open");
      css\`@starting-style { p:user-valid { fill: context-stroke; width: round(var(--a), 1px); } }\`;`,
  });
  const said = await output(process.execPath, [`${projectRoot}scripts/check-browsers.mjs`, folder]).catch(String);
  const named = [...said.matchAll(/^(\S+): \S+\.(\S+) is missing/gm)].map(([, file, name]) => `${file} ${name}`);
  const scripts = ["groupBy", "withResolvers", "union", "any_static", "showPopover", "popover-open"];
  const styles = ["starting-style", "user-valid", "context-stroke", "round"];
  const inPage = ["text-wrap", "balance"].map((name) => `static/page.css ${name}`);
  assert.deepEqual(named.sort(), [...[...scripts, ...styles].map((name) => `web/new.ts ${name}`), ...inPage].sort());
});

for (const path of ["", "host.html"]) {
  slowTest(`a browser without :has() is told what it needs, on ${path || "the page"}`, async (t) => {
    const before = (page) => page.addInitScript(() => Object.assign(CSS, { supports: (test) => !/:has/.test(test) }));
    const page = await openSite(t, path, { before, server: { pages: { "/host.html": figurePage() } } });
    assert.match(await page.getByRole("alert").textContent(), /too old.*Safari 16\.4.*111.*Firefox 121/);
  });
}
