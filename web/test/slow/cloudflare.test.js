import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { openPage } from "../support/browser.js";
import { assertElementSteps, recordEvents } from "../support/host-page.js";
import { inNode, inPage, smoke } from "../support/library.js";
import { dist } from "../support/server.js";
import { importTool } from "./tools.js";

test("Cloudflare's runtime serves dist/ with its cache headers", async (t) => {
  const { Miniflare } = await importTool("miniflare");
  // Miniflare wants a script, though with has_user_worker off it never runs. `cf: false` keeps it off the network.
  const assets = { directory: dist, routerConfig: { has_user_worker: false } };
  const runtime = new Miniflare({ modules: true, script: "export default {}", assets, cf: false, host: "127.0.0.1" });
  t.after(() => runtime.dispose());
  const url = await runtime.ready;
  const head = (path) => fetch(new URL(path, url), { method: "HEAD" });

  const { headers } = await head("structlab.wasm");
  assert.equal(headers.get("Content-Type"), "application/wasm");
  assert.equal(headers.get("Cache-Control"), "public, max-age=0, must-revalidate");
  assert.equal(headers.get("Access-Control-Allow-Origin"), "*");
  const chunk = await head(`chunks/${readdirSync(`${dist}/chunks`)[0]}`);
  assert.equal(chunk.headers.get("Cache-Control"), "public, max-age=31536000, immutable");
  assert.equal((await head("_headers")).status, 404);

  const page = await openPage(t, url.href, { before: recordEvents });
  await assertElementSteps(page);
  assert.deepEqual(await inPage(page, smoke), await inNode(smoke));
});
