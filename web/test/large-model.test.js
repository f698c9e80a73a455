import assert from "node:assert/strict";
import { assertAccessible } from "./support/axe.js";
import {
  atRule,
  button,
  chooseRule,
  openText,
  shownStep,
  shownTask,
  shownTaskName,
  takeStep,
  taskPicker,
} from "./support/controls.js";
import { notice } from "./support/data.js";
import { openLab } from "./support/page.js";
import { slowTest } from "./support/suite.js";
import { saved } from "./support/work.js";

/** 33,000 words and 500 labels, which make a model of about 700 MB. */
const word = (i) => `w${i}/L${i % 500}`;
const sentence = (_, i) => [0, 1, 2].map((token) => word(3 * i + token)).join(" ");
const large = Array.from({ length: 11_000 }, sentence).join("\n");
const phone = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

slowTest("a phone is asked before a large model, and keeps its run unless it goes on", async (t) => {
  const page = await openLab(t, "", phone);
  const question = page.getByRole("alertdialog");
  const [task, step] = [await shownTask(page), await shownStep(page)];
  await openText(page, "large.txt", large);
  assert.match(await question.textContent(), /needs about \d+0 MB of memory/);
  await assertAccessible(page);
  await button(question, "Cancel").click();
  await question.waitFor({ state: "detached" });
  assert.deepEqual([await shownTask(page), await shownStep(page)], [task, step]);
  assert.equal(await page.getByRole("alert").count(), 0);
  await takeStep(page);

  await openText(page, "large.txt", large);
  await button(question, "Open it anyway").click();
  await notice(page, /Read .*500 labels/s);
  await chooseRule(page, "svm");

  // The browser has kept the data, and a reload must not take the memory unasked either.
  await saved(page);
  await page.reload();
  await button(question, "Cancel").click();
  await page.waitForFunction(() => window.labIsReady);
  assert.equal(await shownTask(page), task);
  await taskPicker(page).selectOption({ label: "large.txt" });
  await button(question, "Open it anyway").click();
  await atRule(page, "svm");
  assert.equal(await shownTaskName(page), "large.txt");
});

slowTest("a computer is not asked", async (t) => {
  const before = (page) => page.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 8 }));
  const page = await openLab(t, "", { before });
  await openText(page, "large.txt", large);
  await notice(page, /Read .*500 labels/s);
});
