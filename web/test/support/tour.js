// A walk through everything that the page can show.

const tab = (page, name) => page.getByRole("tab", { name, exact: true });
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Each tab's modes: the name of its radio button, and something that is there once it is drawn. */
const drawn = (id) => `.stage[aria-busy="false"] .body.${id} :is(.plot, .rules)`;
export const stops = [
  ["Update", undefined, ".legend"],
  ["Decode", "viterbi", ".link.kept"],
  ["Decode", "forward-backward", ".link.summed"],
  ["Decode", "paths", ".ranking"],
  ["Decode", "decoders", ".decoders"],
  ["Decode", "explain", ".node.asked"],
  ["Compare rules", "update", drawn("update")],
  ["Compare rules", "race", drawn("race")],
  ["Compare rules", "sweep", drawn("sweep")],
  ["Loss landscape", "line", drawn("line")],
  ["Loss landscape", "plane", drawn("plane")],
  ["Data", 0, "structlab-data-sentences :is(.word, p)"],
  ["Data", 1, "structlab-data-edit :is(textarea, p)"],
  ["Data", 2, "structlab-data-save button"],
  ["Scores", undefined, "structlab-scores table"],
  ["Try it", undefined, "input, canvas"],
  ["Practice", undefined, "structlab-quiz :is(table, p)"],
];

/** Lets figures measure themselves and draw again. */
export async function settle(page) {
  await page.locator("main > struct-lab > .lab > .dock > structlab-status").evaluate(async ({ session }) => {
    for (let calm = 0; calm < 4; calm = session.pending > 0 ? 0 : calm + 1) await new Promise(requestAnimationFrame);
  });
}

export async function show(page, [title, mode, ready]) {
  const view = page.locator("#view");
  await tab(page, title).click();
  if (typeof mode === "number") await view.getByRole("radio").nth(mode).check();
  else if (mode) await view.locator(`input[type="radio"][value="${mode}"]`).check();
  if (mode === "race") await page.getByRole("combobox", { name: "Epochs", exact: true }).selectOption({ label: "1" });
  await view.locator(ready).first().waitFor({ state: "attached" });
  await settle(page);
}

/** Calls `look(name)` on every tab that the run has, in each of its modes. */
export async function tourTabs(page, look, wanted = stops) {
  for (const stop of wanted) {
    if ((await tab(page, stop[0]).count()) === 0) continue;
    await show(page, stop);
    await look(`${stop[0]} ${stop[1] ?? ""}`.trim());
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
