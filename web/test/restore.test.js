import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  atStep,
  atTab,
  button,
  chooseRule,
  chooseTask,
  openTab,
  openText,
  playAt,
  seekTo,
  shownStep,
  shownTask,
  takeStep,
} from "./support/controls.js";
import { downloaded, editor, editWeight, found, notice, trainEpochs, weightsOf } from "./support/data.js";
import { nextFrame } from "./support/host-page.js";
import { openLab } from "./support/page.js";
import { follow } from "./support/share.js";
import { slowTest, slowUnless, test } from "./support/suite.js";
import {
  assertReloadChangesNothing,
  chooseDataSet,
  comeBack,
  dataSets,
  openAnimals,
  reload,
  saved,
  storage,
} from "./support/work.js";

const fixture = (version) => JSON.parse(readFileSync(new URL(`testdata/storage-${version}.json`, import.meta.url)));

async function stored(page, holds) {
  const deadline = Date.now() + 30_000;
  while (!holds(await storage(page))) {
    assert.ok(Date.now() < deadline, `storage never came to ${holds}`);
    await nextFrame(page);
  }
}

const lastPlace = (records) => records.page?.last?.place;

test("the data, step, tab and unused text come back, until they are forgotten", async (t) => {
  const page = await openLab(t);
  await openAnimals(page);
  await trainEpochs(page, 2);
  const [weights, step] = [await weightsOf(page), await shownStep(page)];
  await openTab(page, "Data", "Paste or edit");
  await editor(page).fill("half/A typed/B");
  await saved(page);
  await comeBack(page);
  await atStep(page, step);
  await found(page, "typed");
  assert.deepEqual(await weightsOf(page), weights);

  await openTab(page, "Data", "Your data sets");
  await button(page, "Forget my data").click();
  await page.getByText("has forgotten").waitFor();
  await takeStep(page);
  await saved(page);
  assert.deepEqual([await storage(page), await page.evaluate(() => sessionStorage.length)], [{}, 0]);
  await button(page, "Remember again").click();
  await saved(page);
  await comeBack(page);
  await atStep(page, step + 1);
  await button(page, "Forget my data").click();
  await page.getByText("has forgotten").waitFor();
  await comeBack(page);
  assert.deepEqual([await shownTask(page), await dataSets(page)], ["pos", []]);
});

for (const version of [1, 2]) {
  slowUnless(version === 1)(
    `version ${version} of the storage opens whole: its data, step, tab, edit and draft`,
    async (t) => {
      const page = await openLab(t);
      await storage(page, fixture(version));
      await comeBack(page);
      await atStep(page, 3);
      await notice(page, /pets.txt/);
      await atTab(page, "Scores");
      await takeStep(page);
      const weights = await weightsOf(page);
      assert.ok(weights.emission["w=cat"].D > 10);
      assert.ok(Object.keys(weights.emission).every((name) => name.startsWith("w=")));
      await chooseTask(page, "tiny");
      await saved(page);
      await comeBack(page);
      await chooseDataSet(page, "pets.txt");
      assert.deepEqual(await weightsOf(page), weights);
      await openTab(page, "Data", "Paste or edit");
      await found(page, "typed");
    },
  );
}

slowTest("version 1 with a built-in task in front keeps the task's edit, and the data behind it", async (t) => {
  const page = await openLab(t);
  const records = fixture(1);
  const edit = { after: 1, weight: { kind: "start", label: "NOUN" }, value: 9 };
  records.page.place = {
    source: { options: { task: "pos", rule: "pa", c: 0.5 } },
    step: 5,
    recipe: { changes: [edit] },
  };
  await storage(page, records);
  await comeBack(page);
  await atStep(page, 5);
  await openTab(page, "Data", "Paste or edit");
  await found(page, "typed");
  const weights = await weightsOf(page);
  assert.ok(weights.start.NOUN > 5);
  await chooseDataSet(page, "pets.txt");
  await atStep(page, 3);
  await chooseTask(page, "pos");
  await atStep(page, 5);
  await openTab(page, "Learn");
  await chooseRule(page, "pa");
  assert.deepEqual(await weightsOf(page), weights);
});

slowTest("a saved run that was opened comes back too", async (t) => {
  const page = await openLab(t);
  await openAnimals(page);
  await editWeight(page, 7);
  await openText(page, "mine.structlab", await downloaded(page, "Download the run"));
  await notice(page, /Opened the saved run/);
  await takeStep(page);
  const [weights, step] = [await weightsOf(page), await shownStep(page)];
  for (const arrive of [reload, comeBack]) {
    await arrive(page);
    await atStep(page, step);
    assert.deepEqual(await weightsOf(page), weights);
  }
  await openTab(page, "Learn");
  for (const rule of ["pa", "perceptron"]) await chooseRule(page, rule);
  assert.deepEqual(await weightsOf(page), weights);
});

test("a reload goes past an address that had not caught up, and keeps the curves of steps gone back from", async (t) => {
  const page = await openLab(t);
  await takeStep(page);
  await page.waitForFunction(() => location.hash !== "");
  await page.evaluate(() => Object.assign(history, { replaceState: () => undefined }));
  await openAnimals(page);
  await trainEpochs(page, 30);
  await seekTo(page, 7);
  await assertReloadChangesNothing(page);
});

slowTest("someone's link, followed during Play, leaves the kept data and its place alone", async (t) => {
  const page = await openLab(t);
  await openAnimals(page);
  const step = await shownStep(page);
  await playAt(page, 20);
  await stored(page, (records) => lastPlace(records)?.step > step + 10);
  await follow(page, "v=1&name=theirs&data=x/A%20y/B");
  await takeStep(page);
  await chooseDataSet(page, "animals.txt");
  assert.ok((await shownStep(page)) > step + 10);
  assert.deepEqual((await weightsOf(page)).labels, ["D", "N", "V"]);
});

slowTest("junk in storage is passed over and replaced", async (t) => {
  const page = await openLab(t);
  const badRule = { version: 1, tab: 7, place: { source: { options: { rule: "none" } }, step: 1 } };
  for (const junk of [
    { page: "junk", files: [1], draft: { version: 1, source: 3 } },
    { page: badRule },
    {
      page: { version: 2, sets: [3, {}], works: { pos: { edits: 1 } }, marks: [], last: { place: 1 } },
      "draft/loose": 1,
    },
    { page: fixture(1).page, files: { ...fixture(1).files, files: { data: { not: "text" } } } },
  ]) {
    await storage(page, junk);
    await comeBack(page);
    assert.equal(await shownTask(page), "pos");
    assert.equal(await page.getByRole("alert").count(), 0);
  }
  await openAnimals(page);
  await comeBack(page);
  assert.deepEqual(await dataSets(page), ["animals.txt"]);
});

test("a newer version's records are left alone", async (t) => {
  const page = await openLab(t);
  const newer = { page: { version: 3, future: true }, files: { version: 3 } };
  for (const version of [1, 2]) {
    await storage(page, newer, version);
    await comeBack(page);
    await openAnimals(page);
    await notice(page, /newer StructLab/);
    assert.deepEqual(await storage(page, {}, version), newer);
  }
});

slowTest("a full store says so, evicts nothing, and takes the file once there is room", async (t) => {
  const oneFileAtMost = () => {
    const { put, delete: remove } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (record, key) {
      if (record.files && localStorage.held) throw new DOMException("no room", "QuotaExceededError");
      if (record.files) localStorage.held = key;
      return put.call(this, record, key);
    };
    IDBObjectStore.prototype.delete = function (key) {
      if (key === localStorage.held) localStorage.clear();
      return remove.call(this, key);
    };
  };
  const page = await openLab(t, "", { before: (page) => page.addInitScript(oneFileAtMost) });
  await openAnimals(page, "a.txt", "ant");
  await openAnimals(page, "b.txt", "bee");
  await notice(page, /storage is full/);
  const step = await takeStep(page);
  await chooseDataSet(page, "a.txt");
  await chooseDataSet(page, "b.txt");
  await atStep(page, step);
  assert.deepEqual(
    (await storage(page)).page.sets.map(({ name }) => name),
    ["a.txt"],
  );
  await openTab(page, "Data", "Your data sets");
  await button(page, "Delete a.txt").click();
  await page.getByText("This browser keeps").waitFor();
  await comeBack(page);
  assert.deepEqual(await dataSets(page), ["b.txt"]);
  await atStep(page, step);
});

for (const [state, hinder] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "indexedDB", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
  },
})) {
  test(`the page works, and says so, when storage is ${state}`, async (t) => {
    const page = await openLab(t, "", { before: (page) => page.addInitScript(hinder) });
    await openAnimals(page);
    await notice(page, new RegExp(`storage is ${state}`));
    await button(page, "Undo").waitFor();
    await takeStep(page);
    assert.equal(await page.getByRole("alert").count(), 0);
  });
}
