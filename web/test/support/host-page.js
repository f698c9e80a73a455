import assert from "node:assert/strict";
import { press } from "./controls.js";

export const figure = '<struct-lab task="pos" rule="svm" seed="1" step="3"></struct-lab>';

export function hostPage(body) {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>${body}</html>`;
}

/** A page with one figure, whose script is at this address. */
export function figurePage(script = "structlab.js") {
  return hostPage(`<script type="module" src="${script}"></script>${figure}`);
}

/** For openPage's `before`: keeps what assertElementSteps needs. */
export function recordEvents(page) {
  return page.addInitScript(() => {
    window.labEvents = { ready: false, steps: [] };
    addEventListener("ready", () => Object.assign(window.labEvents, { ready: true }));
    addEventListener("step", (event) => window.labEvents.steps.push(event.detail.t));
  });
}

export const nextFrame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));

/** Polls from outside: Playwright's waitForFunction needs eval, which a strict policy forbids. */
export async function waitFor(page, condition) {
  for (const deadline = Date.now() + 60_000; !(await page.evaluate(condition)); await nextFrame(page)) {
    assert.ok(Date.now() < deadline, `never true: ${condition}`);
  }
}

/** Checks that the element gets ready, and that each press of Step takes one step. */
export async function assertElementSteps(page) {
  await waitFor(page, "window.labEvents?.ready");
  const taken = [];
  while (taken.length < 2) {
    await page.evaluate("labEvents.steps.length = 0");
    await press(page, "Step");
    await waitFor(page, "labEvents.steps.length > 0");
    taken.push(await page.evaluate("labEvents.steps.at(-1)"));
  }
  assert.equal(taken[1], taken[0] + 1);
}
