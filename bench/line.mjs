// What a reader waits for on a slow line: a phone, or a full lecture hall.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { hostPage } from "../web/test/support/host-page.js";
import { dist, projectRoot, serve } from "../web/test/support/server.js";
import { median, target } from "./report.mjs";

const line = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const run = ["--task=pos", "--rule=crf", "--step=12"];

/** Each path leads from the element, through shadow roots, to something that the picture must have. */
const trellis = ["structlab-update", "structlab-trellis", "svg"];
/** The last step of this one is to any figure, however deep. */
const anyFigure = [".body", "*"];
const heatMap = ["structlab-weights", "td"];
const question = ["structlab-lesson", "h3"];

/** Runs in the page. Notes when the picture has been painted, and how far anything moves from then on. */
function watch(paths) {
  // Wider than any icon or key. The narrowest figure is a confusion matrix of two labels.
  const holdsFigure = (element) =>
    (element.matches("svg, table, .passages") && element.clientWidth > 150) ||
    [...(element.shadowRoot?.children ?? []), ...element.children].some(holdsFigure);
  const has = (path) =>
    path.reduce(
      (host, next) => host && (next === "*" ? holdsFigure(host) : host.shadowRoot?.querySelector(next)),
      document.querySelector("struct-lab"),
    );
  const look = () => {
    if (!paths.every(has)) return requestAnimationFrame(look);
    setTimeout(() => Object.assign(window, { pictureAt: performance.now() }));
  };
  look();
  window.shifts = [];
  new PerformanceObserver((list) => window.shifts.push(...list.getEntries())).observe({ type: "layout-shift" });
}

async function visit(browser, url, paths, { blocked = [] } = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const network = await page.context().newCDPSession(page);
  await network.send("Network.enable");
  await network.send("Network.emulateNetworkConditions", line);
  await network.send("Network.setBlockedURLs", { urls: blocked });
  await page.addInitScript(watch, paths);
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForFunction(() => window.pictureAt, undefined, { polling: 200 });
  return page;
}

async function pictureTime(browser, rounds, ...visited) {
  const times = [];
  while (times.length < rounds) {
    const page = await visit(browser, ...visited);
    times.push(await page.evaluate(() => window.pictureAt / 1000));
    await page.close();
  }
  return median(times);
}

/** The layout shift from the last of the engine's bytes until two seconds later, by when it has taken over. */
async function shiftOnGoingLive(browser, url, paths) {
  const page = await visit(browser, url, paths);
  const arrival = () =>
    performance.getEntriesByType("resource").find(({ name }) => name.endsWith(".wasm"))?.responseEnd;
  const arrived = await (await page.waitForFunction(arrival, undefined, { polling: 200 })).jsonValue();
  await page.waitForTimeout(2000);
  const values = await page.evaluate(
    (from) => window.shifts.filter((s) => s.startTime > from).map((s) => s.value),
    arrived,
  );
  await page.close();
  return values.reduce((sum, value) => sum + value, 0);
}

export async function benchLine(browser, rounds) {
  const figure = (views) => {
    const element = execFileSync(`${projectRoot}bin/structlab`, ["embed", ...run, `--views=${views}`]);
    return hostPage(`<script type="module" src="structlab.js"></script>${element}`);
  };
  const pages = { "/figure.html": figure("trellis,weights"), "/whole.html": figure("all") };
  const site = await serve({ pages, compress: true });
  const time = (path, ...rest) => pictureTime(browser, rounds, site.url + path, ...rest);
  try {
    const shifts = [await shiftOnGoingLive(browser, site.url, [trellis])];
    const sizes = site.requests.map((path) => gzipSync(readFileSync(dist + path.replace(/\/$/, "/index.html"))).length);
    shifts.push(await shiftOnGoingLive(browser, `${site.url}figure.html`, [trellis, heatMap]));
    const lessons = [];
    for (const id of JSON.parse(readFileSync(`${dist}/lessons/index.json`, "utf8")).lessons) {
      lessons.push(await time(`#lesson=${id}`, [question, anyFigure]));
    }
    const alone = { blocked: ["*.wasm"] };
    return [
      target("slow line: first picture, the page", await time("", [trellis]), 2.5, " s"),
      target("slow line: first picture, a recorded figure", await time("figure.html", [trellis, heatMap]), 2.5, " s"),
      target("slow line: the same with no engine", await time("figure.html", [trellis, heatMap], alone), 2.5, " s"),
      target("slow line: the same with every view", await time("whole.html", [trellis]), 2.5, " s"),
      target(
        "slow line: first picture, the docs' rules",
        await time("docs/rules.html#perceptron", [trellis]),
        2.5,
        " s",
      ),
      target("slow line: first question, the slowest lesson", Math.max(...lessons), 3.5, " s"),
      target("layout shift on going live", Math.max(...shifts), 0, "", 4),
      target("the page with its engine, gzipped", sizes.reduce((sum, size) => sum + size) / 1e6, 2.6, " MB"),
    ];
  } finally {
    await site.close();
  }
}
