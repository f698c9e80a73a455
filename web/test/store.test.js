import assert from "node:assert/strict";
import { button, openLessons, openTab } from "./support/controls.js";
import { openLab } from "./support/page.js";
import { slowTest, test } from "./support/suite.js";
import { settle } from "./support/tour.js";

/** Any view holds the session. */
const holder = (page) => page.locator("structlab-status");
const radio = (page, name) => page.getByRole("radio", { name }).check();

/** What a reader of the screen gets, once it has what `ready` selects and the engine has nothing left to do. */
async function screenOf(page, ready) {
  await page.locator(ready).first().waitFor();
  await settle(page);
  await page.locator('[aria-busy="true"]').waitFor({ state: "detached" });
  return page.locator(".panels").ariaSnapshot();
}

/** Makes choices by hand in one page, and gives its view, as JSON, to another that shows the same run. */
async function carry(t, link, choose, ready) {
  const [first, second] = [await openLab(t, link), await openLab(t, link)];
  await choose(first);
  const expected = await screenOf(first, ready);
  const [view, json] = await holder(first).evaluate(({ session }) => [session.view, JSON.stringify(session.view)]);
  assert.deepEqual(JSON.parse(json), view);
  assert.notEqual(await second.locator(".panels").ariaSnapshot(), expected);
  await holder(second).evaluate(({ session }, json) => session.set({ view: JSON.parse(json) }), json);
  assert.equal(await screenOf(second, ready), expected);
}

const pos = "#v=1&task=pos&rule=svm&step=12";

test("the view carries Decode's mode and sentence, and the averaged weights and their search", (t) =>
  carry(
    t,
    pos,
    async (page) => {
      await openTab(page, "Decode");
      await page.locator('structlab-decode input[value="paths"]').check();
      await page.locator('structlab-decode input[type="search"]').fill("they can fish");
      await page.locator("structlab-decode select").selectOption("10");
      await settle(page);
      await page.locator('structlab-decode input[name="path"]').nth(2).click();
      await openTab(page, "Averaged");
      await page.locator('structlab-weights input[type="search"]').fill("fi");
    },
    "structlab-decode .ranking tr.chosen:not(:first-child)",
  ));

slowTest("the view carries the landscape's choices", (t) =>
  carry(
    t,
    pos,
    async (page) => {
      await openTab(page, "Loss landscape");
      await page.getByLabel("Along", { exact: true }).selectOption({ label: "one weight" });
      await button(page, "Zoom out").click();
      await page.getByRole("checkbox", { name: "hinge" }).uncheck();
    },
    'structlab-landscape [aria-busy="false"] .plot',
  ),
);

slowTest("the view carries the Data tab's side, search and token", (t) =>
  carry(
    t,
    pos,
    async (page) => {
      await openTab(page, "Data");
      await radio(page, /^Held.out/);
      await page.locator('structlab-data input[type="search"]').fill("fish");
      await page.locator("structlab-data .passages > li", { hasText: "fish" }).first().waitFor();
      await page
        .locator("structlab-data .passages > li", { hasNotText: "fish" })
        .first()
        .waitFor({ state: "detached" });
      await page.locator("structlab-data button.token", { hasText: "fish" }).first().click();
    },
    'structlab-data #attributes + ul:has-text("fish")',
  ),
);

slowTest("the view carries drawn letters", (t) =>
  carry(
    t,
    "#v=1&task=letters&rule=svm&step=40",
    async (page) => {
      await openTab(page, "Try it");
      await page.locator("structlab-draw-letters .tools button").last().click();
      await page.locator("structlab-pad button").first().press("t");
    },
    "structlab-draw-letters .alone .letters > span:only-child",
  ),
);

slowTest("the view carries a lesson and its stop", (t) =>
  carry(
    t,
    pos,
    async (page) => {
      await openLessons(page);
      await page.locator("structlab-lesson .menu button").first().click();
      await page.locator("structlab-lesson .stops button").nth(1).click();
    },
    'structlab-lesson [aria-busy="false"] .stops button:nth-child(2)[aria-current]',
  ),
);
