import assert from "node:assert/strict";
import { assertAccessible } from "./support/axe.js";
import { atParameters, atStep, button, chooseRule, openTab, press, shownStep, takeStep } from "./support/controls.js";
import { lastTrace, openLab, strictPolicy } from "./support/page.js";
import { slowTest, test } from "./support/suite.js";
import { drawn } from "./support/tour.js";

const modes = [
  ["Compare rules", "One update", "update"],
  ["Compare rules", "Race", "race"],
  ["Compare rules", "Sweep", "sweep"],
  ["Loss landscape", "Along a line", "line"],
  ["Loss landscape", "Over a plane", "plane"],
];

const untilDrawn = (page, id) => page.locator(drawn(id)).first().waitFor();
const row = (page, name) => page.locator(".body tr", { has: page.getByRole("rowheader", { name }) }).locator("td");
const pick = (page, name, label) => page.getByRole("combobox", { name, exact: true }).selectOption({ label });

async function show(page, wanted) {
  const [tab, title, id] = modes.find((mode) => mode[2] === wanted);
  await openTab(page, tab, title);
  if (id === "race" || id === "sweep") await pick(page, "Epochs", "1");
  await untilDrawn(page, id);
}

test("the update and the line follow the run, and agree with its trace", async (t) => {
  const page = await openLab(t, "#v=1&rule=svm", strictPolicy);
  const next = (await shownStep(page)) + 1;
  await show(page, "update");
  await press(page, "Step");
  await page.getByText(`Step ${next} as each rule would take it`).waitFor();
  const { loss, taskLoss } = await lastTrace(page);
  const losses = await row(page, "its own loss").allTextContents();
  assert.deepEqual([losses.length, Number(losses[1]), Number(losses[4])], [7, loss, taskLoss]);

  await show(page, "line");
  assert.equal(Number(await row(page, "hinge").first().textContent()), loss);
  await pick(page, "Along", "one weight");
  await button(page, "Weight").click();
  await page.getByLabel("Search weights").fill("start verb");
  await page.getByRole("button", { name: /start → VERB/ }).click();
  await page.locator(".plot text", { hasText: /the weight start → VERB/ }).waitFor();

  await page.locator("structlab-landscape").evaluate((tab) => tab.setAttribute("mode", "plane"));
  await untilDrawn(page, "plane");
  assert.ok((await page.locator("path.level").count()) > 3);
  await atStep(page, next);
});

test("a sweep applies its best value, and a long race can be cancelled or stepped through", async (t) => {
  const page = await openLab(t);
  const step = await shownStep(page);
  await chooseRule(page, "crf");
  await show(page, "sweep");
  const apply = page.getByRole("button", { name: "Apply" });
  const best = (await apply.textContent()).split("= ")[1].trim();
  await apply.click();
  await atParameters(page, `η ${best} `);
  await page.getByText("The run already uses it.").waitFor();

  await show(page, "race");
  assert.equal(
    await page.locator(".race .plot").first().locator(".curve:not(.warming)").count(),
    8,
    "the seven and the HMM",
  );
  assert.match(await row(page, "Ramp").last().textContent(), /\d+ steps\s+of SVM/);
  await pick(page, "Seeds", "10");
  await pick(page, "Epochs", "100");
  await page.getByRole("progressbar", { name: "Racing the rules" }).waitFor();
  assert.equal(await takeStep(page), step + 1);
  await page.locator("structlab-compare").getByRole("button", { name: "Cancel" }).click();
  await button(page, "Start again").waitFor();
  assert.equal(await shownStep(page), step + 1);
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("the CRF is offered a λ, and training closes its gap to the optimum", async (t) => {
  const page = await openLab(t);
  await chooseRule(page, "crf");
  await show(page, "plane");
  await page.getByRole("button", { name: "Set λ" }).click();
  const gap = async () => Number(await row(page, "gap").textContent());
  const [first, step] = [await gap(), await shownStep(page)];
  await press(page, "Train");
  await page.getByRole("rowheader", { name: `at step ${step}`, exact: true }).waitFor({ state: "detached" });
  const last = await gap();
  assert.ok(last > 0 && last < first / 5, `${first} then ${last}`);
});

for (const [width, height, colorScheme, task] of [
  [1280, 720, "dark", "pos"],
  // Tall enough for axe to see every control, with none scrolled under the sticky dock.
  [390, 1800, "light", "vowel"],
  [1280, 720, "light", "trees"],
  [390, 1800, "dark", "points"],
]) {
  slowTest(`every mode passes axe and fits on ${task}, at ${width} px in the ${colorScheme} theme`, async (t) => {
    const page = await openLab(t, "#v=1&rule=svm", { viewport: { width, height }, colorScheme });
    await page.locator("struct-lab").evaluate((lab, id) => {
      if (id === "pos") return undefined;
      lab.task = id;
      return new Promise((resolve) => lab.addEventListener("ready", () => resolve()));
    }, task);
    for (const [, , id] of modes) {
      await show(page, id);
      await assertAccessible(page, id, page.locator("#view"));
      const [across, down] = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
      assert.ok(across === width && down === height, `${id} takes ${across} × ${down}`);
      for (const name of ["Step", "Back", "Play"]) assert.equal(await page.getByRole("button", { name }).count(), 1);
    }
  });
}
