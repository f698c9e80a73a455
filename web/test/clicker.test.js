// The clicker drives what is being shown: a lesson, a table's cells or a quiz.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { atStep, button, press, ruleOption, shownStep } from "./support/controls.js";
import { openLab } from "./support/page.js";
import { sharedText } from "./support/share.js";
import { atScreen } from "./support/stops.js";
import { overflowing, settle, smallText } from "./support/tour.js";
import { anotherTab, eventually, reload, saved } from "./support/work.js";

const fixture = (version) =>
  readFileSync(new URL(`../../internal/teach/lesson/testdata/version-${version}.json`, import.meta.url), "utf8");

/** Opens the lesson that has every field of a version. In the second, the first answer is 13. */
async function openFixture(t, more = "", { version = 2, ...options } = {}) {
  const before = (page) =>
    page.context().route("**/lessons/all.json", (route) => route.fulfill({ body: fixture(version) }));
  const page = await openLab(t, `#v=1&lesson=all${more}`, { before, ...options });
  await atScreen(page, "all", 1, 0);
  return page;
}

async function click(page, key, stop, screen, id = "all") {
  await page.keyboard.press(key);
  await atScreen(page, id, stop, screen);
}

const verdict = (page) => page.locator(".verdict b").innerText();

test("the clicker goes through a stop's question and reveals, forwards and back, and a reload keeps its place", async (t) => {
  const page = await openFixture(t);
  assert.equal(await page.locator("structlab-trellis .glow").count(), 5);
  assert.deepEqual(
    await page
      .locator("structlab-trellis .tag")
      .allTextContents()
      .then((all) => all.map((s) => s.trim())),
    ["1", "3"],
  );
  await click(page, "PageDown", 1, 1);
  assert.equal(await verdict(page), "The answer is: 13");
  const ring = page.locator("structlab-answer-plot circle.lit");
  assert.notEqual(await ring.evaluate((circle) => getComputedStyle(circle).fill), "none");
  await click(page, "ArrowRight", 1, 2);
  await click(page, "PageUp", 1, 1);
  await press(page, "Next");
  await atScreen(page, "all", 1, 2);
  await reload(page);
  await atScreen(page, "all", 1, 2);
  await page.getByText("Fixed.").first().waitFor();
  assert.equal(await page.locator("structlab-formula").count(), 0);
  // Presses that come faster than the engine answers each count once.
  for (let presses = 0; presses < 2; presses++) await page.keyboard.press("PageDown");
  await atScreen(page, "all", 2, 0);
  await click(page, "PageUp", 1, 3);
  for (const screen of [2, 1, 0]) await click(page, "ArrowLeft", 1, screen);
  assert.equal(await page.locator(".reveal").count(), 0);
  assert.equal(await shownStep(page), 0);
});

test("a miss earns one more try, which a reload does not renew, and the clicker checks what was typed", async (t) => {
  const page = await openFixture(t);
  await page.getByLabel("Your prediction").fill("12");
  await page.keyboard.press("PageDown");
  await page.getByText("Not quite").waitFor();
  assert.equal(await page.locator(".reveal").count(), 0);
  await reload(page);
  await page.getByText("Not quite").waitFor();
  await page.getByLabel("Your prediction").fill("12 2/2");
  await button(page, "Check").click();
  await page.getByRole("alert").getByText("is not clear").waitFor();
  await page.getByLabel("Your prediction").fill("26/2");
  await click(page, "PageDown", 1, 1);
  assert.equal(await verdict(page), "✓ Right: 13");

  await button(page, "Next stop").click();
  await atScreen(page, "all", 2, 0);
  await page.getByLabel("Your prediction").fill("1");
  await button(page, "Check").click();
  await page.getByText("Not quite").waitFor();
  await button(page, "Check").click();
  assert.equal(await verdict(page), "✗ The answer is: 32");

  await button(page, "Next stop").click();
  await atScreen(page, "all", 3, 0);
  await page.getByLabel("Your prediction").fill("five");
  await page.keyboard.press("PageDown");
  await page.getByRole("alert").getByText("is not a number").waitFor();
  await click(page, "PageDown", 3, 1);
});

test("a lecturer's link presents, and asks a rehearsed question again without spoiling its mark", async (t) => {
  const student = await openFixture(t);
  await student.getByLabel("Your prediction").fill("13");
  await click(student, "PageDown", 1, 1);
  await saved(student);
  const page = await anotherTab(student);
  await page.goto(`${page.url().split("#")[0]}#v=1&lesson=all&present=true`);
  await atScreen(page, "all", 1, 0);
  await page.locator(".lab[data-present]").waitFor();
  await click(page, "PageDown", 1, 1);
  assert.equal(await verdict(page), "The answer is: 13");
  assert.ok(await page.evaluate(() => document.fullscreenElement));
  await page.getByRole("button", { name: "Stop 1: A path (right)" }).waitFor();
  await page.keyboard.press("Escape");
  await page.waitForURL(/#v=1&lesson=all&stop=1$/);
});

test("once the run has left a stop, the clicker drives the run, and R returns", async (t) => {
  const page = await openFixture(t);
  await click(page, "PageDown", 1, 1);
  await press(page, "Step");
  await atStep(page, 2);
  await settle(page);
  assert.equal(await page.locator("structlab-trellis .glow").count(), 0);
  await page.keyboard.press("PageDown");
  await atStep(page, 3);
  await page.keyboard.press("r");
  await atStep(page, 1);
  await click(page, "PageDown", 1, 2);
  await page.keyboard.press("]");
  await button(page, "Return to this stop").waitFor();
  await page.keyboard.press("r");
  await eventually(() => ruleOption(page, "perceptron").isChecked(), true);
  await button(page, "Return to this stop").waitFor({ state: "detached" });
});

test("a question is not given away by a what-if, by Share, or by a click while tables load", async (t) => {
  const page = await openLab(t, "#v=1&lesson=margins&stop=2");
  await atScreen(page, "margins", 2, 0);
  const latex = await sharedText(page, "LaTeX");
  assert.match(latex, /gather/);
  assert.doesNotMatch(latex, /0\.6|longtable}{/);
  await page.keyboard.press("Escape");
  await page.keyboard.press("]");
  await button(page, "Return to this stop").waitFor();
  await page.keyboard.press("PageDown");
  await settle(page);
  assert.equal(await page.locator(".reveal").count(), 0);
  assert.ok(await ruleOption(page, "pa").isChecked());

  await page.evaluate(() => {
    location.hash = "#v=1&task=ice-cream&tab=decode";
    const timer = setInterval(() => dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" })), 1);
    addEventListener("ready", () => clearInterval(timer), { once: true });
  });
  await page.locator("structlab-grids").waitFor();
  await settle(page);
  assert.equal(await page.getByRole("alert").filter({ hasText: /\S/ }).count(), 0);
});

test("the clicker goes back from a lesson's first question to the end of the one before", async (t) => {
  const { lessons } = JSON.parse(readFileSync(new URL("../../static/lessons/index.json", import.meta.url)));
  const { stops } = JSON.parse(readFileSync(new URL(`../../static/lessons/${lessons[0]}.json`, import.meta.url)));
  const page = await openLab(t, `#v=1&lesson=${lessons[1]}`);
  await atScreen(page, lessons[1], 1, 0);
  await click(page, "PageUp", stops.length, 0, lessons[0]);
});

test("a lesson that lists no parts fits a 4:3 projector", async (t) => {
  const page = await openFixture(t, "&present=true", { version: 1, viewport: { width: 1024, height: 768 } });
  for (const [stop, screen] of [
    [1, 1],
    [2, 0],
    [2, 1],
    [3, 0],
    [3, 1],
  ]) {
    await click(page, "PageDown", stop, screen);
    assert.deepEqual([stop, screen, ...(await smallText(page, 18)), ...(await overflowing(page))], [stop, screen]);
  }
});

test("in Decode the clicker fills a trained run's cells, and takes no step", async (t) => {
  const page = await openLab(t, "#v=1&task=pos&rule=perceptron&step=12&tab=decode&present=true");
  const filled = () => page.locator("structlab-decode-board .node:not(.empty)").count();
  await eventually(filled, 5);
  for (const [key, cells] of [
    ["PageDown", 6],
    ["PageDown", 7],
    ["PageUp", 6],
    ["ArrowRight", 8],
  ]) {
    await page.keyboard.press(key);
    await eventually(filled, cells);
  }
  assert.equal(await shownStep(page), 12);
  await page.waitForURL(/present=true/);
  await page.keyboard.press("Escape");
  await page.keyboard.press("f");
  await page.keyboard.press("s");
  assert.doesNotMatch(await page.getByRole("dialog").getByRole("textbox").first().inputValue(), /present/);
});

for (const [task, tools] of [
  ["tiny", "structlab-homework"],
  ["ice-cream", "structlab-viterbi-sheet"],
]) {
  test(`a room sees the quiz on ${task} without the worksheet and its key`, async (t) => {
    const page = await openLab(t, `#v=1&task=${task}&tab=practice`);
    await page.locator(tools).waitFor();
    await page.keyboard.press("f");
    await page.locator(tools).waitFor({ state: "detached" });
    assert.ok(await button(page, "Check").first().isVisible());
  });
}

test("in the quiz the clicker reveals only for a presenter, and never trains past a question", async (t) => {
  const page = await openLab(t, "#v=1&task=pos&rule=svm&step=40&tab=practice");
  await button(page, "Check").first().waitFor();
  await page.keyboard.press("PageDown");
  await settle(page);
  assert.equal(await page.locator("structlab-quiz .result").count(), 0);
  await page.keyboard.press("f");
  await settle(page);
  await page.keyboard.press("PageDown");
  await page.locator("structlab-quiz .result.good").waitFor();
  await page.keyboard.press("PageDown");
  await page.locator("structlab-quiz .prompt").getByText(/\b2\b/).waitFor();
  assert.equal(await shownStep(page), 40);
});

test("on a phone, a link scrolls to what the stop highlights", async (t) => {
  const page = await openLab(t, "#v=1&lesson=viterbi&stop=2", {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
  });
  await atScreen(page, "viterbi", 2, 0);
  const below = () =>
    page.locator(".panel.weights").evaluate((panel) => panel.getBoundingClientRect().bottom - innerHeight);
  assert.ok((await below()) > 1);
  await button(page, "Scroll to it").tap();
  assert.ok((await below()) <= 1);
});

test("the quiz says when a step moves nothing, and offers a slip as a guess", async (t) => {
  const page = await openLab(t, "#v=1&task=tiny&rule=svm&step=3&tab=practice&present=true");
  for (const name of [/^N for token 1/, /^V for token 2/, /^N for token 3/]) await page.getByLabel(name).check();
  await button(page, "Check").click();
  assert.match(await page.locator(".result.bad").innerText(), /your answer totals [\d.]+, .* Likely cause: /);
  for (const next of [".result.good", ".prompt:has-text('2 of 3')", ".result.good", ".prompt:has-text('3 of 3')"]) {
    await page.keyboard.press("PageDown");
    await page.locator(next).waitFor();
  }
  await page.keyboard.press("PageDown");
  assert.match(await page.locator(".result.good").innerText(), /leaves these weights as they were/);
});
