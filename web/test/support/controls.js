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

// Tabs

const tab = (scope, name) => scope.getByRole("tab", { name, exact: true });

export async function tabTitles(scope) {
  const titles = await scope.getByRole("tablist").first().getByRole("tab").allTextContents();
  return titles.map((title) => title.trim());
}

/** Opens a tab by its title, and then one of its modes, if that is named. */
export async function openTab(scope, title, mode) {
  await tab(scope, title).click();
  if (mode) await scope.getByRole("radio", { name: mode }).check();
}

/** Waits until this tab is the open one. */
export const atTab = (scope, title) => tab(scope, title).and(scope.locator('[aria-selected="true"]')).waitFor();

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

// The transport: Reset, Back, Step, Play, Pause, Next mistake, More jumps and stops, and Train

export const transport = (scope, name) => button(scope, name);
export const press = (scope, name) => transport(scope, name).click();
export const speedPicker = (scope) => scope.getByLabel("Speed");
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

/** Takes one whole step, and answers its number once it is shown. */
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
  await speedPicker(scope).selectOption(String(speed));
  await press(scope, "Play");
}

export async function startTraining(scope, epochs) {
  await scope.getByLabel("Epochs to train").fill(String(epochs));
  await press(scope, "Train");
}
