import { openShare } from "./controls.js";
import { untilReady } from "./page.js";

/** As if the fragment had been pasted into the address bar. */
export function follow(page, fragment) {
  return untilReady(page, () => page.evaluate((hash) => Object.assign(location, { hash }) && null, fragment));
}

/** Opens a tab of the Share dialog, and answers the dialog. */
export async function shareTab(page, name) {
  const dialog = page.getByRole("dialog");
  if ((await dialog.count()) === 0) await openShare(page);
  await dialog.getByRole("tab", { name, exact: true }).click();
  return dialog;
}

export async function sharedText(page, name) {
  return (await shareTab(page, name)).locator(".copyable textarea").inputValue();
}
