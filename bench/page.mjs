// What a person at the page waits for.
import { basename } from "node:path";
import {
  button,
  chooseRule,
  dataInput,
  openMore,
  playAt,
  press,
  taskPicker,
  transport,
} from "../web/test/support/controls.js";
import { median, target } from "./report.mjs";

const FRAME = 16.7;

/** Opens the page with an empty cache. Its `readyAt` is the time from navigation to the first step being possible. */
export async function open(browser, site, fragment = "") {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(() => addEventListener("ready", () => (window.readyAt ??= performance.now())));
  await page.goto(site.url + fragment);
  await page.waitForFunction(() => window.readyAt);
  await page.waitForLoadState("networkidle");
  return page;
}

async function firstScreen(browser, site) {
  const times = [];
  while (times.length < 5) {
    const page = await open(browser, site);
    times.push(await page.evaluate(() => window.readyAt));
    await page.close();
  }
  return [target("first step possible", median(times), 1000, " ms", 0)];
}

/** From a click until the new step has been rendered and laid out, which the next frame then paints. */
function stepTimes(page) {
  return transport(page, "Step").evaluate(async (step) => {
    const nextTask = () => new Promise((resolve) => scheduler.postTask(resolve, { priority: "user-blocking" }));
    const times = [];
    while (times.length < 40) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      const stepped = new Promise((resolve) => addEventListener("step", resolve, { once: true }));
      const began = performance.now();
      step.click();
      await stepped;
      await nextTask();
      document.body.getBoundingClientRect();
      times.push(performance.now() - began);
    }
    return times;
  });
}

/** The mean time between animation frames while playing at 60 steps a second. */
async function frameTime(page) {
  await playAt(page, 60);
  const frames = await page.evaluate(async () => {
    const frames = [];
    while (frames.length < 300) frames.push(await new Promise(requestAnimationFrame));
    return frames.slice(60);
  });
  // Play pauses by itself where the planned epochs end, and idle frames would flatter it.
  if (!(await transport(page, "Pause").isVisible())) throw new Error("Play stopped before its frames were timed.");
  await press(page, "Pause");
  return (frames.at(-1) - frames[0]) / (frames.length - 1);
}

async function openData(page, set) {
  await dataInput(page).setInputFiles(set.data);
  await taskPicker(page)
    .locator("option:checked", { hasText: basename(set.data) })
    .waitFor({ state: "attached" });
}

async function largeSteps(page, set, rule) {
  await chooseRule(page, rule);
  await page.waitForTimeout(2000);
  const times = await stepTimes(page);
  const name = `click on Step to drawn, ${set.name}, ${rule}`;
  return [target(name, median(times), 100, " ms", 1), target(`${name}, slowest`, Math.max(...times), 100, " ms", 1)];
}

async function trainAndCancel(page) {
  await (await openMore(page)).getByLabel("Epochs to train").fill("200");
  await page.evaluate(() => {
    window.longest = 0;
    // Browsers report tasks of over 50 ms only, so a timer's lateness stands in for their length.
    let last = performance.now();
    setInterval(() => {
      const now = performance.now();
      window.longest = Math.max(window.longest, now - last - 4);
      last = now;
    }, 4);
  });
  await press(page, "Train");
  await page.waitForTimeout(4000);
  const longest = await page.evaluate(() => window.longest);
  // The button goes once the engine has stopped and the step that it reached is drawn.
  const cancel = await button(page, "Cancel").evaluate(async (cancel) => {
    const began = performance.now();
    cancel.click();
    while (cancel.isConnected) await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - began;
  });
  return [
    target("longest main-thread task in training", longest, 50, " ms", 0),
    target("Cancel", cancel, 200, " ms", 0),
  ];
}

export async function benchPage(browser, site, sets) {
  const rows = await firstScreen(browser, site);
  const long = await open(browser, site, "#task=pos&rule=svm&epochs=100");
  rows.push(target("time between frames in Play", Number((await frameTime(long)).toFixed(1)), FRAME, " ms", 1));
  await long.close();
  const page = await open(browser, site);
  rows.push(target("click on Step to drawn", median(await stepTimes(page)), FRAME, " ms", 1));
  await openData(page, sets.chunks);
  for (const rule of ["crf", "svm"]) rows.push(...(await largeSteps(page, sets.chunks, rule)));
  rows.push(...(await trainAndCancel(page)));
  await page.close();
  return rows;
}
