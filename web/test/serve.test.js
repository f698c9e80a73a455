import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { output } from "./support/library.js";
import { dist, projectRoot, startServeCommand } from "./support/server.js";

const command = `${projectRoot}scripts/serve.mjs`;

test("structlab-serve serves dist/ on loopback, and nothing beside it", async (t) => {
  const url = await startServeCommand(t, command);
  assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  assert.match(await (await fetch(url)).text(), /<struct-lab/);
  const { headers } = await fetch(`${url}structlab.wasm`, { method: "HEAD" });
  assert.equal(headers.get("Content-Type"), "application/wasm");
  const again = await fetch(`${url}structlab.wasm`, { headers: { "If-None-Match": headers.get("ETag") } });
  assert.equal(again.status, 304);
  for (const path of ["missing.js", "..%2fgo.mod", "%zz"]) assert.equal((await fetch(url + path)).status, 404, path);
  await assert.rejects(output(command, ["--port", new URL(url).port]), /is in use; choose another/);
  await assert.rejects(output(command, ["--port", "eighty"]), /--port takes 0 to 65535/);
});

test("the notices name what is bundled, and not the build's tools", () => {
  const titles = readFileSync(`${dist}/THIRD-PARTY-NOTICES.txt`, "utf8").match(/(?<=^=+\n).+(?=\n=+$)/gm);
  const names = titles.map((title) => title.split(" ")[0]);
  for (const name of ["Go", "golang.org/x/text", "lit-html", "CMU", "Fonts"]) {
    assert.ok(names.includes(name), name);
  }
  for (const name of ["esbuild", "pgregory.net/rapid"]) assert.ok(!names.includes(name), name);
});
