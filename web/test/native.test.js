import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { rules } from "./support/controls.js";
import { temporaryFolder } from "./support/folders.js";
import { labFor, output } from "./support/library.js";
import { projectRoot } from "./support/server.js";

for (const rule of rules) {
  test(`${rule} gives the same bits natively and in WebAssembly, and each reads the other's file`, async (t) => {
    const cwd = temporaryFolder(t);
    const command = (line) => output(`${projectRoot}bin/structlab`, line.split(" "), { cwd });
    await command(`train --task names --rule ${rule} --seed 5 --epochs 2 --model native`);
    const native = JSON.parse(await command("weights --model native"));

    const lab = await labFor(t);
    const run = await lab.createRun({ task: "names", rule, seed: 5, epochs: 2 });
    await run.train();
    assert.deepEqual(await run.weights(), native);

    assert.deepEqual(await (await lab.openRun(readFileSync(`${cwd}/native`))).weights(), native);
    writeFileSync(`${cwd}/wasm`, await run.save());
    assert.deepEqual(JSON.parse(await command("weights --model wasm")), native);
  });
}
