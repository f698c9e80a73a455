import assert from "node:assert/strict";
import { test } from "node:test";
import { rules } from "../support/controls.js";
import { temporaryFolder } from "../support/folders.js";
import { output } from "../support/library.js";
import { openLab } from "../support/page.js";
import { follow, sharedText } from "../support/share.js";

const awkward = ["[a]", "*", "\\end{document}", "$&%#_^~{}", '<"|`>', "café", "שלום", "😀", "--"];
const data = awkward.map((token, i) => `${token}\t${i % 2 ? "B_1" : "A&"}\n`).join("");

test("the LaTeX of every rule, of each structure, of step 0 and of awkward tokens compiles", async (t) => {
  const page = await openLab(t);
  const ofRules = rules.map((rule) => `rule=${rule}`);
  for (const fragment of [
    ...ofRules,
    "rule=svm&lambda=0.1&schedule=sqrt",
    "rule=direct&epsilon=-0.5",
    "rule=probit&baseline=false&noiseStd=0.5",
    "task=vowel",
    "task=points",
    "task=points&rule=crf",
    "task=trees",
    "step=0",
    `format=columns&step=1&data=${encodeURIComponent(data)}`,
  ]) {
    await follow(page, `v=1&${fragment}`);
    assert.deepEqual(await page.getByRole("alert").allTextContents(), []);
    const latex = await sharedText(page, "LaTeX");
    if (fragment !== "step=0") assert.match(latex, /Predict again/, fragment);
    if (!fragment.includes("data=")) assert.doesNotMatch(latex, /\\uni\{|[^\n -~]/, `${fragment} spells every symbol`);
    const cwd = temporaryFolder(t, { "step.tex": latex });
    assert.match(await output("pdflatex", ["-interaction=nonstopmode", "step.tex"], { cwd }), /Output written/);
    await page.keyboard.press("Escape");
  }
});
