// Drives each built-in task's picture, and holds its numbers to the API's for the same run.
import assert from "node:assert/strict";
import { after } from "node:test";
import { load } from "../../dist/structlab.js";
import { assertAccessible } from "./support/axe.js";
import {
  atStep,
  button,
  chooseBeat,
  chooseRule,
  chooseTask,
  openParameters,
  openSide,
  press,
  resetRun,
  rules,
  shownStep,
} from "./support/controls.js";
import { openLab } from "./support/page.js";
import { follow } from "./support/share.js";
import { slowTest, test } from "./support/suite.js";

const lab = await load();
after(() => lab.close());

const svm = "#v=1&rule=svm";

const marks = {
  names: ".entity",
  casino: ".die",
  letters: ".word .readings",
  alarms: ".mean",
  outliers: ".pond svg",
  stress: ".spelling",
  vowel: "svg.map",
};

/** Shows a task at the third beat, where its picture has the most in it. */
async function showTask(page, task) {
  await chooseTask(page, task);
  await page.locator(marks[task]).first().waitFor();
  await chooseBeat(page, 3);
}

async function runAsShown(page, options) {
  const run = await lab.createRun(options);
  await run.seek((await shownStep(page)) - 1);
  return { run, trace: await run.step() };
}

async function train(page, examples) {
  const step = (await shownStep(page)) + 5 * examples;
  await press(page, "Train");
  await atStep(page, step);
}

const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
const spanOf = (frames) => `${frames.indexOf("in")}–${frames.lastIndexOf("in") + 1}`;

slowTest("the vowel's segments are those of the trace under every rule", async (t) => {
  const page = await openLab(t, svm);
  await showTask(page, "vowel");
  for (const rule of rules) {
    await chooseRule(page, rule);
    await chooseBeat(page, 3);
    const { trace } = await runAsShown(page, { task: "vowel", rule });
    await shows(page, ".stretch.role-gold", spanOf(trace.gold));
    if (trace.adjusted) await shows(page, ".stretch.role-adjusted", spanOf(trace.adjusted));
    if (rule === "perceptron") await shows(page, ".stretch.role-predicted", spanOf(trace.predicted));
    if (rule === "crf" || rule === "probit") await page.locator("svg.map .chances").waitFor();
  }
  await page.locator("svg.map").press("ArrowUp");
  await shows(page, ".readout", /cost 0/);
  await page.locator("svg.map").press("ArrowUp");
  await shows(page, ".readout", /cost 1/);
  await resetRun(page);
  await page.locator(".stretch.role-predicted").waitFor();
  await follow(page, "v=1&task=vowel&step=0");
  await page.locator(".stretch.role-gold").waitFor();
});

test("letters drawn by mouse, touch or keyboard are read", async (t) => {
  const page = await openLab(t, svm, { hasTouch: true });
  await showTask(page, "letters");
  await openSide(page, "weights");
  await page.getByRole("img", { name: "Change in the pixel weights of A" }).waitFor();
  await train(page, (await (await lab.createRun({ task: "letters" })).info()).examples);
  await button(page, "Draw letters").click();
  await button(page, "Show a word that transitions fix").click();
  await shows(page, "structlab-draw-letters .verdict", "Transitions fix this word.");
  await button(page, "Clear all").click();

  const pixel = (pad, row, column) =>
    button(page.getByRole("group", { name: `Letter ${pad}`, exact: true }), `row ${row}, column ${column}`);
  const drag = async (from, to) => {
    await from.hover();
    await page.mouse.down();
    const box = await to.boundingBox();
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
    await page.mouse.up();
  };
  await drag(pixel(1, 1, 1), pixel(1, 1, 5));
  await drag(pixel(1, 2, 3), pixel(1, 7, 3));
  await pixel(2, 1, 1).press("h");
  await pixel(3, 1, 1).press("e");
  await shows(page, ".together .letters", /^THE$/);

  const step = await shownStep(page);
  await pixel(4, 1, 1).press("ArrowRight");
  await page.keyboard.press("Space");
  await pixel(4, 3, 3).tap();
  const lit = page.getByRole("group", { name: "Letter 4", exact: true }).getByRole("button", { pressed: true });
  await lit.nth(1).waitFor();
  assert.deepEqual(await lit.evaluateAll((all) => all.map((one) => one.ariaLabel)), [
    "row 1, column 2",
    "row 3, column 3",
  ]);
  assert.equal(await shownStep(page), step);
});

test("costs, corrupted labels and the data's controls change the run", async (t) => {
  const page = await openLab(t, svm);
  const type = async (box, text) => {
    await box.fill(text);
    await box.press("Enter");
  };
  await openParameters(page);
  await page.getByText("The cost of each mistake").click();
  await type(page.getByLabel("Cost of calling NOUN VERB"), "5");
  await button(page, "Reset costs").waitFor();
  const tagged = await runAsShown(page, { task: "pos", rule: "svm", costs: { NOUN: { VERB: 5 } } });
  await shows(page, "structlab-formula .working", new RegExp(`=\\s*${tagged.trace.loss}(\\.0)?\\s*$`));
  await page.keyboard.press("Escape");

  await showTask(page, "alarms");
  const miss = page.locator("structlab-task-update").getByLabel("Cost of calling FIRE SAFE");
  await type(miss, "-1");
  await page.getByRole("alert").filter({ hasText: /cost/i }).waitFor();
  await type(miss, "3");
  await button(page, "Reset costs").waitFor();
  const { run } = await runAsShown(page, { task: "alarms", rule: "svm", costs: { FIRE: { SAFE: 3 } } });
  const { taskLoss } = await run.evaluate();
  await shows(page, ".mean", `cost: ${Number(taskLoss.toFixed(taskLoss < 10 ? 3 : 2))}`);

  await showTask(page, "outliers");
  await page.getByLabel("Corrupted labels").fill("0");
  await shows(page, ".tally", "× 0 of");
  assert.equal(await page.locator(".pond text.false, .corrupted").count(), 0);
  await button(page, "Adjust").click();
  await type(page.getByLabel("size", { exact: true }), "7");
  await shows(page, ".tally", "0 of 35");
  await button(page, "Use the default data").click();
  await page.locator(".pond text.false").first().waitFor();
});

for (const [width, colorScheme] of [
  [1280, "light"],
  [390, "dark"],
]) {
  slowTest(`every picture passes axe and fits at ${width} px in the ${colorScheme} theme`, async (t) => {
    const page = await openLab(t, svm, { viewport: { width, height: 720 }, colorScheme });
    const check = async (name) => {
      await assertAccessible(page, name, page.locator(".main"));
      const size = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
      assert.deepEqual(size, [width, width > 900 ? 720 : size[1]], name);
    };
    for (const task of Object.keys(marks)) {
      await showTask(page, task);
      await check(task);
      if (task !== "stress") continue;
      await button(page, "Source").click();
      await shows(page, ".credit", "Carnegie Mellon University");
      await page.keyboard.press("Escape");
    }
    await showTask(page, "letters");
    await button(page, "Draw letters").click();
    await page.locator("structlab-draw-letters .readings").waitFor();
    await check("drawing");
  });
}
