import { downloadFrom, openTab, startTraining } from "./controls.js";

export const animals = ["cat", "dog", "bird", "fish", "horse"]
  .flatMap((noun) => ["sleeps", "runs", "eats"].map((verb) => `the D\n${noun} N\n${verb} V\n`))
  .join("\n");

/** Presses a button of "Save and export", and answers the bytes that it downloads. */
export async function downloaded(page, name) {
  await openTab(page, "Data", "Save and export");
  return downloadFrom(page, name);
}

export const weightsOf = async (page) => JSON.parse(await downloaded(page, "Weights as JSON"));

/** Waits for a notice, whatever the marks that isolate the user's text in it. */
export function notice(page, pattern) {
  return page.locator("structlab-status [role=status]", { hasText: pattern }).waitFor();
}

export async function trainEpochs(page, epochs) {
  await startTraining(page, epochs);
  await notice(page, /Trained to step/);
}
