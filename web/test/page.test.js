import assert from "node:assert/strict";
import { assertAccessible } from "./support/axe.js";
import { openSite } from "./support/browser.js";
import {
  atBeat,
  atParameters,
  atStep,
  button,
  chooseBeat,
  chooseRule,
  dataInput,
  openParameters,
  openSide,
  openTab,
  openText,
  playAt,
  press,
  ruleOption,
  seekTo,
  shownBeat,
  shownStep,
  shownTask,
  startTraining,
  takeStep,
  transport,
} from "./support/controls.js";
import { lastTrace, openLab, strictPolicy } from "./support/page.js";
import { slowTest, slowUnless, test } from "./support/suite.js";
import { settle } from "./support/tour.js";

/** The public corpora may not be redistributed, so the test that needs one runs only where this names their folder. */
const shared = process.env.STRUCTLAB_SHARED;

const animals = ["cat", "dog", "<img>", "__proto__", "owl"]
  .flatMap((noun) => ["sleeps", "runs", "sings"].map((verb) => `the D\n${noun} N\n${verb} V\n`))
  .join("\n");

async function tag(page, sentence) {
  await openTab(page, "Try it");
  await page.getByLabel("Type a sentence").fill(sentence);
  const last = sentence.split(" ").at(-1);
  await page.locator("structlab-try-it li:last-child .token", { hasText: last }).waitFor();
  return page.locator("structlab-try-it .label").allTextContents();
}

test("opens paused on a mistake, with nothing to scroll, under a strict policy", async (t) => {
  const page = await openLab(t, "", strictPolicy);
  await page.locator("structlab-trellis .node.role-predicted").first().waitFor();
  assert.deepEqual([await shownTask(page), await shownStep(page), await shownBeat(page)], ["pos", 6, 1]);
  assert.ok(await ruleOption(page, "perceptron").isChecked());
  assert.match(await page.locator("structlab-moves h2").textContent(), /^10 weights will move/);
  assert.deepEqual(
    await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
    [1280, 720],
  );
  for (const name of ["Next", "Step", "Back", "Play"])
    assert.equal(await page.getByRole("button", { name }).count(), 1);
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("Back, the scrubber, Next mistake and Play move the run", async (t) => {
  const page = await openLab(t);
  const start = await shownStep(page);
  await openSide(page, "changes");
  const changes = () => page.locator("structlab-changes td").allTextContents();
  const first = await changes();
  assert.notDeepEqual(first, []);
  await takeStep(page);
  await press(page, "Back");
  await atStep(page, start);
  assert.deepEqual(await changes(), first);

  await press(page, "Next mistake");
  await page.waitForFunction(() => window.steps.length === 3);
  const mistake = await lastTrace(page);
  assert.ok(mistake.t > start && mistake.taskLoss > 0);

  await seekTo(page, 40);
  await playAt(page, 60);
  await page.waitForFunction(() => window.steps.at(-1).t > 50);
  await press(page, "Pause");
  await transport(page, "Play").waitFor();
});

test("a change of rule or parameter keeps the step, and a bad value keeps the run", async (t) => {
  const page = await openLab(t);
  const start = await takeStep(page);
  await chooseRule(page, "crf");
  assert.equal(await shownStep(page), start);
  await openParameters(page);
  const eta = page.getByRole("spinbutton", { name: "η" });
  await eta.fill("0.25");
  await eta.press("Enter");
  await atParameters(page, "η 0.25");
  await eta.fill("-1");
  await eta.press("Enter");
  assert.match(await page.getByRole("alert").textContent(), /eta/);
  await atParameters(page, "η 0.25");
  assert.equal(await shownStep(page), start);
});

test("says when a tie decided a step", async (t) => {
  const page = await openLab(t);
  await press(page, "Reset");
  await press(page, "Step");
  await atStep(page, 1);
  await atBeat(page, 4);
  await chooseBeat(page, 3);
  assert.match(await page.locator("structlab-story .note").textContent(), /A tie decided/);
});

test("takes a dropped file, and scrolls through its attributes", async (t) => {
  const page = await openLab(t);
  const dataTransfer = await page.evaluateHandle(() => {
    const lines = Array.from({ length: 400 }, (_, i) => `a${i} A\nb${i} B\n`);
    const transfer = new DataTransfer();
    transfer.items.add(new File([lines.join("\n")], "dropped.txt"));
    return transfer;
  });
  await page.locator("struct-lab").dispatchEvent("drop", { dataTransfer });
  await page.getByText(/Read dropped.txt/).waitFor();
  await openSide(page, "weights");
  const map = page.getByRole("group", { name: "Emission weights" });
  const names = () => map.locator("tbody th").allTextContents();
  const top = await names();
  await map.evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight));
  await map.locator("tbody tr:first-child[aria-hidden]").waitFor({ state: "attached" });
  const bottom = await names();
  assert.ok(bottom.length < 60 && bottom.every((name) => !top.includes(name)));
  const [row, box] = [await map.locator("tbody tr:has(th)").last().boundingBox(), await map.boundingBox()];
  assert.ok(Math.abs(row.y + row.height - box.y - box.height) < 3, "the last row is at the bottom");
});

test("a warm start is shown, and can be turned off and on", async (t) => {
  const page = await openLab(t);
  await chooseRule(page, "ramp");
  await page.getByRole("checkbox", { name: /warm start: \d/ }).click();
  await page.getByRole("checkbox", { name: "warm start: off" }).click();
  await page.getByRole("checkbox", { name: /warm start: \d/, checked: true }).waitFor();
});

test("opens a file, trains and tags; a broken file changes nothing", async (t) => {
  const page = await openLab(t);
  await openText(page, "animals.txt", animals);
  await page.getByText(/Read animals.txt.*12 sequences to train on, 3 held out, 3 labels/).waitFor();
  await startTraining(page, 3);
  await page.getByText(/Held-out accuracy 100.0%/).waitFor();
  assert.deepEqual(await tag(page, "the <img> dances"), ["D", "N", "V"]);
  assert.deepEqual(await page.locator("structlab-try-it .new .token").allTextContents(), ["dances"]);

  const step = await shownStep(page);
  await openText(page, "broken.txt", "the D\ncat\nsleeps V\n");
  assert.match(await page.getByRole("alert").textContent(), /line 2/i);
  assert.equal(await takeStep(page), step + 1);
});

slowTest(
  "opens CoNLL-2000, cancels, trains and tags",
  { skip: !shared && "STRUCTLAB_SHARED is not set" },
  async (t) => {
    const page = await openLab(t);
    page.setDefaultTimeout(120_000);
    await dataInput(page).setInputFiles(`${shared}/data/conll2000/train.txt`);
    await page.getByText(/Read train.txt/).waitFor();
    await startTraining(page, 500);
    await button(page, "Cancel").click();
    await button(page, "Cancel").waitFor({ state: "hidden" });
    assert.equal(await page.getByRole("alert").count(), 0);
    await startTraining(page, 1);
    const f1 = (await page.getByText(/span F1/).textContent()).match(/F1 ([\d.]+)%/)[1];
    assert.ok(Number(f1) > 85, `F1 ${f1}`);
    assert.deepEqual(
      await tag(page, "The company said it will sell shares"),
      "B-NP I-NP B-VP B-NP B-VP I-VP B-NP".split(" "),
    );

    await page.getByRole("searchbox", { name: "Search attributes" }).fill("company");
    await page.locator("structlab-weights .emission tbody tr:first-child th", { hasText: /company/i }).waitFor();
  },
);

test("a failed download leaves the first picture, with a message and Retry", async (t) => {
  let broken = true;
  const intercept = (path, response) => broken && path.endsWith(".wasm") && response.writeHead(503).end();
  const page = await openSite(t, "", { server: { intercept }, allowErrors: [/503/] });
  await page.getByRole("alert").waitFor();
  assert.ok(await page.locator("structlab-trellis .node").first().isVisible());
  broken = false;
  await Promise.all([page.waitForResponse((each) => each.url().endsWith(".wasm") && each.ok()), press(page, "Retry")]);
  await page.getByRole("alert").waitFor({ state: "detached" });
});

for (const [width, colorScheme] of [
  [1280, "light"],
  [1280, "dark"],
  [320, "light"],
]) {
  slowUnless(width === 1280 && colorScheme === "light")(
    `passes axe and fits at ${width} px in the ${colorScheme} theme`,
    async (t) => {
      // The narrow page is given its full height, since axe faults whatever happens to be scrolled under the dock.
      const page = await openLab(t, "", { viewport: { width, height: width < 900 ? 2400 : 720 }, colorScheme });
      await assertAccessible(page, "the first screen");
      for (const [rule, side] of Object.entries({ svm: "weights", crf: "changes", probit: "samples" })) {
        await chooseRule(page, rule);
        await chooseBeat(page, 3);
        await openSide(page, side);
        await settle(page);
        if (rule === "probit") await openParameters(page);
        await assertAccessible(page, rule);
      }
    },
  );
}
