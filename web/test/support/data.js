import { button, downloadFrom, openSide, openTab, startTraining } from "./controls.js";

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

export const editor = (page, name = "Training data") => page.getByRole("textbox", { name });

/** Waits until the editors' preview has this text. */
export const found = (page, text) => page.locator("structlab-data-edit .found", { hasText: text }).waitFor();

export async function use(page) {
  await button(page, "Use this data").click();
  await notice(page, /^\s*Read/);
}

export function drop(target, name, content) {
  return target.evaluate(
    (element, [name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, composed: true, cancelable: true }));
    },
    [name, [...Buffer.from(content)]],
  );
}

/** Sets one of the emission weights that are in view, by hand. */
export async function editWeight(page, value, cell = 0) {
  await openTab(page, "Learn");
  await openSide(page, "weights");
  const picked = page.getByRole("group", { name: "Emission weights" }).locator("tbody tr:has(th) td").nth(cell);
  await picked.click();
  // Until then, the editor may still be open on another weight.
  await picked.and(page.locator("[aria-selected]")).waitFor();
  const box = page.getByRole("spinbutton", { name: /^Weight of/ });
  await page.locator("structlab-weight-editor .values", { hasText: /\S/ }).waitFor();
  await box.fill(String(value));
  await box.press("Enter");
  await page.locator("structlab-edit-list li", { hasText: `set to ${value} ` }).waitFor({ state: "attached" });
}

/** Gives a token of the first sentences a new label. */
export async function relabel(page, label, token = 0) {
  await openTab(page, "Data", "Labels and features");
  await page.locator("button.token").nth(token).click();
  await page.getByLabel("New label").fill(label);
  await page.keyboard.press("Enter");
  await notice(page, new RegExp(`Relabelled .* as .?${label}`));
}
