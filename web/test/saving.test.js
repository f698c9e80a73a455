import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import {
  atParameters,
  atStep,
  chooseRule,
  openParameters,
  openTab,
  openText,
  ruleOption,
  shownStep,
} from "./support/controls.js";
import { animals, downloaded, notice, trainEpochs, weightsOf } from "./support/data.js";
import { temporaryFolder } from "./support/folders.js";
import { openLab } from "./support/page.js";

const program = fileURLToPath(new URL("../../bin/structlab", import.meta.url));

function commandLine(t) {
  const cwd = temporaryFolder(t, { "animals.txt": animals });
  const run = (line) => execFileSync(program, line.split(" "), { cwd, encoding: "utf8", stdio: "pipe" });
  return { run, weights: (model) => JSON.parse(run(`weights --model ${model}`)), path: (name) => join(cwd, name) };
}

test("a run saved in the page resumes exactly on the command line", async (t) => {
  const [page, cli] = [await openLab(t), commandLine(t)];
  await chooseRule(page, "probit");
  await openText(page, "animals.txt", animals);
  await notice(page, /Read animals.txt/);
  writeFileSync(cli.path("page"), await downloaded(page, "Download the run"));
  await page.getByText("It contains your data").waitFor();
  assert.deepEqual(cli.weights("page"), await weightsOf(page));
  const end = (await shownStep(page)) + 2 * 12;
  cli.run("train --resume page --epochs 2 --model more");
  await page.locator("struct-lab").evaluate((lab, step) => lab.setAttribute("step", step), end);
  await atStep(page, end);
  assert.deepEqual(cli.weights("more"), await weightsOf(page));
});

test("a run from the command line resumes exactly in the page, and takes other settings", async (t) => {
  const [page, cli] = [await openLab(t), commandLine(t)];
  const train = (options) => {
    cli.run(`train animals.txt --holdout 0.2 --seed 5 --features word,shape ${options} --model m`);
    return cli.weights("m");
  };
  train("--rule crf --eta 0.3 --epochs 1");
  await openText(page, "misnamed.txt", readFileSync(cli.path("m")));
  await notice(page, /Opened the saved run .*at step 12/);
  await trainEpochs(page, 2);
  assert.deepEqual(await weightsOf(page), train("--rule crf --eta 0.3 --epochs 3"));

  await openParameters(page);
  await page.getByRole("spinbutton", { name: "η" }).fill("0.125");
  await page.keyboard.press("Enter");
  await atParameters(page, "η 0.125");
  await page.keyboard.press("Escape");
  assert.deepEqual(await weightsOf(page), train("--rule crf --eta 0.125 --epochs 3"));
  await openTab(page, "Learn");
  await chooseRule(page, "pa");
  await atStep(page, 36);
  assert.deepEqual(await weightsOf(page), train("--rule pa --epochs 3"));
});

test("a file of weights only predicts, and says why it does not train", async (t) => {
  const page = await openLab(t, "#v=1&rule=svm");
  await openText(page, "animals.txt", animals);
  await notice(page, /Read animals.txt/);
  await trainEpochs(page, 3);
  await openText(page, "weights.structlab", await downloaded(page, "Download weights only"));
  await notice(page, /weights only/);
  await page.getByLabel("Type a sentence").fill("the dog eats");
  await page.locator("structlab-try-it ol", { hasText: /the\s+D\s+dog\s+N\s+eats\s+V/ }).waitFor();
  await ruleOption(page, "crf").click();
  assert.match(await page.getByRole("alert").textContent(), /weights only/);
  await openTab(page, "Scores");
  await page.getByText("no examples to score").waitFor();

  await openTab(page, "Data", "Save and export");
  const file = { name: "new.txt", mimeType: "text/plain", buffer: Buffer.from("the horse runs\n") };
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByLabel("Predictions for a file as JSON").setInputFiles(file),
  ]);
  assert.equal(download.suggestedFilename(), "new-predictions.json");
  assert.deepEqual(JSON.parse(readFileSync(await download.path()))[0].predicted, ["D", "N", "V"]);
});
