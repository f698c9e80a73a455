// Looks at the figure of a step on each task as a reader would, and works the controls in and around it.
import assert from "node:assert/strict";
import { button, chooseBeat, chooseTask, openParameters, openSide, openTab, openText } from "./support/controls.js";
import { illegible } from "./support/legibility.js";
import { openLab, untilReady } from "./support/page.js";
import { slowTest, test } from "./support/suite.js";

const tasks = ["tiny", "pos", "names", "casino", "letters", "alarms", "outliers", "stress", "vowel", "points", "trees"];
const phone = { viewport: { width: 390, height: 844 }, hasTouch: true };
const figure = (page) => page.locator(".panel.main");
const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
const open = (t, link, options) => openLab(t, `#${link}`, { reducedMotion: "reduce", ...options });

/** Waits until the engine has answered every view, and they have drawn. */
function atRest(page) {
  return page.locator("structlab-status").evaluate(async ({ session }) => {
    for (let quiet = 0; quiet < 4; quiet = session.pending > 0 ? 0 : quiet + 1)
      await new Promise(requestAnimationFrame);
  });
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Checks the text at each beat, and that the nodes, the signal, the plane or the grid stay where they are. */
async function checkBeats(page, name) {
  await figure(page).locator(".node, svg.map, svg.plane, svg.cells").first().waitFor();
  const places = new Set();
  for (const beat of [1, 2, 3, 4]) {
    await chooseBeat(page, beat);
    await atRest(page);
    assert.deepEqual(await illegible(figure(page)), [], `${name}, beat ${beat}`);
    const marks = figure(page).locator(".node rect, .level, svg.map, svg.plane, svg.cells");
    const tops = await marks.evaluateAll((all) => all.map((mark) => mark.getBoundingClientRect().top));
    const { y } = await figure(page).boundingBox();
    places.add(tops.map((top) => Math.round(top - y)).join());
  }
  assert.equal(places.size, 1, `${name} moves between beats`);
}

for (const screen of ["laptop", "phone", "projector"]) {
  for (const rule of ["svm", "crf", "probit"]) {
    const check = (list) => async (t) => {
      const page = await open(t, "task=pos&step=1", screen === "phone" ? phone : {});
      if (screen === "projector") await page.keyboard.press("f");
      for (const task of list) {
        await untilReady(page, () => page.evaluate(`location.hash = "task=${task}&rule=${rule}&step=8"`));
        await checkBeats(page, task);
        // The plane has its presets in a caption's place.
        const caption = screen === "laptop" && task !== "points" && (await page.locator(".teaches").boundingBox());
        assert.ok(!caption || caption.height < 28, `the caption of ${task} wraps`);
      }
    };
    if (rule === "svm" && screen === "phone")
      test(`figures are legible and hold still on a ${screen}`, check(["names", "letters", "vowel"]));
    slowTest(`every task is legible and holds still on a ${screen} under ${rule}`, check(tasks));
  }
}

test("a file with long sentences and many labels is legible", async (t) => {
  const token = (place) => `word${(place * 7) % 31} B-TYPE${(place * 5) % 22}`;
  const sentence = (_, number) => Array.from({ length: 30 }, (_, place) => token(number * 3 + place)).join("\n");
  const page = await open(t, "task=pos&rule=svm");
  await openText(page, "long.txt", Array.from({ length: 20 }, sentence).join("\n\n"));
  await page.getByLabel("all 22 labels").waitFor();
  await checkBeats(page, "the file");
});

test("nodes, links and cells light their relatives by mouse, keyboard and tap", async (t) => {
  const page = await open(t, "task=names&rule=crf&step=8&beat=3", { hasTouch: true });
  const [glows, blank] = [figure(page).locator(".glow"), figure(page).locator(".node.off").first()];
  await blank.waitFor();
  await atRest(page);
  assert.equal(await blank.locator("text").count(), 0);
  await page.mouse.move(...(await middleOf(blank)));
  await blank.locator("text").waitFor();
  await shows(page, ".badge", /^\s*\d+%$/);
  await page.mouse.move(0, 0);
  await glows.waitFor({ state: "detached" });

  await page.touchscreen.tap(...(await middleOf(figure(page).locator("path.path.role-gold").nth(1))));
  await shows(page, "structlab-moves .lit", "B-PER → I-PER");

  await button(page, "Adjust").focus();
  for (const key of ["Tab", "ArrowDown", "ArrowLeft"]) await page.keyboard.press(key);
  await page.locator("structlab-moves .lit", { hasText: "B-PER → I-PER" }).waitFor({ state: "detached" });
  await openSide(page, "weights");
  const cell = page.locator("structlab-weights .transition td.moved").first();
  for (const point of [() => cell.hover(), () => cell.tap()]) {
    await page.mouse.move(0, 0);
    await point();
    await glows.first().waitFor({ state: "attached" });
  }
});

test("the vowel's beats bring on its brackets, and its map and the plot light each other", async (t) => {
  const page = await open(t, "task=vowel&rule=svm&step=8&beat=1", { hasTouch: true, reducedMotion: "no-preference" });
  const [map, band] = [page.locator("svg.map"), page.locator(".signal .probe")];
  const [plot, cursor] = [page.locator(".answers svg[tabindex]"), page.locator(".answers .cursor")];
  await page.locator(".stretch.role-predicted").waitFor();
  assert.equal(await page.locator(".stretch.role-gold, .level.in, .signal .free").count(), 0);
  await chooseBeat(page, 2);
  await page.locator(".stretch.role-gold.arriving").waitFor();
  await page.waitForFunction(() => document.querySelector("struct-lab").shadowRoot.getAnimations().length === 0);

  const dot = await middleOf(plot.locator(".role-gold .dot, .dot.role-gold").first());
  const cell = await middleOf(map.locator(".ring.role-gold"));
  const span = (await page.locator(".stretch.role-gold text").last().textContent()).trim();
  for (const point of [
    () => page.mouse.move(...dot),
    () => page.mouse.move(...cell),
    () => page.touchscreen.tap(...cell),
  ]) {
    await page.mouse.move(0, 0);
    await band.waitFor({ state: "detached" });
    await cursor.waitFor({ state: "detached" });
    await point();
    await Promise.all([band.waitFor(), cursor.waitFor(), shows(page, ".main .readout", "cost 0")]);
  }
  await shows(page, ".main .readout", span);
  await map.press("ArrowUp");
  await map.press("ArrowUp");
  await shows(page, ".main .readout", /cost 1$/m);
  await page.touchscreen.tap(...dot);
  await shows(page, ".main .readout", "cost 0");
});

test("on a phone the vowel's weights are named in full", async (t) => {
  const page = await open(t, "task=vowel&rule=svm&step=8", phone);
  await openSide(page, "weights");
  await shows(page, "structlab-weights th", "wide fall at offset");
  await atRest(page);
  const names = page.locator("structlab-weights tbody th .clip");
  assert.deepEqual(
    await names.evaluateAll((all) =>
      all.filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent),
    ),
    [],
  );
});

test("Try it folds away what the data lacks, and keeps a sentence to its own task", async (t) => {
  const page = await open(t, "task=pos&rule=perceptron&step=400");
  await openTab(page, "Try it");
  const box = page.getByLabel("Type a sentence");
  await box.fill("They can fish.");
  await shows(page, ".folded", "no capitals or punctuation");
  assert.deepEqual(await page.locator("structlab-try-it .label").allTextContents(), ["NOUN", "VERB", "VERB"]);
  await chooseTask(page, "casino");
  await shows(page, "structlab-try-it .label", /FAIR|LOADED/);
  assert.match(await box.inputValue(), /^[1-6 ]+$/);
});

test("a stroke that starts on a lit pixel draws, and only the eraser erases", async (t) => {
  const page = await open(t, "task=letters&rule=svm&step=8");
  await button(page, "Draw letters").click();
  await button(page, "Clear all").click();
  const pad = page.getByRole("group", { name: "Letter 1", exact: true });
  const stroke = async (from, to) => {
    await button(pad, from).hover();
    await page.mouse.down();
    await page.mouse.move(...(await middleOf(button(pad, to))));
    await page.mouse.up();
    return pad.getByRole("button", { pressed: true }).count();
  };
  assert.equal(await stroke("row 1, column 1", "row 1, column 5"), 5);
  assert.equal(await stroke("row 1, column 3", "row 7, column 3"), 11);
  await page.getByRole("radio", { name: "Erase" }).check();
  assert.equal(await stroke("row 7, column 3", "row 2, column 3"), 5);
});

test("a refused value is explained once, in the panel where it was typed", async (t) => {
  const page = await open(t, "task=alarms&rule=svm&step=8", phone);
  const type = async (box, text) => {
    await box.fill(text);
    await box.press("Enter");
    await atRest(page);
  };
  const refused = async (box) => {
    await type(box, "-1");
    await page.locator(":popover-open").getByRole("alert").click({ trial: true });
    assert.equal(await page.getByRole("alert").count(), 1);
  };
  await openParameters(page);
  await refused(page.getByLabel("η", { exact: true }));
  await type(page.getByLabel("η", { exact: true }), "0.25");
  assert.equal(await page.getByRole("alert").count(), 0);
  await page.getByText("The cost of each mistake").click();
  await refused(page.locator(":popover-open").getByLabel("Cost of calling FIRE SAFE"));
  await page.keyboard.press("Escape");
  await button(page, "Adjust").click();
  await refused(page.getByLabel("size", { exact: true }));
});

test("dragging ε among the parameters tilts the line, and letting go trains again", async (t) => {
  const page = await open(t, "task=pos&rule=direct&step=8&beat=2");
  const tilt = () => page.locator("structlab-status").evaluate(({ session }) => session.state.tilt);
  await openParameters(page);
  const { x, y, width, height } = await page.getByRole("slider", { name: "ε slider" }).boundingBox();
  await page.mouse.move(x + width * 0.5, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.9, y + height / 2);
  const value = await page.getByLabel("ε", { exact: true }).inputValue();
  await shows(page, ".answers .tilt", `ε = ${value}`);
  assert.equal(await tilt(), Number(value));
  assert.equal(await button(page, "Use defaults").isVisible(), false, "the panel covers the plot");
  await page.mouse.up();
  await page.getByRole("button", { name: new RegExp(`^Parameters .*ε ${value}`) }).waitFor();
  await atRest(page);
  assert.equal(await tilt(), undefined);
});
