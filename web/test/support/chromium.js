import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { findChromium } from "../../../scripts/chromium.mjs";

export async function launchChromium(args = []) {
  const program = await findChromium();
  if (!program) throw new Error("Chromium is not installed: run node scripts/chromium.mjs");
  return chromium.launch({
    executablePath: fileURLToPath(new URL("../../../scripts/lean-chromium.sh", import.meta.url)),
    env: { ...process.env, STRUCTLAB_CHROMIUM: program },
    args: ["--disable-gpu", "--disable-quic", ...args],
  });
}

/** A list that grows with the page's console errors, uncaught exceptions, and requests outside these origins. */
export function watchPage(page, origins) {
  const problems = [];
  page.on("console", (message) => {
    if (message.type() === "error") problems.push(`console error: ${message.text()} (${message.location().url})`);
  });
  page.on("pageerror", (error) => problems.push(`uncaught: ${error.stack || error.message}`));
  page.context().on("request", (request) => {
    const { origin, protocol } = new URL(request.url());
    if (/^https?:$/.test(protocol) && !origins.includes(origin)) problems.push(`request to ${request.url()}`);
  });
  return problems;
}
