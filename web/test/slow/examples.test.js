import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { test } from "node:test";
import { openPage, serveFor } from "../support/browser.js";
import { atRule, atStep, press, ruleOption } from "../support/controls.js";
import { assertElementSteps, recordEvents, waitFor } from "../support/host-page.js";
import { output } from "../support/library.js";
import { projectRoot } from "../support/server.js";
import { example } from "./example.js";
import { importTool } from "./tools.js";

const tools = `${projectRoot}web/test/slow/tools/node_modules`;

async function addPackages(folder) {
  await importTool("vite"); // This installs them all.
  symlinkSync(tools, `${folder}/node_modules`);
}

/** Follows a link within the site, which must neither load the page again nor download the engine again. */
async function assertNavigatesAndDarkens(page, site, darken) {
  await assertElementSteps(page);
  await page.evaluate("window.samePage = true; labEvents.ready = false");
  await page.getByRole("link", { name: "Margins" }).first().click();
  await atRule(page, "svm");
  await assertElementSteps(page);
  assert.equal(await page.evaluate("window.samePage"), true);
  assert.equal(site.requests.filter((path) => path.endsWith(".wasm")).length, 1);
  assert.equal(await page.locator(".lab.dark").count(), 0);
  await darken.click();
  await page.locator(".lab.dark").waitFor();
}

test("MkDocs Material, with instant navigation and its theme switch", async (t) => {
  const folder = example(t, "mkdocs", "docs/structlab");
  const site = await serveFor(t, { root: `${folder}/site` });
  await output("mkdocs", ["build", "--quiet"], { cwd: folder, env: { ...process.env, SITE_URL: site.url } });
  const page = await openPage(t, site.url, { before: recordEvents });
  await page.waitForLoadState("networkidle");
  await assertNavigatesAndDarkens(page, site, page.getByTitle("Switch to dark mode"));
  // "p" is Material's key for the previous page.
  await page.getByLabel("Search attributes").pressSequentially("ps");
  assert.equal(await page.getByLabel("Search attributes").inputValue(), "ps");
  assert.match(page.url(), /margins/);
});

test("VitePress, rendered on the server and then navigated", async (t) => {
  const folder = example(t, "vitepress", "public/structlab");
  await addPackages(folder);
  await output(process.execPath, [`${tools}/vitepress/bin/vitepress.js`, "build"], { cwd: folder });
  const site = await serveFor(t, { root: `${folder}/.vitepress/dist` });
  const page = await openPage(t, site.url, { before: recordEvents });
  await assertNavigatesAndDarkens(page, site, page.getByRole("switch").first());
});

test("a reveal.js deck keeps its slide keys, and the figure its own", async (t) => {
  const folder = example(t, "reveal", "structlab");
  await addPackages(folder);
  const page = await openPage(t, (await serveFor(t, { root: folder })).url, { before: recordEvents });
  const slide = () => page.evaluate("Reveal.getIndices().h");
  await waitFor(page, "Reveal.isReady()");
  await page.keyboard.press("ArrowRight");
  await assertElementSteps(page);
  await page.locator(".lab.dark").waitFor();
  await page.keyboard.press("Space");
  await waitFor(page, "labEvents.steps.at(-1) === 6");
  await ruleOption(page, "svm").press("ArrowRight");
  await ruleOption(page, "pa").and(page.locator(":checked")).waitFor();
  assert.equal(await slide(), 1);
  await press(page, "Play");
  await page.keyboard.press("ArrowRight");
  assert.equal(await slide(), 2);
  await page.locator("button.play", { hasText: "Play" }).waitFor({ state: "attached" });
  await page.keyboard.press("PageUp");
  assert.equal(await slide(), 1);
});

test("an iframe grows and shrinks with its figure, and leaves the history and storage alone", async (t) => {
  const site = await serveFor(t, { root: example(t, "iframe", "structlab") });
  const page = await openPage(t, site.url, { viewport: { width: 600, height: 900 } });
  const height = 'document.querySelector("iframe").offsetHeight';
  const fits = `Math.abs(${height} - frames[0].document.querySelector("struct-lab").offsetHeight) <= 1`;
  const frame = page.frameLocator("iframe");
  await atRule(frame, "svm");
  await waitFor(page, fits);
  const stacked = await page.evaluate(height);
  await page.setViewportSize({ width: 1200, height: 900 });
  await waitFor(page, `${height} < ${stacked} - 100 && ${fits}`);
  await press(frame, "Step");
  await atStep(frame, 4);
  assert.match(await page.evaluate("frames[0].location.hash"), /step=3/);
  assert.deepEqual(await page.evaluate("indexedDB.databases()"), []);
});
