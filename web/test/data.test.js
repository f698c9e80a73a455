import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { assertAccessible } from "./support/axe.js";
import { openSite } from "./support/browser.js";
import { button, chooseTask, openTab, openText, shownStep, shownTaskName, takeStep } from "./support/controls.js";
import { animals, downloaded, drop, editor, found, notice, use, weightsOf } from "./support/data.js";
import { openLab } from "./support/page.js";
import { slowTest, test } from "./support/suite.js";

const words = (page) => page.locator("structlab-data-sentences .word").allTextContents();
const attributes = (page) => page.getByRole("list", { name: /Attributes of/ });

test("pasted data is previewed, with its errors and overrides, before it replaces the run", async (t) => {
  const page = await openLab(t);
  const before = await weightsOf(page);
  await openTab(page, "Data", "Paste or edit");
  await page.getByText("never leaves your browser").waitFor();
  await editor(page).fill("the D\ncat\nsleeps V\n");
  assert.match(await page.getByRole("alert").textContent(), /Line 2/);
  assert.equal(await button(page, "Use this data").isDisabled(), true);
  await button(page, "Show line 2").click();
  assert.equal(await editor(page).evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)), "cat");

  await editor(page).fill("word,pos,label\nAnn,NNP,B-PER\nran,VBD,O\n\nGo,VB,o\n");
  await found(page, /Warning:.*csv/s);
  await button(page, "Label: column pos").click();
  await found(page, /3 labels.*NNP/s);
  await page.getByLabel("Format").selectOption("jsonl");
  await page.getByRole("alert").waitFor();
  assert.deepEqual(await weightsOf(page), before);

  await openTab(page, "Data", "Paste or edit");
  await page
    .getByLabel("Open file for training")
    .setInputFiles({ name: "a.gz", mimeType: "", buffer: gzipSync(animals) });
  await found(page, /12 sequences, 36 tokens.*3 sequences, 9 tokens/s);
  await drop(editor(page, "Test data"), "test.txt", "a D\ncow\nmoos V\n");
  await page.getByRole("alert").filter({ hasText: "The test data: line 2" }).waitFor();
  await editor(page, "Test data").fill("a D\ncow N\n");
  await found(page, /15 sequences.*1 sequence, 2 tokens/s);
  await use(page);
  await notice(page, /a.gz as columns: 15 sequences to train on, 1 held out/);
  await button(page, "Undo").click();
  await notice(page, /Undid the change of data/);
  assert.deepEqual(await weightsOf(page), before);
});

test("the split follows its seed, and a relabelling keeps it", async (t) => {
  const page = await openLab(t);
  await drop(page.locator("struct-lab"), "animals.txt", animals);
  await notice(page, /Read animals.txt/);
  const heldOut = async () => JSON.parse(await downloaded(page, "Predictions, held out as JSON"));
  const tokens = (predictions) => predictions.map(({ tokens }) => tokens);
  const withSeed = async (seed) => {
    await button(page, "Dismiss").click();
    await openTab(page, "Data", "Paste or edit");
    await found(page, /12 sequences/);
    await page.getByLabel("Split seed").fill(seed);
    await use(page);
    return tokens(await heldOut());
  };
  const first = tokens(await heldOut());
  assert.notDeepEqual(await withSeed("2"), first);
  assert.deepEqual(await withSeed("1"), first);

  await openTab(page, "Data", "Labels and features");
  await page.getByRole("radio", { name: "Held out (3)" }).check();
  await page.locator("button.token").nth(9).waitFor({ state: "detached" });
  await page.locator("button.token").nth(4).click();
  await button(page, "V").click();
  await notice(page, /Relabelled/);
  const after = await heldOut();
  assert.deepEqual(tokens(after), first);
  assert.deepEqual(after[1].gold, ["D", "V", "V"]);
});

test("relabelling a task makes it the user's own, and features show a token's attributes", async (t) => {
  const page = await openLab(t);
  const step = await shownStep(page);
  await openTab(page, "Data");
  await page.locator("button.token").first().click();
  await page.keyboard.press("ArrowRight");
  await attributes(page).getByText("w=old").waitFor();
  await page.getByLabel("New label").fill("AGE");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "old AGE", pressed: true }).waitFor();
  assert.match(await shownTaskName(page), /\(edited\)/);
  assert.equal(await shownStep(page), step);

  await page.getByRole("checkbox", { name: "neighbours" }).check();
  await attributes(page).getByText("w[-1]=the").waitFor();
  assert.ok(Object.keys((await weightsOf(page)).emission).some((name) => name.startsWith("w[+1]=")));
  await openTab(page, "Data", "Labels and features");
  await page.getByRole("radio", { name: "Template" }).check();
  await page.getByLabel("CRF++ template").fill("U0:%x[0");
  assert.match(await page.getByRole("alert").textContent(), /line 1/i);
  await page.getByLabel("CRF++ template").fill("U9:%x[0,0]/%x[1,0]");
  await attributes(page).getByText("U9:old/man").waitFor();
  await button(page, "Use this template").click();
  const { emission, labels } = await weightsOf(page);
  assert.deepEqual([...new Set(Object.keys(emission).map((name) => name.slice(0, 3)))], ["U9:"]);
  assert.deepEqual(labels, ["DET", "ADJ", "NOUN", "VERB", "AGE"]);
});

test("3 MB of text is edited a part at a time, and an error in it is found", async (t) => {
  const page = await openLab(t);
  await openTab(page, "Data", "Paste or edit");
  await editor(page).evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", `${text.repeat(9000)}the D\nlonely\nruns V\n`.replaceAll("\n", "\r\n"));
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, `${animals}\n`);
  await button(page, "Show line 540,002").click();
  assert.ok((await editor(page).inputValue()).length <= 20_000);
  await page.keyboard.type("cow N");
  await found(page, /108,001 sequences.*27,000 sequences/s);
});

test("a file that is opened while the page loads is the one that stays", async (t) => {
  const before = async (page) => {
    const given = page.waitForEvent("domcontentloaded").then(() => openText(page, "animals.txt", animals));
    await page.route("**/*.wasm", (route) => given.then(() => route.continue()));
  };
  const page = await openSite(t, "", { before });
  await notice(page, /Read animals.txt/);
  assert.deepEqual((await weightsOf(page)).labels, ["D", "N", "V"]);
});

test("after any bad input the previous run is intact", async (t) => {
  const page = await openLab(t);
  await openText(page, "animals.txt", animals);
  await notice(page, /Read animals.txt/);
  const saved = await downloaded(page, "Download the run");
  const [weights, step] = [await weightsOf(page), await shownStep(page)];
  const newer = Buffer.from(saved);
  newer.write("9", "StructLab run ".length);
  for (const [name, content, message] of [
    ["empty.txt", "", /empty/],
    ["ragged.txt", "the D\ncat\nsleeps V\n", /line 2/],
    ["book.xlsx", Buffer.from("PK\x03\x04\0\0[Content_Types].xml xl/workbook.xml"), /CSV/],
    ["cut.gz", gzipSync(animals).subarray(0, 30), /zip/],
    ["cut.structlab", saved.subarray(0, saved.length - 9), /damaged/],
    ["newer.structlab", newer, /newer/],
  ]) {
    await openText(page, name, content);
    assert.match(await page.getByRole("alert").filter({ hasText: name }).textContent(), message);
  }
  assert.deepEqual(await weightsOf(page), weights);
  assert.equal(await takeStep(page), step + 1);
});

test("markup and formulas stay text in the page and in exports", async (t) => {
  const page = await openLab(t);
  const tokens = ["<img src=x>", "=1+1", "__proto__"];
  await openTab(page, "Data", "Paste or edit");
  await editor(page).fill("<img src=x>\t<b>\n=1+1\t@L\n__proto__\tconstructor\n\n".repeat(5));
  await found(page, "<img src=x>");
  await use(page);
  await openTab(page, "Data", "Labels and features");
  await attributes(page).getByText("w=<img src=x>").waitFor();
  assert.deepEqual((await words(page)).slice(0, 3), tokens);
  await openTab(page, "Scores");
  await page.locator(".matrix button").first().click();
  await page.locator(".behind", { hasText: "<img src=x>" }).waitFor();
  assert.equal(await page.locator("img").count(), 0);
  for (const what of ["Predictions, held out", "Predictions, training", "Weights"]) {
    const csv = String(await downloaded(page, `${what} as CSV`));
    assert.match(csv, /<img src=x>/);
    assert.doesNotMatch(csv, /(^|,)"?[=@]/m);
  }
  assert.deepEqual(JSON.parse(await downloaded(page, "Predictions, held out as JSON"))[0].tokens, tokens);
  assert.match(String(await downloaded(page, "Learning curves as CSV")), /^step,trainError/);
  assert.equal(JSON.parse(await downloaded(page, "Learning curves as JSON")).points[0].step, 0);
});

for (const [width, colorScheme] of [
  [1280, "light"],
  [390, "dark"],
]) {
  slowTest(`the Data and Scores tabs are accessible at ${width} px, ${colorScheme}`, async (t) => {
    // The narrow page is given its full height, since axe faults whatever happens to be scrolled under the dock.
    const page = await openLab(t, "", { viewport: { width, height: width < 900 ? 2400 : 720 }, colorScheme });
    const check = async (ready) => {
      await page.locator(ready).first().waitFor();
      await assertAccessible(page, ready);
    };
    await chooseTask(page, "names");
    await openTab(page, "Scores");
    await page.locator(".types").waitFor();
    await check(".behind");
    await openTab(page, "Data");
    await check("structlab-data-features li");
    await openTab(page, "Data", "Paste or edit");
    await button(page, "Start from the present data").click();
    await check(".found dl");
    await openTab(page, "Data", "Save and export");
    await check("structlab-data-save table");
  });
}
