// The examples for Sphinx and Quarto, which make both a web site and a document to print.
import assert from "node:assert/strict";
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { openPage, serveFor } from "../support/browser.js";
import { atStep, takeStep } from "../support/controls.js";
import { assertElementSteps, recordEvents } from "../support/host-page.js";
import { output } from "../support/library.js";
import { projectRoot } from "../support/server.js";
import { example } from "./example.js";
import { condaEnvironment } from "./tools.js";

const env = await condaEnvironment();

/** The page that shows each figure. */
const pages = { mistake: "index.html", margin: "guide/margins.html" };

/** Writes the figures' elements with the commands that the examples' README gives. */
async function writeElements(cwd) {
  const commands = readFileSync(`${projectRoot}examples/README.md`, "utf8").match(/^structlab embed .*/gm);
  await output("sh", ["-ec", commands.join("\n")], { cwd, env: { PATH: `${projectRoot}bin:${process.env.PATH}` } });
}

/** A PDF has the picture if it has an image of just that many pixels. */
function assertHasPicture(pdf, folder, name) {
  const png = readFileSync(`${folder}/figures/${name}.png`);
  const size = new RegExp(`/Width ${png.readUInt32BE(16)}\\s*/Height ${png.readUInt32BE(20)}\\b`);
  assert.ok(size.test(pdf.toString("latin1")), `the PDF has ${name}.png`);
}

const picture = (page) => page.locator(".struct-lab-figure img");

async function checkSite(t, { folder, root, darken }) {
  const serveSite = (t, options) => serveFor(t, { root, base: "/course/notes/", ...options });

  for (const [name, path] of Object.entries(pages)) {
    await t.test(`${path} steps, follows the theme, prints as its picture, and fits a phone`, async (t) => {
      const page = await openPage(t, (await serveSite(t)).url + path, { before: recordEvents });
      await assertElementSteps(page);
      assert.equal(await picture(page).isVisible(), false);
      assert.equal(await page.locator(".lab.dark").count(), 0);
      await darken(page);
      await page.locator(".lab.dark").waitFor();
      await page.waitForFunction(() => document.querySelector(".struct-lab-figure img").naturalWidth > 0);
      assertHasPicture(await page.pdf(), folder, name);
      await page.emulateMedia({ media: "print" });
      assert.equal(await page.locator("struct-lab").isVisible(), false);
      const { x, width } = await picture(page).boundingBox();
      assert.ok(width > 400 && x + width <= page.viewportSize().width, "the picture fits the page");
      await page.emulateMedia({ media: "screen" });
      await page.setViewportSize({ width: 375, height: 700 });
      await takeStep(page);
      await page.waitForFunction(() => document.documentElement.scrollWidth <= innerWidth);
    });
  }

  await t.test("a figure appears and steps though the engine never comes, and its picture waits for it", async (t) => {
    const site = await serveSite(t, { intercept: (path) => path.endsWith(".wasm") });
    const page = await openPage(t, site.url + pages.margin);
    await atStep(page, 6);
    await takeStep(page);
    const order = site.requests.filter((path) => /\.png$|\/struct-lab[^/]*\.js$/.test(path));
    assert.match(order[0], /\.js$/);
  });

  await t.test("a page prints its picture before the script has come", async (t) => {
    const site = await serveSite(t, {
      intercept: (path, response) => path.endsWith("/structlab.js") && response.writeHead(404).end(),
    });
    const page = await openPage(t, site.url + pages.margin, { allowErrors: [/404.*structlab\.js/] });
    assert.equal(await page.locator("struct-lab").isVisible(), true);
    assertHasPicture(await page.pdf(), folder, "margin");
  });

  await t.test("without JavaScript the picture shows", async (t) => {
    const page = await openPage(t, (await serveSite(t)).url + pages.margin, { javaScriptEnabled: false });
    await picture(page).waitFor();
    assert.equal(await page.locator("struct-lab").isVisible(), false);
  });
}

test("Sphinx, with MyST and Furo", async (t) => {
  const folder = example(t, "sphinx", "_static/structlab");
  const build = (format) => output("sphinx-build", ["-M", format, ".", "_build", "-q", "-W"], { cwd: folder, env });
  await writeElements(folder);
  await build("html");
  const darken = (page) => page.locator(".theme-toggle:visible").first().click();
  await checkSite(t, { folder, root: `${folder}/_build/html`, darken });

  await t.test("the LaTeX has the pictures, and nothing of the elements", async () => {
    await build("latex");
    const latex = readFileSync(`${folder}/_build/latex/structuredlearning.tex`, "utf8");
    assert.doesNotMatch(latex, /struct.{0,20}lab\b/i);
    for (const name of Object.keys(pages)) {
      assert.ok(latex.includes(`\\sphinxincludegraphics{{${name}}.png}`), name);
      assert.deepEqual(
        readFileSync(`${folder}/_build/latex/${name}.png`),
        readFileSync(`${folder}/figures/${name}.png`),
      );
    }
  });

  await t.test("a changed element is built again, and a missing one is named", async () => {
    appendFileSync(`${folder}/figures/margin.html`, "<!-- changed -->");
    await build("html");
    assert.match(readFileSync(`${folder}/_build/html/${pages.margin}`, "utf8"), /<!-- changed -->/);
    rmSync(`${folder}/figures/margin.html`);
    await assert.rejects(build("html"), /margins\.md.*figures\/margin\.html is missing/);
  });
});

test("Quarto", async (t) => {
  const folder = example(t, "quarto", "structlab");
  const render = (...args) => output("quarto", ["render", ...args], { cwd: folder, env });
  await writeElements(folder);
  await render();
  const darken = (page) => page.locator(".quarto-color-scheme-toggle").click();
  await checkSite(t, { folder, root: `${folder}/_site`, darken });

  await t.test("the PDF has the picture", async () => {
    await render("guide/margins.qmd", "--to", "typst");
    assertHasPicture(readFileSync(`${folder}/_site/guide/margins.pdf`), folder, "margin");
  });

  await t.test("a path from the project's root and a lightbox work, and a missing element is named", async () => {
    const images = ["![](/figures/margin.png){.struct-lab .lightbox}", "![](../figures/mistake.png){.struct-lab}"];
    writeFileSync(`${folder}/guide/more.qmd`, images.join("\n\n"));
    rmSync(`${folder}/figures/mistake.html`);
    await render("guide/more.qmd", "--log", "log.txt");
    assert.match(readFileSync(`${folder}/log.txt`, "utf8"), /figures\/mistake\.html is missing/);
    assert.equal(readFileSync(`${folder}/_site/guide/more.html`, "utf8").match(/<struct-lab /g).length, 1);
  });
});
