// Playwright cannot drive a stock Firefox, so the page runs the check itself and posts the outcome.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { findOnPath } from "../../../scripts/chromium.mjs";
import { temporaryFolder } from "../support/folders.js";
import { figure, hostPage } from "../support/host-page.js";
import { inNode, smoke } from "../support/library.js";
import { serve } from "../support/server.js";

const firefox = findOnPath("firefox-esr", "firefox");

/** With no name lookups, Firefox's own background services reach nothing. */
const preferences = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
};

async function checkInPage(scenario) {
  const errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  const next = (type) => new Promise((fired) => addEventListener(type, fired, { once: true }));
  const buttonsIn = (root) =>
    [...root.querySelectorAll("*")].flatMap((node) => {
      if (node.localName === "button") return [node];
      return node.shadowRoot ? buttonsIn(node.shadowRoot) : [];
    });
  const ready = next("ready");
  const { load } = await import("/structlab.js");
  await ready;
  const result = await scenario(load);
  const stepped = next("step");
  buttonsIn(document)
    .find((button) => (button.ariaLabel ?? button.textContent.trim()) === "Step")
    .click();
  return { t: (await stepped).detail.t, result, errors };
}

test("Firefox steps the element and gets Node's numbers", { timeout: 180_000 }, async (t) => {
  assert.ok(firefox, "this test needs firefox-esr or firefox on the PATH");
  const script = `const outcome = await (${checkInPage})(${smoke}).catch(String);
    await fetch("/outcome", { method: "POST", body: JSON.stringify(outcome) });`;
  let report;
  const outcome = new Promise((resolve) => {
    report = resolve;
  });
  const site = await serve({
    pages: { "/host.html": hostPage(`${figure}<script type="module">${script}</script>`) },
    intercept: (path, response, request) =>
      path === "/outcome" &&
      json(request)
        .then(report)
        .finally(() => response.end()),
  });
  t.after(() => site.close());
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  const profile = temporaryFolder(t, { "user.js": lines.join("") });
  const flags = ["--headless", "--no-remote", "--profile", profile, `${site.url}host.html`];
  const browser = spawn(firefox, flags, { stdio: "ignore", env: { ...process.env, HOME: profile }, signal: t.signal });
  const exit = once(browser, "exit").then(() => "Firefox ended early", String);
  const found = await Promise.race([outcome, exit]);
  browser.kill();
  await exit;
  assert.deepEqual(found, { t: 4, result: await inNode(smoke), errors: [] });
});
