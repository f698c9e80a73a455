import assert from "node:assert/strict";
import { after } from "node:test";
import { launchChromium, watchPage } from "./chromium.js";
import { serve } from "./server.js";

/** Motion more than doubles what a step costs, so a quick test has it only if it asks. */
const usual = {
  viewport: { width: 1280, height: 720 },
  reducedMotion: process.env.STRUCTLAB_SUITE === "quick" ? "reduce" : "no-preference",
};

let launching;
after(async () => (await launching)?.close());

/** Serves as serve() does, until the test ends. */
export async function serveFor(t, options) {
  const site = await serve(options);
  t.after(() => site.close());
  return site;
}

/**
 * Opens a URL in a fresh context of the test file's one Chromium. When the test ends the page is closed, and the
 * test fails if there was a console error, an uncaught exception, or a request to another origin.
 *
 *   allowErrors   patterns of the errors that the test expects
 *   allowOrigins  other origins that the page may call
 *   before        async (page) => {}, run before the page loads
 *
 * Other options go to Playwright's newContext: viewport (1280 × 720), colorScheme, hasTouch and so on.
 */
export async function openPage(t, url, { allowErrors = [], allowOrigins = [], before, ...options } = {}) {
  launching ??= launchChromium();
  const context = await (await launching).newContext({ ...usual, ...options });
  const page = await context.newPage();
  const problems = watchPage(page, [new URL(url).origin, ...allowOrigins]);
  t.after(async () => {
    const unexpected = problems.filter((problem) => !allowErrors.some((pattern) => pattern.test(problem)));
    await context.close();
    // A hook that throws skips the later ones, so the check goes last, after every server has been closed.
    t.after(() => assert.deepEqual(unexpected, []));
  });
  await before?.(page);
  await page.goto(url);
  return page;
}

/** Serves dist/ and opens a path in it. `server` holds serve()'s options; the rest are openPage()'s. */
export async function openSite(t, path = "", { server, ...options } = {}) {
  const site = await serveFor(t, server);
  return openPage(t, site.url + path, options);
}
