import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { openSite } from "./support/browser.js";
import { hostPage } from "./support/host-page.js";
import { engineOf, inNode, inPage, labFor } from "./support/library.js";

test("a panic in Go rejects the call, and the engine lives on", async (t) => {
  const lab = await labFor(t);
  const run = await lab.createRun({ task: "tiny" });
  await run.step();
  const files = { data: new Uint16Array(1) }; // syscall/js panics on anything but bytes.
  await assert.rejects(engineOf(lab).call("catalogue", {}, { files }), { code: "internal", message: /CopyBytesToGo/ });
  assert.equal((await run.step()).t, 2);
  assert.ok(engineOf(lab).memoryBytes > 2 ** 20);
});

test("when its thread dies, every run comes back with its steps and edits", async (t) => {
  const [lab, [worker]] = await Promise.all([labFor(t), once(process, "worker")]);
  const edited = await lab.createRun({ task: "pos", rule: "probit", seed: 3 });
  await edited.seek(20);
  await edited.edit({ kind: "start", label: (await edited.info()).labels[0] }, 4);
  await edited.seek(30);
  const opened = await lab.openRun(await edited.save());
  await opened.step();
  const data = new TextEncoder().encode("a X\nb Y\n\nb Y\n");
  const own = await lab.createRun({ data });
  data.fill(0);
  await own.train({ epochs: 2 });
  const unused = await lab.createRun({ task: "stress" });
  const snapshot = () => Promise.all([edited, opened, own].flatMap((run) => [run.weights(), run.info()]));
  const before = await snapshot();

  const training = edited.train({ epochs: 10_000, onProgress: () => worker.terminate() });
  await assert.rejects(training, { code: "crashed" });
  assert.deepEqual(await snapshot(), before);
  assert.equal((await unused.step()).t, 1);
});

test("running out of memory rejects with advice, and earlier runs come back", async () => {
  const scenario = async (load) => {
    const lab = await load();
    const run = await lab.createRun({ task: "pos", rule: "pa" });
    await run.seek(10);
    const before = await run.weights();
    const lines = Array.from({ length: 200_000 }, (_, i) => `word${i} L${i % 40}\n${i % 10 ? "" : "\n"}`);
    const message = await lab.createRun({ data: lines.join("") }).then(String, (error) => error.message);
    return { message, before, after: await run.weights() };
  };
  const { message, before, after } = await inNode(scenario, { flags: ["--wasm-max-mem-pages=2048"] });
  assert.match(message, /out of memory.*less data/);
  assert.deepEqual(after, before);
});

test("in Chromium, an exception through the WebAssembly restarts the worker", async (t) => {
  const page = await openSite(t, "blank.html", { server: { pages: { "/blank.html": hostPage("") } } });
  const before = await inPage(page, async (load) => {
    window.run = await (await load()).createRun({ task: "pos", rule: "crf" });
    await window.run.seek(7);
    return window.run.weights();
  });
  await page.workers()[0].evaluate(() => {
    performance.now = () => {
      throw new Error("the clock broke");
    };
  });
  assert.match(await page.evaluate("run.train().catch((error) => error.message)"), /engine stopped.*the clock broke/);
  assert.deepEqual(await page.evaluate("run.weights()"), before);
  assert.equal((await page.evaluate("run.step()")).t, 8);
});
