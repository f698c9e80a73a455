// Help: what it says, that it fits every screen, and the setting that it holds.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible } from "./support/axe.js";
import { openPage } from "./support/browser.js";
import { openLab, strictPolicy, untilReady } from "./support/page.js";
import { dist } from "./support/server.js";

const helpButton = (page) => page.getByRole("button", { name: "Help", exact: true });
const helpDialog = (page) => page.getByRole("dialog", { name: "Help" });
const lettersSwitch = (page) => page.getByRole("checkbox", { name: /as shortcuts/ });
const hidden = (help) =>
  help.evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]);

async function openHelp(page) {
  await helpButton(page).click();
  await helpDialog(page).waitFor();
  return helpDialog(page);
}

test("Help loads when asked for, explains the screen in a minute's reading, and leads to the docs", async (t) => {
  const page = await openLab(t, "", strictPolicy);
  assert.equal(await page.evaluate(() => customElements.get("structlab-room")), undefined);
  const help = await openHelp(page);
  const text = await help.innerText();
  for (const topic of ["4 Predict again", "Trellis", "Every answer", "Cards", "Curve", "Point at", "Lessons"]) {
    assert.ok(text.includes(topic), topic);
  }
  assert.ok(text.match(/[a-z]+/gi).length <= 230);
  assert.deepEqual(await hidden(help), [0, 0]);
  await assertAccessible(page, "Help", help);
  await page.keyboard.press("Escape");
  await help.waitFor({ state: "detached" });
  assert.ok(await helpButton(page).evaluate((button) => button.matches(":focus")));
  await (await openHelp(page)).getByRole("link", { name: "Docs" }).click();
  await page.waitForURL(/\/docs\/index\.html$/);
});

test("a phone has Help, and Close stays in reach at its end", async (t) => {
  const page = await openLab(t, "", { viewport: { width: 390, height: 844 }, hasTouch: true, colorScheme: "dark" });
  const help = await openHelp(page);
  await help.getByText("Keyboard shortcuts").tap();
  await lettersSwitch(page).scrollIntoViewIfNeeded();
  assert.equal((await hidden(help))[0], 0);
  const close = help.getByRole("button", { name: "Close" });
  assert.ok((await close.boundingBox()).y >= 0);
  await assertAccessible(page, "Help on a phone", help);
  await close.tap();
  await help.waitFor({ state: "detached" });
});

test("? opens Help with the keys unfolded, and their stored setting holds", async (t) => {
  const page = await openLab(t);
  await page.keyboard.press("?");
  await lettersSwitch(page).uncheck();
  const stored = readFileSync(new URL("testdata/keys-1.json", import.meta.url), "utf8");
  assert.deepEqual(JSON.parse(await page.evaluate(() => localStorage.getItem("structlab-keys"))), JSON.parse(stored));
  await untilReady(page, () => page.reload());
  await (await openHelp(page)).getByText("Keyboard shortcuts").click();
  assert.equal(await lettersSwitch(page).isChecked(), false);
});

test("the offline page has Help, without a link to docs that it lacks", async (t) => {
  const page = await openPage(t, pathToFileURL(`${dist}/structlab-offline.html`).href);
  assert.equal(await (await openHelp(page)).getByRole("link").count(), 0);
});
