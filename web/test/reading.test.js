// Files that are refused, or may be misread: the preview's columns, encodings and skipping, and how data gets there.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertAccessible } from "./support/axe.js";
import { openSite } from "./support/browser.js";
import { atStep, button, chooseTask, openTab, openText, shownTask, takeStep } from "./support/controls.js";
import { animals, downloaded, drop, editor, found, notice, use, weightsOf } from "./support/data.js";
import { hostPage } from "./support/host-page.js";
import { openLab } from "./support/page.js";
import { follow, sharedText } from "./support/share.js";
import { test } from "./support/suite.js";
import { overflowing } from "./support/tour.js";
import {
  anotherTab,
  assertReloadChangesNothing,
  chooseDataSet,
  comeBack,
  dataSets,
  reload,
  saved,
  storage,
} from "./support/work.js";

/** The last column points at each token's head. */
const heads = "the\tD\t2\ncat\tN\t3\nsleeps\tV\t0\n\na\tD\t3\nbig\tA\t3\ndog\tN\t4\nruns\tV\t0\n\n".repeat(4);
const broken = `${animals}\nthe D\nlonely\nruns V\n`;
/** The last release took ###/### for a token, and it now ends a sentence. */
const hashes = "###/###\nowls/N\nhunt/V\nmice/N\n###/###\nrain/N\nfell/V\n###/###\n";
/** "Żółw śpi" and "Dzieci idą" in Windows-1250. */
const polish = Buffer.from("\xaf\xf3\xb3w N\n\x9cpi V\n\nDzieci N\nid\xb9 V\n\n".repeat(3), "latin1");

const column = (page, role, name) => button(page, `${role}: column ${name}`);
const isChosen = (page, role, name) => column(page, role, name).and(page.locator('[aria-pressed="true"]')).waitFor();
const encodings = (page) => page.getByRole("combobox", { name: "Encoding" });
const status = (page) => page.locator("structlab-status");
const labelsOf = async (page) => (await weightsOf(page)).labels.toSorted();
const hasWord = async (page, word) => `w=${word}` in (await weightsOf(page)).emission;
const link = (fields) =>
  Object.entries({ v: 1, ...fields })
    .map((pair) => pair.map(encodeURIComponent).join("="))
    .join("&");

async function trainedOn(page, word) {
  await page.locator("structlab-status").evaluate(({ session }) => session.move({ to: "train", epochs: 1 }));
  assert.ok(await hasWord(page, word), `the run has no weight for ${word}`);
}

test("a doubtful file trains and opens the preview, where another label column applies in place", async (t) => {
  const page = await openLab(t);
  await drop(page.locator("struct-lab"), "heads.tsv", heads);
  await notice(page, /Read heads.tsv.*see the warning/s);
  await found(page, /Warning:.*Label button/s);
  assert.doesNotMatch(await page.locator(".found").textContent(), /the option/);
  await isChosen(page, "Label", 3);
  assert.deepEqual(await page.locator(".columns tbody tr").first().locator("td").allTextContents(), ["the", "D", "2"]);
  await assertAccessible(page, "the preview");

  await column(page, "Label", 2).click();
  await found(page, "tokens from 1, labels from 2");
  await assertReloadChangesNothing(page);
  await use(page);
  assert.deepEqual(await dataSets(page), ["heads.tsv"]);
  await assertReloadChangesNothing(page);
  await saved(page);
  assert.deepEqual(await labelsOf(await anotherTab(page)), ["A", "D", "N", "V"]);
  const shared = await openLab(t, new URL(await sharedText(page, "Link")).hash);
  assert.deepEqual(await labelsOf(shared), ["A", "D", "N", "V"]);
  await page.keyboard.press("Escape");
  await button(page, "Undo").click();
  await notice(page, /Undid/);
  assert.deepEqual(await labelsOf(page), ["0", "2", "3", "4"]);
});

test("columns are chosen from the keyboard, swap on a conflict, and can be detected again", async (t) => {
  const page = await openLab(t);
  await openTab(page, "Data", "Paste or edit");
  await editor(page).fill("word,pos,label\nAnn,NNP,B-PER\nran,VBD,O\n");
  assert.equal(await encodings(page).isDisabled(), true);
  await isChosen(page, "Token", "word");
  await column(page, "Token", "word").focus();
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await found(page, "tokens from label, labels from word");
  await page.keyboard.press("Tab");
  for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
  await found(page, "tokens from label, labels from pos");
  await page.locator(".columns").evaluate(async (table) => {
    for (const name of ["Token: column word", "Label: column label"]) {
      table.querySelector(`[aria-label="${name}"]`).click();
      await table.getRootNode().host.updateComplete;
    }
  });
  await found(page, "tokens from word, labels from label");
  await column(page, "Label", "pos").click();
  await found(page, "labels from pos");
  await button(page, "Detect the columns").click();
  await found(page, "tokens from word, labels from label");
});

test("on a phone, the warning is in view and a wide table scrolls by itself", async (t) => {
  const page = await openLab(t, "", { viewport: { width: 390, height: 844 }, hasTouch: true });
  await openText(page, "wide.tsv", heads.replace(/\t(?=\d)/g, "\t_".repeat(8).concat("\t")));
  await found(page, "Warning:");
  await page.waitForFunction(() => scrollY > 0);
  const [warning, dock] = await Promise.all([
    page.locator(".warning").first().boundingBox(),
    status(page).boundingBox(),
  ]);
  assert.ok(warning.y >= 0 && warning.y + warning.height <= dock.y, JSON.stringify([warning, dock]));
  assert.deepEqual(await overflowing(page), []);
  assert.equal(await page.locator(".columns").evaluate((box) => box.scrollHeight - box.clientHeight), 0);
  await column(page, "Label", 2).tap();
  await found(page, "labels from 2");
});

test("an encoding applies to a file's bytes, and goes with its link and its snippet", async (t) => {
  const page = await openLab(t);
  await openText(page, "polish.txt", polish);
  await found(page, /Warning:.*Encoding field/s);
  await encodings(page).selectOption("windows-1250");
  await found(page, "Żółw");
  assert.match(await editor(page).inputValue(), /^Żółw N/);
  assert.equal(await page.locator(".warning").count(), 0);
  await use(page);
  assert.deepEqual(await dataSets(page), ["polish.txt"]);
  await assertReloadChangesNothing(page);
  await trainedOn(page, "śpi");
  await saved(page);
  assert.ok(await hasWord(await anotherTab(page), "śpi"));
  assert.ok(await hasWord(await openLab(t, new URL(await sharedText(page, "Link")).hash), "śpi"));
  assert.match(await sharedText(page, "Element"), /encoding="windows-1250".*data="data:/s);
  await page.keyboard.press("Escape");

  // Text that is typed beside the file, or over it, is not decoded again.
  await openTab(page, "Data", "Paste or edit");
  await found(page, "Żółw");
  await editor(page).fill(`${await editor(page).inputValue()}${"gęś Ż\nśpi V\n\n".repeat(12)}`);
  await found(page, /14 sequences/);
  await use(page);
  assert.deepEqual(await labelsOf(page), ["N", "V", "Ż"]);
  const shared = await openLab(t, new URL(await sharedText(page, "Link")).hash);
  assert.deepEqual(await labelsOf(shared), ["N", "V", "Ż"]);
});

test("typing in a file whose encoding is in doubt says so, and the file is still there to decode", async (t) => {
  const page = await openLab(t);
  await openText(page, "polish.txt", polish);
  await found(page, /Warning:.*Encoding field/s);
  await editor(page).press("x");
  await notice(page, /encoding was in doubt/);
  assert.ok(await encodings(page).isDisabled());
  await editor(page).press("Backspace");
  await found(page, /Warning:.*Encoding field/s);
  assert.ok(await encodings(page).isEnabled());
  assert.equal(await status(page).locator(".note").count(), 0);
  await editor(page).press("x");
  await button(page, "Undo").click();
  await notice(page, /Undid the typing/);
  await encodings(page).selectOption("windows-1250");
  await found(page, "Żółw");
});

test("an encoding that only the test file needs leaves training data in UTF-8 alone", async (t) => {
  const page = await openLab(t);
  await openText(page, "new.txt", "Żółw N\nśpi V\n\n".repeat(5));
  await openTab(page, "Data", "Paste or edit");
  await found(page, "Żółw");
  await drop(page.locator("textarea#test"), "polish.txt", polish);
  await found(page, /Warning:.*test data.*Encoding field/s);
  await encodings(page).selectOption("windows-1250");
  await page.locator(".warning").waitFor({ state: "detached" });
  for (const part of ["data", "test"]) assert.match(await page.locator(`textarea#${part}`).inputValue(), /^Żółw N/);
  await use(page);
  await trainedOn(page, "śpi");
});

test("a link to a file whose encoding was assumed says so", async (t) => {
  const page = await openLab(t);
  await openText(page, "polish.txt", polish);
  await found(page, "Warning:");
  await openTab(page, "Learn");
  await notice(await openLab(t, new URL(await sharedText(page, "Link")).hash), /Windows-1252.*Encoding field/s);
});

test("a refused file's broken lines are skipped from its error, or in the preview", async (t) => {
  const page = await openLab(t);
  await openText(page, "broken.txt", broken);
  assert.doesNotMatch(await status(page).getByRole("alert").textContent(), /the option/);
  await button(page, "Open in the preview").click();
  await found(page, /Line 62/);
  assert.equal(await editor(page).inputValue(), broken);
  assert.equal(await button(page, "Use this data").isDisabled(), true);
  await assertReloadChangesNothing(page);
  await button(page, "Skip broken lines").click();
  await found(page, /Warning:.*12 sequences/s);
  await button(page, "Stop skipping broken lines").click();
  await page.getByRole("alert").waitFor();
  assert.equal(await page.locator(".found:focus").count(), 1);

  await openText(page, "again.txt", broken);
  await button(status(page), "Skip broken lines").click();
  await notice(page, /Read again.txt as columns: 12 sequences/);
  assert.equal(await status(page).locator(":focus").count(), 1);
  await reload(page);
  assert.deepEqual(await dataSets(page), ["again.txt"]);
  assert.match(await sharedText(page, "Link"), /skipBad=true/);
  assert.match(await sharedText(page, "Element"), /skip-bad="true"/);
  await page.keyboard.press("Escape");

  await openText(page, "picture.png", Buffer.from("\x89PNG\0\0", "latin1"));
  await status(page).getByRole("alert").waitFor();
  assert.equal(await button(page, "Open in the preview").count(), 0);
});

test("labels and costs are dropped with the column that they name, and kept with it", async (t) => {
  const costs = '{"2":{"3":5}}';
  const page = await openLab(t, `#${link({ data: heads, name: "heads", labels: "0,2,3,4", costs, eta: 0.25 })}`);
  const options = () => status(page).evaluate(({ session }) => session.state.info.options);
  await openTab(page, "Data", "Paste or edit");
  await page.getByLabel("Hold out").fill("25");
  await found(page, /6 sequences/);
  await use(page);
  assert.deepEqual((await options()).costs, JSON.parse(costs));
  await button(page, "Dismiss").click();
  await column(page, "Label", 2).click();
  await found(page, "labels from 2");
  await use(page);
  const { costs: now, eta } = await options();
  assert.deepEqual([now, eta], [undefined, 0.25]);
  assert.deepEqual(await dataSets(page), ["heads (from a link)"]);
});

test("a link whose data is refused opens in the preview with its options, and displaces no draft", async (t) => {
  const fragment = link({ rule: "pa", c: 0.5, tokenColumn: 1, name: "sent", data: broken });
  const page = await openLab(t, `#${fragment}`);
  await notice(page, /link was not opened: line 62.*whole in the preview/s);
  await found(page, /Line 62/);
  assert.equal(await editor(page).inputValue(), broken);
  await assertReloadChangesNothing(page);

  await editor(page).fill("half/A typed/B");
  await follow(page, `${fragment}&seed=2`);
  await notice(page, /link was not opened/);
  assert.equal(await editor(page).inputValue(), "half/A typed/B");
  await button(page, "Open in the preview").click();
  await button(page, "Skip broken lines").click();
  await found(page, /15 sequences/);
  await use(page);
  assert.match(await sharedText(page, "Link"), /rule=pa&c=0.5&/);
});

test("a link whose run cannot be made on its data still gives up the data", async (t) => {
  const page = await openLab(t, `#${link({ data: animals, template: "U0:%x[0,4]\n" })}`);
  await found(page, /15 sequences/);
  await use(page);
  await notice(page, /settings that came with this data do not fit/);
  assert.deepEqual(await labelsOf(page), ["D", "N", "V"]);
});

test("a link that is now read in another way says so, unless its weights are as they were shared", async (t) => {
  const page = await openLab(t, `#${link({ data: hashes, step: 2 })}`);
  await notice(page, /in another way.*shared/s);
  await found(page, /2 sequences, 5 tokens/);
  assert.equal(await editor(page).inputValue(), hashes);
  await openTab(page, "Learn");
  const { hash } = new URL(await sharedText(page, "Link"));

  const same = await openLab(t, hash);
  await atStep(same, 2);
  assert.equal(await status(same).locator(".note").count(), 0);
  await follow(same, hash.replace(/hash=\w+/, "hash=0123456789abcdef"));
  await notice(same, /in another way/);
  await found(same, /2 sequences, 5 tokens/);
});

/** Comes back to a browser in which the last release left off on this data. */
async function storedByRelease(t, data) {
  const page = await openLab(t);
  const { page: record, files } = JSON.parse(readFileSync(new URL("testdata/storage-1.json", import.meta.url)));
  await storage(page, { page: record, files: { ...files, files: { data } } });
  await comeBack(page);
  return page;
}

test("data that the last release stored and read in another way opens in the preview, once", async (t) => {
  const page = await storedByRelease(t, hashes);
  await notice(page, /in another way.*pets.txt/s);
  await found(page, /2 sequences, 5 tokens/);
  await atStep(page, 3);
  await takeStep(page);
  await saved(page);
  await comeBack(page);
  await notice(page, /Restored your run/);
});

test("data that the last release stored and is now refused opens in the preview, and is mended in place", async (t) => {
  const page = await storedByRelease(t, broken);
  await notice(page, /pets.txt is still in this browser.*line 62/s);
  await found(page, /Line 62/);
  assert.equal(await editor(page).inputValue(), broken);
  await button(page, "Clear the training text").click();
  await chooseTask(page, "names");
  await chooseDataSet(page, "pets.txt");
  await notice(page, /still in this browser/);
  assert.equal(await shownTask(page), "names");
  await button(page, "Skip broken lines").click();
  await found(page, /15 sequences/);
  await use(page);
  await atStep(page, 3);
  assert.deepEqual(await dataSets(page), ["pets.txt"]);
  await saved(page);
  const other = await anotherTab(page);
  await openTab(other, "Data", "Your data sets");
  await other.getByText(/Open now.*at step 3 · 1 edited weight/).waitFor();
});

function lessonOn(data, { title = "Mine", run = "" } = {}) {
  const stop = { title: "One", show: { run: "r", step: 1 }, ask: "Two?", answer: "1 + 1", reveal: "Two." };
  const lesson = { version: 1, title, runs: { r: { rule: "svm", data: data.trimEnd().split("\n") } }, stops: [stop] };
  return JSON.stringify(lesson).replace('"rule"', `${run}"rule"`);
}

const lessonPanel = (page) => page.getByRole("region", { name: "Lesson", exact: true });

test("a lesson's data opens in the preview if it is refused, and is offered there if it is read anew", async (t) => {
  const page = await openLab(t);
  await openText(page, "old.json", lessonOn(hashes));
  await notice(page, /in another way.*author/s);
  await button(page, "Open in the preview").click();
  await found(page, /2 sequences, 5 tokens/);

  await openText(page, "mine.json", lessonOn(broken));
  await found(page, /Line 62/);
  await notice(page, /lesson mine.json/);
  assert.equal(await editor(page).inputValue(), broken);
  assert.match(await lessonPanel(page).getByRole("alert").textContent(), /the run "r": line 62/);
});

test("a lesson may be in any encoding, and its warnings are shown", async (t) => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const pages = {
    "/lessons/index.json": utf16('{"version": 1, "lessons": ["own"]}'),
    "/lessons/own.json": utf16(lessonOn(animals, { title: "Żółw" })),
  };
  const page = await openLab(t, "", { server: { pages } });
  await button(page, "Lessons").click();
  await button(page, "Żółw").click();
  await lessonPanel(page).getByText("Two?").waitFor();
  assert.equal(await lessonPanel(page).locator(".warning").count(), 0);

  const run = '"costs":{"D":{"N":2},"D":{"V":3}},';
  await openText(page, "mine.json", Buffer.from(lessonOn(animals, { title: "Café", run }), "latin1"));
  await lessonPanel(page).getByRole("heading", { name: "Café" }).waitFor();
  const [encoding, repeated] = await lessonPanel(page).locator(".warning").allTextContents();
  assert.match(encoding, /Windows-1252.*UTF-8/is);
  assert.doesNotMatch(encoding, /the option/);
  assert.match(repeated, /"D"/);
});

test("a file to be labelled, and a trace, say when their encoding was guessed", async (t) => {
  const page = await openLab(t);
  await openTab(page, "Data", "Save and export");
  const buffer = Buffer.from("the café\n", "latin1");
  await page.getByLabel("Predictions for a file as CSV").setInputFiles({ name: "new.txt", mimeType: "", buffer });
  await notice(page, /new.txt: .*Windows-1252/is);
  assert.ok((await downloaded(page, "Weights as CSV")).length > 0);

  await openText(page, "trace.jsonl", Buffer.from('{"t": 1, "delta": {}}\n', "utf16le"));
  await page.locator("structlab-homework", { hasText: /UTF-16/ }).waitFor();
});

test("an element takes encoding and skip-bad, and shows its author what is in doubt", async (t) => {
  const inline = `${"żółw N\nśpi V\n\n".repeat(9)}a N\nlonely\nruns V\n`;
  const template = Buffer.from("# café\nU0:%x[0,0]\n", "latin1");
  const body = `<script type="module" src="structlab.js"></script>
    <struct-lab id="bytes" data="polish.txt" encoding="windows-1250" views="trellis"></struct-lab>
    <struct-lab id="text" encoding="gbk" skip-bad views="trellis"><script type="text/plain">${inline}</script></struct-lab>
    <struct-lab id="doubt" data="polish.txt" costs='{"N":{"V":2,"V":3}}' views="trellis"></struct-lab>
    <struct-lab id="template" task="tiny" template="latin.tpl" views="trellis"></struct-lab>
    <struct-lab id="broken" data="broken.txt" views="trellis"></struct-lab>`;
  const files = { "/polish.txt": polish, "/latin.tpl": template, "/broken.txt": broken };
  const server = { pages: { "/host.html": hostPage(body), ...files } };
  const page = await openSite(t, "host.html", { server, viewport: { width: 1000, height: 3200 } });
  for (const id of ["bytes", "text"]) await page.locator(`#${id} structlab-update`, { hasText: /śpi|idą/ }).waitFor();
  await notice(page.locator("#doubt"), /the attribute encoding.*costs: .*"V"/s);
  await page.locator("#broken").getByRole("alert").getByText("the attribute skip-bad").waitFor();
  await notice(page.locator("#template"), /The template: .*Windows-1252/);
  assert.deepEqual(await page.locator("#bytes structlab-status .note").allTextContents(), []);
});
