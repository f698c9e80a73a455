// Hosts that tend to break WebAssembly widgets. Each is driven through the element and through load().
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { openPage, openSite, serveFor } from "./support/browser.js";
import { temporaryFolder } from "./support/folders.js";
import { assertElementSteps, figurePage, hostPage, recordEvents } from "./support/host-page.js";
import { inNode, inPage, smoke, stepOnAsset } from "./support/library.js";
import { dist } from "./support/server.js";
import { slowTest, test } from "./support/suite.js";
import { visitTabs } from "./support/tour.js";

const expected = await inNode(smoke);
const pages = { "/host.html": figurePage(), "/blank.html": hostPage("") };
const policy = (value) => ({ "Content-Security-Policy": `default-src 'none'; ${value}` });
const strict = "script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";
const failureOfLoad = (load) => load().then(String, (error) => `${error.code}: ${error.message}`);

async function assertWorks(page, { workers = 1, library } = {}) {
  await assertElementSteps(page);
  if (page.workers().length < workers) await page.waitForEvent("worker"); // A recording may have taken those steps.
  assert.equal(page.workers().length, workers);
  assert.deepEqual(await inPage(page, smoke, library), expected);
  assert.equal(await inPage(page, stepOnAsset, library), 1);
}

async function openHost(t, server, options) {
  return openSite(t, "host.html", { server: { pages, ...server }, before: recordEvents, ...options });
}

/** The page of one server, with StructLab on another. */
async function openAcrossOrigins(t, headersFor) {
  const cdn = await serveFor(t, { base: "/lib/", headers: { "Access-Control-Allow-Origin": "*" } });
  const library = `${cdn.url}structlab.js`;
  const server = { base: "/nothing/", pages: { "/": figurePage(library) }, headers: headersFor(cdn.origin) };
  const site = await serveFor(t, server);
  return [await openPage(t, `${site.origin}/`, { allowOrigins: [cdn.origin], before: recordEvents }), { library }];
}

test("the full page works under a sub-path, and downloads the engine once", async (t) => {
  const site = await serveFor(t, { base: "/courses/nlp%202/" });
  await assertWorks(await openPage(t, site.url, { before: recordEvents }));
  assert.equal(site.requests.filter((path) => path.endsWith(".wasm")).length, 1);
});

test("the script may be on another origin", async (t) => {
  await assertWorks(...(await openAcrossOrigins(t, () => ({}))));
});

test("the script may be on another origin under a strict policy", async (t) => {
  const headers = (origin) =>
    policy(`script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}; worker-src blob:`);
  await assertWorks(...(await openAcrossOrigins(t, headers)));
});

test("the engine may have the wrong MIME type", async (t) => {
  await assertWorks(await openHost(t, { mime: { ".wasm": "text/plain" } }));
});

test("the documented Content-Security-Policy is enough", async (t) => {
  await assertWorks(await openHost(t, { headers: policy(strict) }));
});

slowTest("every tab of the full page works under the documented policy", async (t) => {
  const headers = policy(`${strict}; style-src 'self'; img-src 'self'`);
  const page = await openSite(t, "", { server: { headers }, before: recordEvents });
  await assertElementSteps(page);
  await visitTabs(page);
});

test("where workers are forbidden, the engine runs in slices and leaves no globals", async (t) => {
  const page = await openHost(t, { headers: policy(`${strict}; worker-src 'none'`) }, { allowErrors: [/worker-src/] });
  await assertWorks(page, { workers: 0 });
  const result = await inPage(page, async (load) => {
    const run = await (await load()).createRun({ task: "pos", rule: "crf" });
    const stop = new AbortController();
    const afterFrames = (count) => (count ? requestAnimationFrame(() => afterFrames(count - 1)) : stop.abort());
    afterFrames(10);
    const name = await run.train({ epochs: 10_000, signal: stop.signal }).catch((error) => error.name);
    const leaked = ["Go", "fs", "process", "path", "structlab"].filter((key) => key in window);
    return [name, (await run.info()).step > 0, leaked];
  });
  assert.deepEqual(result, ["AbortError", true, []]);
});

test("importing on a server starts nothing and defines no DOM", async () => {
  const found = await inNode((load) => [
    typeof load,
    typeof HTMLElement,
    typeof customElements,
    typeof litElementVersions,
  ]);
  assert.deepEqual(found, ["function", "undefined", "undefined", "undefined"]);
});

test("a failed download says why, and load() can be tried again", async (t) => {
  const faults = [
    [(response) => response.writeHead(503).end(), /^download: .*structlab\.wasm.*503/],
    [(response) => response.writeHead(200).end("<html>Sign in</html>"), /^download: .*not WebAssembly/],
    [
      (response) => response.writeHead(200, { "Content-Length": 99 }).write("\0asm", () => response.destroy()),
      /^download: /,
    ],
  ];
  let fault;
  const intercept = (path, response) => {
    if (!fault || !path.endsWith(".wasm")) return false;
    fault(response);
    return true;
  };
  const page = await openSite(t, "blank.html", {
    server: { pages, intercept },
    allowErrors: [/Failed to load resource/],
  });
  for (const [answer, message] of faults) {
    fault = answer;
    assert.match(await inPage(page, failureOfLoad), message);
  }
  fault = undefined;
  assert.deepEqual(await inPage(page, smoke), expected);
});

test("after a failed download the element offers Retry", async (t) => {
  let failing = true;
  const intercept = (path, response) => failing && path.endsWith(".wasm") && response.writeHead(503).end();
  const page = await openHost(t, { intercept }, { allowErrors: [/Failed to load resource/] });
  await page.getByRole("alert").filter({ hasText: "503" }).waitFor();
  failing = false;
  await page.getByRole("button", { name: "Retry" }).click();
  await assertWorks(page);
});

test("a browser without SIMD is told so", async (t) => {
  const before = (page) => page.addInitScript("WebAssembly.validate = () => false");
  const page = await openHost(t, {}, { before });
  await page.getByRole("alert").filter({ hasText: "SIMD" }).waitFor();
  assert.match(await inPage(page, failureOfLoad), /^unsupported: .*SIMD/);
});

test("a policy that forbids WebAssembly is named, with the fix", async (t) => {
  const server = { pages, headers: policy("script-src 'self'; connect-src 'self'") };
  const page = await openSite(t, "blank.html", { server, allowErrors: [/WebAssembly/] });
  assert.match(await inPage(page, failureOfLoad), /^unsupported: .*'wasm-unsafe-eval'/);
});

test("the offline page works alone, from file://, with no network", async (t) => {
  const folder = temporaryFolder(t, { "lab.html": readFileSync(`${dist}/structlab-offline.html`) });
  const requests = [];
  const before = (page) => recordEvents(page.on("request", (request) => requests.push(request.url())));
  const url = pathToFileURL(`${folder}/lab.html`).href;
  const page = await openPage(t, url, { offline: true, before });
  await assertElementSteps(page);
  assert.equal(page.workers().length, 1);
  await visitTabs(page);
  assert.deepEqual(await page.getByRole("alert").filter({ hasText: /\S/ }).allTextContents(), []);
  assert.deepEqual(
    requests.filter((address) => !/^(blob|data):/.test(address)),
    [url],
  );
  const html = await page.content();
  for (const path of readdirSync(dist, { recursive: true }).filter((name) => /^(assets|lessons)\/.*\./.test(name))) {
    assert.ok(html.includes(`["${path}","H4sI`), `${path} is embedded`);
  }
});
