// Lays a panel out for a picture, for a moment and behind the Share dialog: without its controls, and tall enough that
// nothing is scrolled out of sight. Long tables then fetch their other rows by themselves.

import { css } from "lit";
import { untilStill, viewsIn } from "./stillness.ts";

/** Controls mean nothing in a picture, but the choice that one shows says what the picture is of. */
const withoutControls = css`
  button:not([role="tab"][aria-selected="true"], [aria-pressed]:not([aria-disabled]), td > *, [aria-describedby="shown"]),
  button .icon, .button, textarea, progress, structlab-homework, .tools .place, .aside,
  input:is([type="checkbox"], [type="radio"], [type="range"], [type="file"], :placeholder-shown),
  label:has([type="checkbox"]:not(:checked), [type="range"]), .switch label:not(:has(:checked)) {
    display: none !important;
  }
  .switch, .switch label, select, [type="search"], [role="tab"], [aria-describedby="shown"] {
    padding-inline: 0 !important;
    border-color: transparent !important;
    background: none !important;
    color: var(--ink) !important;
  }
  .switch label { font-weight: 650; }
`;

/** In multiples of the font size: room for about 200 rows. */
const tallest = 350;
/** How long the engine may take to send a table's rows, in milliseconds. */
const patience = 5000;
/** A view learns of a new size two frames later. */
const calmFrames = 3;

function inViews(panel: Element, selector: string): Element[] {
  return viewsIn(panel).flatMap(({ renderRoot }) => [...renderRoot.querySelectorAll(selector)]);
}

function scrollers(panel: Element): Element[] {
  const scrolls = (element: Element): boolean =>
    element.scrollHeight > element.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(element).overflowY);
  return [...panel.querySelectorAll("*"), ...inViews(panel, ":not(svg *, table *, math *)")].filter(scrolls);
}

/** A long table has a blank row in place of those that it has not fetched. */
function lacksRows(panel: Element): boolean {
  return inViews(panel, 'tr[aria-hidden="true"]').some((blank) => {
    const [gap, sight] = [blank, blank.closest(".scroll") ?? panel].map((each) => each.getBoundingClientRect());
    return !!gap && !!sight && gap.bottom > sight.top + 1 && gap.top < sight.bottom - 1;
  });
}

async function settle(panel: Element): Promise<void> {
  const deadline = performance.now() + patience;
  do await untilStill(() => viewsIn(panel), calmFrames);
  while (lacksRows(panel) && performance.now() < deadline);
}

/** An element and those around it, up to the panel's content. */
function enclosing(element: Element, content: Element): HTMLElement[] {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return [element as HTMLElement, ...(element === content ? [] : enclosing(parent, content))];
}

type Restyle = (element: HTMLElement, property: string, value: string) => void;

/** Makes each part that scrolls taller by what it hides, and all that is around it too. */
function unroll(panel: Element, content: HTMLElement, restyle: Restyle): void {
  const limit = tallest * Number.parseFloat(getComputedStyle(content).fontSize);
  const hiddenBy = (scroller: Element): number => scroller.scrollHeight - scroller.clientHeight;
  // The short ones come first, so that a very long one does not take all the room.
  for (const scroller of scrollers(panel).sort((a, b) => hiddenBy(a) - hiddenBy(b))) {
    const more = Math.min(hiddenBy(scroller), limit - content.offsetHeight);
    const parts = enclosing(scroller, content).map((part) => ({ part, height: part.getBoundingClientRect().height }));
    if (more > 0) for (const { part, height } of parts) restyle(part, "min-height", `${height + more}px`);
  }
}

async function pose<T>(panel: HTMLElement, take: (content: Element, whole: boolean) => T): Promise<T> {
  const content = panel.lastElementChild as HTMLElement;
  const sheet = withoutControls.styleSheet as CSSStyleSheet;
  const roots = viewsIn(panel).flatMap(({ shadowRoot }) => shadowRoot ?? []);
  const places = scrollers(panel).map((scroller) => ({ scroller, top: scroller.scrollTop }));
  const undo: (() => void)[] = [];
  const restyle: Restyle = ({ style }, property, value) => {
    const before = style.getPropertyValue(property);
    undo.unshift(() => style.setProperty(property, before));
    style.setProperty(property, value);
  };
  restyle(panel, "max-height", `${panel.getBoundingClientRect().height}px`);
  restyle(panel, "overflow", "clip");
  for (const root of roots) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  try {
    await settle(panel);
    // Rows that arrive may be taller than the blank that stood for them.
    for (let turn = 0; turn < 4 && scrollers(panel).length > 0; turn++) {
      unroll(panel, content, restyle);
      await settle(panel);
    }
    return take(content, scrollers(panel).length === 0);
  } finally {
    for (const root of roots) root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet);
    for (const step of undo) step();
    for (const { scroller, top } of places) scroller.scrollTop = top;
  }
}

let latest: Promise<unknown> = Promise.resolve();

/** Calls `take` while the panel is laid out for a picture. `whole` is false if it was too long to show in full. */
export function whilePosed<T>(panel: HTMLElement, take: (content: Element, whole: boolean) => T): Promise<T> {
  const taken = latest.then(() => pose(panel, take));
  latest = taken.catch(() => undefined);
  return taken;
}
