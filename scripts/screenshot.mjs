// Takes a screenshot of the built page, and prints the page's errors.
import { parseArgs } from "node:util";
import { launchChromium, watchPage } from "../web/test/support/chromium.js";
import { serve } from "../web/test/support/server.js";

const usage = `Usage: node scripts/screenshot.mjs OUT.png [PATH-OR-#FRAGMENT] [options]
  --size 1280x720   the viewport
  --dark            prefer the dark theme
  --full            the whole page, not just the viewport
  --click NAME      press the button or tab of this name (repeatable)
  --wait MS         the pause after loading and after each click (500)`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: "string", default: "1280x720" },
    dark: { type: "boolean" },
    full: { type: "boolean" },
    click: { type: "string", multiple: true, default: [] },
    wait: { type: "string", default: "500" },
  },
});
const [output, path = ""] = positionals;
if (!output) {
  console.error(usage);
  process.exit(2);
}

const [width, height] = values.size.split("x").map(Number);
const site = await serve();
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width, height }, colorScheme: values.dark ? "dark" : "light" });
  const problems = watchPage(page, [site.origin]);
  await page.addInitScript(() => addEventListener("ready", () => Object.assign(window, { labIsReady: true })));
  await page.goto(site.url + path);
  await page.waitForFunction("window.labIsReady", null, { timeout: 15000 }).catch(() => problems.push("never ready"));
  await page.waitForTimeout(Number(values.wait));
  for (const name of values.click) {
    const named = (role) => page.getByRole(role, { name, exact: true });
    await named("button").or(named("tab")).first().click();
    await page.waitForTimeout(Number(values.wait));
  }
  await page.screenshot({ path: output, fullPage: values.full });
  for (const problem of problems) console.error(problem);
} finally {
  await browser.close();
  await site.close();
}
