import { readFileSync } from "node:fs";
import { button } from "./page.js";

export const animals = ["cat", "dog", "bird", "fish", "horse"]
  .flatMap((noun) => ["sleeps", "runs", "eats"].map((verb) => `the D\n${noun} N\n${verb} V\n`))
  .join("\n");

export const tab = (page, name) => page.getByRole("tab", { name, exact: true });

export async function showSection(page, name) {
  await tab(page, "Data").click();
  await page.getByRole("radio", { name }).check();
}

/** Presses a button of "Save and export", and answers the bytes that it downloads. */
export async function downloaded(page, name) {
  await showSection(page, "Save and export");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

export const weightsOf = async (page) => JSON.parse(await downloaded(page, "Weights as JSON"));

/** Waits for a notice, whatever the marks that isolate the user's text in it. */
export function notice(page, pattern) {
  return page.locator("structlab-status [role=status]", { hasText: pattern }).waitFor();
}

export async function trainEpochs(page, epochs) {
  await page.getByLabel("Epochs to train").fill(String(epochs));
  await button(page, "Train").click();
  await notice(page, /Trained to step/);
}
