import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertAccessible } from "./support/axe.js";
import { openPage } from "./support/browser.js";
import {
  atStep,
  button,
  downloadFrom,
  openLessons,
  openSide,
  openText,
  press,
  ruleOption,
  shownStep,
  shownTask,
} from "./support/controls.js";
import { animals, drop } from "./support/data.js";
import { openLab, strictPolicy, untilReady } from "./support/page.js";
import { slowTest, test } from "./support/suite.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const lessonFile = (id) => JSON.parse(read(`static/lessons/${id}.json`));

const panel = (page) => page.getByRole("region", { name: "Lesson", exact: true });
const atStop = (page, title) => panel(page).getByRole("heading", { name: title, exact: true, level: 3 }).waitFor();

/** A wrong prediction is given again for its second try. */
async function check(page) {
  await button(page, "Check").click();
  const secondTry = panel(page).getByText("Have another try");
  await secondTry.or(panel(page).locator(".verdict")).waitFor();
  if (await secondTry.isVisible()) await button(page, "Check").click();
  return panel(page).locator(".verdict b").innerText();
}

/** Enters the first answer on offer, and returns it as the verdict would show it. */
async function guess(page) {
  const form = panel(page).locator("form");
  if (await form.locator(".number").count())
    return form
      .locator(".number")
      .fill("0")
      .then(() => "0");
  if (await form.locator(".choice").count()) {
    await form.getByRole("radio").first().check();
    return form.getByRole("radio").first().inputValue();
  }
  const labels = [];
  for (const select of await form.locator("select").all()) labels.push(...(await select.selectOption({ index: 1 })));
  return labels.join(" ");
}

async function giveFile(page, text) {
  await openLessons(page);
  await page
    .getByLabel("Open a lesson file")
    .setInputFiles({ name: "mine.json", mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** Waits until a scene of tables is drawn. They take no steps, but EM shows its iteration. */
async function atTables(page, { tab, step = 1 }) {
  await page.locator(`#view[data-tab="${tab}"]`).waitFor({ state: "attached" });
  if (tab === "em") await page.getByText(`Iteration ${step}`, { exact: true }).waitFor();
  else if (tab === "practice") await page.locator("#view input").first().waitFor();
  else
    await page.locator("structlab-decode-board .node, .panel.weights td").filter({ visible: true }).first().waitFor();
}

/** Opens the first lesson from the menu, and answers every stop of these lessons in turn. */
async function playLessons(t, ids) {
  const page = await openLab(t, "", strictPolicy);
  await openLessons(page);
  await button(page, lessonFile("structure").title).click();
  for (const id of ids) {
    const { runs, stops } = lessonFile(id);
    const onTables = Object.values(runs).some(({ tables }) => tables);
    for (const { title, show, then } of stops) {
      const [revealed] = [then].flat();
      await atStop(page, title);
      if (onTables) await atTables(page, show);
      else assert.equal(await shownStep(page), show.step, title);
      assert.equal(await page.locator("structlab-curves").isVisible(), show.point === "curves", title);
      assert.equal(await panel(page).locator(".reveal").count(), 0, title);
      const prediction = await guess(page);
      const verdict = await check(page);
      const answer = await panel(page).locator(".answer").innerText();
      assert.equal(verdict.startsWith("✓"), prediction === answer, `${title}: ${prediction} against ${answer}`);
      await (onTables ? atTables(page, { ...show, ...revealed }) : atStep(page, revealed.step ?? show.step));
      assert.doesNotMatch(await panel(page).innerText(), /[{}]|NaN|undefined|moved on/, title);
      assert.equal(await page.getByRole("alert").filter({ hasText: /\S/ }).count(), 0, title);
      await panel(page).locator(".onward").click();
    }
  }
  return page;
}

test("the first lesson plays to its end, and leads to the second", async (t) => {
  const [first, second] = lessonFile("index").lessons;
  await atStop(await playLessons(t, [first]), lessonFile(second).stops[0].title);
});

slowTest("every lesson plays to its end, each leading to the next", async (t) => {
  const page = await playLessons(t, lessonFile("index").lessons);
  await page.getByLabel("Open a lesson file").waitFor({ state: "attached" });
});

test("a stop covers its answer, agrees with the figure, and can be returned to", async (t) => {
  const page = await openLab(t, "#v=1&lesson=viterbi");
  await atStop(page, "A path is a sum");
  assert.equal(await page.locator("structlab-trellis .path, .legend").count(), 0);
  assert.equal(
    await panel(page)
      .getByRole("button", { name: /step|back|play/i })
      .count(),
    0,
  );
  await page.getByLabel("Your prediction").fill("eight");
  await button(page, "Check").click();
  await panel(page).getByRole("alert").getByText('"eight" is not a number').waitFor();
  await assertAccessible(page, "the lesson");
  await page.getByLabel("Your prediction").fill("16/2");
  assert.equal(await check(page), "✓ Right: 8");
  assert.match(await page.locator(".legend .role-gold").innerText(), /scores 8$/);
  await press(page, "Step");
  await button(page, "Return to this stop").click();
  await atStep(page, 0);
  await button(page, "Next stop").click();
  await page.waitForURL(/#v=1&lesson=viterbi&stop=2$/);
  await page.reload();
  await atStop(page, "Greed");
});

test("a lesson fits a phone, in the dark", async (t) => {
  const page = await openLab(t, "#v=1&lesson=margins", { viewport: { width: 390, height: 800 }, colorScheme: "dark" });
  await atStop(page, lessonFile("margins").stops[0].title);
  await assertAccessible(page, "the lesson");
  await guess(page);
  assert.equal(await check(page), "✓ Right: N N N");
  await assertAccessible(page, "the lesson");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("a teacher downloads a lesson, breaks it, mends it, and gets their own run back", async (t) => {
  const page = await openLab(t);
  await openText(page, "birds.txt", "owls/N hoot/V\nowls/N fly/V\n".repeat(5));
  await page.getByText("birds.txt").first().waitFor({ state: "attached" });
  await openSide(page, "weights");
  await openLessons(page);
  await button(page, lessonFile("passive-aggressive").title).click();
  const lesson = JSON.parse(await downloadFrom(page, "Download this lesson"));

  lesson.runs.bold.init.emission["w=fish"].V = 4;
  lesson.runs.bold.c = 2;
  await giveFile(page, JSON.stringify(lesson));
  const alert = await panel(page).getByRole("alert").innerText();
  assert.match(alert, /mine\.json cannot be opened: stop 1 \(“Just enough”\): the claim .* is false/);

  lesson.runs.bold.c = 10;
  lesson.stops = [{ ...lesson.stops[0], title: "<img src=x> & <b>bold</b>" }];
  await giveFile(page, JSON.stringify(lesson));
  await atStop(page, "<img src=x> & <b>bold</b>");
  await page.getByLabel("Your prediction").fill("2.5");
  assert.equal(await check(page), "✓ Right: 2.5");

  await button(page, "Close the lessons").click();
  await page.locator("structlab-weights").getByText("owls").first().waitFor();
  await page.goto(page.url().split("#")[0]);
  await page.locator("structlab-weights").getByText("owls").first().waitFor();
});

test("a version 1 file that is put beside the others opens by its link, and a missing one says so", async (t) => {
  const body = read("internal/teach/lesson/testdata/version-1.json");
  const before = (page) => page.route("**/lessons/added.json", (route) => route.fulfill({ body }));
  const page = await openLab(t, "#v=1&lesson=added&stop=3", { before, allowErrors: [/404/] });
  await atStop(page, "A choice");
  await page.getByLabel("Yes, from 50%").check();
  assert.equal(await check(page), "✓ Right: Yes, from 50%");
  await page.goto(`${page.url().split("#")[0]}#v=1&lesson=absent`);
  assert.match(await panel(page).getByRole("alert").innerText(), /absent\.json cannot be opened.*404/);
});

test("a mark survives the renaming of its stop, if the stop gives its former title", async (t) => {
  const lesson = lessonFile("viterbi");
  const [first, second] = lesson.stops;
  const before = (page) => page.route("**/lessons/added.json", (route) => route.fulfill({ json: lesson }));
  const page = await openLab(t, "#v=1&lesson=added", { before });
  const stops = page.getByRole("group", { name: "Stops" }).getByRole("button");
  const marks = async () => (await stops.allTextContents()).map((text) => text.replace(/[\d\s]/g, ""));
  await page.getByLabel("Your prediction").fill("8");
  await check(page);
  await button(page, "Next stop").click();
  await atStop(page, second.title);
  await button(page, "Just show me").click();
  await button(page, "Next stop").click();
  await atStop(page, lesson.stops[2].title);
  assert.deepEqual(await marks(), ["✓", "–", "", ""]);

  Object.assign(first, { title: "Renamed", formerTitle: first.title });
  second.title = "Another question";
  await untilReady(page, () => page.reload());
  await stops.first().click();
  await atStop(page, "Renamed");
  assert.deepEqual(await marks(), ["✓", "", "", ""]);
});

test("each lecture plan fills 90 minutes with the next lessons of the menu, in presenter mode", () => {
  const manual = read("docs/teaching.md");
  const plans = manual.split(/^## /m).filter((section) => section.startsWith("Lecture"));
  assert.equal(plans.length, 3);
  for (const plan of plans) {
    const times = [...plan.matchAll(/^\| (\d+)–(\d+) /gm)].flatMap(([, from, to]) => [Number(from), Number(to)]);
    assert.deepEqual(times, [0, ...times.filter((_, i) => i % 2).flatMap((end) => [end, end])].slice(0, -1));
    assert.equal(times.at(-1), 90);
  }
  assert.deepEqual(plans.join().match(/(?<=lesson=)[\w-]+/g), lessonFile("index").lessons);
  for (const link of manual.match(/index\.html#[^)]*/g)) assert.match(link, /&present=true$/);
});

slowTest("every link of the teacher's page opens what it names", async (t) => {
  const page = await openLab(t);
  await page.goto(new URL("docs/teaching.html", page.url()).href);
  assert.equal(await page.getByRole("cell", { name: /–90$/ }).count(), 3);
  const links = await page.locator("main a").evaluateAll((all) => all.map(({ href }) => href));
  const opened = new Set();
  for (const href of links.filter((link) => link.includes("/docs/")))
    assert.ok((await page.request.get(href)).ok(), href);
  for (const href of links.filter((link) => !link.includes("/docs/"))) {
    const address = new URL(href);
    const {
      lesson,
      stop = 1,
      task,
      rule,
      step,
      tab = "trellis",
    } = Object.fromEntries(new URLSearchParams(address.hash.slice(1)));
    await untilReady(page, () => page.goto(address.href));
    if (lesson) {
      await atStop(page, lessonFile(lesson).stops[stop - 1].title);
      opened.add(lesson);
    } else if (!rule) {
      await atTables(page, { tab });
      assert.equal(await shownTask(page), task);
    } else {
      await atStep(page, Number(step));
      await page.locator(`#view[data-tab="${tab}"]`).waitFor();
      assert.equal(await shownTask(page), task);
      assert.ok(await ruleOption(page, rule).isChecked(), href);
    }
    assert.equal(await page.getByRole("alert").filter({ hasText: /\S/ }).count(), 0, href);
  }
  assert.deepEqual([...opened].sort(), lessonFile("index").lessons.sort());
});

test("the offline page holds the lessons", async (t) => {
  const page = await openPage(t, new URL("../../dist/structlab-offline.html#v=1&lesson=crf", import.meta.url).href);
  await page.getByLabel("Your prediction").fill("1/8");
  assert.equal(await check(page), "✓ Right: 0.125");
});

test("data that is dropped during a lesson is named as the reason why the stop is not showing", async (t) => {
  const page = await openLab(t, "#v=1&lesson=averaging&stop=1");
  await panel(page).locator(".look .ring").waitFor();
  await drop(page.locator("struct-lab"), "animals.txt", animals);
  await panel(page).getByText("Your own data is showing").waitFor();
  await button(page, "Return to this stop").click();
  await panel(page).locator(".look .ring").waitFor();
  assert.doesNotMatch(await panel(page).innerText(), /Your own data/);
});
