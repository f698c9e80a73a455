import assert from "node:assert/strict";
import { assertAccessible } from "./support/axe.js";
import { openTab, takeStep } from "./support/controls.js";
import { lastTrace, openLab, strictPolicy } from "./support/page.js";
import { slowTest, test } from "./support/suite.js";
import { settle, show, smallText, startPresenting } from "./support/tour.js";

const cells = (page) => page.locator("structlab-rule-plots section:not(.key)");
const cell = (page, title) => cells(page).filter({ has: page.getByRole("heading", { name: title }) });
const centres = (dots) => dots.evaluateAll((all) => all.map((dot) => [dot.cx.baseVal.value, dot.cy.baseVal.value]));
const number = (text) => Number(text.replace("−", "-"));

async function openPlots(t, link, options) {
  const page = await openLab(t, `#${link}`, options);
  await openTab(page, "Compare rules");
  await page.locator("structlab-rule-plots .mark").first().waitFor({ state: "attached" });
  await settle(page);
  return page;
}

test("the tab opens on the same dots under every rule, each with its own lines", async (t) => {
  const page = await openPlots(t, "task=pos&rule=svm&step=30", strictPolicy);
  await page.getByText(/Step 30 under each rule.*a brave duck sees the cook.*highest of 4,096 answers/).waitFor();
  const clouds = await page.locator(".cloud").evaluateAll((all) => all.map((cloud) => cloud.getAttribute("d")));
  assert.deepEqual([clouds.length, new Set(clouds).size], [7, 1]);
  const drawn = {};
  for (const section of await cells(page).all()) {
    const count = (selector) => section.locator(selector).count();
    const parts = [await count(".line"), await count(".bar"), (await count(".share")) > 0, await count(".still")];
    drawn[await section.locator("h2").textContent()] = parts;
  }
  assert.deepEqual(drawn, {
    Perceptron: [1, 0, false, 0],
    "Structured SVM": [1, 1, false, 0],
    "Passive-aggressive": [1, 1, false, 0],
    "Conditional random field": [0, 0, true, 0],
    "Direct loss": [2, 0, false, 0],
    "Ramp loss": [2, 0, false, 1],
    "Probit loss": [0, 0, true, 0],
  });
});

test("a dot that is pointed at, kept or reached by key is spelled, and ringed in every plot", async (t) => {
  const page = await openPlots(t, "task=pos&rule=svm&step=5");
  await takeStep(page);
  await page.getByText("Step 6 under each rule").waitFor();
  await settle(page);
  const { gold, adjusted } = await lastTrace(page);
  const [card, rings] = [page.locator("structlab-rule-plots .card b"), page.locator("structlab-rule-plots .cursor")];
  const rival = cell(page, "Structured SVM").locator(".mark.role-adjusted circle");
  await rival.hover();
  assert.equal(await card.textContent(), adjusted.join(" "));
  assert.deepEqual(await centres(rings), Array(7).fill((await centres(rival))[0]));

  await page.mouse.move(0, 0);
  await card.waitFor({ state: "detached" });
  await rival.click();
  await page.mouse.move(0, 0);
  assert.equal(await rings.count(), 7);

  await page.keyboard.press("Tab");
  await cell(page, "Passive-aggressive").getByText(gold.join(" ")).waitFor();
  await page.keyboard.press("ArrowRight");
  await cell(page, "Passive-aggressive").getByText("1 mistake").waitFor();
  await takeStep(page);
  await card.waitFor({ state: "detached" });
});

test("a rule that cannot use the task loss says why", async (t) => {
  const page = await openPlots(t, "task=names&rule=crf&loss=span-f1&step=9");
  assert.equal(await page.locator("structlab-answer-plot").count(), 3);
  assert.equal(await cells(page).getByText("does not decompose").count(), 4);
});

slowTest("the plots fit a screen, a projector and a phone", async (t) => {
  const page = await openPlots(t, "task=vowel&rule=svm&step=8", { colorScheme: "dark" });
  const checkFit = async (name, least) => {
    await settle(page);
    const spill = await page
      .locator("#view, structlab-rule-plots, structlab-rule-plots section")
      .evaluateAll((all) => all.filter((box) => box.scrollHeight > box.clientHeight + 1).map((box) => box.className));
    const { height } = await page.locator("structlab-answer-plot").last().boundingBox();
    assert.deepEqual({ name, spill, roomy: height > least }, { name, spill: [], roomy: true });
    await assertAccessible(page, name, page.locator("#view"));
  };
  await checkFit("screen", 190);
  await startPresenting(page);
  await checkFit("projector", 170);
  assert.deepEqual(await smallText(page, 18), []);
  await page.setViewportSize({ width: 390, height: 2800 });
  await checkFit("phone", 190);
});

test("the plane gives the loss at a shadow beside the true one, and its gap adds up", async (t) => {
  const page = await openLab(t, "#task=pos&rule=crf&lambda=0.01&step=6");
  await show(page, "Loss landscape", "plane");
  const [shadow, own] = await page.locator(".now text").allTextContents();
  const [now, optimum, gap] = await page.locator(".gap td").allTextContents();
  assert.match(shadow, /^shadow of step 6: \d\.\d{3}$/);
  assert.equal(own, `its true loss: ${now}`);
  assert.notEqual(shadow.split(": ")[1], now);
  assert.equal((number(now) - number(optimum)).toFixed(3), gap);
});

test("Decode's sums have one precision, and ≈ only where they are rounded", async (t) => {
  for (const [rule, sign, shape] of [
    ["crf", "≈", /^[+−]?\d+\.\d{3}$/],
    ["perceptron", "=", /^[+−]?\d+$/],
  ]) {
    const page = await openLab(t, `#task=pos&rule=${rule}&step=28`);
    for (const [mode, table, numbers] of [
      ["viterbi", ".terms", "td:not(:last-child)"],
      ["paths", ".features", "td:last-child, td:nth-child(3)"],
      ["explain", ".features", "td:last-child, td:nth-child(3)"],
    ]) {
      await show(page, "Cell by cell", mode);
      const texts = await page.locator(table).locator(numbers).allTextContents();
      assert.ok(texts.length > 3 && texts.every((text) => shape.test(text)), `${rule}, ${mode}: ${texts}`);
      assert.match(await page.locator(`${table} thead`).textContent(), new RegExp(`${sign} (total|adds)`));
    }
  }
});

test("Decode says when it reads a typed sentence without its capitals and punctuation", async (t) => {
  const page = await openLab(t, "#task=pos&rule=svm&step=28");
  await show(page, "Cell by cell", "paths");
  await page.getByLabel("Sentence to decode").fill("They can fish.");
  await page.getByText("no capitals or punctuation").waitFor();
  await page.getByLabel("Sentence to decode").fill("they can fish");
  await page.getByText("no capitals").waitFor({ state: "detached" });
});
