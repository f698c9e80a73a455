import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { violations } from "./support/axe.js";
import {
  atBeat,
  atStep,
  atTab,
  button,
  chooseBeat,
  chooseRule,
  downloadFrom,
  openSide,
  openText,
  press,
  ruleOption,
  seekTo,
  shownBeat,
  shownStep,
  shownTaskName,
} from "./support/controls.js";
import { ownStop } from "./support/own-lesson.js";
import { openLab, untilReady } from "./support/page.js";
import { follow, sharedText, shareTab } from "./support/share.js";
import { slowTest, test } from "./support/suite.js";
import { chooseDataSet } from "./support/work.js";

const fixtures = JSON.parse(readFileSync(new URL("testdata/links-1.json", import.meta.url), "utf8"));
const alerts = (page) => page.getByRole("alert").allTextContents();
const fragmentOf = (page) => page.evaluate(() => location.hash.slice(1));
const hashOf = (link) => link.match(/hash=(\w+)/)[1];
async function offeredPanels(dialog) {
  await dialog.getByLabel("Panel").waitFor();
  return dialog.getByLabel("Panel").locator("option").allTextContents();
}

const addressHas = (page, text) => page.waitForFunction((part) => location.hash.includes(part), text);

/** Downloads a panel as SVG, and answers the file without its fonts. */
async function figureOf(page, panel) {
  await (await shareTab(page, "Figure")).getByLabel("Panel").selectOption({ label: panel });
  return String(await downloadFrom(page, "Download SVG")).replace(/<style>.*<\/style>/, "");
}

/** Names the first shape that differs, which a report of both figures in full would bury. */
function assertSameFigure(actual, expected, name) {
  const [shapes, wanted] = [actual, expected].map((svg) => svg.split("<"));
  for (const [index, shape] of wanted.entries()) assert.equal(shapes[index], shape, `${name}, shape ${index}`);
  assert.equal(shapes.length, wanted.length, name);
}

const wordsIn = (svg) => [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, words]) => words).join(" ");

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
  await ruleOption(page, "crf").check();
  await addressHas(page, "rule=crf");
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

slowTest("large data is offered as a file and survives a reload, and someone's link with data too", async (t) => {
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
  assert.deepEqual([await shownTaskName(page), await shownStep(page)], ["theirs (from a link)", 2]);
  await chooseDataSet(page, "large.txt");
  await atStep(page, 40);
});

test("the dialog's snippets show the same run, and its figure stands alone", async (t) => {
  const link = fixtures.find((each) => each.includes("edits") && each.includes("data"));
  const page = await openLab(t, `#${link}`);
  const formula = await page.locator("structlab-formula .working").textContent();
  const latex = await sharedText(page, "LaTeX");
  assert.match(latex, /\{50\\%\} &/);
  const dialog = await shareTab(page, "Figure");
  const svg = String(await downloadFrom(page, "Download SVG"));
  assert.match(svg, />50%</);
  assert.doesNotMatch(svg, /var\(|foreignObject|oklab|url\((?!data:|"?#)/);
  assert.ok((await downloadFrom(page, "Download PNG")).readUInt32BE(16) > 1500);

  await shareTab(page, "Element");
  await dialog.getByLabel("Show").selectOption("explained");
  await dialog.locator("structlab-formula .working").filter({ hasText: formula }).waitFor();
  const boxOf = (part) => dialog.locator(`struct-lab .${part}`).first().boundingBox();
  const [buttons, figure] = [await boxOf("dock"), await boxOf("panel.main")];
  assert.ok(buttons.y >= figure.y + figure.height - 1, "the preview's buttons lie below its figure");
  assert.deepEqual(await violations(page), []);
  const snippets = [await sharedText(page, "Element"), await sharedText(page, "Iframe")];
  // The snippets alone make a page, though it has no doctype.
  await page.route("**/host.html", (route) =>
    route.fulfill({ contentType: "text/html; charset=utf-8", body: snippets.join("\n") }),
  );
  await untilReady(page, () => page.goto(new URL("host.html", page.url()).href));
  await page.locator("iframe").scrollIntoViewIfNeeded();
  for (const place of [page, page.frameLocator("iframe")]) {
    await place.locator("structlab-formula .working").filter({ hasText: formula }).waitFor();
    assert.deepEqual(await alerts(place), []);
  }
});

test("a link, the snippets and their previews show the same beat", async (t) => {
  const page = await openLab(t);
  await chooseBeat(page, 2);
  const sentence = await page.locator("structlab-story .says").textContent();
  const link = await sharedText(page, "Link");
  for (const name of ["Element", "Iframe"]) {
    assert.match(await sharedText(page, name), /step="?6\W+(amp;)?beat="?2/);
    const preview = page.getByRole("region", { name: "Preview" });
    await atStep(preview, 6);
    await atBeat(preview, 2);
    assert.equal(await preview.locator("structlab-story .says").textContent(), sentence);
  }
  const other = await openLab(t, new URL(link).hash);
  assert.deepEqual([await shownStep(other), await shownBeat(other)], [6, 2]);
  assert.equal(await other.locator("structlab-story .says").textContent(), sentence);
});

slowTest("the figures on offer are the panels on the screen, as the beat shows them", async (t) => {
  const page = await openLab(t, "#v=1&rule=perceptron&step=6&beat=1");
  const always = ["Trellis", "Every answer", "Formula", "The weights that move"];
  assert.deepEqual(await offeredPanels(await shareTab(page, "Figure")), always);
  assert.doesNotMatch(wordsIn(await figureOf(page, "Trellis")), /right answer/);
  assert.match(wordsIn(await figureOf(page, "Every answer")), /All 1,024 ways.*prediction/);
  assert.match(wordsIn(await figureOf(page, "The weights that move")), /^10 weights will move/);
  await page.keyboard.press("Escape");
  await chooseBeat(page, 4);
  const trellis = await figureOf(page, "Trellis");
  assert.match(trellis, /<title>StructLab, step 6 at “Predict again”: Trellis/);
  assert.match(wordsIn(trellis), /right answer.*old prediction/);
  await page.keyboard.press("Escape");

  await chooseRule(page, "probit");
  for (const [side, title] of Object.entries({
    weights: "All weights",
    changes: "Table of changes",
    samples: "Samples",
  })) {
    await openSide(page, side);
    const offered = await offeredPanels(await shareTab(page, "Figure"));
    assert.deepEqual(offered, [...always.filter((panel) => panel !== "Every answer"), title]);
    assert.match(wordsIn(await figureOf(page, title)), /NOUN/);
    await page.keyboard.press("Escape");
  }
});

slowTest("a figure that is asked for during a motion shows where the motion ends", async (t) => {
  const opening = "#v=1&rule=perceptron&step=5&beat=4";
  const [still, moving] = [await openLab(t, opening, { reducedMotion: "reduce" }), await openLab(t, opening)];
  // The dialog's code is loaded beforehand, so that it opens while things still move.
  await shareTab(moving, "Figure");
  await moving.keyboard.press("Escape");
  // The engine answers the first step late, when the dialog is open already.
  await moving.evaluate(() => {
    const post = Worker.prototype.postMessage;
    function postLate(...message) {
      Worker.prototype.postMessage = post;
      setTimeout(() => post.apply(this, message), 400);
    }
    const delayNext = () => Object.assign(Worker.prototype, { postMessage: postLate });
    addEventListener("keydown", delayNext, { capture: true, once: true });
  });
  const motions = [
    ["ArrowRight", 4, "Every answer"],
    ["PageUp", 3, "Every answer"],
    ["PageUp", 2, "Trellis"],
    ["PageDown", 3, "The weights that move"],
  ];
  for (const [key, beat, panel] of motions) {
    await still.keyboard.press(key);
    await atStep(still, 6);
    await atBeat(still, beat);
    const expected = await figureOf(still, panel);
    await moving.keyboard.press(key);
    await moving.keyboard.press("s");
    await moving.getByRole("dialog").waitFor();
    assertSameFigure(await figureOf(moving, panel), expected, `${panel} at beat ${beat}`);
    for (const page of [still, moving]) await page.keyboard.press("Escape");
  }
});

test("what a lesson covers is in no figure, preview or sentence", async (t) => {
  const show = { run: "last", step: 19, hide: ["weights", "changes"] };
  const page = await openLab(t, "#v=1&lesson=own", ownStop("averaging", show));
  await page.getByRole("heading", { name: "A stop" }).waitFor();
  await page.getByText("Hidden until you answer.").first().waitFor();
  assert.deepEqual(await offeredPanels(await shareTab(page, "Figure")), ["Trellis", "Formula"]);
  for (const name of ["Element", "Iframe"]) {
    const dialog = await shareTab(page, name);
    await dialog.getByText("The preview is hidden until you answer.").waitFor();
    assert.equal(await dialog.locator("struct-lab").count(), 0);
  }
  assert.doesNotMatch(await sharedText(page, "LaTeX"), /Predict again|The model predicts/);
});
