// Typed tables on the page: the way in, the editor, and keeping and sharing them.
import assert from "node:assert/strict";
import { assertAccessible } from "./support/axe.js";
import { openSite } from "./support/browser.js";
import * as controls from "./support/controls.js";
import { downloaded, drop, notice } from "./support/data.js";
import { hostPage } from "./support/host-page.js";
import { openLab } from "./support/page.js";
import { embed, heldEngine } from "./support/recordings.js";
import { follow, sharedText } from "./support/share.js";
import { test } from "./support/suite.js";
import { settle } from "./support/tour.js";
import { anotherTab, chooseDataSet, dataSets, eventually, reload, saved } from "./support/work.js";

const { button, chooseTask, groupTitles, openTab, openText, ruleOption } = controls;

// Jurafsky and Martin's example, as their PDF copies: the emissions have a row for each label.
const transitions = `NNP MD VB JJ NN RB DT
<s> 0.2767 0.0006 0.0031 0.0453 0.0449 0.0510 0.2026
NNP 0.3777 0.0110 0.0009 0.0084 0.0584 0.0090 0.0025
MD 0.0008 0.0002 0.7968 0.0005 0.0008 0.1698 0.0041
VB 0.0322 0.0005 0.0050 0.0837 0.0615 0.0514 0.2231
JJ 0.0366 0.0004 0.0001 0.0733 0.4509 0.0036 0.0036
NN 0.0096 0.0176 0.0014 0.0086 0.1216 0.0177 0.0068
RB 0.0068 0.0102 0.1011 0.1012 0.0120 0.0728 0.0479
DT 0.1147 0.0021 0.0002 0.2157 0.4744 0.0102 0.0017`;
const emissions = `Janet will back the bill
NNP 0.000032 0 0 0.000048 0
MD 0 0.308431 0 0 0
VB 0 0.000028 0.000672 0 0.000028
JJ 0 0 0.000340 0 0
NN 0 0.000200 0.000223 0 0.002337
RB 0 0 0.010446 0 0
DT 0 0 0 0.506099 0`;

const box = (scope, name) => scope.getByRole("textbox", { name, exact: true });
const outcome = (scope, text) => scope.locator("structlab-outcome .found", { hasText: text }).waitFor();
const holds = (scope, name, text) => eventually(() => box(scope, name).inputValue(), text);
const applied = (page) =>
  page
    .locator('.editor[aria-busy="false"]')
    .waitFor()
    .then(() => settle(page));

async function paste(page, name, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await box(page, name).press("ControlOrMeta+v");
  await applied(page);
}

test("a book's grids paste into blank tables, and come back from a link, a download and the shelf", async (t) => {
  const page = await openLab(t, "#v=1&task=pos&rule=crf");
  await chooseTask(page, "new:tables");
  await paste(page, "Paste a transition grid here", transitions);
  await paste(page, "Paste an emission grid here", emissions);
  await box(page, "Sentence").pressSequentially("Janet will back the bill");
  await outcome(page, /NNP MD VB DT NN.*2\.0\d*\s×\s10⁻¹⁵/s);
  assert.deepEqual(await groupTitles(page), ["Tables", "Decode", "EM", "Data", "Practice"]);
  assert.equal(await page.locator("structlab-rule-picker, structlab-transport, structlab-curves").count(), 0);
  assert.deepEqual(await dataSets(page), ["Your tables"]);
  await assertAccessible(page, "the editor");

  await box(page, "Sentence").fill("Janet will back the law");
  await outcome(page, /law/);
  await button(page, "Add the missing word law").click();
  await eventually(() => box(page, "law as NNP").evaluate((cell) => cell.matches(":focus")), true);
  for (let i = 0; i < 4; i++) await page.keyboard.press("ArrowRight");
  await page.keyboard.type("2337/1000000");
  await outcome(page, /NNP MD VB DT NN.*2\.0\d*\s×\s10⁻¹⁵/s);

  const link = await sharedText(page, "Link");
  await page.keyboard.press("Escape");
  const file = JSON.parse(await downloaded(page, "Download the tables"));
  assert.deepEqual([file.scale, file.start.NNP, file.transition.MD.VB], ["probability", 0.2767, 0.7968]);
  assert.equal(file.emission.law.NN, "2337/1000000");
  await reload(page);
  await chooseTask(page, "tiny");
  await eventually(() => ruleOption(page, "crf").isChecked(), true, "the rule outlasts the tables");
  const other = await openLab(t, new URL(link).hash);
  await holds(other, "law as NN", "2337/1000000");
  await outcome(other, /2\.0\d*\s×\s10⁻¹⁵/);
});

test("a bad cell is named and kept, the last good tables stay, and Undo goes back a cell at a time", async (t) => {
  const page = await openLab(t, "#v=1&task=ice-cream");
  await outcome(page, /H H H C C/);
  await page
    .getByText(/Jason Eisner/)
    .first()
    .waitFor();
  await box(page, "3 as H").fill("");
  await box(page, "3 as H").pressSequentially("0.001", { delay: 150 });
  await outcome(page, /C C C C C/);
  await holds(page, "3 as H", "0.001");
  await box(page, "C → H").fill("o.1");
  await page
    .getByRole("alert")
    .filter({ hasText: /C → H.*o\.1/ })
    .waitFor();
  await page.keyboard.press("Enter");
  await page.keyboard.type("4/5");
  await openTab(page, "Decode");
  await holds(page, "C → H", "o.1");
  await openTab(page, "EM");
  await page.getByText("this has the last good tables").waitFor();
  await openTab(page, "Tables");
  await saved(page);
  await reload(page);
  const other = await anotherTab(page);
  await holds(other, "C → H", "o.1");
  await other.close();
  await chooseTask(page, "ice-cream");
  await holds(page, "3 as H", "0.7");
  await chooseDataSet(page, "Ice cream (edited)");
  await holds(page, "H → H", "4/5");
  await eventually(() => box(page, "C → H").getAttribute("aria-invalid"), "true");
  await outcome(page, /C C C C C/);
  assert.deepEqual(await dataSets(page), ["Ice cream (edited)"]);

  const undo = async (cell, text) => {
    await box(page, "start → C").press("ControlOrMeta+z");
    await applied(page);
    await holds(page, cell, text);
  };
  await undo("3 as H", "0.7");
  await undo("H → H", "4/5");
  await undo("H → H", "0.8");
  await undo("C → H", "0.1");
  await page.getByRole("alert").waitFor({ state: "detached" });
  await undo("3 as H", "0.7");
  await outcome(page, /H H H C C/);
});

test("the grids change their shape and their scale, and take a network's scores", async (t) => {
  const page = await openLab(t, "#v=1&task=ice-cream", { viewport: { width: 390, height: 800 } });
  await page.getByRole("radio", { name: "Logarithms" }).check();
  await holds(page, "start → C", "-0.6931");
  await box(page, "start → C").fill("-inf");
  await applied(page);
  await page.getByRole("radio", { name: "Probabilities" }).check();
  await holds(page, "start → C", "0");
  await box(page, "C → end").focus();
  await button(page, "Leave out end").click();
  await button(page, "+ Add a label").click();
  await box(page, "Label 3").fill("W");
  await box(page, "2 as W").fill("0,9");
  await box(page, "C → C").press("Shift+Tab");
  await page.keyboard.press("Enter");
  await applied(page);
  await assertAccessible(page, "the editor on a phone");
  const { labels, end, emission } = JSON.parse(await downloaded(page, "Tables as JSON"));
  assert.deepEqual([labels, end, emission[2]], [["H", "W"], undefined, { H: 0.2, W: 0.9 }]);

  await chooseTask(page, "new:tables");
  await page.getByLabel("with a row for each").selectOption("positions");
  // As a phone's keyboard inserts its clipboard.
  await box(page, "Paste a row for each word here").focus();
  await page.keyboard.insertText("\tO\tB\tI\nin\t2\t-1\t0\nNew\t0\t1.5\t-2\nYork\t0\t1\t3");
  await outcome(page, /O B I.*6\.5/s);
  await holds(page, "Sentence", "in New York");
  await box(page, "Gold path").fill("O B B");
  await applied(page);
  assert.equal(JSON.parse(await downloaded(page, "Tables as JSON")).gold, "O B B");
});

test("Open data reads a file of 20,000 words, which is searched, and names what is wrong with a bad one", async (t) => {
  const page = await openLab(t);
  const emission = Object.fromEntries(Array.from({ length: 20_000 }, (_, i) => [`w=w${i}`, { N: i % 7, V: 3 }]));
  await openText(page, "weights.json", JSON.stringify({ labels: ["N", "V"], emission }));
  await notice(page, "Read weights.json as tables of scores: 2 labels, 20,000 words.");
  await box(page, "Sentence").fill("w19998 w7");
  await outcome(page, /N V/);
  await holds(page, "w19998 as N", "6");
  await page.getByRole("searchbox", { name: "Find a word" }).fill("w12345");
  await holds(page, "w12345 as N", "4");
  assert.deepEqual(await dataSets(page), ["weights.json", "weights (edited).json"]);
  await drop(page.locator("struct-lab"), "bad.json", '{"scale": "probability", "labels": ["N"], "start": {"N": -1}}');
  await page
    .getByRole("alert")
    .filter({ hasText: /bad\.json was not opened.*start.*below 0/ })
    .waitFor();
  assert.equal(await button(page, "Open in the preview").count(), 0, "the preview is for labelled data");
  await openText(page, "greek.json", '{"labels": ["N"], "emission": {"delta": {"N": 1}}}');
  await notice(page, "Read greek.json as tables");
});

test("a clicker steps through the cells, and an embedded figure of tables appears before its engine", async (t) => {
  const page = await openLab(t, "#v=1&task=pos");
  await follow(page, "v=1&task=ice-cream&tab=decode");
  await page.locator(".tools .place", { hasText: /^3 of/ }).waitFor();
  for (const key of ["n", "]", "PageDown", "ArrowRight"]) await page.keyboard.press(key);
  await page.locator(".tools .place", { hasText: /^6 of/ }).waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
  const lit = await page.locator(".lit input").evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel));
  assert.deepEqual(lit, ["C → H", "H → H", "3 as H"], "the grids light what the cell reads");

  const figures = [
    await embed("--task ice-cream --views decode,weights"),
    await embed("--task time-flies --views tables"),
  ];
  const { intercept, release } = heldEngine();
  const pages = { "/host.html": hostPage(`<script type="module" src="structlab.js"></script>${figures.join("")}`) };
  const host = await openSite(t, "host.html", {
    server: { pages, intercept },
    viewport: { width: 1280, height: 1500 },
  });
  const [first, second] = [0, 1].map((nth) => host.locator("struct-lab").nth(nth));
  await holds(first, "3 as H", "0.7");
  await first.getByRole("gridcell").first().waitFor();
  await outcome(second, /\d/);
  release();
  await box(first, "2 as H").fill("0.4");
  await first
    .getByRole("gridcell", { name: /\b0\.2\b/ })
    .first()
    .waitFor();
});
