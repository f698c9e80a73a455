// The page and figures draw from recordings before the engine has come, and whether or not it does.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { openPage, openSite, serveFor } from "./support/browser.js";
import { atStep, button, openShare, openTab, press } from "./support/controls.js";
import { temporaryFolder } from "./support/folders.js";
import { hostPage, nextFrame, waitFor } from "./support/host-page.js";
import { openLab, untilReady } from "./support/page.js";
import { embed, heldEngine, holdingEngine, recordingIn, rewrite, unpack } from "./support/recordings.js";
import { dist, projectRoot, startServeCommand } from "./support/server.js";
import { slowTest, slowUnless, test } from "./support/suite.js";

const script = '<script type="module" src="structlab.js"></script>';
const opening = unpack(recordingIn(readFileSync(`${dist}/index.html`, "utf8"))).run.opening;
const never = (path) => path.endsWith(".wasm");
const nodes = (within) => within.locator("structlab-trellis .node");
const loading = (page) => page.getByRole("progressbar", { name: "Loading the engine" });
const stepsTaken = (page) => page.evaluate(() => window.steps.map(({ t }) => t));
const isLive =
  '[...document.querySelectorAll("struct-lab")].every(({ session }) => session.state.run && !session.state.run.takeover)';

/** Checks that nothing on the page is waiting for the engine. */
async function assertIdle(page) {
  await page.waitForTimeout(900);
  assert.equal(await page.getByRole("progressbar").count(), 0);
  assert.equal(await page.getByRole("alert").count(), 0);
}

test("the page steps without its engine, and then goes live with no change to the picture", async (t) => {
  const engine = heldEngine();
  const site = await serveFor(t, { intercept: engine.intercept });
  const page = await openPage(t, site.url, {
    before: (page) =>
      page.addInitScript("window.steps = []; addEventListener('step', (event) => steps.push(event.detail))"),
  });
  await nodes(page).first().hover();
  for (const name of ["Next", "Next", "Next", "Next", "Step", "Back"]) await press(page, name);
  await waitFor(page, "steps.length === 3");
  assert.deepEqual(await stepsTaken(page), [opening + 1, opening + 2, opening + 1]);
  await waitFor(page, `location.hash.includes("step=${opening + 1}&")`);
  await page.mouse.move(0, 0);
  await page.reload();
  await atStep(page, opening + 1);
  await assertIdle(page);

  const before = await page.screenshot();
  engine.release();
  await waitFor(page, isLive);
  await nextFrame(page);
  assert.ok(before.equals(await page.screenshot()), "the picture is the same");
  const sizes = [...new Set(site.requests)].map(
    (path) => gzipSync(readFileSync(dist + path.replace(/\/$/, "/index.html"))).length,
  );
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total <= 2_600_000, `the page and its engine take ${total} bytes`);
});

test("a figure from another port keeps its tokens as text, and a step past its recording waits for the engine", async (t) => {
  const token = '</script></struct-lab><b>"&amp;{{x}}é';
  const folder = temporaryFolder(t, { "own.tsv": `${token}\tN\r\nswim\tV\r\n\r\nfish\tN\r\n` });
  const element = await embed(
    "--rule perceptron --shuffle=false --step 1 --views trellis,weights",
    `${folder}/own.tsv`,
  );
  assert.doesNotMatch(element, /<script|<b>|\{\{|\n\n./);
  const home = await startServeCommand(t, `${projectRoot}scripts/serve.mjs`);
  const pages = { "/": hostPage(script.replace("structlab.js", `${home}structlab.js`) + element) };
  const { before, release } = holdingEngine();
  const page = await openLab(t, "", { server: { pages }, allowOrigins: [new URL(home).origin], before });
  await page.locator("structlab-weights td").first().waitFor();
  for (let i = 0; i < 4; i++) await press(page, "Step");
  await loading(page).waitFor();
  assert.deepEqual(await stepsTaken(page), [2, 3, 4]);
  release();
  await waitFor(page, "steps.length === 4");
  const { t: step, tokens } = await page.evaluate("steps[3]");
  assert.deepEqual([step, tokens], [5, [token, "swim"]]);
  await loading(page).waitFor({ state: "detached" });
});

test("a recording that is stale, damaged, of another format or of another run gives way to the engine", async (t) => {
  const figure = (rule) => embed(`--task pos --rule ${rule} --step 12 --views trellis`);
  const figures = [
    rewrite(await figure("svm"), (json) => json.replaceAll('"cook"', '"stale"')),
    (await figure("pa")).replace(/(value="[^"]{900})./, "$1"),
    (await figure("crf")).replace('value="1.', 'value="2.'),
    (await figure("ramp")).replace('rule="ramp"', 'rule="direct"'),
  ];
  const engine = heldEngine();
  const server = { pages: { "/": hostPage(script + figures.join("")) }, intercept: engine.intercept };
  const page = await openLab(t, "", { server, viewport: { width: 1000, height: 2400 } });
  const labs = await page.locator("struct-lab").all();
  await labs[0].getByText("stale").first().waitFor({ state: "attached" });
  for (const lab of labs.slice(1)) {
    await loading(lab).waitFor();
    assert.equal(await nodes(lab).count(), 0);
  }
  engine.release();
  for (const lab of labs)
    await lab.locator("structlab-trellis").getByText("cook").first().waitFor({ state: "attached" });
  assert.equal(await page.getByText("stale").count(), 0);
});

test("a page refuses another build's engine, and its Reload keeps the step", async (t) => {
  // The same module with an empty custom section after it.
  const another = Buffer.concat([readFileSync(`${dist}/structlab.wasm`), Buffer.from([0, 1, 0])]);
  const pages = { "/structlab.wasm": another };
  const page = await openLab(t, "", { server: { pages } });
  await press(page, "Step");
  await waitFor(page, `location.hash.includes("step=${opening + 1}&")`);
  await press(page, "Next mistake");
  await page.getByRole("alert").filter({ hasText: "has been updated" }).waitFor();
  delete pages["/structlab.wasm"];
  await untilReady(page, () => press(page, "Reload"));
  await waitFor(page, isLive);
  await press(page, "Step");
  await waitFor(page, "steps.length > 0");
  assert.deepEqual(await stepsTaken(page), [opening + 2]);
});

slowTest("a figure refuses another build's worker, and asks for a reload without making one", async (t) => {
  const worker = readFileSync(`${dist}/structlab-worker.js`, "utf8").replace(/"[0-9a-f]{6}-[0-9a-f]+"/, '"another"');
  const pages = { "/": hostPage(`${script}<struct-lab></struct-lab>`), "/structlab-worker.js": worker };
  const page = await openSite(t, "", { server: { pages } });
  await page.getByRole("alert").filter({ hasText: "Reload the page" }).waitFor();
  assert.equal(await button(page, "Reload").count(), 0);
});

test("if its scripts do not come, the page says so", async (t) => {
  const intercept = (path, response) => path.startsWith("/chunks/") && response.writeHead(404).end();
  const page = await openSite(t, "", { server: { intercept }, allowErrors: [/404/] });
  await page
    .getByRole("alert")
    .filter({ hasText: /could not load its scripts.*chunks/ })
    .waitFor();
  assert.equal(await page.getByText("is loading").isVisible(), false);
});

slowTest("without even structlab.js, the page soon says what to check", async (t) => {
  const intercept = (path, response) => path === "/structlab.js" && response.writeHead(404).end();
  const page = await openSite(t, "", { server: { intercept }, allowErrors: [/404/] });
  await page.getByText("could not be loaded").waitFor();
});

const screens = [
  { width: 1280, height: 720 },
  { width: 320, height: 640 },
  { width: 2560, height: 1440 },
];

for (const [i, id] of JSON.parse(readFileSync(`${dist}/lessons/index.json`, "utf8")).lessons.entries()) {
  slowUnless(i === 0)(`the lesson "${id}" asks its first question without the engine`, async (t) => {
    const page = await openLab(t, `#lesson=${id}`, { server: { intercept: never }, viewport: screens[i % 3] });
    await page.locator("structlab-lesson h3").waitFor();
    const others = "structlab-decode-board .node, structlab-em .marginals td, .plane .mark, .sentence .word";
    const tables = page.locator(".panel.weights td, .matrix td, .passages li");
    await nodes(page).or(page.locator(others)).or(tables).filter({ visible: true }).first().waitFor();
    await assertIdle(page);
  });
}

slowTest("an action that waits for the engine can be cancelled, and the recording plays on", async (t) => {
  const page = await openLab(t, "", { server: { intercept: never } });
  await openTab(page, "Decode");
  await loading(page).waitFor();
  await press(page, "Cancel");
  await openTab(page, "Learn");
  await press(page, "Step");
  await waitFor(page, "steps.length > 0");
  assert.deepEqual(await stepsTaken(page), [opening + 1]);
});

slowTest("Try it takes no text before its run, and after Cancel it tags once the engine has come", async (t) => {
  const engine = heldEngine();
  const pages = { "/": hostPage(script + (await embed("--views try --sentence duck"))) };
  const site = await serveFor(t, { pages, intercept: engine.intercept });
  const framed = await openPage(t, `${site.url}embed.html#v=1&views=try&sentence=duck`);
  await framed.getByRole("textbox", { disabled: true }).waitFor();
  const page = await openPage(t, site.url);
  await page.getByLabel("Type a sentence").fill("dogs run");
  await press(page.locator("struct-lab"), "Cancel");
  await assertIdle(page);
  engine.release();
  await page.locator("structlab-try-it .token", { hasText: "dogs" }).waitFor();
});

slowTest("Rules, Try it and Share's snippet say that they are waiting for the engine", async (t) => {
  const page = await openLab(t, "", { server: { intercept: never } });
  await openTab(page, "Try it");
  await loading(page).waitFor();
  await openTab(page, "Compare rules");
  await loading(page.locator("structlab-compare")).waitFor();
  await openShare(page);
  const dialog = page.getByRole("dialog");
  assert.match(await dialog.getByRole("textbox").inputValue(), new RegExp(`step=${opening}&`));
  await dialog.getByRole("tab", { name: "Element" }).click();
  await dialog.getByText("The engine is still loading").waitFor();
});

slowTest("Share's snippet has its recording however late the engine comes", async (t) => {
  const { intercept, release } = heldEngine();
  const page = await openLab(t, "", { server: { intercept } });
  await openShare(page);
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("tab", { name: "Element" }).click();
  await dialog.getByText("The engine is still loading").waitFor();
  // This is longer than a recording may take.
  await page.waitForTimeout(16_000);
  release();
  assert.match(await dialog.locator("textarea").first().inputValue(), /<data slot="recording"/);
});

test("Share's snippet says why it has no recording when the engine fails to come", async (t) => {
  const intercept = (path, response) => never(path) && response.writeHead(404).end();
  const page = await openLab(t, "", { server: { intercept }, allowErrors: [/404/] });
  await openShare(page);
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("tab", { name: "Element" }).click();
  assert.match(await dialog.getByText("The snippet has no recording").innerText(), /404/);
});

const figures = {
  "--views all": "structlab-answers svg:not(.icon)",
  "--views changes,formula,curves": "structlab-curves svg:not(.icon)",
  "--views decode": "structlab-decode svg:not(.icon)",
  "--views decode,weights --mode forward-backward --sentence duck --averaged": "structlab-decode svg:not(.icon)",
  "--views trellis,compare --tab compare --mode update": "structlab-compare table",
  "--views try --sentence duck": "structlab-try-it .label",
  "--views compare": "structlab-compare svg:not(.icon)",
  "--views landscape": "structlab-landscape svg:not(.icon)",
  "--views scores": "structlab-scores table",
  "--task letters --views trellis,weights": "structlab-task-update svg:not(.icon)",
  "--task vowel --rule probit --views trellis": "structlab-segment-update svg:not(.icon)",
  "--task points --preset outlier --rule crf --views trellis,weights": "structlab-plane svg.plane",
  "--task trees --rule probit --views trellis,answers": "structlab-arcs-update svg.cells",
  "--task trees --views try --sentence ate": "structlab-parse svg:not(.icon)",
  "--task trees --views decode,compare": "structlab-compare svg:not(.icon)",
};

for (const [flags, part] of Object.entries(figures)) {
  slowTest(`embed ${flags} draws without the engine, on a phone and on a wall`, async (t) => {
    const pages = { "/": hostPage(script + (await embed(`--step 9 ${flags}`))) };
    for (const viewport of screens.slice(1)) {
      const page = await openLab(t, "", { server: { pages, intercept: never }, viewport });
      await page.locator(part).first().waitFor();
      await assertIdle(page);
    }
  });
}

slowTest("every figure in the docs draws without the engine", async (t) => {
  const page = await openSite(t, "docs/rules.html", { server: { intercept: never } });
  for (const lab of await page.locator("struct-lab").all()) {
    await lab.scrollIntoViewIfNeeded();
    await lab.locator("structlab-formula math").first().waitFor();
  }
  await assertIdle(page);
});
