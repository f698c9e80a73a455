// Share's own output, pasted as it is into a page on another port.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { pathToFileURL } from "node:url";
import { openPage, serveFor } from "./support/browser.js";
import { atStep, button, chooseRule, downloadFrom, openText, seekTo, takeStep } from "./support/controls.js";
import { downloaded, editWeight, notice, relabel, weightsOf } from "./support/data.js";
import { hostPage, nextFrame, waitFor } from "./support/host-page.js";
import { openLab } from "./support/page.js";
import { holdingEngine } from "./support/recordings.js";
import { dist, projectRoot, startServeCommand } from "./support/server.js";
import { sharedText, shareTab } from "./support/share.js";
import { slowTest, test } from "./support/suite.js";
import { eventually, openAnimals } from "./support/work.js";

const hashIn = (scope) =>
  scope
    .locator("structlab-status")
    .first()
    .evaluate(async ({ session }) => (await session.state.run.call("link")).hash);

/** Opens the lab as `./build.sh serve` serves it. */
async function servedLab(t, fragment = "", part = "structlab-story .says") {
  const address = await startServeCommand(t, `${projectRoot}scripts/serve.mjs`);
  const page = await openPage(t, address + fragment);
  await page.locator(part).first().waitFor({ state: "attached" });
  return [page, new URL(address).origin];
}

async function paste(t, snippet, origin, { pages, ...options } = {}) {
  const site = await serveFor(t, { base: "/nothing/", pages: { "/host.html": hostPage(snippet), ...pages } });
  return openPage(t, `${site.origin}/host.html`, { allowOrigins: [origin], ...options });
}

test("the element draws before its engine comes, and then has the same weights", async (t) => {
  const [page, origin] = await servedLab(t, "#v=1&task=pos&rule=crf&step=12");
  const { before, release } = holdingEngine();
  const host = await paste(t, await sharedText(page, "Element"), origin, { before });
  await atStep(host, 12);
  assert.equal(
    await host.locator("structlab-story .says").textContent(),
    await page.locator("structlab-story .says").first().textContent(),
  );
  release();
  assert.equal(await hashIn(host), await hashIn(page));
  await takeStep(host);
});

const choices = {
  "tab=decode": [{ decode: { cursor: { pass: "forward", token: 3, label: 2 } } }, "structlab-decode .node"],
  "tab=decode&mode=paths": [{ decode: { count: 3 } }, "structlab-decode table"],
  "tab=landscape": [{ landscape: { zoom: 1, over: "data" } }, "structlab-landscape .curve"],
  "tab=scores": [{ scores: { heldOut: false } }, "structlab-scores table"],
  "side=weights": [{ weights: { search: "the" } }, "structlab-trellis .node"],
};

for (const [screen, [chosen, part]] of Object.entries(choices)) {
  slowTest(`the element for ${screen} draws the author's choices without its engine`, async (t) => {
    const link = `#v=1&task=pos&rule=crf&step=12&${screen}&choices=${encodeURIComponent(JSON.stringify(chosen))}`;
    const [page, origin] = await servedLab(t, link, part);
    const host = await paste(t, await sharedText(page, "Element"), origin, { before: holdingEngine().before });
    assert.deepEqual(JSON.parse(await host.locator("struct-lab").getAttribute("choices")), chosen);
    await host.locator(part).first().waitFor({ state: "attached" });
  });
}

slowTest("the element takes the theme that was chosen for it", async (t) => {
  const [page, origin] = await servedLab(t);
  assert.doesNotMatch(await sharedText(page, "Element"), /theme=/);
  await (await shareTab(page, "Element")).getByLabel("Theme").selectOption("light");
  const host = await paste(t, await sharedText(page, "Element"), origin, { colorScheme: "dark" });
  await atStep(host, 6);
  assert.equal(await host.locator(".lab.dark").count(), 0);
});

slowTest("the iframe keeps its height until its figure is drawn, and then fits it", async (t) => {
  const [page, origin] = await servedLab(t);
  const { before, release } = holdingEngine();
  await eventually(async () => /height="720"/.test(await sharedText(page, "Iframe")), false);
  const host = await paste(t, await sharedText(page, "Iframe"), origin, {
    before,
    viewport: { width: 740, height: 900 },
  });
  const height = async () => (await host.locator("iframe").boundingBox()).height;
  const given = Number(await host.locator("iframe").getAttribute("height"));
  const frame = host.frameLocator("iframe");
  await frame.getByRole("progressbar").waitFor();
  await nextFrame(host);
  assert.equal(await height(), given);
  release();
  await atStep(frame, 6);
  await waitFor(host, 'document.querySelector("iframe").style.height');
  assert.ok(Math.abs((await height()) - given) < 30, `${await height()} is far from ${given}`);
});

slowTest("the iframe keeps to its theme on a dark system", async (t) => {
  const [page, origin] = await servedLab(t);
  for (const [theme, dark] of [
    [undefined, false],
    ["dark", true],
    ["auto", true],
  ]) {
    const dialog = await shareTab(page, "Iframe");
    if (theme) await dialog.getByLabel("Theme").selectOption(theme);
    const frame = (await paste(t, await sharedText(page, "Iframe"), origin, { colorScheme: "dark" })).frameLocator(
      "iframe",
    );
    await atStep(frame, 6);
    assert.equal(await frame.locator(".lab.dark").count(), Number(dark));
    const [red] = (await frame.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor)).match(/\d+/);
    assert.equal(red < 128, dark);
  }
});

slowTest("large relabelled data is offered under the name in the snippet, and gives the same weights", async (t) => {
  const [page, origin] = await servedLab(t);
  const words = Array.from({ length: 600 }, () => `${randomBytes(12).toString("hex")}/A b/B\n`);
  await openText(page, "large.txt", words.join(""));
  await notice(page, /Read large.txt/);
  await relabel(page, "C");
  await seekTo(page, 500);
  await page.getByRole("tab", { name: "Learn" }).click();
  const snippet = await sharedText(page, "Element");
  assert.match(snippet, /data="large%20\(edited\).txt"/);
  const file = await downloadFrom(page, "Download large (edited).txt");
  await (await shareTab(page, "Iframe")).getByText("The Element tab can embed it.").waitFor();
  const host = await paste(t, snippet, origin, { pages: { "/large%20(edited).txt": file } });
  await atStep(host, 500);
  assert.equal(await hashIn(host), await hashIn(page));
});

slowTest("a small run from a saved file has a link, and a file of weights says why it has none", async (t) => {
  const page = await openLab(t);
  for (const own of [false, true]) {
    if (own) await openAnimals(page);
    await editWeight(page, 7);
    await chooseRule(page, own ? "pa" : "crf");
    await openText(page, "mine.structlab", await downloaded(page, "Download the run"));
    await notice(page, /Opened the saved run/);
    const other = await openLab(t, new URL(await sharedText(page, "Link")).hash);
    await page.keyboard.press("Escape");
    assert.equal(await other.getByRole("alert").count(), 0);
    assert.deepEqual(await weightsOf(other), await weightsOf(page));
  }
  await openText(page, "weights.structlab", await downloaded(page, "Download weights only"));
  await notice(page, /weights only/);
  await (await shareTab(page, "Link")).getByText("this file holds weights only").waitFor();
});

slowTest("the offline file says what a snippet needs, and offers the run as a file", async (t) => {
  const page = await openPage(t, pathToFileURL(`${dist}/structlab-offline.html`).href);
  await atStep(page, 6);
  for (const name of ["Element", "Iframe"]) {
    await (await shareTab(page, name)).getByText("A snippet cannot load from this offline file").waitFor();
  }
  await shareTab(page, "Link");
  await button(page, "Save the run as a file").waitFor();
  assert.match(String(await downloadFrom(page, "Save the run as a file")), /^StructLab run/);
});
