// Exported figures, as drawn by librsvg, which stands for the drawing programs that ignore a file's own fonts.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import sharp from "sharp";
import { button, downloadFrom, openSide } from "./support/controls.js";
import { openLab } from "./support/page.js";
import { shareTab } from "./support/share.js";
import { slowTest } from "./support/suite.js";
import { settle, show, tourTabs } from "./support/tour.js";

const calm = { reducedMotion: "reduce" };
const styled = (svg, rules) => svg.replace("</style>", () => `${rules}</style>`);
const wordsIn = (svg) => [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, words]) => words);
const pixels = (png) => sharp(png).flatten({ background: "white" }).greyscale().raw().toBuffer();
const byLibrsvg = (svg, ...flags) => pixels(execFileSync("rsvg-convert", flags, { input: svg, maxBuffer: 2 ** 28 }));

/** Every text is drawn half black, so a darker pixel has two on it. There are four pixels to each of the screen's. */
async function overlappingPixels(svg) {
  const lettersOnly = "*{fill:none;stroke:none} text,tspan{fill:black;fill-opacity:1} text{opacity:0.5}";
  return (await byLibrsvg(styled(svg, lettersOnly), "--zoom=2")).filter((grey) => grey < 90).length;
}

/** How many pixels of the shapes, without the text, librsvg and Chromium draw very differently. */
async function differingPixels(viewer, svg) {
  const shapes = styled(svg, "text{display:none}");
  const [width, height] = ["width", "height"].map((side) => Number(svg.match(`${side}="(\\d+)"`)[1]));
  await viewer.setViewportSize({ width, height });
  await viewer.setContent(`<body style="margin:0">${shapes}`);
  const [theirs, ours] = [await byLibrsvg(shapes), await pixels(await viewer.screenshot())];
  return theirs.filter((grey, i) => Math.abs(grey - ours[i]) > 100).length;
}

/** Each panel on offer as SVG, by its id. */
async function figures(page, wanted = () => true) {
  const picker = (await shareTab(page, "Figure")).getByLabel("Panel");
  await picker.waitFor();
  const ids = await picker.locator("option").evaluateAll((options) => options.map(({ value }) => value));
  const files = {};
  for (const id of ids.filter(wanted)) {
    await picker.selectOption(id);
    files[id] = String(await downloadFrom(page, "Download SVG"));
  }
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  return files;
}

async function assertPortable(page, place, wanted) {
  const actions = page.locator(".body button:not([role], [aria-pressed], td > *, [popovertarget])");
  const controls = await actions.filter({ visible: true }).allInnerTexts();
  const files = Object.entries(await figures(page, wanted));
  const viewer = await page.context().newPage();
  assert.ok(files.length > 0, place);
  for (const [id, svg] of files) {
    const name = `${place}, ${id}`;
    assert.doesNotMatch(svg, /context-stroke|dominant-baseline|var\(|foreignObject|oklab|NaN/, name);
    assert.doesNotMatch(svg, /more rows than/, name);
    const words = wordsIn(svg);
    assert.ok(words.length > 2, name);
    const shown = controls.filter((title) => /\w\w/.test(title) && words.includes(title.trim()));
    assert.deepEqual(shown, [], name);
    const [overlapping, differing] = [await overlappingPixels(svg), await differingPixels(viewer, svg)];
    assert.ok(overlapping < 10, `${name}: ${overlapping} pixels of text overlap`);
    assert.ok(differing < 10, `${name}: librsvg draws ${differing} pixels differently`);
  }
  await viewer.close();
}

for (const run of [
  "pos&rule=probit",
  "letters&rule=pa",
  "casino&rule=ramp",
  "alarms&rule=crf",
  "vowel&rule=direct",
  "points&rule=svm",
  "points&rule=crf",
  "trees&rule=crf",
]) {
  slowTest(`the panels of task=${run} are legible in librsvg`, async (t) => {
    await assertPortable(await openLab(t, `#v=1&task=${run}&beat=3`, calm), run);
  });
}

slowTest("every tab is legible in librsvg", async (t) => {
  const page = await openLab(t, "#v=1&task=pos&step=12", calm);
  // These two hold only controls.
  const forms = ["Examples 1", "Examples 2"];
  await tourTabs(page, (name) => forms.includes(name) || assertPortable(page, name, (id) => id === "main"));
});

for (const width of [1280, 390]) {
  slowTest(`at ${width} px, tables are exported whole and under their heading, and then put back`, async (t) => {
    const viewport = { width, height: 720 };
    const page = await openLab(t, "#v=1&task=pos&rule=crf&step=12&tab=decode", { ...calm, viewport });
    await show(page, "Cell by cell", "viterbi");
    await button(page, "Next column").click();
    await page.getByRole("tab", { name: "Averaged" }).click();
    await page.locator("structlab-changes .scroll").evaluate((table) => table.scrollTo(0, 600));
    await settle(page);
    const layout = () =>
      page
        .locator(".body .panel, .body .scroll")
        .evaluateAll((parts) => parts.map(({ offsetHeight, scrollTop }) => [offsetHeight, scrollTop]));
    const before = await layout();
    const { main, weights, changes } = await figures(page);
    await settle(page);
    assert.deepEqual(await layout(), before);
    assert.equal(await button(page, "Next column").isVisible(), true);

    assert.match(main, /<marker[^>]*><path[^>]* fill="rgb\(133,142,156\)"/);
    assert.deepEqual(wordsIn(weights).slice(0, 2), ["Averaged", "after step 12"]);
    assert.ok(wordsIn(changes).includes("48 weights change"));
    assert.equal(wordsIn(changes).filter((words) => / as |→/.test(words)).length, 48);
    await assertPortable(page, "decode");
  });
}

slowTest("a table that is too long for a picture says so", async (t) => {
  const page = await openLab(t, "#v=1&task=letters&rule=crf", calm);
  await openSide(page, "changes");
  await page.locator("structlab-changes table").waitFor();
  const words = wordsIn((await figures(page, (id) => id === "changes")).changes);
  assert.ok(words.filter((name) => / as |→/.test(name)).length >= 200);
  assert.equal(words.at(-1), "There are more rows than a picture holds.");
});
