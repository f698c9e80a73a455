import { button } from "./page.js";

/** Does something that makes the page fire `ready` again, and waits for that. */
export async function untilReady(page, action) {
  await page.evaluate("window.labIsReady = false");
  await action();
  await page.waitForFunction(() => window.labIsReady);
}

/** As if the fragment had been pasted into the address bar. */
export function follow(page, fragment) {
  return untilReady(page, () => page.evaluate((hash) => Object.assign(location, { hash }) && null, fragment));
}

/** Opens a tab of the Share dialog, and answers the dialog. */
export async function shareTab(page, name) {
  const dialog = page.getByRole("dialog");
  if ((await dialog.count()) === 0) await button(page, "Share").click();
  await dialog.getByRole("tab", { name, exact: true }).click();
  return dialog;
}

export async function sharedText(page, name) {
  return (await shareTab(page, name)).locator(".copyable textarea").inputValue();
}

/** The path of the file that a button downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return download.path();
}
