// Reads the figures of the task points, edits its points in every way, and follows them wherever work is kept.
import assert from "node:assert/strict";
import { assertAccessible } from "./support/axe.js";
import {
  atStep,
  button,
  chooseBeat,
  chooseRule,
  chooseTask,
  openText,
  shownStep,
  takeStep,
} from "./support/controls.js";
import { downloaded, notice } from "./support/data.js";
import { illegible } from "./support/legibility.js";
import { openLab, strictPolicy } from "./support/page.js";
import { follow, sharedText } from "./support/share.js";
import { test } from "./support/suite.js";
import { settle } from "./support/tour.js";
import { anotherTab, chooseDataSet, dataSets, eventually, reload, saved } from "./support/work.js";

const three = "1,2,B -2,0,A 1,-1,C";
const start = `rule=perceptron&shuffle=false&step=1&points=${encodeURIComponent(three)}`;
const plane = (page) => page.locator("svg.plane").first();
const preset = (page, name) => page.getByRole("radio", { name });
const undo = (page) => button(page, "Undo the edit of the points").click();

async function open(t, link, options) {
  const page = await openLab(t, `#v=1&task=points&${link}`, { reducedMotion: "reduce", ...options });
  await plane(page).waitFor();
  return page;
}

const optionsOf = (page) => page.locator("structlab-status").evaluate(({ session }) => session.state.info.options);
const hasPoints = (page, points) => eventually(async () => (await optionsOf(page)).points, points);
const lines = async (locator) => (await locator.allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());
const hasRows = (page, rows) => eventually(() => lines(page.locator("structlab-plane tbody tr")), rows);

/** Where a place in the plane is on the screen. */
async function at(page, x, y) {
  const box = await plane(page)
    .locator(".axes")
    .evaluate((axes) => axes.getBoundingClientRect().toJSON());
  return [box.x + (box.width * (3 + x)) / 6, box.y + (box.height * (3 - y)) / 6];
}

async function drag(page, from, to) {
  await page.mouse.move(...(await at(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await at(page, ...to)), { steps: 3 });
}

test("the beats add the point to one arrow and take it from another", async (t) => {
  const page = await open(t, start, strictPolicy);
  await chooseBeat(page, 1);
  await hasRows(page, ["A (0, 0) 0 prediction", "B (0, 0) 0", "C (0, 0) 0"]);
  await chooseBeat(page, 3);
  await hasRows(page, ["A (0, 0) − 1 × point 0 prediction", "B (0, 0) + 1 × point 0 right answer", "C (0, 0) 0"]);
  const tip = await page.locator(".pull.role-gold .head").evaluate((head) => {
    const { x, y } = head.getPointAtLength(0).matrixTransform(head.getScreenCTM());
    return [x, y];
  });
  const [x, y] = await at(page, 1, 2);
  assert.ok(Math.hypot(tip[0] - x, tip[1] - y) < 1.5, `the pull ends at ${tip}`);
  await chooseBeat(page, 4);
  await hasRows(page, ["A (−1, −2) −5 old prediction", "B (1, 2) 5 right answer", "C (0, 0) 0"]);
  await page.locator(".badge.class-1").hover();
  await eventually(() => lines(page.locator("structlab-plane tr.lit th")), ["B"]);
  assert.deepEqual(await illegible(page.locator(".panel.main")), []);
  await assertAccessible(page, "the plane");

  await follow(page, "#v=1&lesson=multiclass");
  await hasRows(page, ["A (0, 2) ?", "B (−1, −1) ?", "C (1, −1) ?"]);
  assert.equal(await plane(page).locator(".arrow").count(), 3);
  assert.equal(await page.locator("structlab-plane :is(.pull, .role, .tools)").count(), 0);
});

test("a margin, probabilities and samples are drawn under the rules that have them", async (t) => {
  const page = await open(t, "rule=perceptron&preset=overlapping&step=8");
  const extras = { svm: "band", crf: "shade", probit: "sampled", direct: undefined };
  const drawn = () =>
    plane(page).evaluate((svg) => ["band", "shade", "sampled"].filter((name) => svg.querySelector(`.${name}`)));
  for (const [rule, extra] of Object.entries(extras)) {
    await chooseRule(page, rule);
    await eventually(drawn, extra ? [extra] : [], rule);
  }
});

test("the mouse and the keyboard edit the points, and each edit can be undone", async (t) => {
  const page = await open(t, start);
  await drag(page, [1, 2], [0.52, 3.4]);
  await page.mouse.up();
  await page.mouse.click(...(await at(page, -2, -2)));
  await button(page, "Relabel").click();
  await hasPoints(page, "0.5,3,B -2,0,A 1,-1,C -2,-2,B");
  await undo(page);
  await hasPoints(page, "0.5,3,B -2,0,A 1,-1,C -2,-2,A");
  assert.equal(await shownStep(page), 1);

  // After a click, the plain arrows are still the page's.
  await page.mouse.click(...(await at(page, -2, 0)));
  await page.keyboard.press("ArrowRight");
  await atStep(page, 2);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Tab");
  for (const key of ["ArrowDown", "Delete", "ArrowUp", "Enter", "Space", ...Array(4).fill("Shift+ArrowDown")])
    await page.keyboard.press(key);
  await hasPoints(page, "0.5,3,C -2,0,A -2,-2,A 0.2,2.6,A");
  assert.deepEqual(await lines(page.locator(".said")), ["Moved to A at (0.2, 2.6)."]);
  assert.equal(await shownStep(page), 2);
  await page.keyboard.press("Control+z");
  await hasPoints(page, "0.5,3,C -2,0,A -2,-2,A 0.2,3,A");

  await preset(page, "Separable").click();
  await notice(page, "replaced yours");
  await hasPoints(page, undefined);
  await page.keyboard.press("Control+z");
  await hasPoints(page, "0.5,3,C -2,0,A -2,-2,A 0.2,3,A");
});

test("a finger drags a point, and scrolls the page from anywhere else", async (t) => {
  const page = await open(t, start, { viewport: { width: 390, height: 844 }, hasTouch: true });
  const browser = await page.context().newCDPSession(page);
  const swipe = async (from, to) => {
    const [a, b] = [await at(page, ...from), await at(page, ...to)];
    for (const share of [0, 0.25, 0.5, 0.75, 1]) {
      const touchPoints = [{ x: a[0] + share * (b[0] - a[0]), y: a[1] + share * (b[1] - a[1]) }];
      await browser.send("Input.dispatchTouchEvent", { type: share ? "touchMove" : "touchStart", touchPoints });
    }
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await swipe([1, -1], [2, 1]);
  await page.touchscreen.tap(...(await at(page, -2, 2)));
  await hasPoints(page, "1,2,B -2,0,A 2,1,C -2,2,A");
  assert.equal(await page.evaluate("scrollY"), 0);
  const [tools, scores] = [page.locator(".tools"), page.locator("structlab-plane .side")];
  assert.ok((await tools.boundingBox()).y < (await scores.boundingBox()).y, "the tools come straight after the plane");
  await swipe([0, -2], [0, 0]);
  await page.waitForFunction("scrollY > 0");
  await settle(page);
  await hasPoints(page, "1,2,B -2,0,A 2,1,C -2,2,A");
});

test("edited points are kept, and stay with their task", async (t) => {
  const page = await open(t, start);
  await page.mouse.click(...(await at(page, 2, 0)));
  await hasPoints(page, `${three} 2,0,A`);
  await saved(page);
  const other = await anotherTab(page);
  await hasPoints(other, `${three} 2,0,A`);

  // A tab that has not seen the latest edit does not write over it.
  const mine = `${three} 2,0,B`;
  await button(page, "Relabel").click();
  await hasPoints(page, mine);
  await saved(page);
  await chooseRule(other, "pa");
  await saved(other);
  await other.close();
  await reload(page);
  await hasPoints(page, mine);
  await chooseTask(page, "tiny");
  await hasPoints(page, undefined);
  await chooseTask(page, "points");
  await chooseRule(page, "crf");
  await hasPoints(page, mine);

  assert.ok((await sharedText(page, "Element")).includes(`points="${mine}"`));
  const { hash } = new URL(await sharedText(page, "Link"));
  await page.keyboard.press("Escape");
  await follow(page, "#v=1&task=pos");
  await follow(page, hash);
  await hasPoints(page, mine);
});

test("points that a link or another tab would replace are kept as a data set", async (t) => {
  const page = await open(t, start);
  await page.mouse.click(...(await at(page, 2, 0)));
  await page.keyboard.press("Enter");
  const first = `${three} 2,0,B`;
  await hasPoints(page, first);
  await saved(page);
  assert.deepEqual(await dataSets(page), []);

  await follow(page, `#v=1&task=points&${start}`);
  await takeStep(page);
  assert.deepEqual(await dataSets(page), []);
  await page.mouse.click(...(await at(page, -2, 2)));
  await notice(page, /other points.*Your earlier points/s);
  await saved(page);

  const other = await anotherTab(page);
  await other.mouse.click(...(await at(other, -2, -2)));
  const second = `${three} -2,2,A -2,-2,A`;
  await hasPoints(other, second);
  await saved(other);
  await other.close();
  await preset(page, "Outlier").click();
  await hasPoints(page, undefined);
  await saved(page);
  await reload(page);
  assert.deepEqual(await dataSets(page), ["Your earlier points", "Your earlier points (2)"]);
  await chooseDataSet(page, "Your earlier points (2)");
  await hasPoints(page, second);
  await chooseDataSet(page, "Your earlier points");
  await hasPoints(page, first);

  await page.mouse.click(...(await at(page, -2, 2)));
  await hasPoints(page, `${first} -2,2,A`);
  await saved(page);
  await hasPoints(await anotherTab(page), `${first} -2,2,A`);
  assert.ok((await sharedText(page, "Element")).includes(`points="${first} -2,2,A"`));
  await hasPoints(await openLab(t, new URL(await sharedText(page, "Link")).hash), `${first} -2,2,A`);
  assert.equal((await dataSets(page)).length, 2);
});

test("a saved run's points can be edited further, and weights alone are drawn", async (t) => {
  const page = await open(t, start);
  const [run, weights] = [await downloaded(page, "Download the run"), await downloaded(page, "Download weights only")];
  await openText(page, "run.structlab", run);
  await notice(page, /run\.structlab/);
  await page.getByRole("tab", { name: "Learn" }).click();
  await page.mouse.click(...(await at(page, 2, 0)));
  await hasPoints(page, `${three} 2,0,A`);
  await settle(page);
  assert.equal(await page.locator(".points .mark").count(), 4);
  await openText(page, "weights.structlab", weights);
  await hasRows(page, ["A (−1, −2)", "B (1, 2)", "C (0, 0)"]);
  assert.equal(await page.locator(".tools, .points .mark").count(), 0);
});

test("one outlier drags the hinge but not the ramp, and both follow a drag", async (t) => {
  const page = await open(t, "rule=svm&preset=outlier");
  await button(page, "What the outlier does").click();
  const errors = () => lines(page.locator(".error b, .without"));
  const without = "0.0% without the ringed point";
  await eventually(errors, ["4.5%", without, "0.0%", without]);
  await page.getByRole("heading", { name: "Each rule's averaged weights after 10 epochs" }).waitFor();
  assert.equal(await page.locator("path.missed").count(), 0.045 * 200);
  await assertAccessible(page, "where the rules end");
  await drag(page, [-2.9, -0.5], [0, 2]);
  await eventually(errors, ["0.0%", without, "0.0%", without]);
  await hasPoints(page, undefined);
  await page.mouse.up();
  await eventually(async () => (await optionsOf(page)).points?.split(" ").at(-1), "0,2,A");
});

test("a question locks the points even if it covers nothing", async (t) => {
  const page = await openLab(t, "#v=1&lesson=multiclass&stop=5", { reducedMotion: "reduce" });
  await page.getByText("How does ramp do").waitFor();
  await page.mouse.click(...(await at(page, 2, 2)));
  await settle(page);
  await hasPoints(page, undefined);
  await button(page, "Just show me").click();
  await button(page, "Relabel").waitFor();
});

test("a lecturer has the presets, and a large plane beside a lesson", async (t) => {
  const page = await open(t, "rule=crf&step=5", { viewport: { width: 1280, height: 720 } });
  await page.keyboard.press("f");
  await preset(page, "Outlier").click();
  await button(page, "What the outlier does").waitFor();
  assert.deepEqual(await illegible(page.locator(".panel.main")), []);
  await follow(page, "#v=1&lesson=multiclass&stop=4");
  await button(page, "Just show me").click();
  await page.locator("structlab-story").getByText("every arrow").waitFor();
  await settle(page);
  await page.locator(".lab[data-present]").waitFor();
  const { width } = await plane(page).locator(".axes").boundingBox();
  assert.ok(width > 300, `the plane is ${width} px wide`);
  assert.deepEqual(await illegible(page.locator(".panel.main")), []);
});
