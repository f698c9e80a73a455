import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const source = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe-core finds in the page, or in one locator of it, a line each. WCAG 2.2's target size is included. */
export async function violations(page, within = page.locator("html")) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(source);
  const options = { rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] };
  return within.evaluate(async (root, options) => {
    const { violations } = await window.axe.run(root === document.documentElement ? document : root, options);
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} (${nodes[0].failureSummary})`);
  }, options);
}

/** Fails on any violation, or if the page scrolls sideways. */
export async function assertAccessible(page, name, within) {
  assert.deepEqual({ [name]: await violations(page, within) }, { [name]: [] });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width, name);
}
