import assert from "node:assert/strict";
import { assertAccessible } from "./support/axe.js";
import {
  atRule,
  atStep,
  chooseBeat,
  chooseRule,
  chooseTask,
  openSide,
  openTab,
  openText,
  ruleOption,
  seekTo,
  shownTask,
} from "./support/controls.js";
import { editWeight, notice, weightsOf } from "./support/data.js";
import { labFor } from "./support/library.js";
import { openLab } from "./support/page.js";
import { test } from "./support/suite.js";
import { reload, saved } from "./support/work.js";

const fish = "they/N can/V fish/V\nthey/N fish/V\n";
const squeezed = async (locator) => (await locator.textContent()).replace(/\s+/g, " ").trim();

test("the API counts an HMM, goes back, and opens what it saved", async (t) => {
  const lab = await labFor(t);
  const run = await lab.createRun({ data: fish, rule: "hmm", smoothing: 1, shuffle: false });
  const { delta, loss } = await run.step();
  assert.deepEqual(delta.transition, { N: { V: 1 }, V: { V: 1 } });
  assert.ok(Math.abs(loss - Math.log(2 * 4 ** 3 * 3 ** 3)) < 1e-12);
  const first = await run.weights();
  await run.train({ epochs: 2 });
  assert.ok(Math.abs((await run.weights()).unseen.V - Math.log(1 / 7)) < 1e-12);
  const copy = await lab.openRun(await run.save());
  await copy.seek(1);
  assert.deepEqual(await copy.weights(), first);
});

test("the HMM's step has counts beside probabilities, and the page says where it does not apply", async (t) => {
  const page = await openLab(t, `#v=1&rule=hmm&smoothing=1&shuffle=false&step=2&data=${encodeURIComponent(fish)}`);
  await chooseBeat(page, 4);
  assert.equal(await squeezed(page.locator("structlab-moves .card").first()), "they as N 1 → 2P 0.40 → 0.50");
  await openSide(page, "changes");
  assert.equal(
    await squeezed(page.locator("structlab-changes tbody tr:has(th)").first()),
    "they as N 1 → 20.40 → 0.50",
  );
  await openSide(page, "weights");
  const cell = page.locator("structlab-weights tr", { hasText: "they" }).locator("td").first();
  assert.equal(await squeezed(cell), "2 0.50");
  await cell.click();
  await page.getByText("(1 + 1) / (1 + 1 × 4) ≈ 0.40").waitFor();
  assert.equal(await page.getByRole("spinbutton", { name: /^Weight of/ }).count(), 0);
  await assertAccessible(page);
  await seekTo(page, 3);
  await chooseBeat(page, 3);
  await page.locator("structlab-story", { hasText: "the first epoch counted every example" }).waitFor();

  await openTab(page, "Loss landscape");
  await page.getByText("so it has no landscape").waitFor();
  await openTab(page, "Practice");
  await page.getByText("the HMM only counts").waitFor();
  await openTab(page, "Learn");
  for (const [task, reason] of [
    ["letters", /pixels or measurements\. So the rule is now SVM/],
    ["vowel", /finds a segment.*So the rule is now SVM/],
    ["points", /finds one label.*So the rule is now SVM/],
    ["trees", /finds a tree.*So the rule is now SVM/],
  ]) {
    await chooseTask(page, task);
    await notice(page, reason);
    await atRule(page, "svm");
    await ruleOption(page, "hmm").click();
    await page.getByRole("alert").filter({ hasText: "counts words" }).waitFor();
    assert.equal(await shownTask(page), task);
    await chooseTask(page, "tiny");
    await page.locator("structlab-update", { hasText: /\S/ }).waitFor();
    await chooseRule(page, "hmm");
  }
  await openText(page, "pixels.crfsuite", "A\tp1:1\tp2:0.5\nB\tp2:1\n\nB\tp1:0.2\tp3:1\n");
  await notice(page, /So the rule is now SVM/);
});

test("features, transitions, initial weights and edits come back after the HMM, across a reload", async (t) => {
  const init = encodeURIComponent(JSON.stringify({ emission: { "w=the": { DET: 3 } } }));
  const page = await openLab(t, `#v=1&task=pos&rule=svm&features=word,affixes&transitions=inner&init=${init}&step=5`);
  await editWeight(page, 7);
  const before = await weightsOf(page);
  await openTab(page, "Learn");
  await chooseRule(page, "hmm");
  await notice(page, /It is kept/);
  await saved(page);
  await reload(page);
  await atRule(page, "hmm");
  await chooseRule(page, "svm");
  await atStep(page, 5);
  assert.deepEqual(await weightsOf(page), before);
});
