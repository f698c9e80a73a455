import { openSite } from "./browser.js";

/** Opens the page and waits for `ready`. The details of its `step` events gather in window.steps. */
export async function openLab(t, path = "", { before, ...options } = {}) {
  const listen = async (page) => {
    await page.addInitScript(() => {
      window.steps = [];
      addEventListener("ready", () => Object.assign(window, { labIsReady: true }));
      addEventListener("step", (event) => window.steps.push(event.detail));
    });
    await before?.(page);
  };
  const page = await openSite(t, path, { before: listen, ...options });
  await page.waitForFunction(() => window.labIsReady);
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Waits until the page shows this step. */
export async function atStep(page, step) {
  await page
    .locator("structlab-curves .position b", { hasText: new RegExp(`^Step ${step.toLocaleString("en")}$`) })
    .waitFor();
}

export async function shownStep(page) {
  return Number((await page.locator("structlab-curves .position b").textContent()).replace(/\D/g, ""));
}

/** Picks a rule by its id, and waits until its run is drawn. */
export async function chooseRule(page, rule) {
  await page.locator(`input[name="rule"][value="${rule}"]`).check();
  await page.locator(`structlab-formula [data-rule="${rule}"]`).waitFor();
}

/** Gives text to "Open data" as a file. */
export function openText(page, name, text) {
  return page.getByLabel("Open data").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}
