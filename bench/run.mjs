// Usage: ./build.sh bench [--rounds N] [--task ID]... [epochs] [memory] [page] [line] [motion].
// docs/performance.md gives the method.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { launchChromium } from "../web/test/support/chromium.js";
import { serve } from "../web/test/support/server.js";
import { dataSets } from "./data.mjs";
import { benchEpochs, benchMemory } from "./epochs.mjs";
import { benchLine } from "./line.mjs";
import { benchMotion } from "./motion.mjs";
import { benchPage } from "./page.mjs";
import { printTable } from "./report.mjs";
import { servedFiles } from "./trainers.mjs";

const { values, positionals } = parseArgs({
  options: { rounds: { type: "string", default: "3" }, task: { type: "string", multiple: true } },
  allowPositionals: true,
});
const parts = ["epochs", "memory", "page", "line", "motion"];
const unknown = positionals.find((part) => !parts.includes(part));
if (unknown) {
  console.error(`The benchmark has no part "${unknown}": give any of ${parts.join(", ")}.`);
  process.exit(2);
}
const wanted = (part) => positionals.length === 0 || positionals.includes(part);

const scratch = mkdtempSync(join(tmpdir(), "structlab-bench-"));
const sets = dataSets(scratch);
const site = await serve({ pages: { ...servedFiles(sets), "/blank.html": "<!doctype html>" } });
const browser = await launchChromium();
try {
  console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}\n`);
  const targets = [];
  const page = await browser.newPage();
  await page.goto(`${site.url}blank.html`);
  if (wanted("epochs")) targets.push(...(await benchEpochs(page, sets, scratch, Number(values.rounds))));
  if (wanted("memory")) targets.push(...(await benchMemory(page, sets)));
  await page.close();
  if (wanted("page")) targets.push(...(await benchPage(browser, site, sets)));
  if (wanted("line")) targets.push(...(await benchLine(browser, Number(values.rounds))));
  if (wanted("motion")) targets.push(...(await benchMotion(browser, site, Number(values.rounds), values.task)));
  printTable(["measure", "result", "target", ""], targets);
} finally {
  await browser.close();
  await site.close();
  rmSync(scratch, { recursive: true, force: true });
}
