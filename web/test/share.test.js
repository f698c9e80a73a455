import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { violations } from "./support/axe.js";
import {
  atStep,
  atTab,
  button,
  chooseRule,
  downloadFrom,
  openText,
  press,
  seekTo,
  shownStep,
  shownTaskName,
} from "./support/controls.js";
import { openLab, untilReady } from "./support/page.js";
import { follow, sharedText, shareTab } from "./support/share.js";

const fixtures = JSON.parse(readFileSync(new URL("testdata/links-1.json", import.meta.url), "utf8"));
const alerts = (page) => page.getByRole("alert").allTextContents();
const fragmentOf = (page) => page.evaluate(() => location.hash.slice(1));
const hashOf = (link) => link.match(/hash=(\w+)/)[1];
const addressHas = (page, text) => page.waitForFunction((part) => location.hash.includes(part), text);

test("links of version 1 replay to the same weights", async (t) => {
  const page = await openLab(t);
  for (const link of fixtures) {
    await follow(page, link);
    assert.deepEqual(await alerts(page), [], link);
    assert.equal(await shownStep(page), Number(link.match(/&step=(\d+)/)[1]));
    assert.equal(hashOf(await sharedText(page, "Link")), hashOf(link));
    await page.keyboard.press("Escape");
  }
});

test("the address follows the run without filling the history, and a bad link says what is wrong", async (t) => {
  const page = await openLab(t, "#v=1&task=pos&rule=svm&step=12&tab=try");
  await atStep(page, 12);
  await atTab(page, "Try it");
  const entries = await page.evaluate("history.length");
  await chooseRule(page, "crf");
  await press(page, "Step");
  await addressHas(page, "step=13");
  const link = await fragmentOf(page);
  assert.match(link, /^v=1&engine=1&task=pos&rule=crf&eta=[\d.]+&.*&seed=1&.*&tab=try&hash=[0-9a-f]{16}$/);
  assert.equal(await page.evaluate("history.length"), entries);

  const bomb = deflateSync(Buffer.alloc(50e6)).toString("base64url");
  for (const [bad, message] of [
    [link.slice(0, -3), /damaged.*end is missing/],
    [link.slice(0, link.indexOf("&seed")), /damaged.*end is missing/],
    ["v=1&eta=fast", /damaged.*eta="fast"/],
    ["v=1&data.z=eJwrSS0u", /damaged.*data\.z/],
    ["%zz", /damaged/],
    [`v=1&data.z=${bomb}`, /unpacks to more/],
    ["v=2&anything", /newer StructLab/],
    [link.replace("engine=1", "engine=99"), /newer StructLab/],
    ["v=1&rule=magic", /not opened.*magic/],
    ["v=1&views=nothing", /views="nothing"/],
  ]) {
    await follow(page, bad);
    assert.match((await alerts(page)).join(), message);
    assert.equal(await shownStep(page), 13);
  }
  await follow(page, link.replace("seed=1", "seed=2"));
  assert.match((await alerts(page)).join(), /not the ones that were shared/);

  for (const absurd of ["step=9000000000000", "rule=ramp&warmStart=1000000"]) {
    await untilReady(page, async () => {
      await page.evaluate(`location.hash = "v=1&${absurd}"`);
      await button(page, "Cancel").click();
    });
    assert.deepEqual(await alerts(page), []);
  }
});

test("large data is offered as a file and survives a reload, and someone's link with data too", async (t) => {
  const page = await openLab(t);
  const words = Array.from({ length: 600 }, () => `${randomBytes(12).toString("hex")}/A b/B\n`);
  await openText(page, "large.txt", words.join(""));
  await page.getByText("Read large.txt").waitFor();
  await seekTo(page, 40);
  await shareTab(page, "Link");
  assert.ok((await downloadFrom(page, "Save the run as a file")).length > 1000);
  assert.match(await sharedText(page, "Element"), /data="large.txt"/);
  await page.keyboard.press("Escape");
  await untilReady(page, () => page.reload());
  assert.deepEqual([await shownTaskName(page), await shownStep(page), await fragmentOf(page)], ["large.txt", 40, ""]);

  await follow(page, "v=1&name=theirs&step=1&data=x/A%20y/B");
  await press(page, "Step");
  await addressHas(page, "step=2");
  await untilReady(page, () => page.reload());
  assert.deepEqual([await shownTaskName(page), await shownStep(page)], ["theirs", 2]);
  await untilReady(page, () => page.goto(page.url().split("#")[0]));
  assert.deepEqual([await shownTaskName(page), await shownStep(page)], ["large.txt", 40]);
});

test("the dialog's snippets show the same run, and its figure stands alone", async (t) => {
  const link = fixtures.find((each) => each.includes("edits") && each.includes("data"));
  const page = await openLab(t, `#${link}`);
  const formula = await page.locator("structlab-formula .loss").textContent();
  const latex = await sharedText(page, "LaTeX");
  assert.match(latex, /\{50\\%\} &/);
  const dialog = await shareTab(page, "Figure");
  const svg = String(await downloadFrom(page, "Download SVG"));
  assert.match(svg, />50%</);
  assert.doesNotMatch(svg, /var\(|foreignObject|oklab|url\((?!data:|"?#)/);
  assert.ok((await downloadFrom(page, "Download PNG")).readUInt32BE(16) > 1500);

  await shareTab(page, "Element");
  await dialog.getByLabel("Show").selectOption("explained");
  await dialog.locator("structlab-formula .loss").filter({ hasText: formula }).waitFor();
  assert.deepEqual(await violations(page), []);
  const snippets = [await sharedText(page, "Element"), await sharedText(page, "Iframe")];
  // The snippets alone make a page, though it has no doctype.
  await page.route("**/host.html", (route) =>
    route.fulfill({ contentType: "text/html; charset=utf-8", body: snippets.join("\n") }),
  );
  await untilReady(page, () => page.goto(new URL("host.html", page.url()).href));
  await page.locator("iframe").scrollIntoViewIfNeeded();
  for (const place of [page, page.frameLocator("iframe")]) {
    await place.locator("structlab-formula .loss").filter({ hasText: formula }).waitFor();
    assert.deepEqual(await alerts(place), []);
  }
});
