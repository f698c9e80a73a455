import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { assertAccessible } from "./support/axe.js";
import { button, downloadFrom, openTab, shownStep } from "./support/controls.js";
import { openLab, strictPolicy } from "./support/page.js";
import { slowTest, test } from "./support/suite.js";
import { reload, saved } from "./support/work.js";

const program = fileURLToPath(new URL("../../bin/structlab", import.meta.url));
const structlab = (line) => execFileSync(program, line.split(" "), { encoding: "utf8", stdio: "pipe" });

async function showRun(page, task, rule, step) {
  await page.locator("struct-lab").evaluate(
    (lab, settings) =>
      new Promise((resolve) => {
        lab.addEventListener("ready", () => resolve(), { once: true });
        // A new seed makes a new run, even of the task and rule that are showing.
        Object.assign(lab, settings, { seed: (lab.seed ?? 0) + 1 });
      }),
    { task, rule, step },
  );
  await page.getByRole("heading", { name: `Quiz: work out step ${step + 1}` }).waitFor();
}

async function openPractice(t, task, rule, options = strictPolicy) {
  const page = await openLab(t, "#v=1&task=pos&step=0", options);
  await openTab(page, "Practice");
  await page.getByLabel("Ask about ties too").check();
  await showRun(page, task, rule, 0);
  return page;
}

async function check(page, expected) {
  await button(page, "Check").click();
  await page.locator("structlab-quiz .result", { hasText: expected }).waitFor();
}

async function pick(page, labels) {
  for (const [i, label] of labels.entries())
    await page.getByRole("radio", { name: `${label} for token ${i + 1},` }).check();
}

async function enter(page, delta, factor) {
  for (const box of await page.getByRole("textbox", { name: "New value of" }).all()) {
    const name = (await box.getAttribute("aria-label")).replace(/New value of |[\u2068\u2069]/g, "");
    const [first, sign, label] = name.split(" ");
    const row = label ? delta[sign === "×" ? "emission" : "transition"][first] : delta[first];
    const before = await box.evaluate((input) => input.closest("tr").cells[1].textContent.replace("−", "-"));
    await box.fill(String(Number(before) + factor * (row?.[label ?? sign] ?? 0)));
  }
}

const downloaded = async (page, name) => String(await downloadFrom(page, name));

test("the quiz names slips, takes the right answers, and only then takes the step", async (t) => {
  const page = await openPractice(t, "tiny", "svm");
  const { predicted, adjusted, delta } = JSON.parse(structlab("trace --task tiny --rule svm --seed 1 --steps 1"));
  assert.equal(
    await page
      .locator(
        "structlab-changes, structlab-formula, structlab-weights, structlab-moves, structlab-story, structlab-answers",
      )
      .count(),
    0,
  );
  await button(page, "Check").click();
  await page.getByRole("alert").filter({ hasText: "every column" }).waitFor();
  await pick(
    page,
    predicted.map(() => "V"),
  );
  await check(page, "The other tie order");
  await pick(page, predicted);
  await check(page, "Correct.");
  await button(page, "Continue").click();
  await pick(page, predicted);
  await check(page, "The plain prediction");
  await pick(page, adjusted);
  await check(page, "Correct.");
  await button(page, "Continue").click();
  await enter(page, delta, -1);
  await check(page, "A flipped sign");
  await enter(page, delta, 1);
  await check(page, "Correct.");
  assert.deepEqual(await page.evaluate(() => window.steps), []);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Quiz: work out step 2" }).waitFor();
});

test("on a fresh run the quiz looks past the ties, and moves the run only when told to", async (t) => {
  const page = await openLab(t, "#v=1&task=pos&rule=crf&step=0&tab=practice", strictPolicy);
  const traces = structlab("trace --task pos --rule crf --steps 20").trim().split("\n").map(JSON.parse);
  const note = await page.getByText("A tie decides step 1, so the quiz looks ahead").textContent();
  const step = Number(/ahead to step (\d+)/.exec(note)[1]);
  const heading = (shown, t) => shown.getByRole("heading", { name: `Quiz: work out step ${t}`, exact: true }).waitFor();
  await heading(page, step);
  assert.match(await page.locator("structlab-quiz table").first().innerText(), /0\.\d{3}/);
  await pick(page, traces[step - 1].predicted.slice(0, 4));
  await check(page, "Correct.");
  await button(page, "Continue").click();
  await page.locator("input[name=value-0]").fill("1 1/2");
  await saved(page);
  await reload(page);
  await heading(page, step);
  assert.equal(await page.locator("input[name=value-0]").inputValue(), "1 1/2");
  assert.equal(await shownStep(page), 0);

  const second = await page.context().newPage();
  await second.goto(page.url());
  await heading(second, step);
  await second.close();

  await button(page, "Show the answer").click();
  await button(page, `Go on to step ${step}, and ask the next`).click();
  await page.locator("structlab-quiz .prompt", { hasText: "1 of 2." }).waitFor();
  assert.equal(await shownStep(page), step);
});

test("the quiz sets its symbols, and tells a rough answer from a wrong one", async (t) => {
  const page = await openLab(t, "#v=1&task=pos&rule=direct&schedule=sqrt&step=0&tab=practice", strictPolicy);
  for (const _ of ["predicted", "adjusted"]) {
    await button(page, "Show the answer").click();
    await button(page, "Continue").click();
  }
  await page.locator("structlab-quiz th sup", { hasText: "−ε" }).waitFor();
  const step = Number(/\d+/.exec(await page.locator("structlab-quiz h2").textContent()));
  const { delta } = JSON.parse(
    structlab(`trace --task pos --rule direct --schedule sqrt --steps ${step}`).trim().split("\n").at(-1),
  );
  await enter(page, delta, Math.sqrt(step));
  await check(page, "A constant rate");
  await page.locator("structlab-quiz .result sub").waitFor();
  assert.doesNotMatch(await page.locator("structlab-quiz form").innerText(), /[_^ₜ]/);
  await enter(page, delta, 1.1);
  await check(page, "too rough");
  await page.getByRole("img", { name: "close, but too rough" }).first().waitFor();
});

test("the page sets and checks the same homework as the command line", async (t) => {
  const page = await openPractice(t, "pos", "svm");
  await page.getByLabel("Seed", { exact: true }).fill("7");
  const sheet = "worksheet --task pos --rule svm --seed 7";
  assert.equal(await downloaded(page, "Download worksheet"), structlab(sheet));
  assert.equal(await downloaded(page, "Download key"), structlab(`${sheet} --key`));
  assert.equal(await downloaded(page, "Download examples"), structlab("examples --task pos --rule svm --steps 50"));

  const trace = structlab("trace --task pos --rule svm --steps 20");
  const handIn = (name, text) =>
    page.getByLabel("Check a trace").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await handIn("<b>.jsonl", trace);
  await page.getByText("<b>.jsonl: all 20 steps agree.").waitFor();
  const { comparedWith } = JSON.parse(
    execFileSync(program, "check - --task pos --rule svm --json".split(" "), { input: trace }),
  );
  assert.match(comparedWith, /the rule svm \(eta 0.5, /);
  await page.getByText(comparedWith).waitFor();
  await handIn("broken.jsonl", "{'delta': {}}");
  await page.getByRole("alert").filter({ hasText: "broken.jsonl was not checked: line 1" }).waitFor();

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "late.jsonl"));
      return transfer;
    },
    trace.slice(trace.indexOf("\n") + 1),
  );
  await page.locator("structlab-homework .target").dispatchEvent("drop", { dataTransfer });
  await page.getByText("late.jsonl: step 1 is the first that differs.").waitFor();
  await page.getByText("A step is missing or misnumbered").waitFor();
  await page.getByText(comparedWith).waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);

  await showRun(page, "pos", "probit", 0);
  await button(page, "Download examples").click();
  await page.getByRole("alert").filter({ hasText: "Probit is random" }).waitFor();
});

test("a key matches its sheet after a reload, and from the address", async (t) => {
  const page = await openLab(t, "#task=tiny&rule=pa&tab=practice");
  const fetchFor = async (from, name) => {
    await from.getByLabel("Seed", { exact: true }).fill("12");
    return downloaded(from, name);
  };
  const sheet = "worksheet --task tiny --rule pa --seed 12";
  assert.equal(await fetchFor(page, "Download worksheet"), structlab(sheet));
  await button(page, "Step").click();
  await page.waitForURL(/&c=/);
  const { hash } = new URL(page.url());
  await reload(page);
  assert.equal(await fetchFor(page, "Download key"), structlab(`${sheet} --key`));

  const elsewhere = await openLab(t, hash);
  assert.equal(await fetchFor(elsewhere, "Download key"), structlab(`${sheet} --key`));
  await elsewhere.getByLabel("Keep this run's parameters").check();
  const c = new URLSearchParams(hash).get("c");
  assert.notEqual(c, "0.5");
  assert.equal(await fetchFor(elsewhere, "Download key"), structlab(`${sheet} --c ${c} --key`));
});

for (const [width, colorScheme] of [
  [1280, "light"],
  [390, "dark"],
]) {
  slowTest(`every kind of question is accessible at ${width} px, ${colorScheme}`, async (t) => {
    const page = await openPractice(t, "tiny", "perceptron", { viewport: { width, height: 720 }, colorScheme });
    for (const [task, rule, questions] of [
      ["names", "pa", 3],
      ["casino", "crf", 2],
      ["vowel", "probit", 2],
    ]) {
      await showRun(page, task, rule, 4);
      for (let question = 1; question <= questions; question++) {
        await page.locator("structlab-quiz .prompt", { hasText: `${question} of ${questions}.` }).waitFor();
        await button(page, "Show the answer").click();
        await page.getByText("This is the answer.").waitFor();
        await assertAccessible(page, task);
        await page.locator("structlab-quiz button.primary").click();
      }
      await page.getByRole("heading", { name: "Quiz: work out step 6" }).waitFor();
    }
  });
}

test("the quiz on tables asks for Viterbi's table and the path, names slips, and prints", async (t) => {
  const page = await openLab(t, "#v=1&task=ice-cream&tab=practice&sentence=3+1", strictPolicy);
  const answer = async (values, expected) => {
    for (const [i, value] of values.entries()) await page.locator(`input[name="value-${i}"]`).fill(value);
    await page.keyboard.press("Enter");
    await page.locator("structlab-viterbi-quiz form", { hasText: expected }).waitFor();
  };
  await answer(["0.1", "0.7"], "The start is missing");
  await answer(["1/20", "some"], 'of H, "some" is not a number');
  await answer(["1/20", "3.5 × 10^-1"], "Fill in the column of “1”");
  // C is the larger of 0.05 × 0.8 and 0.35 × 0.1, times 0.7.
  await answer(["0.0525", "0.028"], "You summed");
  await assertAccessible(page, "a wrong column");
  await saved(page);
  await reload(page);
  assert.equal(await page.getByLabel("C for token 2, 1").inputValue(), "0.0525");
  await answer(["2.8e-2"], "Pick the best path");
  await pick(page, ["H", "C"]);
  await answer(["0.0028"], "Another path has a higher total");
  await pick(page, ["H", "H"]);
  await page.getByRole("radio", { name: "Logarithms" }).check();
  await answer(["-5.88"], "That is the whole of Viterbi");

  await page.getByRole("radio", { name: "Probabilities" }).check();
  const key = execFileSync(program, ["worksheet", "--task", "ice-cream", "--sentence", "3 1", "--key"]);
  assert.equal(String(await downloadFrom(page, "Download key")), String(key));
  await page.getByLabel("Sentence to decode").fill("1 ".repeat(13));
  await page.getByRole("alert").filter({ hasText: "at most 12 can be worked by hand" }).waitFor();
});
