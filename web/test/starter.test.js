import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { openPage, serveFor } from "./support/browser.js";
import { openTab, press } from "./support/controls.js";
import { assertElementSteps, recordEvents, waitFor } from "./support/host-page.js";
import { dist } from "./support/server.js";

const engines = (site) => site.requests.filter((path) => path.endsWith(".wasm"));

async function openFirstScreen(t, server, options) {
  const site = await serveFor(t, server);
  const page = await openPage(t, site.url, { before: recordEvents, ...options });
  await assertElementSteps(page);
  return { site, page };
}

test("the first screen loads only the starter, and at most 1.7 MB gzipped in all", async (t) => {
  const { site, page } = await openFirstScreen(t);
  await page.waitForLoadState("networkidle");
  assert.deepEqual(engines(site), ["/starter/structlab.wasm"]);
  const sizes = site.requests.map(
    (path) => gzipSync(readFileSync(dist + (path === "/" ? "/index.html" : path))).length,
  );
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total <= 1_700_000, `it loads ${total} bytes`);
});

test("a run moves to the full engine at the same step, after a failed download too", async (t) => {
  let blocked = true;
  const intercept = (path, response) => blocked && path === "/structlab.wasm" && response.writeHead(503).end();
  const { site, page } = await openFirstScreen(t, { intercept }, { allowErrors: [/503/] });
  const before = await page.evaluate("labEvents.steps.at(-1)");
  await openTab(page, "Decode");
  await page.getByRole("alert").filter({ hasText: "503" }).waitFor();
  blocked = false;
  await press(page, "Step");
  await waitFor(page, `labEvents.steps.at(-1) === ${before + 1}`);
  await page.locator("structlab-decode .link.kept").first().waitFor({ state: "attached" });
  await press(page, "Step");
  await waitFor(page, `labEvents.steps.at(-1) === ${before + 2}`);
  assert.equal(engines(site).at(-1), "/structlab.wasm");
});
