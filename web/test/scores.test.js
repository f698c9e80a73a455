import assert from "node:assert/strict";
import { test } from "node:test";
import { button, chooseTask, openTab, openText, press, resetRun } from "./support/controls.js";
import { downloaded, notice } from "./support/data.js";
import { labFor } from "./support/library.js";
import { openLab } from "./support/page.js";

const percent = (fraction) => `${(fraction * 100).toFixed(1)}%`;
const summary = (page, text) => page.locator("structlab-scores p", { hasText: text }).waitFor();

test("span labels get the engine's span scores, and other labels none", async (t) => {
  const page = await openLab(t);
  await openTab(page, "Scores");
  await summary(page, /tokens wrong/);
  assert.equal(await page.getByRole("table", { name: "Spans" }).count(), 0);

  await chooseTask(page, "names");
  await page.getByRole("table", { name: "Spans" }).waitFor();
  const all = await page.locator(".types tr.all td").allTextContents();
  const [accuracy] = await page.locator(".figures dd").allTextContents();
  assert.ok((await page.locator(".types tbody tr").count()) > 1);
  const run = await (await labFor(t)).openRun(await downloaded(page, "Download the run"));
  const scores = await run.evaluate();
  assert.deepEqual(
    [accuracy, ...all.slice(0, 3)],
    [scores.accuracy, scores.precision, scores.recall, scores.f1].map(percent),
  );

  await openTab(page, "Scores");
  await chooseTask(page, "vowel");
  await summary(page, /frames wrong/);
});

test("a cell leads to its sentences, a page at a time, and the scores follow the step", async (t) => {
  const page = await openLab(t, "#v=1&rule=svm");
  await openText(page, "many.txt", Array.from({ length: 30 }, (_, i) => `the A\nw${i} B\n`).join("\n"));
  await notice(page, /Read many.txt/);
  await resetRun(page);
  await openTab(page, "Scores");
  await summary(page, "after step 0 get 6 of 12 tokens wrong");
  await page.getByRole("radio", { name: "Training (24)" }).check();
  await page.getByRole("button", { name: /^24: gold B, predicted A$/ }).click();
  await summary(page, "In 24 sentences");
  const boxed = page.locator(".behind .chosen .word");
  const seen = new Set();
  for (const number of [1, 11, 21]) {
    await page.locator(".behind li:first-child .number", { hasText: new RegExp(`^${number}$`) }).waitFor();
    for (const word of await boxed.allTextContents()) seen.add(word);
    if (number < 21) await button(page, "Next page").click();
  }
  assert.equal([...seen].filter((word) => word.startsWith("w")).length, 24);
  await press(page, "Step");
  await summary(page, "after step 1 get 0 of 48");
  await summary(page, "No token is in this cell");
});

test("a matrix of 256 labels is shown in parts", async (t) => {
  const page = await openLab(t);
  await openText(page, "wide.txt", Array.from({ length: 768 }, (_, i) => `a L0\nw${i % 256} L${i % 256}\n`).join("\n"));
  await notice(page, /Read wide.txt/);
  await openTab(page, "Scores");
  await page.getByRole("radio", { name: /Training/ }).check();
  await page.getByText("rows 1 of 8").waitFor();
  await button(page, "Next rows").click();
  await page.getByText("rows 2 of 8").waitFor();
  assert.equal(await page.locator(".matrix td").count(), 32 * 32);
});
