// The sheets that `structlab assign` writes, opened as a student opens them: from a file, with no server.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { assertAccessible } from "./support/axe.js";
import { openPage } from "./support/browser.js";
import { button, downloadFrom } from "./support/controls.js";
import { temporaryFolder } from "./support/folders.js";
import { test } from "./support/suite.js";

const program = fileURLToPath(new URL("../../bin/structlab", import.meta.url));
const fixture = fileURLToPath(new URL("../../internal/teach/assignment/testdata/format-1/typed.json", import.meta.url));

function assign(t, options, secret = "secret") {
  const cwd = temporaryFolder(t, { "roster.csv": "id\ns001\ns002\n" });
  const structlab = (...args) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
  structlab("assign", "roster.csv", ...options.split(" "), "--secret", secret, "--out", ".");
  return {
    path: (name) => join(cwd, name),
    url: (name) => pathToFileURL(join(cwd, name)).href,
    grade(answers) {
      mkdirSync(join(cwd, "in"), { recursive: true });
      writeFileSync(join(cwd, "in/answers"), answers);
      return structlab("grade", "assignment.json", "in", "--csv");
    },
  };
}

const box = (page, name) => page.getByLabel(name, { exact: true });
const status = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();

// Elsewhere the bar at the bottom may cover part of whichever box is scrolling under it.
async function assertSheetAccessible(page, name) {
  await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
  await assertAccessible(page, name);
}

test("a sheet keeps the typing, and its answers file earns the marks", async (t) => {
  const set = assign(t, "--rule pa");
  const page = await openPage(t, set.url("sheets/s001.html"));
  const { answers } = JSON.parse(readFileSync(set.path("keys/s001.json"), "utf8"));
  let downloads = 0;
  page.on("download", () => downloads++);
  await button(page, "Save answers").click();
  await status(page, "Nothing is filled in");
  await box(page, "step 1 loss").fill("1");
  await downloadFrom(page, "Save answers");
  assert.equal(downloads, 1);
  await status(page, "starting with step 1 predicted label 1");
  for (const [name, value] of Object.entries(answers)) {
    if (typeof value === "string") await box(page, name).selectOption(value);
    else await box(page, name).fill(String(value).replace(".", ","));
  }
  const changed = Object.keys(answers).find((name) => name.startsWith("step 1 emission"));
  const shown = await box(page, changed.replace("step 1", "step 2")).getAttribute("placeholder");
  assert.equal(shown, await box(page, changed).inputValue());
  await assertSheetAccessible(page, "a sheet");

  await page.goto(set.url("sheets/s002.html"));
  assert.equal(await box(page, "step 1 loss").inputValue(), "");
  await box(page, "step 1 loss").fill("99");
  await page.goto(set.url("sheets/s001.html"));
  await page.reload();
  assert.match(set.grade(await downloadFrom(page, "Save answers")), /^s001,100,marked.*\ns002,,missing/m);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await box(other, "step 1 loss").fill("99");
  await page.waitForFunction(() => document.querySelector('[name="step 1 loss"]').value === "99");
  set.grade(await downloadFrom(page, "Save answers"));
  await page.goto(set.url("feedback/s001.html"));
  await page.getByText("Step 1 earns 10 of 11 points").waitFor();
  await assertAccessible(page, "feedback");
});

test("a box that the grader may not read is flagged once it is left, and on saving", async (t) => {
  const set = assign(t, "--rule pa");
  const page = await openPage(t, set.url("sheets/s001.html"));
  await page.setViewportSize({ width: 360, height: 700 });
  const flagged = () => page.locator('[aria-invalid="true"]').evaluateAll((all) => all.map(({ name }) => name));
  await box(page, "step 1 loss").pressSequentially("2+11-6=7");
  assert.deepEqual(await flagged(), []);
  await box(page, "step 1 tau").pressSequentially("1 1");
  await status(page, "“2+11-6=7” in step 1 loss may not be understood");
  assert.match(set.grade(await downloadFrom(page, "Save answers")), /is not a number.*and 1 more/);
  await status(page, /\(and 1 more\) may not be understood.*Hand in/);
  await page.reload();
  assert.deepEqual(await flagged(), ["step 1 loss", "step 1 tau"]);
  await assertSheetAccessible(page, "flagged boxes");
  await box(page, "step 1 tau").fill("−1/2");
  assert.deepEqual(await flagged(), ["step 1 loss"]);
});

test("typing that the first release kept is still there", async (t) => {
  const set = assign(t, "--rule pa --steps 2", "format 1");
  const page = await openPage(t, set.url("sheets/s002.html"));
  const record = readFileSync(fixture, "utf8");
  await page.evaluate((text) => localStorage.setItem("StructLab answers 1 49EC-FA3E s002", text), record);
  await page.reload();
  assert.deepEqual(JSON.parse(await downloadFrom(page, "Save answers")).answers, JSON.parse(record).answers);
});

test("without storage a sheet says so, and goes on from its own answers file only", async (t) => {
  const set = assign(t, "--rule pa --steps 2", "format 1");
  const refuse = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("refused", "SecurityError");
      },
    });
  const page = await openPage(t, set.url("sheets/s002.html"), { before: (page) => page.addInitScript(refuse) });
  await status(page, "will not keep your typing");
  const open = async (path) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a file…").click()]);
    await chooser.setFiles(path);
  };
  await open(set.path("keys/s001.json"));
  await status(page, "s001.json is not an answers file for this sheet");
  await open(fixture);
  await status(page, "will not keep your typing");
  assert.match(set.grade(await downloadFrom(page, "Save answers")), /^s002,92.7,marked,no-ends/m);
});

test("a sheet and its key fit a phone and paper, and no number breaks", async (t) => {
  const set = assign(t, "--task names --rule crf --lambda 0.1");
  const page = await openPage(t, set.url("sheets/s001.html"));
  const faults = () => {
    const broken = [];
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      for (const { 0: number, index } of texts.currentNode.data.matchAll(/−?\d+\.\d+/g)) {
        const range = new Range();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + number.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(number);
      }
    }
    return { broken, overflow: document.documentElement.scrollWidth - innerWidth };
  };
  for (const name of ["sheets/s001.html", "keys/s001.html"]) {
    await page.goto(set.url(name));
    // 680 pixels is the width of A4 within its margins.
    for (const [media, width] of Object.entries({ screen: 360, print: 680 })) {
      await page.emulateMedia({ media });
      await page.setViewportSize({ width, height: 800 });
      assert.deepEqual(await page.evaluate(faults), { broken: [], overflow: 0 }, `${name}, ${media}`);
    }
  }
  await page.goto(set.url("sheets/s001.html"));
  assert.equal(await button(page, "Save answers").count(), 0);
  const pages = (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length;
  assert.ok(pages <= 3, `${pages} pages`);
});
