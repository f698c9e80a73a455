// Ordinary actions lose nothing that the user has made.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertAccessible } from "./support/axe.js";
import {
  atParameters,
  atRule,
  atStep,
  atTab,
  button,
  chooseRule,
  chooseTask,
  downloadFrom,
  openLessons,
  openParameters,
  openTab,
  openText,
  press,
  seekTo,
  shownStep,
  shownTask,
  shownTaskName,
  takeStep,
} from "./support/controls.js";
import {
  animals,
  downloaded,
  drop,
  editor,
  editWeight,
  found,
  notice,
  relabel,
  use,
  weightsOf,
} from "./support/data.js";
import { waitFor } from "./support/host-page.js";
import { openLab } from "./support/page.js";
import { follow, sharedText } from "./support/share.js";
import { slowTest, test } from "./support/suite.js";
import { settle } from "./support/tour.js";
import {
  anotherTab,
  assertReloadChangesNothing,
  chooseDataSet,
  dataSets,
  eventually,
  openAnimals,
  reload,
  saved,
} from "./support/work.js";

const svm = "#v=1&task=pos&rule=svm&step=12";
const theirs = `v=1&name=theirs&data=${encodeURIComponent("x/A y/B\ny/B x/A\n")}`;
const lesson = readFileSync(new URL("../../static/lessons/structure.json", import.meta.url), "utf8");

async function undo(page, what) {
  await button(page, "Undo").click();
  await notice(page, new RegExp(`Undid ${what}`));
}

async function typeEta(page, value) {
  await openParameters(page);
  await page.getByRole("spinbutton", { name: "η", exact: true }).fill(String(value));
  await page.keyboard.press("Enter");
  await atParameters(page, `η ${value}`);
  await page.keyboard.press("Escape");
}

async function editsIn(page) {
  await settle(page);
  return page.locator("structlab-status").evaluate(({ session }) => session.state.run.call("edits"));
}

const editedValues = async (page) => (await editsIn(page)).map(({ value }) => value);

test("two tabs keep a file each, and neither takes away the other's edit to a third", async (t) => {
  const first = await openLab(t);
  const second = await anotherTab(first);
  await openAnimals(first, "a.txt", "ant");
  await openAnimals(second, "b.txt", "bee");
  await takeStep(second);
  await takeStep(first);
  await saved(first);
  await assertReloadChangesNothing(second);
  assert.equal(await shownTaskName(second), "b.txt");
  assert.deepEqual(await dataSets(first), ["a.txt", "b.txt"]);

  await chooseDataSet(second, "a.txt");
  await editWeight(second, 7);
  await saved(second);
  await notice(first, /edited weights, from another tab/);
  const step = await takeStep(first);
  await saved(first);
  assert.deepEqual(await editedValues(await anotherTab(first)), [7]);
  await chooseTask(first, "tiny");
  await chooseDataSet(first, "a.txt");
  await atStep(first, step);
  assert.deepEqual(await editedValues(first), [7]);
});

slowTest("Undo of a look at another tab's edit, and a reload on older text, take nothing from that tab", async (t) => {
  const first = await openLab(t);
  await openAnimals(first);
  await openTab(first, "Data", "Paste or edit");
  await saved(first);
  const second = await anotherTab(first);
  await editor(first).fill("older/A text/B\n");
  await found(second, "older");
  await editor(second).fill("newer/A text/B\n");
  await editWeight(second, 7);
  await saved(second);
  await second.close();
  await button(first, "Show them").click();
  await undo(first, "");
  await reload(first);
  await saved(first);
  const later = await anotherTab(first);
  await openTab(later, "Data", "Paste or edit");
  await found(later, "newer");
  await button(later, "Show them").click();
  assert.deepEqual(await editedValues(later), [7]);
});

slowTest("a weight's history keeps its reach through an edit and a reload", async (t) => {
  // After the edit, the curves go only to the end of the ten epochs, at step 400.
  const page = await openLab(t, "#v=1&task=pos&rule=svm&step=800");
  await seekTo(page, 3);
  await editWeight(page, 7);
  await assertReloadChangesNothing(page);
  await page.getByRole("img", { name: /after step 800/ }).waitFor();
});

slowTest("a weight's box takes the keys when its cell is picked, and not when a reload opens it", async (t) => {
  const page = await openLab(t, "#v=1&task=pos&rule=svm&step=3");
  const box = page.getByRole("spinbutton", { name: /^Weight of/ });
  await editWeight(page, 7);
  await reload(page);
  await eventually(() => box.inputValue(), "7");
  await page.keyboard.press("ArrowRight");
  await atStep(page, 4);
  await page.getByRole("group", { name: "Emission weights" }).locator("tbody tr:has(th) td").nth(1).click();
  await box.and(page.locator(":focus")).waitFor();
});

slowTest("Try it keeps its example from the user's data over steps and a reload", async (t) => {
  const page = await openLab(t);
  await openAnimals(page);
  await openTab(page, "Try it");
  await page.locator("structlab-try-it .label").first().waitFor();
  await takeStep(page);
  await assertReloadChangesNothing(page);
});

slowTest("an older link to the user's own data takes away no later edit or parameter", async (t) => {
  const page = await openLab(t, svm);
  await openAnimals(page);
  await editWeight(page, 7);
  await typeEta(page, 0.5);
  const older = new URL(await sharedText(page, "Link")).hash.slice(1);
  await page.keyboard.press("Escape");
  const followOlder = async () => {
    await waitFor(page, `location.hash !== "#${older}"`);
    await follow(page, older);
  };
  const stepFromTheLink = async (told) => {
    await followOlder();
    await takeStep(page);
    await saved(page);
    const later = await anotherTab(page);
    await chooseTask(later, "tiny");
    await chooseDataSet(later, "animals.txt");
    await followOlder();
    await notice(page, told);
    return later;
  };

  await typeEta(page, 0.7);
  await atParameters(await stepFromTheLink(/other settings/), "η 0.7");
  await button(page, "Show them").click();
  await atParameters(page, "η 0.7");
  await editWeight(page, 50);
  assert.equal((await editedValues(await stepFromTheLink(/edited weights/))).at(-1), 50);

  // A change makes the link's run the user's own, but for the weight that they have set since.
  await typeEta(page, 0.25);
  await saved(page);
  assert.equal((await editedValues(await anotherTab(page))).at(-1), 50);
});

slowTest("on a phone, a reload keeps the place on the page and a label that is being typed", async (t) => {
  const page = await openLab(t, `${svm}&tab=data`, { viewport: { width: 390, height: 500 } });
  await page.getByLabel("New label").fill("VBZ");
  await page.evaluate("scrollTo(0, 300)");
  await assertReloadChangesNothing(page);
  assert.equal(await page.getByLabel("New label").inputValue(), "VBZ");
  await eventually(() => page.evaluate("scrollY"), 300);
});

test("relabelling, Undo, links and saved runs add to the data sets, and replace none", async (t) => {
  const page = await openLab(t);
  await openAnimals(page);
  const weights = await weightsOf(page);
  await chooseTask(page, "tiny");
  await relabel(page, "NEW");
  await undo(page, "the relabelling");
  assert.equal(await shownTask(page), "tiny");
  await openText(page, "mine.structlab", await downloaded(page, "Download the run"));
  await notice(page, /Opened the saved run/);
  await follow(page, theirs);
  assert.equal(await shownTaskName(page), "theirs (from a link)");
  await relabel(page, "OTHER");
  assert.equal(await shownTaskName(page), "theirs (edited)");
  await follow(page, "v=1&task=casino");
  await reload(page);
  const [own, copy, ...rest] = await dataSets(page);
  assert.match(copy, /\(edited\)$/);
  assert.deepEqual([own, ...rest], ["animals.txt", "mine.structlab", "theirs (from a link)", "theirs (edited)"]);
  await chooseDataSet(page, "animals.txt");
  assert.deepEqual(await weightsOf(page), weights);
});

test("edits and typed parameters outlast other data, rules, parameters and features, and Undo takes each back", async (t) => {
  const page = await openLab(t, svm);
  await openAnimals(page);
  const step = await takeStep(page);
  await editWeight(page, 7);
  await typeEta(page, 0.25);
  const weights = await weightsOf(page);
  await chooseTask(page, "tiny");
  await chooseDataSet(page, "animals.txt");
  await atStep(page, step);
  await openTab(page, "Learn");
  for (const rule of ["perceptron", "crf", "svm"]) {
    await chooseRule(page, rule);
    assert.deepEqual(await editedValues(page), [7]);
    if (rule !== "perceptron") await atParameters(page, "η 0.25");
  }
  assert.deepEqual(await weightsOf(page), weights);

  await openTab(page, "Data", "Labels and features");
  await page.getByRole("radio", { name: "Template" }).check();
  await button(page, "Use this template").click();
  await notice(page, /One of your edited weights does not apply/);
  assert.deepEqual(await editedValues(page), []);
  await reload(page);
  await page.getByRole("radio", { name: "Switches" }).check();
  await button(page, "Use these switches").click();
  assert.deepEqual(await editedValues(page), [7]);

  for (let change = 0; change < 8; change++) await page.keyboard.press("Control+z");
  await notice(page, /Undid the change of η/);
  await undo(page, "the edit of a weight");
  assert.deepEqual(await editedValues(page), []);
  await button(page, "Redo").click();
  assert.deepEqual(await editedValues(page), [7]);
});

slowTest("each rule keeps its own typed value, and a built-in task keeps what was done to it", async (t) => {
  const page = await openLab(t, svm);
  await typeEta(page, 0.25);
  await chooseRule(page, "crf");
  await typeEta(page, 0.5);
  await chooseRule(page, "svm");
  await atParameters(page, "η 0.25");
  await editWeight(page, 7);
  await follow(page, "v=1&task=pos&rule=svm&step=3");
  await takeStep(page);
  await chooseTask(page, "tiny");
  await settle(page);
  await chooseTask(page, "pos");
  await notice(page, /as you left it/);
  await atStep(page, 12);
  await atParameters(page, "η 0.25");
  assert.deepEqual(await editedValues(page), [7]);
  await button(page, "Start afresh").click();
  assert.deepEqual(await editedValues(page), []);
  await undo(page, "the fresh start");
  assert.deepEqual(await editedValues(page), [7]);
});

slowTest("a change retrains a large run to the same step, and Cancel leaves the run as it was", async (t) => {
  const page = await openLab(t, svm);
  const sentence = (_, n) =>
    Array.from({ length: 15 }, (_, i) => `w${(n * 31 + i * i) % 5000} L${(n + i) % 9}\n`).join("");
  await openText(page, "large.txt", Array.from({ length: 3400 }, sentence).join("\n"));
  await notice(page, /Read large.txt/);
  await seekTo(page, 13581);
  await typeEta(page, 0.25);
  await atStep(page, 13581);
  await relabel(page, "B-new");
  await atStep(page, 13581);
  await page.getByRole("checkbox", { name: "shape" }).uncheck();
  await settle(page);
  await atStep(page, 13581);
  await page.locator('input[name="rule"][value="probit"]').check();
  await page.getByRole("progressbar", { name: /Replaying|Warm start/ }).waitFor();
  await button(page, "Cancel").click();
  await notice(page, /Cancelled/);
  await openTab(page, "Learn");
  await atRule(page, "svm");
  assert.equal(await shownStep(page), 13581);
});

test("typed text outlasts a reload and Clear, and using it keeps the settings", async (t) => {
  const page = await openLab(t, `#${theirs}&rule=svm`);
  await typeEta(page, 0.25);
  await openTab(page, "Data", "Labels and features");
  await page.getByRole("checkbox", { name: "shape" }).uncheck();
  await page.getByRole("radio", { name: "Template" }).check();
  await page.getByLabel("CRF++ template").fill("U5:%x[0,0]");
  await openTab(page, "Data", "Paste or edit");
  await found(page, /2 sequences/);
  const text = `${await editor(page).inputValue()}z/A y/B\n`;
  await editor(page).fill(text);
  await reload(page);
  await found(page, /3 sequences/);
  await button(page, "Clear the training text").click();
  await notice(page, /Cleared/);
  await reload(page);
  await undo(page, "the clearing");
  await found(page, /3 sequences/);
  assert.equal(await editor(page).inputValue(), text);
  await use(page);
  await atParameters(page, "η 0.25");
  await openTab(page, "Data", "Labels and features");
  assert.equal(await page.getByLabel("CRF++ template").inputValue(), "U5:%x[0,0]");
  await page.getByRole("radio", { name: "Switches" }).check();
  assert.equal(await page.getByRole("checkbox", { name: "shape" }).isChecked(), false);

  await openTab(page, "Data", "Paste or edit");
  await editor(page).fill(animals);
  await found(page, /15 sequences/);
  await use(page);
  await eventually(() => dataSets(page), ["theirs (from a link)", "theirs (edited)", "Your data"]);
});

const choices = {
  "Decode's mode and sentence, and Averaged": async (page) => {
    await openTab(page, "Decode");
    await page.locator('structlab-decode input[value="paths"]').check();
    await page.locator('structlab-decode input[type="search"]').fill("they can fish");
    await page.locator("structlab-decode select").selectOption("10");
    await openTab(page, "Averaged");
    return /mode=paths&sentence=they%20can%20fish&averaged=true/;
  },
  "Try it's sentence": async (page) => {
    await openTab(page, "Try it");
    await page.getByLabel("Type a sentence").fill('the "old" <man> & 100%');
    return /tab=try&sentence=the/;
  },
  "Compare's mode": async (page) => {
    await openTab(page, "Compare rules");
    await page.locator('structlab-compare input[value="update"]').check();
    return /tab=compare&mode=update/;
  },
  "drawn letters": async (page) => {
    await chooseTask(page, "letters");
    await settle(page);
    await openTab(page, "Try it");
    await page.locator("structlab-draw-letters .tools button").last().click();
    await page.locator("structlab-pad button").first().press("t");
    await page.locator("structlab-draw-letters .alone .letters > span:only-child").waitFor();
    return /choices/;
  },
};

slowTest("a link's sentence may be written by URLSearchParams", async (t) => {
  const sentence = "they can C++";
  const page = await openLab(t, `#${new URLSearchParams({ v: 1, task: "pos", tab: "try", sentence })}`);
  assert.equal(await page.getByLabel("Type a sentence").inputValue(), sentence);
});

for (const [index, [name, choose]] of Object.entries(choices).entries()) {
  (index === 0 ? test : slowTest)(`a reload, a link and a snippet all carry ${name}`, async (t) => {
    const page = await openLab(t, svm);
    const inLink = await choose(page);
    await assertReloadChangesNothing(page);
    const shown = (scope) => scope.locator("#view").first().ariaSnapshot();
    const expected = await shown(page);
    const link = await sharedText(page, "Link");
    assert.match(link, inLink);
    await sharedText(page, "Element");
    await page.getByRole("dialog").getByRole("combobox", { name: /^Show/ }).selectOption("whole");
    const [tag] = (await sharedText(page, "Element")).match(/<struct-lab[^>]*>/);
    const other = await openLab(t, link.slice(link.indexOf("#")));
    await eventually(() => shown(other), expected);
    await other.locator("main").evaluate((main, tag) => main.setHTMLUnsafe(`${tag}</struct-lab>`), tag);
    await other.locator("struct-lab:not([data-page]) #view > *").waitFor();
    const viewOf = (scope) =>
      scope
        .locator("structlab-status")
        .first()
        .evaluate(({ session: { view } }) => {
          const { chosenOn, ...decode } = view.decode;
          return [view.averaged, view.tab, { ...view, decode }[view.tab]];
        });
    await eventually(() => viewOf(other), await viewOf(page));
  });
}

slowTest("what a reload catches on its way to storage is stored after it", async (t) => {
  const page = await openLab(t);
  await openAnimals(page);
  await saved(page);
  const stall = () => page.evaluate(() => Object.assign(indexedDB, { open: () => ({}) }) && null);
  await stall();
  await editWeight(page, 7);
  await openTab(page, "Data", "Your data sets");
  await page.getByLabel("Name of animals.txt").fill("pets");
  await reload(page);
  await saved(page);
  const other = await anotherTab(page);
  assert.deepEqual([await dataSets(other), await editedValues(other)], [["pets"], [7]]);
});

test("a link with fields that this release lacks opens, with a notice", async (t) => {
  const page = await openLab(
    t,
    `${svm}&future=1&more.z=zz&tab=decode&mode=beam&choices=${encodeURIComponent('{"decode":{"count":"x"},"__proto__":{}}')}`,
  );
  await atStep(page, 12);
  await atTab(page, "Decode");
  await notice(page, /"future", "more.z", "mode=beam", "decode.count", "__proto__"/);
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a lesson keeps its marks, and one from a file stays open", async (t) => {
  const page = await openLab(t, svm);
  const stops = page.getByRole("group", { name: "Stops" });
  const marks = async () => (await stops.getByRole("button").allTextContents()).filter((text) => text.includes("–"));
  await drop(page.locator("struct-lab"), "mine.json", JSON.stringify({ ...JSON.parse(lesson), title: "Mine" }));
  for (const last of [false, true]) {
    await button(page, "Just show me").click();
    await page.locator(".verdict").waitFor();
    if (!last) await button(page, "Next stop").click();
  }
  await takeStep(page);
  await assertReloadChangesNothing(page);
  await button(page, "All lessons").first().click();
  await button(page, "Mine").click();
  await page.locator(".verdict").waitFor();
  assert.equal((await marks()).length, 2);
  await button(page, "Start again").click();
  await button(page, "Check").waitFor();
  assert.deepEqual(await marks(), []);
  await button(page, "Close the lessons").click();
  await atStep(page, 12);
  await atRule(page, "svm");
});

slowTest("a lesson of the site, a prediction and a quiz answer outlast a reload", async (t) => {
  const page = await openLab(t, svm);
  await openTab(page, "Practice");
  await page.locator("structlab-quiz").getByRole("radio").nth(1).check({ force: true });
  await assertReloadChangesNothing(page);
  await openLessons(page);
  await button(page, JSON.parse(lesson).title).click();
  await button(page, "Just show me").click();
  await button(page, "Next stop").click();
  const field = page.locator("structlab-lesson [name=part]").first();
  await field.focus();
  await page.keyboard.press((await field.getAttribute("class")) === "number" ? "7" : "ArrowDown");
  await assertReloadChangesNothing(page);
  await button(page, "Close the lessons").click();
  await atTab(page, "Practice");
  await page.locator("structlab-quiz").getByRole("radio", { checked: true }).waitFor({ state: "attached" });
});

slowTest("a dropped file goes where its content belongs, wherever it lands", async (t) => {
  const page = await openLab(t, "#v=1&task=tiny&rule=perceptron&step=2");
  const run = await downloaded(page, "Download the run");
  const trace = '{"delta": {"emission": {}}}\n';
  const places = {
    page: async () => page.locator("struct-lab"),
    editor: () => openTab(page, "Data", "Paste or edit").then(() => editor(page)),
    homework: () => openTab(page, "Practice").then(() => page.locator("structlab-homework .target")),
  };
  for (const [name, place] of Object.entries(places)) {
    await drop(await place(), `${name}.txt`, name === "page" ? Buffer.from(`\ufeff${trace}`, "utf16le") : trace);
    await page.getByText(`${name}.txt: step 1 is the first that differs.`).waitFor();
    await drop(await place(), `${name}.bin`, run);
    await notice(page, new RegExp(`Opened the saved run .?${name}.bin`));
    await drop(await place(), `${name}.dat`, lesson);
    await button(page, "Close the lessons").click();
    await page.getByRole("region", { name: "Lesson", exact: true }).waitFor({ state: "detached" });
    await settle(page);
  }
  await drop(
    await places.homework(),
    "tagged.jsonl",
    '{"tokens": ["stops", "delta"], "labels": ["A", "B"]}\n'.repeat(5),
  );
  await notice(page, /Read tagged.jsonl/);
});

for (const width of [1280, 390]) {
  slowTest(`data sets are renamed, kept, downloaded and deleted at ${width} px`, async (t) => {
    const page = await openLab(t, `#${theirs}`, { viewport: { width, height: width < 900 ? 1600 : 720 } });
    await openAnimals(page);
    await openAnimals(page, "animals.txt", "cow");
    await notice(page, /animals \(2\).txt/);
    await openAnimals(page);
    await notice(page, /already among your data sets/);
    await editWeight(page, 7);
    await openTab(page, "Data", "Your data sets");
    await assertAccessible(page, "data sets");
    await button(page, "Keep theirs").click();
    await page.getByLabel("Name of animals.txt").fill("<b>pets</b>");
    await page.keyboard.press("Enter");
    assert.deepEqual(await dataSets(page), ["theirs", "<b>pets</b>", "animals (2).txt"]);
    assert.equal(String(await downloadFrom(page, "Download <b>pets</b>")), animals);
    await button(page, "Delete <b>pets</b>").click();
    await notice(page, /Deleted/);
    assert.equal(await shownTask(page), "pos");
    await undo(page, "the deletion");
    assert.deepEqual(await editedValues(page), [7]);
    await button(page, "Delete theirs").click();
    await notice(page, /Deleted/);
    await reload(page);
    assert.deepEqual(await dataSets(page), ["animals (2).txt", "<b>pets</b>"]);
    await press(page, "Reset");
    await atStep(page, 0);
  });
}
