import assert from "node:assert/strict";
import { assertAccessible } from "./support/axe.js";
import {
  atStep,
  button,
  chooseBeat,
  chooseRule,
  chooseSpeed,
  chooseTask,
  openMore,
  openSide,
  press,
  resetRun,
  shownStep,
  takeStep,
  transport,
} from "./support/controls.js";
import { lastTrace, openLab, strictPolicy } from "./support/page.js";
import { slowTest, test } from "./support/suite.js";
import { modesOf, show } from "./support/tour.js";

const inDecode = (page, selector, hasText) => page.locator(`structlab-decode ${selector}`, { hasText });
const number = (text) => Number(text.replace("−", "-"));
const numbers = async (locator) => (await locator.allTextContents()).map(number);

/** The label on each token of a drawn path, from the names of the grid's cells. */
async function drawnLabels(page, role) {
  const cells = await inDecode(page, `.node.role-${role}`).evaluateAll((nodes) =>
    nodes.map((node) => [node.getBoundingClientRect().x, node.ariaLabel.match(/ as (\S+):/)[1]]),
  );
  return cells.sort(([a], [b]) => a - b).map(([, label]) => label);
}

test("Viterbi's cells lead to the step's own prediction and rival", async (t) => {
  const page = await openLab(t, "#v=1&rule=svm", strictPolicy);
  await takeStep(page);
  const trace = await lastTrace(page);
  await show(page, "Cell by cell", "viterbi");
  for (const name of ["Step", "Back", "Play"]) assert.equal(await page.getByRole("button", { name }).count(), 1);
  await button(page, "Next cell").click();
  await inDecode(page, ".place", /^6 of/).waitFor();
  const [carried, link, emission, total] = await numbers(inDecode(page, ".terms .chosen td"));
  assert.equal(carried + link + emission, total);
  assert.equal(number(await inDecode(page, ".node.now text").textContent()), total);

  await button(page, "Finish").click();
  await page.getByText("The arrows lead along the prediction").waitFor();
  assert.deepEqual(await drawnLabels(page, "predicted"), trace.predicted);
  await page.getByLabel("loss-augmented").check();
  await page.getByText("best score plus cost").waitFor();
  assert.deepEqual(await drawnLabels(page, "adjusted"), trace.adjusted);

  await page.getByLabel("Sentence to decode").fill("the <b> swim");
  await page.getByText("A typed sentence comes with no right answer").waitFor();
  assert.ok(await page.getByLabel("loss-augmented").isDisabled());
  await page.locator("structlab-decode").evaluate((view) => view.setAttribute("mode", "paths"));
  await inDecode(page, ".ranking").waitFor();
  const [score] = await numbers(inDecode(page, ".ranking tbody tr:nth-child(3) td"));
  await inDecode(page, ".ranking tbody tr:nth-child(3)").click();
  await inDecode(page, ".ranking tr:nth-child(3).chosen").waitFor();
  const products = await numbers(inDecode(page, ".product"));
  assert.equal(
    products.reduce((a, b) => a + b),
    score,
  );
});

test("a weight typed from the keyboard changes the decoding, is listed, and can be removed", async (t) => {
  const page = await openLab(t, "", strictPolicy);
  const step = await takeStep(page);
  const { tokens, predicted } = await lastTrace(page);
  await show(page, "Cell by cell", "decoders");
  const viterbi = (label) => inDecode(page, ".decoders tbody tr:first-child bdi:first-of-type", label).waitFor();
  assert.notEqual(predicted[0], "ADJ");

  await page.locator("structlab-weights .emission td.heat").first().focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  const box = page.getByRole("spinbutton", { name: new RegExp(`${tokens[0]}.* as .*ADJ`) });
  await page.getByLabel("Updates that moved this weight").waitFor();
  await box.fill("50");
  await box.press("Enter");
  await viterbi("ADJ");

  await resetRun(page);
  await page.getByLabel("Updates that moved this weight").selectOption(String(step));
  await atStep(page, step);
  await viterbi("ADJ");
  await box.fill("1e200");
  await box.press("Enter");
  await page.getByRole("alert").getByText("no further from 0").waitFor();

  await button(page, "1 edit").click();
  await page.getByText(`set to 50 before step ${step}`).waitFor();
  await button(page, "Remove this edit").click();
  await viterbi(predicted[0]);
  await button(page, "1 edit").waitFor({ state: "detached" });

  // Another task lacks this weight, so the editor must close without asking for it.
  await chooseTask(page, "tiny");
  await viterbi(/^[NV]$/);
  assert.deepEqual([await box.count(), await page.getByRole("alert").count()], [0, 0]);
});

test("jumps to a tie and a zero update, and Play and Train stop on the same clean epoch", async (t) => {
  const page = await openLab(t);
  await openSide(page, "weights");
  await chooseTask(page, "tiny");
  await page.locator("structlab-weights th", { hasText: /^V$/ }).first().waitFor();
  await chooseRule(page, "perceptron");
  await resetRun(page);
  await press(page, "Next tie");
  await atStep(page, 1);
  await press(page, "Next zero update");
  await chooseBeat(page, 3);
  await page.getByText("This step changes no weight.").waitFor();

  await (await openMore(page)).getByLabel("epoch without mistakes").check();
  await chooseSpeed(page, 600);
  const stops = [];
  for (const name of ["Train", "Play"]) {
    await resetRun(page);
    await press(page, name);
    await page
      .getByText(/Stopped: epoch \d+ had no mistakes/)
      .first()
      .waitFor();
    stops.push(await shownStep(page));
  }
  assert.ok(stops[0] > 2 && stops[0] < 10, `stopped at ${stops}`);
  assert.equal(stops[1], stops[0]);
  await transport(page, "Play").waitFor();
});

for (const [width, colorScheme] of [
  [1280, "light"],
  [390, "dark"],
]) {
  slowTest(`every mode and the editor pass axe and fit at ${width} px in the ${colorScheme} theme`, async (t) => {
    // The narrow page is given its full height, since axe faults whatever happens to be scrolled under the dock.
    const viewport = { width, height: width < 900 ? 2400 : 720 };
    const page = await openLab(t, "#v=1&rule=svm", { viewport, colorScheme });
    const audit = async (tag) => {
      await assertAccessible(page, tag, page.locator(tag));
    };
    for (const mode of modesOf("Cell by cell")) {
      await show(page, "Cell by cell", mode);
      await audit("structlab-decode");
    }
    await page.locator("structlab-weights .emission td.moved").first().click();
    await page.getByLabel("Updates that moved this weight").waitFor();
    await audit("structlab-weights");
  });
}
