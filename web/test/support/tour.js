// A walk through everything that the page can show.
import assert from "node:assert/strict";
import { button, chooseBeat, chooseRule, closeSide, groupTitles, openGroup, openSide, openTab } from "./controls.js";

export const drawn = (id) => `.stage[aria-busy="false"] .body.${id} :is(.plot, .rules)`;

/** Each tab's modes: the value or place of its radio button, and something that is there once it is drawn. */
const stops = [
  ["Learn", undefined, ".legend"],
  ["Cell by cell", "viterbi", ".link.kept"],
  ["Cell by cell", "forward-backward", ".link.summed"],
  ["Cell by cell", "paths", ".ranking"],
  ["Cell by cell", "decoders", ".decoders"],
  ["Cell by cell", "explain", ".node.asked"],
  ["Cell by cell", "constraints", ".compared"],
  ["Compare rules", "answers", ".body.answers .mark"],
  ["Compare rules", "update", drawn("update")],
  ["Compare rules", "race", drawn("race")],
  ["Compare rules", "sweep", drawn("sweep")],
  ["Loss landscape", "line", drawn("line")],
  ["Loss landscape", "plane", drawn("plane")],
  ["Examples", 0, "structlab-data-sentences :is(.word, p)"],
  ["Examples", 1, "structlab-data-edit :is(textarea, p)"],
  ["Examples", 2, "structlab-data-save button"],
  ["Scores", undefined, "structlab-scores table"],
  ["Try it", undefined, "input, canvas"],
  ["Practice", undefined, "structlab-quiz :is(table, p)"],
];

export function modesOf(title) {
  const modes = stops.filter((stop) => stop[0] === title).map(([, mode]) => mode);
  assert.ok(modes.length > 0, `the tour has no stop on the tab "${title}"`);
  return modes;
}

/** Lets a step's beats pass, and figures measure themselves and draw again. */
export async function settle(page) {
  await page.locator("main > struct-lab > .lab > .dock > structlab-status").evaluate(async ({ session }) => {
    const busy = () => session.pending > 0 || session.state.passing;
    for (let calm = 0; calm < 4; calm = busy() ? 0 : calm + 1) await new Promise(requestAnimationFrame);
  });
}

/** Opens a tab in one of its modes, or else in its first, and waits until that is drawn. */
export async function show(page, title, wanted) {
  const [, mode, ready] = stops.find((stop) => stop[0] === title && (wanted === undefined || stop[1] === wanted));
  const view = page.locator("#view");
  await openTab(page, title);
  if (typeof mode === "number") await view.getByRole("radio").nth(mode).check();
  else if (mode) await view.locator(`input[type="radio"][value="${mode}"]`).check();
  if (mode === "race") await page.getByRole("combobox", { name: "Epochs", exact: true }).selectOption({ label: "1" });
  await view.locator(ready).first().waitFor({ state: "attached" });
  await settle(page);
}

/** Opens each group in turn, and gives the title of every tab in it. */
async function* tabTitles(page) {
  const groups = await groupTitles(page);
  assert.ok(groups.length > 1, "there are no tabs");
  for (const group of groups) yield* await openGroup(page, group);
}

/** Calls `look(name)` at each beat of the step in view, and then with each panel that opens beside it. */
export async function tourStep(page, look, sides = ["weights", "changes"]) {
  for (const beat of [1, 2, 4, 3]) {
    await chooseBeat(page, beat);
    await settle(page);
    await look(`beat ${beat}`);
  }
  for (const side of sides) {
    await openSide(page, side);
    await settle(page);
    await look(side);
  }
  if (sides.length > 0) await closeSide(page);
}

/** Calls `look(name)` on every tab, in each of its modes. The SVM is chosen, since it has parameters to sweep. */
export async function tourTabs(page, look) {
  await chooseRule(page, "svm");
  for await (const title of tabTitles(page)) {
    for (const mode of modesOf(title)) {
      await show(page, title, mode);
      await look(`${title} ${mode ?? ""}`.trim());
    }
  }
}

/** Shows every tab that the run has, in its first mode alone, and calls `look(title)` on each. */
export async function visitTabs(page, look) {
  for await (const title of tabTitles(page)) {
    await show(page, title);
    await look?.(title);
  }
}

/** Opens each popover and dialog that a button of `scope` opens, and calls `look(name, locator)` on each of its sheets. */
export async function tourOverlays(page, look, scope = page) {
  const openers = scope.locator('[popovertarget], [aria-haspopup="dialog"]').filter({ visible: true });
  for (const opener of await openers.all()) {
    const name = (await opener.getAttribute("aria-label")) ?? (await opener.textContent()).trim();
    await opener.press("Enter");
    const overlay = page.locator(":popover-open, dialog[open]");
    await overlay.locator("input, button, table").first().waitFor({ state: "attached" });
    for (const summary of await overlay.locator("summary").all()) await summary.click();
    await settle(page);
    await look(name, overlay);
    for (const sheet of (await overlay.getByRole("tab").all()).slice(1)) {
      await sheet.click();
      await settle(page);
      await look(`${name} ${await sheet.textContent()}`, overlay);
    }
    await page.keyboard.press("Escape");
    await overlay.waitFor({ state: "hidden" });
  }
}

/** Sets the element's task, rule or step, and waits for that run. */
export async function showRun(page, properties) {
  await page.locator("main > struct-lab").evaluate((lab, properties) => {
    Object.assign(lab, properties);
    return new Promise((resolve) => lab.addEventListener("ready", () => resolve(), { once: true }));
  }, properties);
  await settle(page);
}

export async function startPresenting(page) {
  await button(page, "Presenter mode").click();
  await page.locator(".lab[data-present]").waitFor();
  await settle(page);
}

/** Every piece of visible text that is drawn smaller than `least` pixels, after any scaling of its figure. */
export function smallText(page, least) {
  return page.locator("main > struct-lab").evaluate((lab, least) => {
    const all = (root) =>
      [...root.querySelectorAll("*")].flatMap((e) => [e, ...(e.shadowRoot ? all(e.shadowRoot) : [])]);
    const own = (e) => [...e.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : "")).join("");
    const shown = (e) => e.checkVisibility() && !e.closest(".unseen");
    const size = (e) =>
      Number.parseFloat(getComputedStyle(e).fontSize) * (e.getScreenCTM ? scale(e.getScreenCTM()) : 1);
    const scale = ({ a, b }) => Math.hypot(a, b);
    const small = all(lab.shadowRoot).filter(
      (e) => (own(e).trim() || e.matches("input, select, textarea")) && shown(e) && size(e) < least - 0.005,
    );
    return [
      ...new Set(
        small.map((e) => `${e.getRootNode().host.localName} ${e.localName}.${e.classList} ${size(e).toFixed(2)}`),
      ),
    ];
  }, least);
}

/** Whatever sticks out of a panel, a bar or the window, with no way to scroll to it. */
export function overflowing(page) {
  return page.locator("main > struct-lab").evaluate((lab) => {
    const boxes = [document.documentElement, ...lab.shadowRoot.querySelectorAll(".panel, .bar")];
    const tall = (e) => e.scrollHeight > e.clientHeight + 1 && (innerWidth >= 900 || e !== document.documentElement);
    return boxes
      .filter((e) => e.scrollWidth > e.clientWidth + 1 || tall(e))
      .map(
        (e) => `${e.className || "page"}: ${e.scrollWidth} × ${e.scrollHeight} in ${e.clientWidth} × ${e.clientHeight}`,
      );
  });
}
