import assert from "node:assert/strict";
import { after, test } from "node:test";
import { libraryUrl } from "./support/library.js";

const lab = await (await import(libraryUrl)).load();
after(() => lab.close());

test("columns may be numbers, in createRun and in evaluate", async () => {
  const run = await lab.createRun({ data: "N they\nV can\n", tokenColumn: 2, labelColumn: 1 });
  await run.train();
  assert.deepEqual((await run.predict(["they", "can"])).labels, ["N", "V"]);
  assert.equal((await run.evaluate("V they N\nN can V\n", { tokenColumn: 2, labelColumn: 3 })).accuracy, 1);
});

test("noiseAll may be StructED's 0 or 1", async () => {
  for (const noiseAll of [0, 1]) {
    const run = await lab.createRun({ task: "tiny", rule: "probit", noiseAll });
    assert.equal((await run.info()).options.noiseAll, noiseAll === 1);
  }
});

test("a null cost and a wrong control are refused before any step", async () => {
  await assert.rejects(lab.createRun({ task: "tiny", costs: { N: { V: null } } }), { code: "input", message: /null/ });
  const run = await lab.createRun({ task: "tiny" });
  await assert.rejects(run.train({ signal: new AbortController() }), { code: "input", message: /controller.signal/ });
  await assert.rejects(run.train({ onProgress: 5 }), { code: "input", message: /onProgress/ });
  assert.equal((await run.info()).step, 0);
});

test("encoding decodes bytes and leaves a string as it is, in createRun and in evaluate", async () => {
  const [text, bytes] = ["śpi V\nidą N\n", Buffer.from("\x9cpi V\nid\xb9 N\n", "latin1")];
  for (const data of [text, bytes]) {
    const run = await lab.createRun({
      data,
      test: text,
      encoding: "windows-1250",
      features: "word",
      transitions: "none",
    });
    await run.train();
    assert.deepEqual(Object.keys((await run.weights()).emission).sort(), ["w=idą", "w=śpi"]);
    for (const given of [[], [text], [text, { encoding: "gbk" }], [bytes, { encoding: "windows-1250" }]])
      assert.equal((await run.evaluate(...given)).accuracy, 1);
  }
});

test("skipBad leaves out a broken sentence, in createRun and in evaluate", async () => {
  const data = `${"the D\ncat N\n\n".repeat(9)}a D\nlonely\ncat N\n`;
  await assert.rejects(lab.createRun({ data }), { code: "input", message: /the option skipBad/ });
  const run = await lab.createRun({ data, skipBad: true });
  const { examples, warnings } = await run.info();
  assert.deepEqual([examples, warnings.length], [9, 1]);
  await run.train();
  assert.equal((await run.evaluate(data, { skipBad: true })).accuracy, 1);
});
