// The story of a step: its four beats, the plot of every answer, and what lights up when something is pointed at.
import assert from "node:assert/strict";
import { openPage, serveFor } from "./support/browser.js";
import {
  atBeat,
  atParameters,
  atStep,
  button,
  chooseBeat,
  closeSide,
  groupTitles,
  openSide,
  playAt,
  press,
  rules,
  seekTo,
  shownBeat,
  shownStep,
  transport,
} from "./support/controls.js";
import { hostPage, nextFrame } from "./support/host-page.js";
import { ownStop } from "./support/own-lesson.js";
import { openLab, untilReady } from "./support/page.js";
import { slowUnless, test } from "./support/suite.js";

const still = { reducedMotion: "reduce" };
const squeezed = (text) => text.replace(/\s+/g, " ").trim();
const says = (scope, text) => scope.locator("structlab-story .says", { hasText: text }).waitFor();
const textOf = async (locator) => squeezed(await locator.textContent());
const textsOf = async (locator) => (await locator.allTextContents()).map(squeezed);
const card = (scope, name) => scope.locator("structlab-moves .card", { hasText: name });
const litCards = (page) => textsOf(page.locator("structlab-moves .card.lit > :first-child"));
const markAt = async (page, role) => page.locator(`structlab-answer-plot .mark.role-${role} .dot`).boundingBox();
const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
const numbersIn = (text) => text.replaceAll("−", "-").match(/-?\d+(\.\d+)?/g);

/** The sizes of the text that can be seen, in every shadow root, with the ticks of axes left out. */
function textSizes(page) {
  return page.evaluate(() => {
    const found = [];
    const visit = (node) => {
      if (node.nodeType === Node.TEXT_NODE && node.data.trim()) {
        const parent = node.parentElement;
        if (!parent?.checkVisibility({ visibilityProperty: true }) || parent.closest(".unseen, .tick, h1")) return;
        const scale = parent.getScreenCTM?.()?.d || 1;
        found.push([node.data.trim(), Number.parseFloat(getComputedStyle(parent).fontSize) * scale]);
      }
      for (const child of (node.shadowRoot ?? node).childNodes) visit(child);
    };
    visit(document.body);
    return found;
  });
}

test("a first visit tells one step in four beats, and Next goes on to the next", async (t) => {
  const page = await openLab(t, "", still);
  await page.getByText("Watch a tagger learn from its mistakes").waitFor();
  assert.deepEqual(await groupTitles(page), ["Learn", "Decode", "Rules", "Data", "Practice"]);
  assert.deepEqual([await shownStep(page), await shownBeat(page)], [6, 1]);
  await says(page, "The model predicts NOUN VERB DET NOUN VERB, the answer with the highest score: 11.");
  await page.getByRole("heading", { name: "All 1,024 ways to tag it" }).waitFor();
  assert.equal(await page.locator("structlab-trellis .path.role-gold").count(), 0);

  const sentences = [
    /right answer scores 8.*scores 11 with 2 mistakes/,
    /go up by 1.*go down by 1/,
    "Fixed. The right answer rose from 8 to 12, and the old prediction fell from 11 to 5.",
  ];
  const heights = [];
  for (const sentence of sentences) {
    await press(page, "Next");
    await says(page, sentence);
    heights.push((await markAt(page, "gold")).y - (await markAt(page, "predicted")).y);
    const small = (await textSizes(page)).filter(([, size]) => size < 13.95);
    assert.deepEqual(small, []);
  }
  assert.ok(heights[0] > 0 && heights[1] > 0 && heights[2] < 0, "the right answer overtakes only at the last beat");
  assert.equal(await textOf(card(page, "light as ADJ")), "light as ADJ 0 → 1");
  assert.equal(await page.locator("structlab-moves .card:visible").count(), 10);
  assert.deepEqual(await page.evaluate("steps"), []);

  await page.keyboard.press("PageDown");
  await atStep(page, 7);
  assert.equal(await shownBeat(page), 1);
  await page.keyboard.press("PageUp");
  await atStep(page, 6);
  assert.equal(await shownBeat(page), 4);
  await page.keyboard.press("PageUp");
  await atBeat(page, 3);
  await press(page, "Back");
  await atStep(page, 5);

  // Quick presses of a clicker are all counted.
  for (let presses = 0; presses < 7; presses++) await page.keyboard.press("PageDown");
  await atStep(page, 7);
  await atBeat(page, 2);
  await openSide(page, "weights");
  await page.waitForFunction(() => location.hash.includes("side=weights"));
  await untilReady(page, () => page.reload());
  assert.deepEqual([await shownStep(page), await shownBeat(page)], [7, 2]);
  await page.locator("structlab-weights .map").first().waitFor();
});

test("Step fires at once and runs through the beats, and a second press does not wait", async (t) => {
  const page = await openLab(t, "#rule=perceptron&step=5", { reducedMotion: "no-preference" });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await transport(page, "Step").dispatchEvent("click");
  await transport(page, "Step").dispatchEvent("click");
  await atStep(page, 7);
  assert.deepEqual(await page.evaluate("steps.map(({ t }) => t)"), [6, 7]);
  const seen = [await shownBeat(page)];
  for (let turn = 0; turn < 4; turn++) {
    await page.clock.runFor(270);
    seen.push(await shownBeat(page));
  }
  assert.deepEqual(seen, [1, 2, 3, 4, 4]);
});

for (const [motion, options] of Object.entries({
  slide: { reducedMotion: "no-preference" },
  "jump under reduced motion": still,
})) {
  test(`the dots ${motion}`, async (t) => {
    const page = await openLab(t, "#rule=perceptron&step=6", options);
    const dot = page.locator("structlab-answer-plot .mark.role-gold .dot");
    await dot.waitFor();
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await transport(page, "Next").dispatchEvent("click");
    await atBeat(page, 4);
    const places = new Set();
    for (let turn = 0; turn < 8; turn++) {
      places.add(await dot.getAttribute("cy"));
      await page.clock.runFor(100);
    }
    assert.ok(options === still ? places.size === 1 : places.size > 4, `it was in ${places.size} places`);
  });
}

test("a link opens at the third beat with the weights from before the step, and the fourth has those after", async (t) => {
  const page = await openLab(t, "#task=pos&step=6&views=trellis,weights", still);
  const row = page.locator("structlab-weights tr", { has: page.getByRole("rowheader", { name: "light" }) });
  assert.equal(await shownBeat(page), 3);
  await page.getByText("before step 6").waitFor();
  assert.deepEqual(await textsOf(row.locator("td")), ["−0.5", "0.0", "0.0", "0.5"]);
  await chooseBeat(page, 4);
  await page.getByText("after step 6").waitFor();
  assert.deepEqual(await textsOf(row.locator("td")), ["−0.5", "0.5", "−0.5", "0.5"]);

  await page.goto(page.url().replace(/#.*/, "#step=6&beat=5"));
  await page.getByRole("alert").filter({ hasText: 'beat="5" is not valid' }).waitFor();
});

test("it says when a step changes nothing, or leaves the example wrong", async (t) => {
  const page = await openLab(t, "#rule=perceptron&step=399", still);
  await says(page, /^No weight changes/);
  await chooseBeat(page, 4);
  await says(page, /^Still right\. No weight moved/);
  await untilReady(page, () => page.goto(page.url().replace(/#.*/, "#task=letters&rule=svm&step=6&beat=4")));
  await says(page, /^Still wrong\./);
});

test("a weight, a node, a dot and a term each light up their relatives", async (t) => {
  const page = await openLab(t, "#rule=perceptron&step=6", { ...still, viewport: { width: 1920, height: 1080 } });
  const [glows, litDots] = [page.locator("structlab-trellis .glow"), page.locator("structlab-answer-plot path.lit")];
  const litCells = page.locator("structlab-weights td.lit");

  await card(page, "ADJ → NOUN").hover();
  await litCells.waitFor();
  await litDots.waitFor({ state: "attached" });
  // The weight stands on the link from ADJ to NOUN in each of the four gaps.
  assert.equal(await glows.count(), 4);
  assert.deepEqual(await textsOf(page.locator("structlab-formula .update .lit")), ["ϕ(y)"]);

  const node = page.locator("structlab-trellis .node.on.role-predicted").first();
  await page.mouse.move(...centre(await node.boundingBox()));
  await page.locator("structlab-moves .card.lit", { hasText: "light as NOUN" }).waitFor();
  assert.equal(await litCells.count(), 1);

  await page.mouse.move(...centre(await markAt(page, "predicted")));
  const readout = page.locator("structlab-answers .card");
  await readout.filter({ hasText: "NOUN VERB DET NOUN VERB" }).waitFor();
  const [terms, total] = (await textOf(readout)).match(/score (.*) = (\S+)/).slice(1);
  const added = numbersIn(terms.replaceAll("− ", "−")).reduce((sum, term) => sum + Number(term), 0);
  assert.deepEqual([added, total], [11, "11"]);
  assert.deepEqual(await litCards(page), ["light as NOUN", "boats as VERB", "DET → NOUN", "NOUN → VERB", "VERB → end"]);

  await page.locator("structlab-formula .update .role-gold").hover();
  await page.getByRole("tooltip").filter({ hasText: "The features of the right answer" }).waitFor();
  assert.ok((await litCards(page)).includes("light as ADJ"));

  await page.mouse.move(5, 5);
  await litCells.first().waitFor({ state: "detached" });

  // From the keyboard: the best answer with one mistake, which no rule has marked.
  await page.keyboard.press("Tab");
  await page.locator("structlab-answer-plot svg").focus();
  await readout.filter({ hasText: "0 mistakes" }).waitFor();
  await page.keyboard.press("ArrowRight");
  await readout.filter({ hasText: /= 9\s+· 1 mistake/ }).waitFor();
  assert.ok((await page.locator("structlab-trellis .path.role-pointed").count()) > 0);
  assert.equal(await shownStep(page), 6);
});

test("Tab goes on from a legend entry that the arrow keys reached", async (t) => {
  const page = await openLab(t, "#rule=perceptron&step=6", still);
  await page.locator(".legend .key").first().focus();
  await page.keyboard.press("ArrowRight");
  await page.locator(".legend .role-predicted:focus").waitFor();
  await page.keyboard.press("Tab");
  await page.locator("structlab-answer-plot svg:focus").waitFor();
});

test("a click keeps a weight lit through the beats, until Escape or a click on empty space", async (t) => {
  const page = await openLab(t, "", still);
  const lit = page.locator("structlab-moves .card.lit");
  for (const [beat, letGo] of [
    [2, () => page.keyboard.press("Escape")],
    [3, () => page.locator("structlab-answers h2").click()],
  ]) {
    await card(page, "ADJ → NOUN").click();
    await press(page, "Next");
    await atBeat(page, beat);
    await lit.waitFor();
    await letGo();
    await lit.waitFor({ state: "detached" });
  }
});

test("on a phone, Next stays in reach and a tap keeps a weight lit", async (t) => {
  const page = await openLab(t, "", {
    ...still,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  });
  await card(page, "light as ADJ").tap();
  await page.locator("structlab-trellis .glow").waitFor({ state: "attached" });
  for (const part of [transport(page, "Next"), page.locator("structlab-story .says")]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y >= 0 && y + height <= 844, `it is at ${y}`);
  }
  await transport(page, "Next").tap();
  await atBeat(page, 2);
  assert.deepEqual(await litCards(page), ["light as ADJ"]);
  await card(page, "light as ADJ").tap();
  await page.locator("structlab-trellis .glow").waitFor({ state: "detached" });
  assert.deepEqual(
    (await textSizes(page)).filter(([, size]) => size < 13.95),
    [],
  );
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 390);
});

test("dragging ε tilts the line over the same dots, and letting go trains again", async (t) => {
  const page = await openLab(t, "#rule=direct&step=6&beat=2", still);
  const cloud = () => page.locator("structlab-answer-plot .cloud").getAttribute("d");
  const handle = page.locator("structlab-answer-plot .handle");
  await handle.waitFor();
  const [before, gold, predicted] = [await cloud(), await markAt(page, "gold"), await markAt(page, "predicted")];
  await page.mouse.move(...centre(await handle.boundingBox()));
  await page.mouse.down();
  // So gentle a slope that the line rests on the prediction.
  await page.mouse.move(predicted.x + 200, gold.y - 4, { steps: 3 });
  await page.locator("structlab-answers .tilt", { hasText: /ε = 0\.0/ }).waitFor();
  await nextFrame(page);
  assert.equal((await markAt(page, "adjusted")).x, predicted.x);
  assert.equal(await cloud(), before);
  await atParameters(page, "η 0.2 · ε 1");
  await page.getByText(/Let go to train again from the start, with ε = 0\.0/).waitFor();
  await page.mouse.up();
  await atParameters(page, "η 0.2 · ε 0.0");
  assert.equal(await shownStep(page), 6);
});

test("probit lists every sample, and they add up to the loss and to a weight's change", async (t) => {
  const page = await openLab(t, "#rule=probit&step=13", still);
  await openSide(page, "samples");
  const chosen = page.locator("structlab-moves .card").nth(1);
  const [name, value] = await textsOf(chosen.locator("> *"));
  await chosen.click();
  await page.locator("structlab-samples p b", { hasText: name }).waitFor();
  const rows = await page
    .locator("structlab-samples tbody tr")
    .evaluateAll((all) =>
      all.map((row) => [...row.querySelectorAll("td")].map((cell) => Number(cell.textContent.replace("−", "-")))),
    );
  const sum = (column) => rows.reduce((total, row) => total + row[column], 0);
  assert.deepEqual([rows.length, sum(0) / 20], [20, 1.25]);
  for (const [, blame, noise, product] of rows) assert.ok(Math.abs(blame * noise - product) < 0.004);
  const [before, after] = numbersIn(value).map(Number);
  assert.ok(Math.abs((-0.5 * sum(3)) / 20 - (after - before)) < 0.011);
  assert.equal(await textOf(page.locator("structlab-formula .working")), "=25/20=1.25");
});

for (const rule of rules.filter((id) => id !== "direct" && id !== "probit")) {
  slowUnless(rule === "ramp")(
    `${rule}'s loss is worked at one precision, with ≈ exactly where it is rounded`,
    async (t) => {
      const page = await openLab(t, `#rule=${rule}&step=20`, still);
      for (let step = 21; step <= 30; step++) {
        await seekTo(page, step);
        const text = (await textOf(page.locator("structlab-formula .working"))).slice(1);
        const numbers = text.match(/\d+(\.\d+)?/g);
        const decimals = numbers.map((number) => number.split(".")[1]?.length ?? 0);
        assert.equal(new Set(decimals).size, 1, text);
        const [left, right] = text.replaceAll("−(−", "+").replaceAll("+(−", "−").split(/[=≈]/).map(numbersIn);
        const gap = Math.abs(left.reduce((total, term) => total + Number(term), 0) - right[0]);
        assert.ok(gap < (text.includes("≈") ? 2 * 10 ** -decimals[0] : 1e-9), text);
      }
      await page.getByText("this step's loss").waitFor();
      await page.locator("structlab-curves .readout").getByText("mean loss").waitFor();
    },
  );
}

test("fast Play skips the beats, and pauses where the planned epochs end", async (t) => {
  const page = await openLab(t, "#task=tiny&rule=crf&epochs=15&step=1");
  await playAt(page, 600);
  await page.getByRole("status").filter({ hasText: "planned epochs" }).waitFor();
  assert.deepEqual([await shownStep(page), await shownBeat(page)], [30, 4]);
  await press(page, "Play");
  await page.waitForFunction(() => window.steps.at(-1).t > 30);
});

test("a lesson that hides a prediction also covers the sentence and the plot", async (t) => {
  const page = await openLab(t, "#lesson=own", { ...still, ...ownStop("viterbi", { run: "hand", hide: ["paths"] }) });
  await page.locator("structlab-weights .map").first().waitFor();
  await closeSide(page);
  await page.locator("structlab-answers").getByText("Hidden until you answer.").waitFor();
  await page.locator("structlab-story").getByText("Hidden until you answer.").waitFor();
  assert.equal(
    await page.locator("structlab-answer-plot, structlab-trellis .path, structlab-trellis .badge").count(),
    0,
  );
  await button(page, "Just show me").click();
  await page.locator("structlab-answer-plot .mark.role-gold").waitFor();
});

test("a figure takes `beat`, the view `answers` and the control `next`", async (t) => {
  const body = `<script type="module" src="structlab.js"></script>
    <struct-lab id="a" rule="perceptron" step="6" beat="2" views="answers" controls="next"></struct-lab>
    <struct-lab id="b" task="names" views="answers" controls="none"></struct-lab>`;
  const site = await serveFor(t, { pages: { "/host.html": hostPage(body) } });
  const page = await openPage(t, `${site.url}host.html`, { ...still, viewport: { width: 1000, height: 1200 } });
  const [a, b] = [page.locator("#a"), page.locator("#b")];
  await atBeat(a, 2);
  assert.equal(await button(a, "Step").count(), 0);
  await a.getByText("they man the light boats").waitFor();
  await press(a, "Next");
  await atBeat(a, 3);
  await a.evaluate((element) => element.setAttribute("beat", "4"));
  await says(a, /^Fixed/);
  await b.getByText(/Too many to draw: the upper hull, the 20 best, and a seeded sample/).waitFor();
  await b.getByRole("heading", { name: /of [\d,]+ ways to tag it/ }).waitFor();
  assert.deepEqual([await shownBeat(b), await button(b, "Next").count()], [3, 0]);
});
