// How smooth the story of a step is: the share of frames that are dropped while its figures move.
import { atStep, chooseBeat, press, shownStep, transport } from "../web/test/support/controls.js";
import { open } from "./page.mjs";
import { printTable, target } from "./report.mjs";

/** One rule that compares two answers, and the one that draws them all. */
const rules = ["svm", "crf"];
/** For how many milliseconds things move after a press: one slide, or three quick beats and a slide. */
const moving = { Next: 600, Step: 3 * 260 + 600 };

/** Presses a button, and counts the frames that were due at 60 a second and those of them that never came. */
function watch(page, name) {
  return transport(page, name).evaluate(async (button, milliseconds) => {
    const frame = () => new Promise(requestAnimationFrame);
    const count = { due: 0, dropped: 0 };
    const began = await frame();
    setTimeout(() => button.click());
    for (let last = began; last - began < milliseconds; ) {
      const now = await frame();
      const due = Math.max(1, Math.round(((now - last) * 60) / 1000));
      count.due += due;
      count.dropped += due - 1;
      last = now;
    }
    return count;
  }, moving[name]);
}

const total = (counts, field) => counts.reduce((sum, count) => sum + count[field], 0);
const percentDropped = (counts) => (100 * total(counts, "dropped")) / total(counts, "due");

/** Every round tells the task's opening mistake, since a step that changes nothing has less to move. */
async function tell(page, rounds) {
  const step = await shownStep(page);
  const counts = { Next: [], Step: [] };
  const rewind = async () => {
    await chooseBeat(page, 4);
    await press(page, "Back");
    await atStep(page, step - 1);
    await page.waitForTimeout(moving.Next);
  };
  for (let round = 0; round < rounds; round++) {
    await rewind();
    for (let beat = 1; beat <= 4; beat++) counts.Next.push(await watch(page, "Next"));
    await atStep(page, step);
    await rewind();
    counts.Step.push(await watch(page, "Step"));
  }
  return Object.entries(counts).map(([name, each]) => ({ name, share: percentDropped(each) }));
}

async function builtInTasks(browser, site) {
  const page = await open(browser, site);
  const tasks = await page
    .locator("structlab-status")
    .evaluate(({ session }) => session.state.catalogue.tasks.map(({ id }) => id));
  await page.close();
  return tasks;
}

export async function benchMotion(browser, site, rounds, tasks) {
  const results = [];
  const rows = [];
  for (const task of tasks ?? (await builtInTasks(browser, site))) {
    const row = [];
    for (const rule of rules) {
      const page = await open(browser, site, `#task=${task}&rule=${rule}`);
      row.push(...(await tell(page, rounds)).map(({ name, share }) => ({ name: `${task}, ${rule}, ${name}`, share })));
      await page.close();
    }
    results.push(...row);
    rows.push([task, ...row.map(({ share }) => `${share.toFixed(1)}%`)]);
  }
  printTable(
    ["frames dropped", ...rules.flatMap((rule) => Object.keys(moving).map((name) => `${rule}, ${name}`))],
    rows,
  );
  const worst = results.reduce((a, b) => (b.share > a.share ? b : a));
  return [target(`frames dropped in motion, at worst (${worst.name})`, worst.share, 5, "%", 1)];
}
