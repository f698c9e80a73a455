// How a user finds and works each of the lab's controls. Tests go through these, so that a change of layout is
// followed here alone. A `scope` is a page, a frame or the locator of one element.
import { readFileSync } from "node:fs";

export const rules = ["perceptron", "svm", "pa", "crf", "direct", "ramp", "probit"];

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Presses a button, and answers the bytes that it downloads. */
export async function downloadFrom(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

// Tabs. Learn and Practice stand alone; each other group opens on its first member.

const groups = {
  Decode: ["Cell by cell", "Try it"],
  Rules: ["Compare rules", "Loss landscape"],
  Data: ["Examples", "Scores"],
};

const tab = (scope, name) => scope.getByRole("tab", { name, exact: true });

async function titlesIn(scope, list) {
  const titles = await scope.getByRole("tablist", { name: list, exact: true }).getByRole("tab").allTextContents();
  return titles.map((title) => title.trim());
}

export const groupTitles = (scope) => titlesIn(scope, "Views");

/** Opens a group, and answers the titles of the tabs in it. */
export async function openGroup(scope, group) {
  await tab(scope, group).click();
  await atTab(scope, group);
  const members = await titlesIn(scope, group);
  return members.length > 0 ? members : [groups[group]?.[0] ?? group];
}

/** Opens a group or a member of one by its title, and then one of its modes, if that is named. */
export async function openTab(scope, title, mode) {
  const group = Object.keys(groups).find((name) => groups[name].includes(title)) ?? title;
  await tab(scope, title).or(tab(scope, group)).first().waitFor();
  if (await tab(scope, title).isVisible()) await tab(scope, title).click();
  else if ((await openGroup(scope, group))[0] !== title) await tab(scope, title).click();
  if (mode) await scope.getByRole("radio", { name: mode }).check();
}

/** Waits until this tab is the open one. */
export const atTab = (scope, title) => scope.getByRole("tab", { name: title, exact: true, selected: true }).waitFor();

// The beats of a step, from 1 to 4, and the panels that open beside it

const beats = (scope) => scope.getByRole("group", { name: "The four beats of a step" });
const currentBeat = (scope) => beats(scope).locator('[aria-current="step"]');

export const shownBeat = async (scope) => Number.parseInt(await currentBeat(scope).textContent(), 10);

/** Waits until this beat is shown. Step passes through the first three on its way to the fourth. */
export function atBeat(scope, beat) {
  return currentBeat(scope)
    .filter({ hasText: String(beat) })
    .waitFor();
}

export async function chooseBeat(scope, beat) {
  await beats(scope)
    .getByRole("button", { name: String(beat) })
    .click();
  await atBeat(scope, beat);
}

const sides = { weights: "All weights", changes: "Table", samples: "Samples" };

/** Opens "weights", "changes" or "samples" beside the step, unless it is open, and waits until it is drawn. */
export async function openSide(scope, id) {
  const opener = button(scope.locator("structlab-moves"), sides[id]);
  if ((await opener.getAttribute("aria-expanded")) === "false") await opener.click();
  await scope.locator(`structlab-${id} .scroll`).first().waitFor();
}

export async function closeSide(scope) {
  await scope.locator("structlab-moves").getByRole("button", { expanded: true }).click();
  await scope.locator(".column.right .panel").waitFor({ state: "detached" });
}

// The task, the rule and its parameters

export const taskPicker = (scope) => scope.getByRole("combobox", { name: "Task", exact: true });
export const chooseTask = (scope, id) => taskPicker(scope).selectOption(id);
export const shownTask = (scope) => taskPicker(scope).inputValue();
export const shownTaskName = (scope) => taskPicker(scope).locator("option:checked").textContent();

export const ruleOption = (scope, id) => scope.locator(`input[name="rule"][value="${id}"]`);

/** Waits until this rule's run is drawn. */
export const atRule = (scope, id) => scope.locator(`structlab-formula [data-rule="${id}"]`).waitFor();

export async function chooseRule(scope, id) {
  await ruleOption(scope, id).check();
  await atRule(scope, id);
}

export const openParameters = (scope) => scope.getByRole("button", { name: "Parameters" }).click();

/** Waits until the run's parameters begin with this summary, such as "η 0.25". */
export const atParameters = (scope, summary) => scope.getByRole("button", { name: `Parameters ${summary}` }).waitFor();

// The header

export const openLessons = (scope) => button(scope, "Lessons").click();
export const openShare = (scope) => button(scope, "Share").click();
export const dataInput = (scope) => scope.getByLabel("Open data");

/** Gives text to "Open data" as a file. */
export function openText(scope, name, text) {
  return dataInput(scope).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

// The transport: Next, Back, Step, Play and Pause, and the rest under More

export const transport = (scope, name) => button(scope.locator(".told, .dock"), name);

const underMore = /^(Reset|Train|Next .+)$/;
const moreMenu = (scope) => scope.getByRole("group", { name: "More controls" });

/** Opens More, unless it is open, and answers the menu. */
export async function openMore(scope) {
  if (!(await moreMenu(scope).isVisible())) await transport(scope, "More").click();
  return moreMenu(scope);
}

async function closeMore(scope) {
  await transport(scope, "More").click();
  await moreMenu(scope).waitFor({ state: "hidden" });
}

/** Presses a button of the transport, going through More if that is where it is. */
export async function press(scope, name) {
  if (underMore.test(name) && !(await transport(scope, name).isVisible())) await openMore(scope);
  await transport(scope, name).click();
}

export const speedPicker = (scope) => scope.getByLabel("Speed", { exact: true });

/** Sets Play's steps a second. */
export async function chooseSpeed(scope, speed) {
  await openMore(scope);
  await speedPicker(scope).selectOption(String(speed));
  await closeMore(scope);
}

export const scrubber = (scope) => scope.getByRole("slider", { name: "Position in the run" });

/** The step is shown beside the curves, or among the buttons of a figure that has none. */
const position = (scope) => scope.locator("structlab-curves .position b, .buttons .position", { hasText: /\S/ });

/** Waits until this step is shown. */
export function atStep(scope, step) {
  return position(scope)
    .filter({ hasText: new RegExp(`^Step ${step.toLocaleString("en")}$`) })
    .waitFor();
}

export async function shownStep(scope) {
  return Number((await position(scope).textContent()).replace(/\D/g, ""));
}

/** Takes one whole step, and answers its number once it is shown. Its beats may still be passing. */
export async function takeStep(scope) {
  const step = (await shownStep(scope)) + 1;
  await press(scope, "Step");
  await atStep(scope, step);
  return step;
}

export async function resetRun(scope) {
  await press(scope, "Reset");
  await atStep(scope, 0);
}

export async function seekTo(scope, step) {
  await scrubber(scope).fill(String(step));
  await atStep(scope, step);
}

/** Starts Play, at this many steps a second. */
export async function playAt(scope, speed) {
  await chooseSpeed(scope, speed);
  await press(scope, "Play");
}

export async function startTraining(scope, epochs) {
  await (await openMore(scope)).getByLabel("Epochs to train").fill(String(epochs));
  await press(scope, "Train");
}
