// Installs the project as its users do, outside the checkout.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openPage, serveFor } from "../support/browser.js";
import { temporaryFolder } from "../support/folders.js";
import { assertElementSteps, figure, hostPage, recordEvents } from "../support/host-page.js";
import { inNode, output, smoke, stepOnAsset } from "../support/library.js";
import { projectRoot, startServeCommand } from "../support/server.js";
import { importTool } from "./tools.js";

const expected = await inNode(smoke);

const app = {
  "package.json": '{ "private": true, "type": "module" }',
  "index.html": hostPage(`<script type="module" src="/main.js"></script>${figure}`),
  "public/favicon.ico": "",
  "main.js": 'import { load } from "structlab"; window.load = load;',
  "typed.ts": `import { load, type Trace } from "structlab";
    const run = await (await load()).createRun({ task: "pos", rule: "svm" });
    export const trace: Trace = await run.step();
    // @ts-expect-error There is no such rule.
    await (await load()).createRun({ rule: "forest" });`,
};

async function assertPageWorks(t, url) {
  const page = await openPage(t, url, { before: recordEvents });
  await assertElementSteps(page);
  assert.equal(page.workers().length, 1);
  assert.deepEqual(await page.evaluate(`(${smoke})(load)`), expected);
  assert.equal(await page.evaluate(`(${stepOnAsset})(load)`), 1);
}

async function checkInstall(t, source) {
  const root = temporaryFolder(t, app);
  await output("npm", ["install", "--no-audit", "--no-fund", source], { cwd: root });

  await t.test("in Node", async () => {
    assert.deepEqual(await inNode(smoke, { library: "structlab", cwd: root }), expected);
    assert.equal(await inNode(stepOnAsset, { library: "structlab", cwd: root }), 1);
  });
  await t.test("with types", async () => {
    const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "typed.ts"];
    assert.equal(await output(`${projectRoot}node_modules/.bin/tsc`, flags, { cwd: root }), "");
  });
  await t.test("with structlab-serve", async (t) => {
    const url = await startServeCommand(t, `${root}/node_modules/.bin/structlab-serve`);
    await assertElementSteps(await openPage(t, url, { before: recordEvents }));
  });
  for (const name of ["vite", "vite7"]) await checkVite(t, root, await importTool(name));
}

async function checkVite(t, root, vite) {
  const config = { root, configFile: false, logLevel: "warn", optimizeDeps: { force: true } };
  await t.test(`through the development server of Vite ${vite.version}`, async (t) => {
    const server = await vite.createServer({ ...config, server: { host: "127.0.0.1", port: 0 } });
    t.after(() => server.close());
    await assertPageWorks(t, (await server.listen()).resolvedUrls.local[0]);
  });
  await t.test(`through the build of Vite ${vite.version}`, async (t) => {
    await vite.build({ ...config, base: "/app/" });
    await assertPageWorks(t, (await serveFor(t, { root: `${root}/dist`, base: "/app/" })).url);
  });
}

test("the tarball from npm pack works", async (t) => {
  const folder = temporaryFolder(t);
  const printed = await output("npm", ["pack", "--pack-destination", folder], { cwd: projectRoot });
  await checkInstall(t, `${folder}/${printed.trim().split("\n").at(-1)}`);
});

test("the last commit works from a git URL", async (t) => {
  const commit = (await output("git", ["rev-parse", "HEAD"], { cwd: projectRoot })).trim();
  await checkInstall(t, `git+file://${projectRoot.slice(0, -1)}#${commit}`);
});

const stockGo = { ...process.env, GOTOOLCHAIN: "local", GOEXPERIMENT: "" };

test("go install works in a fresh clone with stock Go", async (t) => {
  const folder = temporaryFolder(t);
  await output("git", ["clone", "--quiet", projectRoot, "clone"], { cwd: folder });
  await output("go", ["install", "./cmd/structlab"], { cwd: `${folder}/clone`, env: { ...stockGo, GOBIN: folder } });
  const report = await output(`${folder}/structlab`, ["train", "--task", "pos", "--model", "m", "--json"], {
    cwd: folder,
  });
  assert.ok(JSON.parse(report).test.accuracy > 0.7);
});

test("another Go module can import every package of the core", async (t) => {
  const packages = (await output("go", ["list", "./core/..."], { cwd: projectRoot })).trim().split("\n");
  const cwd = temporaryFolder(t, {
    "go.mod": `module user\ngo 1.26.0\nrequire structlab v0.0.0\nreplace structlab => "${projectRoot}"\n`,
    "go.sum": readFileSync(`${projectRoot}go.sum`),
    "main.go": `package main\n${packages.map((name) => `import _ "${name}"\n`).join("")}
      import "os"
      func main() { os.Stdout.WriteString("linked") }`,
  });
  assert.equal(await output("go", ["run", "-mod=mod", "."], { cwd, env: stockGo }), "linked");
});
