import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openPage, serveFor } from "./support/browser.js";
import { atRule, atStep, atTab, button, openSide, press, rules, scrubber, transport } from "./support/controls.js";
import { temporaryFolder } from "./support/folders.js";
import { hostPage } from "./support/host-page.js";
import { output } from "./support/library.js";
import { dist, projectRoot } from "./support/server.js";

const animals = "cats\tN\nsleep\tV\n\ndogs\tN\nbark\tV\n";

/** Opens a page with this body. `window.ready` lists the ids of the elements that fired it, and `calls` the engine's. */
async function openHost(t, body, options) {
  const pages = { "/host.html": hostPage(`<script type="module" src="structlab.js"></script>${body}`) };
  const site = await serveFor(t, { pages: { ...pages, "/animals.txt": animals } });
  const before = (page) =>
    page.addInitScript(() => {
      Object.assign(window, { ready: [], calls: [] });
      addEventListener("ready", (event) => window.ready.push(event.target.id));
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message, ...rest) {
        window.calls.push(JSON.stringify(message).match(/"method":"(\w+)"/)?.[1]);
        post.call(this, message, ...rest);
      };
    });
  const page = await openPage(t, `${site.url}host.html`, { before, ...options });
  await page.waitForFunction(() => window.ready.length > 0);
  return { site, page };
}

function set(page, attributes) {
  return page.locator("#a").evaluate((element, changes) => {
    for (const [name, value] of Object.entries(changes)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  }, attributes);
}

const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor({ state: "attached" });
const alerts = (page, hasText) => page.getByRole("alert").filter({ hasText }).waitFor();

test("attributes are live, bad ones are named, and data is inline or at an address", async (t) => {
  const figure = '<struct-lab id="a" step="3" views="trellis" controls="none"></struct-lab>';
  const { page, site } = await openHost(t, figure, { viewport: { width: 320, height: 700 }, allowErrors: [/404/] });
  assert.deepEqual(
    await page.locator(".bar, [role=tab], .panel:not(.main, .head), button:enabled").allTextContents(),
    [],
  );
  await set(page, { rule: "probit", "noise-std": "0.25", eta: "0.125", views: "trellis,try,formula", tab: "try" });
  await shows(page, "structlab-formula", "0.125");
  await atTab(page, "Try it");
  await set(page, { step: "7", controls: "rule,step", tab: "trellis" });
  await atStep(page, 7);
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= 320"));

  const bad = {
    "noise-std": "wide",
    step: "-1",
    beat: "5",
    views: "trelis",
    controls: "x",
    tab: "x",
    theme: "x",
    costs: "{",
  };
  for (const [name, value] of Object.entries(bad)) {
    const good = await page.locator("#a").getAttribute(name);
    await set(page, { [name]: value });
    await alerts(page, `${name}="${value}"`);
    await set(page, { [name]: good });
  }
  await set(page, { rule: "perceptron", "noise-std": null });
  await alerts(page, "eta is not a parameter of perceptron");
  await set(page, { eta: null, data: "missing.txt" });
  await alerts(page, /data="missing.txt".*404/);

  await set(page, { data: "animals.txt", shuffle: "false", step: "2" });
  await shows(page, "structlab-trellis", "bark");
  await set(page, { rule: "crf" });
  await atRule(page, "crf");
  assert.equal(site.requests.filter((path) => path === "/animals.txt").length, 1);
  await set(page, { data: "fish/N swim/V" });
  await shows(page, "structlab-trellis", "swim");
  await page.evaluate(
    `a.innerHTML = '<script type="text/plain">\\n  owls/N hoot/V\\n</script>'; a.removeAttribute("data")`,
  );
  await shows(page, "structlab-trellis", "hoot");
  await page.evaluate(`a.firstChild.textContent = "bees/N hum/V"`);
  await shows(page, "structlab-trellis", "hum");
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("it follows the host's theme, and shares no styles, keys, address or storage with it", async (t) => {
  const style = `<style>html { background: white } .night { background: oklch(0.2 0 0) }
    body { letter-spacing: 9px; text-transform: uppercase; --hue: red; --ink: red } button { color: red !important }</style>`;
  const body = `${style}<p class="muted">Text</p><struct-lab id="a" step="3"></struct-lab>`;
  const { page } = await openHost(t, body, { colorScheme: "dark" });
  const css = (selector, name) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, property) => getComputedStyle(element).getPropertyValue(property), name);
  await shows(page, ".lab:not(.dark)");
  const inside = ["color", "letter-spacing", "text-transform", "--hue"].map((name) => css("button.play", name));
  assert.deepEqual(await Promise.all(inside), ["rgb(23, 32, 44)", "normal", "none", ""]);
  assert.equal(await css("body > p", "color"), "rgb(0, 0, 0)");
  await page.evaluate("a.style.setProperty('--structlab-ink', 'rgb(1, 2, 3)')");
  assert.equal(await css("button.play", "color"), "rgb(1, 2, 3)");
  await page.evaluate("document.body.className = 'night'");
  await shows(page, ".lab.dark");
  await set(page, { theme: "light" });
  await shows(page, ".lab:not(.dark)");
  await set(page, { theme: "auto" });
  await page.evaluate("document.querySelector('style').textContent = 'html { color-scheme: light }'");
  await shows(page, ".lab:not(.dark)");
  await page.evaluate("document.documentElement.style.colorScheme = 'dark'");
  await shows(page, ".lab.dark");

  await page.evaluate("window.keys = []; addEventListener('keydown', (e) => keys.push(e.key + e.defaultPrevented))");
  await page.keyboard.press("ArrowRight");
  await transport(page, "Step").press("Space");
  await atStep(page, 4);
  await page.keyboard.press("ArrowLeft");
  await openSide(page, "weights");
  await page.getByLabel("Search attributes").press("f");
  await scrubber(page).press("ArrowRight");
  await atStep(page, 5);
  assert.deepEqual(await page.evaluate("keys"), ["ArrowRightfalse", "ArrowLeftfalse"]);
  const traces = "(async () => [location.hash, history.state, localStorage.length, await indexedDB.databases()])()";
  assert.deepEqual(await page.evaluate(traces), ["", null, 0, []]);
});

test("ten share one engine; each starts in view, pauses out of it, and frees its run", async (t) => {
  const figure = (id) => `<struct-lab id="${id}" step="1" views="formula" style="margin-bottom: 1500px"></struct-lab>`;
  const { page, site } = await openHost(t, [..."abcdefghij"].map(figure).join(""));
  assert.deepEqual(await page.evaluate("ready"), ["a"]);
  const first = page.locator("#a");
  await press(first, "Play");
  for (const id of "bcdefghij") {
    await page.evaluate(`${id}.scrollIntoView()`);
    await page.waitForFunction((wanted) => window.ready.includes(wanted), id);
  }
  assert.equal(await transport(first, "Play").count(), 1);
  assert.equal(site.requests.filter((path) => path.endsWith(".wasm")).length, 1);
  assert.equal(page.workers().length, 1);

  await press(page.locator("#j"), "Step");
  await atStep(page.locator("#j"), 2);
  await page.evaluate("window.removed = j; ready.length = 0; j.remove()");
  await page.waitForFunction(() => window.calls.includes("close"));
  await page.evaluate("document.body.append(removed); removed.scrollIntoView()");
  await page.waitForFunction(() => window.ready.includes("j"));
  await atStep(page.locator("#j"), 2);
});

test("the fallback content shows without JavaScript, as in the docs' figure for each rule", async (t) => {
  const site = await serveFor(t);
  const plain = await openPage(t, `${site.url}docs/rules.html`, { javaScriptEnabled: false });
  assert.equal((await plain.locator("main").innerText()).match(/A live figure of/g).length, 8);
  const page = await openPage(t, site.url);
  await button(page, "Help").click();
  await page.getByRole("link", { name: "Docs" }).click();
  await page.getByRole("navigation").getByRole("link", { name: "The seven rules" }).click();
  for (const rule of rules) {
    await page.locator(`struct-lab[rule="${rule}"]`).scrollIntoViewIfNeeded();
    await atRule(page, rule);
  }
  assert.doesNotMatch(await page.locator("main").innerText(), /A live figure of/);
});

test("the published types describe the element, and compile without a DOM too", async (t) => {
  const cwd = temporaryFolder(t, {
    "structlab.d.ts": readFileSync(`${dist}/structlab.d.ts`),
    "page.ts": `import "./structlab.js";
      const figure = document.createElement("struct-lab");
      figure.noiseStd = 0.5;
      figure.addEventListener("step", (event) => event.detail.tokens.join());
      figure.addEventListener("click", (event) => event.clientX);
      // @ts-expect-error
      figure.theme = "sepia";`,
  });
  const check = (...flags) =>
    output(`${projectRoot}node_modules/.bin/tsc`, ["--noEmit", "--strict", ...flags], { cwd });
  assert.equal(await check("page.ts"), "");
  const node = ["--lib", "es2023", "--types", "node", "--typeRoots", `${projectRoot}node_modules/@types`];
  assert.equal(await check(...node, "structlab.d.ts"), "");
});

test("a lesson brings the views that it needs into a figure of few, and takes them away again", async (t) => {
  const { page } = await openHost(t, '<struct-lab task="tiny" views="trellis" controls="lessons,next"></struct-lab>');
  await button(page, "Lessons").click();
  await page.getByRole("button", { name: "Counting and smoothing" }).click();
  await page.locator("structlab-data-sentences .word").first().waitFor();
  const scroller = page.locator("structlab-lesson .scroll").first();
  assert.equal(await scroller.evaluate((box) => box.scrollHeight - box.clientHeight), 0);
  await page.locator("structlab-lesson header button").last().click();
  await page.locator("structlab-update").waitFor();
  assert.equal(await page.getByRole("tab", { name: "Data" }).count(), 0);
});
