// Usage: node scripts/animation.mjs [OUT.gif], after ./build.sh. Films the four beats of the first screen for the README.
// The page's clock and its CSS animations stand still and are moved on by hand, so a busy machine gives the same frames.
import { statSync } from "node:fs";
import sharp from "sharp";
import { launchChromium, watchPage } from "../web/test/support/chromium.js";
import { chooseBeat, transport } from "../web/test/support/controls.js";
import { serve } from "../web/test/support/server.js";

const output = process.argv[2] ?? "docs/step.gif";
/** In milliseconds. The page moves on by three of its 16 ms frames for each of ours, which a GIF can only show for 50. */
const time = { tick: 48, shown: 50, motion: 720, reading: 2600 };

/** Moves on the CSS animations and transitions, in every shadow root. */
function advanceAnimations(milliseconds) {
  const visit = (root) => {
    for (const animation of root.getAnimations()) animation.currentTime += milliseconds;
    for (const { shadowRoot } of root.querySelectorAll("*")) if (shadowRoot) visit(shadowRoot);
  };
  visit(document);
}

/** The engine works in a thread of its own, whose time cannot be stopped. */
function engineIsIdle() {
  const { session } = document.querySelector("struct-lab").shadowRoot?.querySelector("structlab-story") ?? {};
  return session?.pending === 0 && session.state.curves?.points.at(-1)?.step >= session.state.frame.step;
}

async function advance(page, milliseconds) {
  await page.clock.runFor(milliseconds);
  await page.evaluate(advanceAnimations, milliseconds);
  await page.waitForFunction(engineIsIdle);
}

/** The frames of one motion. The last stays long enough for its sentence to be read. */
async function film(page) {
  const frames = [];
  for (let passed = 0; passed < time.motion; passed += time.tick) {
    await advance(page, time.tick);
    const picture = await page.screenshot();
    if (!frames.at(-1)?.picture.equals(picture)) frames.push({ picture, delay: time.shown });
  }
  frames.at(-1).delay = time.reading;
  return frames;
}

async function openStill(page, url) {
  await page.clock.install({ time: 0 });
  await page.goto(url, { waitUntil: "networkidle" });
  await page.waitForFunction(engineIsIdle);
  await page.clock.pauseAt(3_600_000);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Animation.setPlaybackRate", { playbackRate: 0 });
}

async function filmStep(page) {
  // The page opens with the first beat already drawn, and draws it in motion only when it is returned to.
  await chooseBeat(page, 2);
  await advance(page, time.reading);
  await chooseBeat(page, 1);
  await page.mouse.move(0, 0);
  const arrival = await film(page);
  const frames = [arrival.pop()];
  for (let beat = 2; beat <= 4; beat++) {
    await transport(page, "Next").dispatchEvent("click");
    frames.push(...(await film(page)));
  }
  // The film loops, so it can begin on a whole picture, for viewers that show only the first frame.
  return [...frames, ...arrival];
}

const site = await serve();
const browser = await launchChromium(["--disable-lcd-text", "--disable-partial-raster"]);
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: "no-preference" });
  const problems = watchPage(page, [site.origin]);
  await openStill(page, site.url);
  const frames = await filmStep(page);
  if (problems.length > 0) throw new Error(problems.join("\n"));
  const [pictures, delay] = [frames.map((frame) => frame.picture), frames.map((frame) => frame.delay)];
  await sharp(pictures, { join: { animated: true } })
    .gif({ delay, loop: 0, dither: 0, effort: 10, interFrameMaxError: 2, keepDuplicateFrames: true })
    .toFile(output);
  console.log(`${output}: ${frames.length} frames, ${Math.round(statSync(output).size / 1000)} kB`);
} finally {
  await browser.close();
  await site.close();
}
