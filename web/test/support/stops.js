// Looks at a lesson's screen as a room would, and lists what it could not see.
import { illegible } from "./legibility.js";
import { overflowing, settle, smallText } from "./tour.js";

const session = (page) => page.locator("main > struct-lab > .lab > .dock > structlab-status");

/** Waits until the lesson is at a screen of a stop, and the figures have been drawn. The question is screen 0. */
export async function atScreen(page, id, stop, screen) {
  await session(page).evaluate(async ({ session }, wanted) => {
    const place = ({ lesson, stop, screen, busy } = {}) => !busy && [lesson?.id, stop, screen].join();
    const deadline = Date.now() + 60_000;
    while (place(session.state.course) !== wanted) {
      if (Date.now() > deadline) throw new Error(`at ${place(session.state.course)}, not ${wanted}`);
      await new Promise(requestAnimationFrame);
    }
  }, [id, stop, screen].join());
  await page.locator(".panel:not(:has(> *)), #view:not([hidden], :has(> *))").first().waitFor({ state: "detached" });
  await settle(page);
  await page.locator('[aria-busy="true"]').first().waitFor({ state: "detached" });
  await settle(page);
}

/** Runs in the page. Whether nothing clips an element or lies over its middle. */
function inView(elements) {
  return elements.map((element) => {
    const box = element.getBoundingClientRect();
    const within = ({ left, right, top, bottom }) =>
      box.left >= left - 1 && box.right <= right + 1 && box.top >= top - 1 && box.bottom <= bottom + 1;
    for (let at = element.parentElement; at; at = at.parentElement ?? at.getRootNode().host) {
      if (getComputedStyle(at).overflowY !== "visible" && !within(at.getBoundingClientRect())) return false;
    }
    const hit = element.getRootNode().elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    const covered = element instanceof HTMLElement && !element.contains(hit);
    return within(new DOMRect(0, 0, innerWidth, innerHeight)) && element.checkVisibility() && !covered;
  });
}

const countInView = async (locator) => (await locator.evaluateAll(inView)).filter(Boolean).length;

/** How many things each place must show lit. */
function litWanted({ tab, parts, marks }, isChain) {
  const weights = marks.weights.length + marks.cells.length;
  const tables = ["weights", "changes", "moves"].filter((part) => parts.includes(part));
  if (tab === "em") return { ".main td.lit": weights + marks.parts.length };
  if (tab === "landscape") return {};
  return {
    ...Object.fromEntries(tables.map((part) => [`.panel.${part} .lit`, weights])),
    ...(parts.includes("figure") && {
      [isChain ? ".main .glow" : ".main .lit"]: isChain ? marks.parts.length : Math.min(1, marks.parts.length),
    }),
    ...(parts.includes("answers") && { ".answers .lit": Math.min(1, marks.dots.length) }),
  };
}

/** The long tables may scroll, as long as what is marked in them is in view. */
const mayScroll = ["weights", "changes", "samples"];

export async function hiddenFromRoom(page) {
  const { cue, isChain } = await session(page).evaluate(({ session: { state } }) => ({
    cue: state.view.cue,
    isChain: state.info.kind.views.includes("decode"),
  }));
  const faults = [...(await smallText(page, 18)), ...(await overflowing(page))];
  if (!cue.parts) return [...faults, "the screen does not list its parts"];
  const names = { main: "figure", head: "sentence" };
  const shown = [];
  for (const panel of await page.locator(".panel").filter({ visible: true }).all()) {
    const name = await panel.evaluate(({ classList }) => classList[1]);
    shown.push(names[name] ?? name);
    if (mayScroll.includes(name)) continue;
    const unread = (await illegible(panel)).filter((fault) => !fault.startsWith("overlap"));
    faults.push(...unread.map((fault) => `${name} ${fault}`));
  }
  if (shown.sort().join() !== [...cue.parts].sort().join()) faults.push(`shows ${shown}, not ${cue.parts}`);
  faults.push(...(await illegible(page.locator("structlab-lesson"))).map((fault) => `lesson ${fault}`));
  if ((await countInView(page.locator("structlab-lesson").locator(".ask, form .primary, .onward"))) !== 2)
    faults.push("the question or its button is out of view");
  for (const [selector, wanted] of Object.entries(litWanted(cue, isChain))) {
    const seen = await countInView(page.locator(selector));
    if (seen < wanted) faults.push(`${selector}: ${seen} of ${wanted} in view`);
  }
  return faults;
}
