import assert from "node:assert/strict";
import { assertAccessible, violations } from "./support/axe.js";
import { atBeat, atStep, openLessons, openSide, openText, playAt, press, shownStep } from "./support/controls.js";
import { notice } from "./support/data.js";
import { openLab } from "./support/page.js";
import { slowTest, test } from "./support/suite.js";
import { settle, show, showRun, startPresenting, tourOverlays, tourStep, tourTabs, visitTabs } from "./support/tour.js";

test("axe finds nothing on the first mode of any tab", async (t) => {
  const page = await openLab(t);
  await visitTabs(page, (title) => assertAccessible(page, title, page.locator(".panels")));
});

slowTest("axe finds nothing on any tab, mode, popover or dialog, in either theme", async (t) => {
  const page = await openLab(t);
  const found = [];
  const audit = async (name, within) => {
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      await page.locator(`main > struct-lab > .lab${colorScheme === "dark" ? ".dark" : ":not(.dark)"}`).waitFor();
      found.push(...(await violations(page, within)).map((line) => `${name}, ${colorScheme}: ${line}`));
    }
  };
  const view = page.locator("#view");
  await audit("the first screen");
  await tourOverlays(page, audit);
  await tourStep(page, (name) => audit(name, page.locator(".panels")));
  await tourTabs(page, async (name) => {
    await audit(name, page.locator(".panels"));
    await tourOverlays(page, audit, view);
  });
  await show(page, "Loss landscape", "line");
  await page.getByRole("combobox", { name: "Along", exact: true }).selectOption({ index: 1 });
  await view.locator("[popovertarget]").waitFor();
  await tourOverlays(page, audit, view.locator("structlab-weight-picker"));

  await show(page, "Learn");
  await showRun(page, { task: "casino", rule: "crf" });
  await tourOverlays(page, audit, view);
  await openSide(page, "weights");
  await page.locator("td.heat").first().click();
  await page.locator("structlab-weight-editor").getByRole("spinbutton").fill("3");
  await page.keyboard.press("Enter");
  await page.locator('[popovertarget="edits"]').waitFor();
  await audit("the weight editor", page.locator(".panel.weights"));
  await tourOverlays(page, audit, page.locator(".panel.weights"));
  await openLessons(page);
  await page.locator("structlab-lesson .menu button").first().waitFor();
  await audit("the lessons", page.locator("structlab-lesson"));
  await startPresenting(page);
  await page.getByLabel("Enlarge a view").selectOption("curves");
  await settle(page);
  await audit("presenter mode");
  assert.deepEqual(found, []);
});

test("a beat and a step are announced, and Play only when it stops", async (t) => {
  const page = await openLab(t);
  const spoken = page.locator('structlab-status [aria-live="polite"]');
  const step = await shownStep(page);
  await page.keyboard.press("PageDown");
  await atBeat(page, 2);
  assert.ok((await spoken.textContent()).includes(await page.locator("structlab-story .says").textContent()));
  await page.keyboard.press("ArrowRight");
  await atStep(page, step + 1);
  await atBeat(page, 4);
  assert.match(await spoken.textContent(), new RegExp(`^Step ${step + 1}\\. \\w+`));
  await playAt(page, 60);
  await page.waitForFunction(() => window.steps.length > 5);
  assert.equal(await spoken.textContent(), "");
  await press(page, "Pause");
  await settle(page);
  assert.match(await spoken.textContent(), new RegExp(`^Step ${await shownStep(page)}\\.`));
});

test("Tab goes round the first screen, and every stop shows its focus", async (t) => {
  const page = await openLab(t);
  const focused = () => {
    let element = document.activeElement;
    while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    const ringed = [element, element.closest("label")].some((e) => e && getComputedStyle(e).outlineStyle !== "none");
    return { name: element.ariaLabel ?? element.textContent.trim(), ringed };
  };
  const seen = [];
  while (seen.at(-1)?.name !== "Learning curves" && seen.length < 60) {
    await page.keyboard.press("Tab");
    seen.push(await page.evaluate(focused));
  }
  assert.deepEqual(
    seen.filter(({ ringed }) => !ringed),
    [],
  );
  const names = seen.map(({ name }) => name);
  for (const name of ["Task", "Presenter mode", "Learn", "Next", "Step", "More", "Learning curves"])
    assert.ok(names.includes(name), name);
});

test("wide and right-to-left tokens keep to their columns and their order", async (t) => {
  const page = await openLab(t);
  const words = ["東京都庁第一本庁舎", "自然言語処理学会", "国立国会図書館", "שלום!", "المستشفيات", "機械学習入門講座"];
  const sentence = words.map((word, i) => `${word} ${i % 2 ? "名詞" : "فعل"}\n`).join("");
  await openText(page, "words.txt", Array(6).fill(sentence).join("\n"));
  await notice(page, /words\.txt/);
  await settle(page);
  const edges = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) => all.map((e) => e.getBoundingClientRect()).flatMap((box) => [box.left, box.right]));
  const columns = await edges("structlab-trellis .token");
  assert.equal(columns.length, 2 * words.length);
  assert.deepEqual(
    columns,
    columns.toSorted((a, b) => a - b),
  );
  await show(page, "Try it");
  await page.getByLabel("Type a sentence").fill("שלום עולם");
  await page.locator("structlab-try-it .token", { hasText: "עולם" }).waitFor();
  const [first, , second] = await edges("structlab-try-it .token");
  assert.ok(first > second);
});
