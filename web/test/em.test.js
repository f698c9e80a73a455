import assert from "node:assert/strict";
import { assertAccessible } from "./support/axe.js";
import { openSite } from "./support/browser.js";
import { atTab, button, chooseTask, downloadFrom, shownTaskName } from "./support/controls.js";
import { hostPage } from "./support/host-page.js";
import { openLab, strictPolicy } from "./support/page.js";
import { embed, heldEngine } from "./support/recordings.js";
import { test } from "./support/suite.js";
import { reload, saved } from "./support/work.js";

const says = (page, text) => page.locator("structlab-em .told", { hasText: text }).waitFor();

test("EM tells an iteration in four beats, finds the loaded die, and is stuck from a symmetric start", async (t) => {
  const page = await openLab(t, "", strictPolicy);
  await chooseTask(page, "loaded-die");
  await atTab(page, "EM");
  await says(page, "The data has no labels");
  await button(page, "Next").click();
  await says(page, "“6” as LOADED is expected 347");
  await page.keyboard.press("PageDown");
  await says(page, /goes from 0\.25 to 0\.516.*347\.\d\s÷\s67\d\.\d/);
  await assertAccessible(page, "new tables");
  await page.keyboard.press("ArrowRight");
  await says(page, "rose from −2059.8 to");
  await page.keyboard.press("p");
  await page.getByText("Iteration 30").waitFor();
  await says(page, /levelled off at −1812\.0.*“6” as LOADED a probability of 0\.778, against 0\.172 as FAIR/);
  await saved(page);
  await reload(page);
  await says(page, "levelled off");

  await page.getByLabel("Symmetric start").check();
  await says(page, "Stuck at −1895.3");
  const stuck = JSON.parse(await downloadFrom(page, "Download")).emission[6];
  assert.ok(Math.abs(stuck.FAIR - stuck.LOADED) < 1e-12);

  await page.getByLabel("Symmetric start").uncheck();
  await button(page, "Use these tables").click();
  await page.getByText("The tables that EM found are now open").waitFor();
  assert.equal((await shownTaskName(page)).trim(), "Casino, by EM after 30 iterations");
  await page.getByRole("table", { name: "Words" }).getByRole("cell", { name: "0.778", exact: true }).waitFor();
});

test("typed sequences outlast a reload, and a word without a row is named, on a phone", async (t) => {
  const page = await openLab(t, "#v=1&task=ice-cream&mode=counts", { viewport: { width: 390, height: 800 } });
  const box = page.getByRole("textbox", { name: "Unlabelled sequences" });
  await says(page, "is expected");
  await assertAccessible(page, "counts");
  await button(page, "Sequences").click();
  await box.fill("1 1 2\n3 seven");
  await saved(page);
  await reload(page);
  await button(page, "Sequences (edited)").click();
  assert.equal(await box.inputValue(), "1 1 2\n3 seven");
  await assertAccessible(page, "the box");
  await button(page, "Learn from these").click();
  await page
    .getByRole("alert")
    .filter({ hasText: /Line 2.*seven/ })
    .waitFor();

  await button(page, "Guess starting numbers for 1 new word").click();
  await page.getByText("sequence 1 of 2").waitFor();
  // Before the third beat, the tables in view are still the guess.
  const { emission } = JSON.parse(await downloadFrom(page, "Download"));
  assert.ok(emission.seven.C > emission.seven.H && emission[1].C > 0.5);

  await button(page, "Sequences").click();
  const buffer = Buffer.from("\ufeff3 3\r\n1 2\r\n2 2\r\n", "utf16le");
  await page.getByLabel("Open a file").setInputFiles({ name: "days.txt", mimeType: "text/plain", buffer });
  await button(page, "Discard changes").waitFor();
  await button(page, "Learn from these").click();
  await page.getByText("sequence 1 of 3").waitFor();
});

test("a lesson opens EM at an iteration, and covers what would give its answer away", async (t) => {
  const page = await openLab(t, "#v=1&lesson=em&stop=4");
  await says(page, "Hidden until you answer");
  assert.equal(await page.getByLabel("Symmetric start").isChecked(), true);
  await page.locator("structlab-lesson .ring").waitFor();
  await button(page, "2 Count").click();
  await page.locator("structlab-em .covered").waitFor();
  assert.doesNotMatch(await page.locator("structlab-em .ahead").getAttribute("d"), /L/);
  await button(page, "Just show me").click();
  await says(page, "Stuck at");
  await page.getByText("Iteration 20").waitFor();
  await button(page, "Step").click();
  await page.getByText("The run has moved on").waitFor();
});

test("embedded figures of EM and the quiz are drawn before the engine arrives", async (t) => {
  const engine = heldEngine();
  const figures = await Promise.all([
    embed("--task loaded-die --views em --mode tables"),
    embed("--task time-flies --views practice"),
  ]);
  const pages = { "/host.html": hostPage(`<script type="module" src="structlab.js"></script>${figures.join("")}`) };
  const page = await openSite(t, "host.html", { server: { pages, intercept: engine.intercept } });
  await says(page, "goes from 0.25 to 0.516");
  await page.getByText("Fill in the column of “time”").waitFor();
  engine.release();
  await button(page, "Next").click();
  await button(page, "Next").click();
  await says(page, "Guess again");
});
