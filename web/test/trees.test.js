// The task trees: the figure of a step, pointing in it, and Try it.
import assert from "node:assert/strict";
import { assertAccessible } from "./support/axe.js";
import { button, chooseBeat, openTab, rules, takeStep } from "./support/controls.js";
import { illegible } from "./support/legibility.js";
import { openLab, strictPolicy, untilReady } from "./support/page.js";
import { slowTest, test } from "./support/suite.js";
import { eventually } from "./support/work.js";

const phone = { viewport: { width: 390, height: 844 }, hasTouch: true };
const cell = (page, arc) => page.locator(`.cell[data-arc="${arc}"]`);
const texts = async (locator) =>
  (await locator.allTextContents()).map((text) => text.replace(/[\s\u2068\u2069]+/g, " ").trim());
const readout = async (page) => (await texts(page.locator(".panel.main .readout"))).join();

/** Waits until the engine has answered every view, and they have drawn. */
function atRest(page) {
  return page.locator("structlab-status").evaluate(async ({ session }) => {
    for (let quiet = 0; quiet < 4; quiet = session.pending > 0 ? 0 : quiet + 1)
      await new Promise(requestAnimationFrame);
  });
}

async function open(t, link, options) {
  const page = await openLab(t, `#v=1&${link}`, { reducedMotion: "reduce", ...options });
  await page.locator("svg.sentence").waitFor();
  await atRest(page);
  return page;
}

async function showBeat(page, beat) {
  await chooseBeat(page, beat);
  await atRest(page);
}

/** The numbers on some arcs, by "head word". */
function numbers(page, selector) {
  return page
    .locator(`svg.sentence ${selector}`)
    .evaluateAll((all) =>
      Object.fromEntries(all.map((each) => [each.dataset.arc, each.textContent.trim().replace(/\s+/g, " ")])),
    );
}

const arcs = async (page, selector) => Object.keys(await numbers(page, selector)).sort();

test("the four beats draw the prediction, the two trees, the arcs that move and the new scores", async (t) => {
  const page = await open(t, "task=trees&rule=perceptron&step=2", strictPolicy);
  assert.deepEqual(await texts(page.locator(".word")), ["she", "made", "rice", "with", "milk"]);
  assert.deepEqual(await texts(page.locator(".sentence .tag")), ["NOUN", "VERB", "NOUN", "PREP", "NOUN"]);
  const shared = { "0 2": "root 1", "2 1": "2", "2 3": "2", "5 4": "3" };

  await showBeat(page, 1);
  assert.deepEqual(await numbers(page, ".over .number"), {});
  assert.deepEqual(await numbers(page, ".under .number"), { ...shared, "2 5": "0" });

  await showBeat(page, 2);
  assert.deepEqual(await numbers(page, ".over .number.shared"), shared);
  assert.deepEqual(await numbers(page, ".number:not(.shared)"), { "3 5": "−2", "2 5": "0 ×" });
  assert.equal(await page.locator(".cells .ring").count(), 6);
  await assertAccessible(page, "a step on a tree");

  await showBeat(page, 3);
  assert.deepEqual([await arcs(page, ".number:has(.up)"), await arcs(page, ".number:has(.down)")], [["3 5"], ["2 5"]]);

  // The two arcs share their length. Each has two weights of its own, and each weight moves by 1.
  await showBeat(page, 4);
  assert.deepEqual(await texts(cell(page, "3 5").or(cell(page, "2 5"))), ["−2", "0"]);
});

test("arcs, cells, weights and dots light each other", async (t) => {
  const page = await open(t, "task=trees&rule=svm&step=13");
  await showBeat(page, 2);
  assert.deepEqual(await numbers(page, ".number:has(.badge)"), { "2 7": "1 +1" });

  await page.locator('.over .number[data-arc="4 7"]').hover();
  await atRest(page);
  assert.match(await readout(page), /^“cake” → “cherry”: NOUN → NOUN \S+ \+ NOUN → cherry \S+ \+ length 2\+ \S+ = 0$/);
  assert.deepEqual(await texts(page.locator(".card.lit .clip")), ["NOUN → NOUN", "NOUN → cherry"]);
  assert.equal(await page.locator("structlab-answers path.lit").count(), 1);

  await page.locator(".card", { hasText: "VERB → NOUN" }).hover();
  await atRest(page);
  assert.deepEqual(await arcs(page, ".number.lit"), ["2 4", "2 7"]);

  // The cursor steps over the cell where "he" would be its own head.
  await page.mouse.move(0, 0);
  await page.keyboard.press("Tab");
  await page.locator("svg.cells").focus();
  for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  assert.match(await readout(page), /^“made” → “he”: .* = 2\.5$/);

  await page.locator("structlab-answers [role=application]").focus();
  for (let presses = 0; presses < 3; presses++) {
    await page.keyboard.press("ArrowRight");
    await atRest(page);
  }
  const heads = await page
    .locator("structlab-status")
    .evaluate(({ session }) => session.state.pointed.relatives.answer.output);
  assert.deepEqual(await arcs(page, ".under .arc.role-pointed"), heads.map((head, i) => `${head} ${i + 1}`).sort());
});

test("the CRF's marginals are bands, on a phone too", async (t) => {
  const page = await open(t, "task=trees&rule=crf&step=1", phone);
  await showBeat(page, 2);
  // All 30 trees of four words tie, and 12 of them hang the first word from the root.
  assert.equal((await numbers(page, ".under .number"))["0 1"], "root 0 40%");
  assert.equal(Number(await page.locator('.arc[data-arc="0 1"] .band').getAttribute("stroke-width")).toFixed(1), "5.4");
  await cell(page, "0 2").tap();
  await atRest(page);
  assert.equal(await readout(page), "“root” → “ate”: ROOT → VERB 0 + ROOT → ate 0 = 0 probability 10%");
  assert.deepEqual(await illegible(page.locator(".panel.main")), []);
  await assertAccessible(page, "marginals on a phone");
});

test("arcs that are equally likely have the same percentage", async (t) => {
  const page = await open(t, "task=trees&rule=crf&shuffle=false&step=1&beat=2");
  const under = await numbers(page, ".under .number");
  assert.deepEqual(
    [under["0 1"], under["0 6"]].map((text) => text.split(" ").at(-1)),
    ["38%", "38%"],
  );
});

test("a question that hides the paths keeps the words and the grid", async (t) => {
  const page = await open(t, "lesson=trees&stop=2");
  assert.equal(await page.locator(".panel.main :is(.arc, .ring, .legend, ul)").count(), 0);
  assert.deepEqual(await texts(cell(page, "2 5").or(cell(page, "3 5"))), ["0", "−4"]);
  await page.keyboard.press("f");
  await atRest(page);
  assert.deepEqual(await illegible(page.locator(".panel.main")), []);
});

test("Try it parses as it is typed and after each step, and tells a spoon from noodles", async (t) => {
  const page = await open(t, "task=trees&rule=svm&step=0");
  await openTab(page, "Try it");
  await page.getByText("Nothing has been learnt yet").waitFor();
  await takeStep(page);
  await page.getByText("“spoon” hangs from").waitFor();

  await untilReady(page, () => page.evaluate('location.hash = "v=1&task=trees&rule=svm&step=200"'));
  await openTab(page, "Try it");
  await page.getByText("“spoon” hangs from “ate”.").waitFor();
  await button(page, "… with noodles").click();
  await page.getByText("“noodles” hangs from “soup”.").waitFor();
  assert.deepEqual(await arcs(page, ".arc"), ["0 2", "2 1", "2 4", "4 3", "4 6", "6 5"]);

  const box = page.getByLabel("Type a sentence");
  await box.fill("We ate pizza with a fork.");
  await button(page, "… with noodles").click();
  assert.equal(await box.inputValue(), "We ate pizza with noodles");
  await button(page, "… with a spoon").click();
  await page.keyboard.press("Control+z");
  await eventually(() => box.inputValue(), "We ate pizza with a fork.", "Undo brings back the typed ending");
  await box.fill("The zebra painted a cat.");
  await atRest(page);
  assert.deepEqual(await texts(page.locator(".sentence .tag")), ["DET", "NOUN", "VERB", "DET", "NOUN"]);
  assert.equal(await page.locator(".sentence .flag").count(), 2);

  await box.fill("soup ".repeat(30));
  await atRest(page);
  assert.equal(await page.locator(".arc").count(), 30);
  const last = await page.locator(".sentence .word").last().boundingBox();
  assert.ok(last.x + last.width < page.viewportSize().width, "the word that is explained is in view");
  await assertAccessible(page, "a long sentence");
  await box.fill("soup ".repeat(31));
  await page.getByRole("alert").filter({ hasText: "at most 30" }).waitFor();
});

test("three close answers keep their names apart in a low plot", async (t) => {
  const page = await open(t, "task=trees&rule=svm&step=5", { viewport: { width: 1280, height: 720 } });
  await page.keyboard.press("f");
  await showBeat(page, 2);
  const plot = page.locator("structlab-answer-plot");
  assert.deepEqual((await texts(plot.locator(".name"))).sort(), ["prediction", "right answer", "rival"]);
  assert.deepEqual(await illegible(plot), []);
});

for (const screen of ["laptop", "phone", "projector"]) {
  slowTest(`a tree is legible and holds still under every rule on a ${screen}`, async (t) => {
    const page = await open(t, "task=trees&step=2", screen === "phone" ? phone : {});
    if (screen === "projector") await page.keyboard.press("f");
    for (const link of rules.flatMap((rule) => [`rule=${rule}&step=3`, `rule=${rule}&step=13`])) {
      await untilReady(page, () => page.evaluate(`location.hash = "v=1&task=trees&${link}"`));
      const places = new Set();
      for (const beat of [1, 2, 3, 4]) {
        await showBeat(page, beat);
        assert.deepEqual(await illegible(page.locator(".panel.main")), [], `${link}, beat ${beat}`);
        places.add(await page.locator(".word").first().getAttribute("y"));
      }
      assert.equal(places.size, 1, `${link} moves between beats`);
    }
  });
}
