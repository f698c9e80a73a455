// Drives a browser through WebDriver, for those that Playwright cannot drive as they are installed.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { findOnPath } from "../../../scripts/chromium.mjs";
import { temporaryFolder } from "./folders.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs in the page: every visible match of a selector, in any shadow root, whose name or text starts with `text`. */
function all(selector, text = "", root = document) {
  const named = (element) => (element.getAttribute("aria-label") ?? element.textContent).trim().startsWith(text);
  return [...root.querySelectorAll("*")].flatMap((element) => [
    ...(element.matches(selector) && element.getClientRects().length > 0 && named(element) ? [element] : []),
    ...(element.shadowRoot ? all(selector, text, element.shadowRoot) : []),
  ]);
}

class Driven {
  constructor(address) {
    this.address = address;
  }

  async send(path, body, method = body ? "POST" : "GET") {
    const headers = { "Content-Type": "application/json" };
    const signal = AbortSignal.timeout(120_000);
    const response = await fetch(this.address + path, { method, headers, body: JSON.stringify(body), signal });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  }

  goto(url) {
    return this.send("/url", { url });
  }

  /** The function may be async, and may call all(selector, text). */
  async evaluate(work, ...args) {
    const script = `${all}; const args = [...arguments], done = args.pop();
      (async () => (${work})(...args))().then((value) => done({ value }), (error) => done({ failed: String(error) }));`;
    const { value, failed } = await this.send("/execute/async", { script, args });
    assert.ok(!failed, failed);
    return value;
  }

  async waitFor(condition, ...args) {
    for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(100)) {
      const value = await this.evaluate(condition, ...args);
      if (value) return value;
    }
    assert.fail(`never true: ${condition} with ${args}`);
  }

  shows(selector, text = "") {
    return this.waitFor((...wanted) => all(...wanted).length > 0, selector, text);
  }

  hides(selector) {
    return this.waitFor((wanted) => all(wanted).length === 0, selector);
  }

  /** Clicks with the mouse once the element holds still, so it misses what something else covers. */
  async click(selector, text = "") {
    await this.shows(selector, text);
    const restingMiddle = async (...wanted) => {
      const measure = () => all(...wanted)[0].getBoundingClientRect();
      const { x, y, width, height } = measure();
      await new Promise((later) => setTimeout(later, 100));
      const still = measure().x === x && measure().y === y;
      return still && { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    };
    const place = await this.waitFor(restingMiddle, selector, text);
    const presses = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const mouse = { type: "pointer", id: "mouse", actions: [{ type: "pointerMove", ...place }, ...presses] };
    await this.send("/actions", { actions: [mouse] });
  }

  pressEscape() {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: "\uE00C" }));
    return this.send("/actions", { actions: [{ type: "key", id: "keys", actions }] });
  }
}

/** Starts a driver that takes `--port`, and a browser with these capabilities, until the test ends. */
async function drive(t, [program, ...args], capabilities, variables = {}) {
  const port = await freePort();
  let browser;
  t.after(async () => {
    await browser?.send("", undefined, "DELETE").catch(() => undefined);
    // The driver's group also holds its display and whatever is left of the browser.
    if (driver.exitCode === null) process.kill(-driver.pid);
  });
  const home = temporaryFolder(t);
  const env = { ...process.env, HOME: home, TMPDIR: home, ...variables };
  const driver = spawn(program, [...args, `--port=${port}`], { stdio: "ignore", detached: true, env });
  const server = new Driven(`http://127.0.0.1:${port}`);
  while (!(await server.send("/status").catch(() => sleep(100))))
    assert.equal(driver.exitCode, null, `${program} ended`);
  const { sessionId } = await server.send("/session", { capabilities: { alwaysMatch: capabilities } });
  browser = new Driven(`${server.address}/session/${sessionId}`);
  await browser.send("/timeouts", { script: 100_000 });
  await browser.send("/window/rect", { width: 1280, height: 800 });
  return browser;
}

/** WebKitGTK on a display of its own, with these of its features turned off. */
export function openWebKit(t, without = []) {
  assert.ok(findOnPath("WebKitWebDriver") && findOnPath("xvfb-run"), "this test needs webkit2gtk-driver and xvfb");
  const features = without.length > 0 ? [`--features=${without.map((name) => `-${name}`)}`] : [];
  const command = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x800x24", "WebKitWebDriver"];
  const options = { "webkitgtk:browserOptions": { args: ["--automation", ...features] } };
  return drive(t, command, options, { WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" });
}
