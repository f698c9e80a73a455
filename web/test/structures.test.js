// What the views that all structures share make of a tree, and of one label for a point.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.js";
import {
  atStep,
  atTab,
  chooseBeat,
  chooseTask,
  dataInput,
  groupTitles,
  openSide,
  openTab,
} from "./support/controls.js";
import { downloaded, notice } from "./support/data.js";
import { labFor } from "./support/library.js";
import { openLab } from "./support/page.js";
import { follow, sharedText } from "./support/share.js";
import { settle, startPresenting } from "./support/tour.js";

const calm = { reducedMotion: "reduce" };
const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
const texts = async (locator) => (await locator.allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());

test("a step on a point is told as arrows, and a weight has its label's colour whatever its sign", async (t) => {
  const page = await openLab(
    t,
    `#v=1&task=points&rule=perceptron&points=${encodeURIComponent("1.5,-1,C")}&step=1&beat=1`,
    calm,
  );
  await shows(page, "structlab-story", "its arrow · the point");
  await shows(page, "structlab-answers h2", "All 3 ways to label it");
  await chooseBeat(page, 3);
  await shows(
    page,
    "structlab-story",
    "adds the point to the right answer's arrow, and takes it from the prediction's",
  );
  assert.deepEqual(await texts(page.locator("structlab-moves .role-gold .card")), [
    "x of arrow C 0 → 1.5",
    "y of arrow C 0 → −1",
  ]);
  await openSide(page, "changes");
  assert.deepEqual(await texts(page.locator("structlab-changes tr.role-predicted th")), [
    "x of arrow A",
    "y of arrow A",
  ]);
});

test("trees are scored by their heads, and their sentences can be read", async (t) => {
  const page = await openLab(t, "#v=1&task=trees&rule=svm&step=7&beat=2", calm);
  await shows(page, "structlab-story", "The rival has 1 wrong head,");
  await shows(page, "structlab-answers h2", "All 143 possible trees");
  const run = await (await labFor(t)).createRun({ task: "trees", rule: "svm" });
  await run.seek(7);
  const { tokens, accuracy } = await run.evaluate();
  await openTab(page, "Scores");
  await shows(page, "structlab-scores", `get ${Math.round(tokens * (1 - accuracy))} of ${tokens} heads wrong`);
  await shows(page, "#behind", /^\d+ of 20 sentences are wrong$/);
  assert.equal(await page.locator("structlab-scores table").count(), 0);
  await assertAccessible(page, "Scores", page.locator("#view"));
  await openTab(page, "Examples");
  await page.getByRole("searchbox").fill("likes");
  await page.locator(".passages li").nth(1).waitFor({ state: "detached" });
  assert.deepEqual(await texts(page.locator(".passages .gold")), ["cat", "likes", "ROOT", "cook", "cook", "likes"]);
  await assertAccessible(page, "Examples", page.locator("#view"));
  const latex = await sharedText(page, "LaTeX");
  assert.match(latex, /\{1 he\} & \{2\}/);
  assert.doesNotMatch(latex.split("begin{document}")[1], /\\uni\{/);
});

test("probit's samples of a tree name their wrong arcs", async (t) => {
  const page = await openLab(t, "#v=1&task=trees&rule=probit&step=3&side=samples", calm);
  await shows(page, "structlab-samples h2", "All 20 samples");
  const rows = page.locator("structlab-samples tbody tr:has(th)");
  const seen = await rows.evaluateAll((all) =>
    all.map(({ cells }) => `${cells[0].textContent}: ${cells[1].textContent}`),
  );
  assert.deepEqual([...new Set(seen)].sort(), ["friends → tea: 1", "none: 0", "with → tea: 1"]);
});

test("a task without a quiz has no Practice, and its story is not hidden by that choice", async (t) => {
  const page = await openLab(t, "#v=1&task=pos&rule=svm&tab=practice", calm);
  await atTab(page, "Practice");
  await chooseTask(page, "trees");
  await atTab(page, "Learn");
  assert.deepEqual(await groupTitles(page), ["Learn", "Try it", "Rules", "Data"]);
  await shows(page, "structlab-story .says", /\S/);
  await shows(page, "structlab-answers h2", "possible trees");
});

for (const [task, structure, tokens] of [
  ["trees", "tree", ["she", "ate", "soup"]],
  ["points", "points", ["0,2"]],
]) {
  test(`a run of ${task} and its weights are saved, and open in the API and on the page`, async (t) => {
    const page = await openLab(t, `#v=1&task=${task}&rule=crf&step=40`, calm);
    const lab = await labFor(t);
    const [whole, weights] = [
      await downloaded(page, "Download the run"),
      await downloaded(page, "Download weights only"),
    ];
    for (const file of [whole, weights]) {
      const run = await lab.openRun(file);
      assert.equal((await run.info()).structure, structure);
      const { labels, unseen } = await run.predict(tokens);
      assert.deepEqual(labels, task === "trees" ? ["2", "0", "2"] : ["A"]);
      assert.ok(!unseen.includes(true));
    }
    const open = (name, buffer) =>
      dataInput(page).setInputFiles({ name, mimeType: "application/octet-stream", buffer });
    await open("weights.structlab", weights);
    await notice(page, /weights only/);
    await page.locator(task === "trees" ? "structlab-parse svg.cells" : "structlab-plane svg.plane").waitFor();
    await open("run.structlab", whole);
    await atStep(page, 40);
  });
}

test("the cards have room for the names of every structure's weights", async (t) => {
  const page = await openLab(t, "#v=1&task=trees", { viewport: { width: 1280, height: 720 }, ...calm });
  const links = ["trees&rule=direct&step=9", "trees&rule=perceptron&step=8", "points&rule=crf&step=5"];
  for (const presenting of [false, true]) {
    if (presenting) await startPresenting(page);
    for (const link of links) {
      await follow(page, `#v=1&beat=3&task=${link}`);
      await settle(page);
      const names = await page
        .locator("structlab-moves .card:not(.spare) .clip")
        .evaluateAll((all) => all.map((name) => [name.textContent, name.scrollWidth > name.clientWidth]));
      assert.ok(names.length > 0, link);
      assert.deepEqual(
        names.filter(([, cut]) => cut),
        [],
        `${link}, presenting: ${presenting}`,
      );
    }
  }
});
