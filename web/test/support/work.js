// What the tests of kept work share: second tabs, reloads, and reading the whole screen.
import assert from "node:assert/strict";
import { openText, taskPicker } from "./controls.js";
import { animals, notice } from "./data.js";
import { listenForReady, untilReady } from "./page.js";
import { settle } from "./tour.js";

/** Opens the page's bare address in another tab of the same browser. */
export async function anotherTab(page) {
  const other = await page.context().newPage();
  await listenForReady(other);
  await other.goto(page.url().split("#")[0]);
  await other.waitForFunction(() => window.labIsReady);
  return other;
}

export const reload = (page) => untilReady(page, () => page.reload());

/** Puts these records in the page's storage, if there are any, and answers all that it holds. */
export function storage(page, records = {}, version = 1) {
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

/** Comes back to the page's bare address, so that only storage can say where the user was. */
export async function comeBack(page) {
  const [address] = page.url().split("#");
  await page.goto("about:blank");
  await untilReady(page, () => page.goto(address));
}

/** Resolves once the page has stored all that it has to. */
export async function saved(page) {
  await settle(page);
  await page.locator("structlab-status").evaluate(({ session }) => session.shelf.keeper.stored());
}

/** Opens a small file in which `word` takes the place of "cat". */
export async function openAnimals(page, name = "animals.txt", word = "cat") {
  await openText(page, name, animals.replaceAll("cat", word));
  await notice(page, new RegExp(`Read ${name.split(".")[0]}`));
}

export const dataSets = (page) => taskPicker(page).locator('optgroup[label="Your data sets"] option').allTextContents();

export async function chooseDataSet(page, label) {
  await taskPicker(page).selectOption({ label });
  await settle(page);
}

/** Reads until the answer is the expected one, which it must be within a while. */
export async function eventually(read, expected, message) {
  const deadline = Date.now() + 20_000;
  for (;;) {
    try {
      return assert.deepEqual(await read(), expected, message);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** All that a screen reader gets from the page, but for its passing notices. */
async function readScreen(page) {
  await settle(page);
  // A notice takes room, and so changes how many rows of a long table are drawn.
  await page.locator("structlab-status").evaluate(({ session }) => session.set({ notice: undefined }));
  const parts = await Promise.all(
    [".top", ".panels", ".dock > .bottom"].map((part) => page.locator(part).first().ariaSnapshot()),
  );
  return parts.join("\n");
}

/** The screen, once it has stopped changing. */
async function screenOf(page) {
  await page.mouse.move(0, 0);
  for (let last; ; ) {
    await page.locator('[aria-busy="true"]').first().waitFor({ state: "detached" });
    const now = await readScreen(page);
    if (now === last) return now;
    last = now;
    await page.waitForTimeout(450);
  }
}

async function assertScreen(page, expected, adjust = (screen) => screen) {
  await eventually(async () => adjust(await readScreen(page)), adjust(expected));
}

export async function assertReloadChangesNothing(page, adjust) {
  const before = await screenOf(page);
  await reload(page);
  await assertScreen(page, before, adjust);
}
