// Tells whether a key press is meant for the focused control, so that it does not also act as a shortcut of the page.

import { hasPopovers } from "../browsers/popover.ts";

const moving = /^(Arrow|Page|Home$|End$)/;

function scrolls(element: Element, key: string): boolean {
  if (!/auto|scroll/.test(getComputedStyle(element).overflow)) return false;
  if (key === "ArrowLeft" || key === "ArrowRight") return element.scrollWidth > element.clientWidth + 1;
  return element.scrollHeight > element.clientHeight + 1;
}

/** Whether the focused control does something with this key. */
export function usesKey(event: KeyboardEvent): boolean {
  const { key } = event;
  const path = event.composedPath().filter((node) => node instanceof Element);
  const [target] = path;
  if (!target) return false;
  if (event.defaultPrevented || path.some((element) => element.matches("dialog"))) return true;
  // No control needs these, and a notebook runs a cell or saves with them.
  const command = event.ctrlKey || event.metaKey;
  if (key === "s" && command) return false;
  if (key === "Enter" && (command || event.shiftKey || event.altKey) && !target.matches("textarea")) return false;
  const root = target.getRootNode();
  if (key === "Escape") return hasPopovers && root instanceof ShadowRoot && !!root.querySelector(":popover-open");
  if (key.toLowerCase() === "z" && (event.ctrlKey || event.metaKey) && target.matches("select")) return false;
  if (target.matches('[type="range"]')) return moving.test(key);
  if (target.matches('[type="radio"]')) return key === " " || key.startsWith("Arrow");
  if (target.matches('button, summary, a, [type="checkbox"], [type="file"]')) return key === " " || key === "Enter";
  if (target.matches("input, textarea, select")) return key !== "Tab";
  return (key === " " || moving.test(key)) && scrolls(target, key);
}

/** Keeps the keys that the host's controls use from the page's shortcuts, and lets all others through. */
export function containKeys(host: HTMLElement): void {
  for (const type of ["keydown", "keypress", "keyup"] as const) {
    host.addEventListener(type, (event) => usesKey(event) && event.stopPropagation());
  }
}
