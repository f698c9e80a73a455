// The learning curves, and the figures beside them.
import assert from "node:assert/strict";
import { atStep, press, scrubber, seekTo } from "./support/controls.js";
import { openLab } from "./support/page.js";
import { slowTest, test } from "./support/suite.js";

const still = { reducedMotion: "reduce" };
const errors = (page) => page.locator("structlab-curves .readout > .muted");

/** The errors beside the curves, once they are those of the step in view. */
async function errorsHere(page) {
  await errors(page)
    .filter({ hasText: /^error\s+train ≈?\d/ })
    .waitFor();
  return (await errors(page).textContent()).replace(/\s+/g, " ");
}

/** The rows of the curves' table, once it reaches this step. */
async function tableTo(page, step) {
  await errorsHere(page);
  await press(page, "Learning curves");
  const table = page.locator("structlab-curves table");
  await table.locator("th", { hasText: new RegExp(`^${step}$`) }).waitFor({ state: "attached" });
  const rows = await table.evaluate(({ rows }) => [...rows].map(({ cells }) => [...cells].map((c) => c.textContent)));
  await page.keyboard.press("Escape");
  return rows.slice(1);
}

test("on a phone, the readout names the step of its errors, marks estimates, and keeps within the screen", async (t) => {
  const page = await openLab(t, "#task=names&rule=crf&step=333", { ...still, viewport: { width: 390, height: 844 } });
  assert.match(await errorsHere(page), /train ≈\d+% held-out ≈\d+%/);
  await errors(page).evaluate((line) => {
    const note = () => {
      const shown = [...line.children].filter((part) => part.offsetWidth > 0).map((part) => part.textContent);
      if (/^at/.test(shown[0])) globalThis.meanwhile = [shown.join(" "), line.scrollWidth <= line.clientWidth];
    };
    new MutationObserver(note).observe(line, { subtree: true, childList: true, characterData: true });
  });
  await seekTo(page, 331);
  await errorsHere(page);
  const [text, fits] = await page.evaluate(() => globalThis.meanwhile);
  assert.match(text, /^at 3\d\d\s+train/);
  assert.deepEqual([fits, await page.evaluate(() => document.documentElement.scrollWidth)], [true, 390]);
});

slowTest("a slow run's curves have no hole, and a reload leaves them as they are", async (t) => {
  const page = await openLab(t, "#v=1&task=vowel&rule=probit&step=300", still);
  await atStep(page, 300);
  const rows = await tableTo(page, 300);
  const steps = rows.map(([step]) => Number(step.replace(/\D/g, "")));
  const spacing = Math.ceil(Number(await scrubber(page).getAttribute("max")) / 100);
  assert.deepEqual([steps[0], steps.filter((step, i) => step - steps[i - 1] > spacing)], [0, []]);
  await page.reload();
  await atStep(page, 300);
  assert.deepEqual(await tableTo(page, 300), rows);
});

slowTest("after 30 epochs, the readout at an early step is what it was then", async (t) => {
  const page = await openLab(t, "#v=1&task=pos&rule=svm&step=0", still);
  const errorsAt = async (step) => {
    await seekTo(page, step);
    return errorsHere(page);
  };
  const early = [await errorsAt(0), await errorsAt(7), await errorsAt(33)];
  assert.equal(new Set(early).size, 3);
  const end = 3 * Number(await scrubber(page).getAttribute("max"));
  await page.evaluate((step) => {
    location.hash = `#v=1&task=pos&rule=svm&step=${step}`;
  }, end);
  await atStep(page, end);
  await errorsHere(page);
  assert.deepEqual([await errorsAt(0), await errorsAt(7), await errorsAt(33)], early);
  assert.equal(await scrubber(page).getAttribute("max"), String(end));
});
