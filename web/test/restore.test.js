import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  atStep,
  atTab,
  button,
  chooseTask,
  openTab,
  openText,
  playAt,
  shownStep,
  shownTask,
  takeStep,
} from "./support/controls.js";
import { animals, downloaded, notice, trainEpochs, weightsOf } from "./support/data.js";
import { nextFrame } from "./support/host-page.js";
import { openLab, untilReady } from "./support/page.js";
import { follow } from "./support/share.js";

const fixture = JSON.parse(readFileSync(new URL("testdata/storage-1.json", import.meta.url)));
const editor = (page) => page.getByRole("textbox", { name: "Training data" });

/** Puts these records in the page's storage, if there are any, and answers all that it holds. */
function storage(page, records = {}, version = 1) {
  const visit = async ([records, version]) => {
    const settled = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const database = await settled(indexedDB.open(`structlab ${location.pathname.replace(/[^/]*$/, "")}`, version));
    const store = database.transaction("records", "readwrite").objectStore("records");
    for (const [key, record] of Object.entries(records)) store.put(record, key);
    const [keys, values] = await Promise.all([settled(store.getAllKeys()), settled(store.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, i) => [key, values[i]]));
  };
  return page.evaluate(visit, [records, version]);
}

async function stored(page, holds) {
  const deadline = Date.now() + 30_000;
  while (!holds(await storage(page))) {
    assert.ok(Date.now() < deadline, `storage never came to ${holds}`);
    await nextFrame(page);
  }
}

/** Comes back to the page's bare address, so that only storage can say where the user was. */
async function comeBack(page) {
  const [address] = page.url().split("#");
  await page.goto("about:blank");
  await untilReady(page, () => page.goto(address));
}

async function openAnimals(page) {
  await openText(page, "animals.txt", animals);
  await notice(page, /Read animals.txt/);
}

test("the data, step, tab and unused text come back, until they are forgotten", async (t) => {
  const page = await openLab(t);
  await openAnimals(page);
  await trainEpochs(page, 2);
  const [weights, step] = [await weightsOf(page), await shownStep(page)];
  await openTab(page, "Data", "Paste or edit");
  await editor(page).fill("half/A typed/B");
  await stored(page, ({ draft }) => draft?.source?.files.data === "half/A typed/B");
  const reload = () => untilReady(page, () => page.reload());
  for (const arrive of [reload, () => comeBack(page)]) {
    await arrive();
    await atStep(page, step);
    await page.locator("structlab-data-edit .found", { hasText: "typed" }).waitFor();
    assert.deepEqual(await weightsOf(page), weights);
  }

  await chooseTask(page, "tiny");
  await stored(page, (records) => records.page.place.source.options.task === "tiny");
  await comeBack(page);
  await page.getByRole("button", { name: /Return to animals.txt/ }).click();
  await atStep(page, step);
  assert.deepEqual(await weightsOf(page), weights);

  await button(page, "Forget my data").click();
  await page.getByText("has forgotten").waitFor();
  await takeStep(page);
  assert.deepEqual(await storage(page), {});
  await comeBack(page);
  assert.equal(await shownTask(page), "pos");
});

test("version 1 of the storage opens, with its edit, which is kept in turn", async (t) => {
  const page = await openLab(t);
  await storage(page, fixture);
  await comeBack(page);
  await atStep(page, 3);
  await notice(page, /pets.txt/);
  await atTab(page, "Scores");
  await openTab(page, "Data");
  await page.locator("structlab-data-edit .found", { hasText: "typed" }).waitFor();
  await takeStep(page);
  const weights = await weightsOf(page);
  assert.ok(weights.emission["w=cat"].D > 10);
  await stored(page, (records) => records.page.place.step === 4);
  await comeBack(page);
  assert.deepEqual(await weightsOf(page), weights);
});

test("a saved run that was opened comes back too", async (t) => {
  const page = await openLab(t);
  await openAnimals(page);
  await openText(page, "mine.structlab", await downloaded(page, "Download the run"));
  await notice(page, /Opened the saved run/);
  await takeStep(page);
  const [weights, step] = [await weightsOf(page), await shownStep(page)];
  await stored(page, ({ page: { place } }) => place.source.method === "resume" && place.step === step);
  await page.reload();
  await atStep(page, step);
  assert.deepEqual(await weightsOf(page), weights);
});

test("a reload goes past an address that had not caught up", async (t) => {
  const page = await openLab(t);
  await takeStep(page);
  await page.waitForFunction(() => location.hash !== "");
  await page.evaluate(() => Object.assign(history, { replaceState: () => undefined }));
  await openAnimals(page);
  await takeStep(page);
  const step = await shownStep(page);
  await stored(page, ({ page: { own } }) => own?.step === step);
  await untilReady(page, () => page.reload());
  assert.equal(await shownStep(page), step);
  await notice(page, /Restored your run on animals.txt/);
});

test("someone's link, followed during Play, leaves the kept data alone", async (t) => {
  const page = await openLab(t, "", { before: (page) => page.clock.install() });
  await openAnimals(page);
  const step = await shownStep(page);
  await playAt(page, 60);
  await stored(page, ({ page }) => page?.own?.step > step + 10);
  await follow(page, "v=1&name=theirs&data=x/A%20y/B");
  // Past the pause between writes in Play, a write that was left waiting asks the engine before the step does.
  await page.clock.fastForward(5000);
  await takeStep(page);
  assert.equal((await storage(page)).files.files.data.length, animals.length);
});

test("junk in storage is passed over and replaced", async (t) => {
  const page = await openLab(t);
  const badRule = { version: 1, tab: 7, place: { source: { options: { rule: "none" } }, step: 1 } };
  for (const junk of [
    { page: "junk", files: [1], draft: { version: 1, source: 3 } },
    { page: badRule },
    { page: fixture.page, files: { ...fixture.files, files: { data: { not: "text" } } } },
  ]) {
    await storage(page, junk);
    await comeBack(page);
    assert.equal(await shownTask(page), "pos");
    assert.equal(await page.getByRole("alert").count(), 0);
  }
  await openAnimals(page);
  await stored(page, ({ files }) => files.files.data.length === animals.length);
});

test("a newer version's records are left alone", async (t) => {
  const page = await openLab(t);
  const newer = { page: { version: 2, future: true }, files: { version: 2 } };
  for (const version of [1, 2]) {
    await storage(page, newer, version);
    await comeBack(page);
    await openAnimals(page);
    await notice(page, /newer StructLab/);
    assert.deepEqual(await storage(page, {}, version), newer);
  }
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
