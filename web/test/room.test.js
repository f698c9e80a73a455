import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  atBeat,
  atRule,
  atStep,
  openLessons,
  openMore,
  openSide,
  openTab,
  scrubber,
  shownStep,
  speedPicker,
  taskPicker,
  transport,
} from "./support/controls.js";
import { openLab, strictPolicy, untilReady } from "./support/page.js";
import { slowTest, test } from "./support/suite.js";
import {
  overflowing,
  settle,
  showRun,
  smallText,
  startPresenting,
  tourOverlays,
  tourStep,
  tourTabs,
} from "./support/tour.js";

/** The tabs and the beat's sentence stay above whichever panel is enlarged. */
const shownPanels = (page) =>
  page
    .locator(".panel:not(.head)")
    .filter({ visible: true })
    .evaluateAll((panels) => panels.map((panel) => panel.classList[1]));

/** Starts presenter mode. `legible(name)` checks whatever is then on the screen. */
async function present(t) {
  const page = await openLab(t, "", strictPolicy);
  const legible = async (name) =>
    assert.deepEqual([name, ...(await smallText(page, 18)), ...(await overflowing(page))], [name]);
  assert.notDeepEqual(await smallText(page, 18), []);
  await startPresenting(page);
  assert.ok(await page.evaluate(() => document.fullscreenElement));
  return { page, legible };
}

test("presenter mode keeps all text at 18 px and within its panel, and enlarges any view", async (t) => {
  const { page, legible } = await present(t);
  await legible("the first screen");
  for (const view of ["main", "answers", "formula", "weights", "changes", "curves"]) {
    await page.keyboard.press("e");
    await settle(page);
    assert.deepEqual(await shownPanels(page), [view]);
    await legible(view);
  }
  await page.getByLabel("Enlarge a view").selectOption("all");
  await settle(page);
  assert.ok((await shownPanels(page)).length > 1);
  await page.evaluate(() => document.exitFullscreen());
  await page.locator(".lab:not([data-present])").waitFor();
});

slowTest("presenter mode is legible on every overlay, tab and task, and in a lesson", async (t) => {
  const { page, legible } = await present(t);
  await tourOverlays(page, legible);
  await tourStep(page, legible);
  await tourTabs(page, legible);
  await openTab(page, "Learn");
  const runs = {
    names: "pa",
    casino: "crf",
    letters: "probit",
    stress: "direct",
    outliers: "ramp",
    vowel: "svm",
    points: "probit",
    trees: "crf",
    alarms: "svm",
  };
  for (const [task, rule] of Object.entries(runs)) {
    await showRun(page, { task, rule });
    const texts = page.locator(
      "#view > :is(structlab-task-update, structlab-segment-update, structlab-plane, structlab-arcs-update) svg text",
    );
    await texts.filter({ visible: true }).first().waitFor();
    await settle(page);
    await legible(task);
    const hidden = await page
      .locator("structlab-trellis .scroll, structlab-formula .scroll")
      .evaluateAll((boxes) => Math.max(...boxes.map((box) => box.scrollHeight - box.clientHeight)));
    if (task !== "letters") assert.ok(hidden <= 2, `${hidden} px of ${task}'s step are out of sight`);
  }
  await openLessons(page);
  await page.locator("structlab-lesson .menu button").first().click();
  await page.locator("structlab-lesson form").waitFor();
  await settle(page);
  await legible("lesson");
});

test("a clicker moves by beats from anywhere but a text area, and letters never fire while typing", async (t) => {
  const page = await openLab(t);
  const step = await shownStep(page);
  await openSide(page, "weights");
  await page.keyboard.press("PageUp");
  await atStep(page, step - 1);
  await atBeat(page, 4);
  const controls = [taskPicker(page), scrubber(page), page.getByRole("searchbox")];
  for (const [place, control] of controls.entries()) {
    await control.press("PageDown");
    await atBeat(page, place + 1);
    assert.equal(await shownStep(page), step);
  }
  await page.keyboard.type("rn?");
  assert.equal(await page.getByRole("searchbox").inputValue(), "rn?");
  await openTab(page, "Data", "Paste or edit");
  await page.getByRole("textbox", { name: "Training data" }).press("PageDown");
  await settle(page);
  assert.equal(await shownStep(page), step);
  assert.equal(await controls[0].inputValue(), "pos");
});

test("the keys do what ? lists, and those that type a character can be turned off", async (t) => {
  const page = await openLab(t);
  const pressKey = async (key, selector) => {
    await page.keyboard.press(key);
    await page.locator(selector).first().waitFor();
  };
  await page.keyboard.press("r");
  await atStep(page, 0);
  await page.keyboard.press("ArrowRight");
  await atStep(page, 1);
  await page.keyboard.press("]");
  await atRule(page, "svm");
  await page.keyboard.press("/");
  await page.getByRole("searchbox").and(page.locator(":focus")).blur();
  await pressKey("a", '#maps-averaged[aria-selected="true"]');
  await pressKey("2", "structlab-decode");
  await page.keyboard.press("+");
  assert.equal(await speedPicker(page).inputValue(), "5");
  for (const [key, overlay] of Object.entries({ m: "#panel", c: "#large", s: "dialog[open]", "?": "#help" })) {
    await pressKey(key, overlay);
    await page.keyboard.press("Escape");
    await page.locator(overlay).waitFor({ state: "hidden" });
  }
  await pressKey("t", "structlab-status .note");
  await pressKey("f", ".lab[data-present]");
  await pressKey("Escape", ".lab:not([data-present])");

  await pressKey("1", "structlab-update");
  await page.keyboard.press("?");
  await page.getByRole("checkbox", { name: /as shortcuts/ }).uncheck();
  const stored = readFileSync(new URL("testdata/keys-1.json", import.meta.url), "utf8");
  assert.deepEqual(JSON.parse(await page.evaluate(() => localStorage.getItem("structlab-keys"))), JSON.parse(stored));
  await page.evaluate((text) => localStorage.setItem("structlab-keys", text), stored);
  await untilReady(page, () => page.reload());
  const step = await shownStep(page);
  await page.keyboard.press("r");
  await page.keyboard.press("ArrowRight");
  await atStep(page, step + 1);
});

/** Taps Step on a phone, and answers a check that the screen fits a phone and a tablet. */
async function openOnPhone(t) {
  const page = await openLab(t, "", { viewport: { width: 390, height: 844 }, hasTouch: true });
  const step = await shownStep(page);
  await transport(page, "Step").tap();
  await atStep(page, step + 1);
  const fits = async (name, controls = ["Step"]) => {
    for (const [width, height] of [
      [1024, 768],
      [768, 1024],
      [390, 844],
    ]) {
      await page.setViewportSize({ width, height });
      await settle(page);
      assert.deepEqual([name, width, ...(await overflowing(page))], [name, width]);
      for (const control of controls) {
        const box = await transport(page, control).boundingBox();
        assert.ok(box.y >= 0 && box.y + box.height <= height, `${control} on ${name} at ${width} px`);
      }
    }
  };
  return { page, fits };
}

test("a phone and a tablet fit the first screen, with Next and Step in reach of a finger", async (t) => {
  const { fits } = await openOnPhone(t);
  await fits("the first screen", ["Next", "Step"]);
});

test("the menu under More opens whole, so that nothing moves under the pointer", async (t) => {
  const page = await openLab(t);
  // As on a slow line, no more code arrives.
  await page.route("**/chunks/*", () => undefined);
  const menu = await openMore(page);
  const before = await menu.boundingBox();
  await menu.getByRole("button", { name: "Next tie" }).waitFor({ timeout: 5000 });
  assert.deepEqual(await menu.boundingBox(), before);
});

slowTest("no popover or dialog is cut off at the side of a phone", async (t) => {
  const page = await openLab(t, "#v=1&task=pos&rule=svm&step=12", { viewport: { width: 360, height: 740 } });
  const cut = {};
  await tourOverlays(page, async (name, overlay) => {
    cut[name] = await overlay.evaluate(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth);
  });
  assert.equal(cut.More, false);
  assert.deepEqual(
    Object.keys(cut).filter((name) => cut[name]),
    [],
  );
});

slowTest("a phone and a tablet fit every tab, with Step in reach of a finger", async (t) => {
  const { page, fits } = await openOnPhone(t);
  await tourStep(page, (name) => fits(name, ["Next", "Step"]));
  await tourTabs(page, fits);
});
