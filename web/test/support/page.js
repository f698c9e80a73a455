import { openSite } from "./browser.js";

/** The options of openLab that serve the page under the strictest policy that it supports. */
export const strictPolicy = {
  server: { headers: { "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" } },
};

const ready = (page) => page.waitForFunction(() => window.labIsReady);

/** The details of the page's `step` events gather in window.steps. */
export function listenForReady(page) {
  return page.addInitScript(() => {
    window.steps = [];
    addEventListener("ready", () => Object.assign(window, { labIsReady: true }));
    addEventListener("step", (event) => window.steps.push(event.detail));
  });
}

/** Opens the page and waits for `ready`. */
export async function openLab(t, path = "", { before, ...options } = {}) {
  const listen = async (page) => {
    await listenForReady(page);
    await before?.(page);
  };
  const page = await openSite(t, path, { before: listen, ...options });
  await ready(page);
  return page;
}

/** Does something that makes the page fire `ready` again, and waits for that. */
export async function untilReady(page, action) {
  await page.evaluate("window.labIsReady = false");
  await action();
  await ready(page);
}

/** The trace that the latest `step` event carried. */
export const lastTrace = (page) => page.evaluate(() => window.steps.at(-1));
