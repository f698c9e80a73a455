// Safari's engine. Today's has more than Safari 16.4 had, so the popover attribute is turned off, and every built-in
// that MDN says it lacked is deleted from the page before it loads.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { lackingBuiltIns } from "../../../scripts/browsers/support.mjs";
import { hostPage } from "../support/host-page.js";
import { inNode, smoke } from "../support/library.js";
import { dist, serve } from "../support/server.js";
import { openWebKit } from "../support/webdriver.js";

function goBackInTime(builtIns) {
  window.errors = [];
  addEventListener("ready", () => Object.assign(window, { labIsReady: true }));
  addEventListener("error", (event) => window.errors.push(event.message));
  addEventListener("unhandledrejection", (event) => window.errors.push(String(event.reason)));
  for (const [owner, member] of builtIns) {
    const holders = member ? [window[owner], window[owner]?.prototype] : [window];
    for (const holder of holders) if (holder) Reflect.deleteProperty(holder, member ?? owner);
  }
}

const early = `<script>(${goBackInTime})(${JSON.stringify(lackingBuiltIns())})</script>`;
const run = "#v=1&task=pos&rule=svm&step=12";
const pages = {
  "/old.html": readFileSync(`${dist}/index.html`, "utf8").replace("<title>", () => `${early}<title>`),
  "/phone.html": hostPage(`${early}<script type="module" src="structlab.js"></script>
    <div style="width:390px"><struct-lab task="pos" rule="svm" step="12"></struct-lab></div>`),
};

test("WebKit, without what came after Safari 16.4", { timeout: 600_000 }, async (t) => {
  const site = await serve({ pages });
  t.after(() => site.close());
  const browser = await openWebKit(t, ["PopoverAttribute", "CSSScrollbarWidth", "CSSScrollbarGutter"]);
  const check = (name, address, steps) =>
    t.test(name, async () => {
      await browser.goto("about:blank");
      await browser.goto(site.url + address);
      await browser.waitFor("() => window.labIsReady");
      await steps();
      assert.deepEqual(await browser.evaluate("() => errors"), []);
    });
  const valuesOf = (selector, property) =>
    browser.evaluate(
      "(selector, name) => all(selector).map((each) => getComputedStyle(each)[name])",
      selector,
      property,
    );

  await check("steps, and gets Node's numbers", `old.html${run}`, async () => {
    const newer =
      "() => [Promise.withResolvers, Object.groupBy, document.body.checkVisibility, document.body.showPopover]";
    assert.deepEqual(await browser.evaluate(newer), [null, null, null, null]);
    await browser.click("button", "Step");
    await browser.shows("b", "Step 13");
    const numbers = await browser.evaluate(`async () => (${smoke})((await import("/structlab.js")).load)`);
    assert.deepEqual(numbers, await inNode(smoke));
  });

  await check("opens and closes the stand-in for a popover", `old.html${run}`, async () => {
    await browser.click("button", "Parameters");
    await browser.click("summary", "Loss");
    await browser.shows("details[open]");
    await browser.pressEscape();
    await browser.hides("[popover]");
    await browser.click("button", "More");
    await browser.click("[popover] button", "Reset");
    await browser.hides("[popover]");
    await browser.shows("b", "Step 0");
    await browser.click("button", "More");
    await browser.shows("[popover]");
    await browser.click(".brand");
    await browser.hides("[popover]");
  });

  await check("draws every group of tabs", `old.html${run}`, async () => {
    const drawn = { Decode: ".link.kept", Rules: "section > structlab-answer-plot", Data: ".word", Practice: ".pick" };
    for (const [tab, selector] of Object.entries(drawn)) {
      await browser.click('[role="tab"]', tab);
      await browser.shows(selector);
    }
  });

  await check("sets the hat on ŷ, and exports a formula in italics", `old.html${run}`, async () => {
    await browser.shows("mover");
    // The font draws a hat for a letter on the same baseline, which is where WebKit ends the hat's box.
    const lifts = await browser.evaluate(() =>
      all("mover").map(({ children: [letter, hat] }) => {
        const size = Number.parseFloat(getComputedStyle(letter).fontSize);
        const xHeight = 0.48;
        return xHeight + (letter.getBoundingClientRect().top - hat.getBoundingClientRect().bottom) / size;
      }),
    );
    assert.ok(Math.max(...lifts.map(Math.abs)) < 0.15, `the hats are ${lifts} em too high`);
    await browser.click("button", "Share");
    await browser.click('[role="tab"]', "Figure");
    await browser.shows(".picture text", "𝑦");
  });

  await check("keeps a drag on the drawing pad from selecting", "old.html#v=1&task=letters&tab=try", async () => {
    await browser.shows("div > button[aria-pressed]");
    assert.deepEqual(new Set(await valuesOf("div:has(> button[aria-pressed])", "webkitUserSelect")), new Set(["none"]));
  });

  await check("lays out the views inside a narrow figure for a phone", "phone.html", async () => {
    await browser.shows(".card");
    assert.deepEqual(new Set(await valuesOf(".card .clip", "whiteSpace")), new Set(["normal"]));
  });
});
