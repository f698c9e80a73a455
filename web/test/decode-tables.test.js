// Decode on typed tables, and its constraints, beam and gradient. The numbers are a textbook's, or worked by hand.
import assert from "node:assert/strict";
import { assertAccessible } from "./support/axe.js";
import { button, downloadFrom, openTab, takeStep } from "./support/controls.js";
import { openLab, strictPolicy } from "./support/page.js";
import { sharedText, shareTab } from "./support/share.js";
import { test } from "./support/suite.js";
import { settle } from "./support/tour.js";
import { eventually, reload, saved } from "./support/work.js";

const labels = ["NNP", "MD", "VB", "JJ", "NN", "RB", "DT"];
const byLabel = (row) => Object.fromEntries(labels.map((label, i) => [label, row[i]]));
/** Jurafsky and Martin, Speech and Language Processing, "Janet will back the bill". */
const janet = {
  scale: "probability",
  labels,
  start: byLabel([0.2767, 0.0006, 0.0031, 0.0453, 0.0449, 0.051, 0.2026]),
  transition: byLabel(
    [
      [0.3777, 0.011, 0.0009, 0.0084, 0.0584, 0.009, 0.0025],
      [0.0008, 0.0002, 0.7968, 0.0005, 0.0008, 0.1698, 0.0041],
      [0.0322, 0.0005, 0.005, 0.0837, 0.0615, 0.0514, 0.2231],
      [0.0366, 0.0004, 0.0001, 0.0733, 0.4509, 0.0036, 0.0036],
      [0.0096, 0.0176, 0.0014, 0.0086, 0.1216, 0.0177, 0.0068],
      [0.0068, 0.0102, 0.1011, 0.1012, 0.012, 0.0728, 0.0479],
      [0.1147, 0.0021, 0.0002, 0.2157, 0.4744, 0.0102, 0.0017],
    ].map(byLabel),
  ),
  emission: {
    Janet: { NNP: 0.000032 },
    will: { MD: 0.308431, VB: 0.000028, NN: 0.0002 },
    back: { VB: 0.000672, JJ: 0.00034, NN: 0.000223, RB: 0.010446 },
    the: { NNP: 0.000048, DT: 0.506099 },
    bill: { VB: 0.000028, NN: 0.002337 },
  },
  sentence: "Janet will back the bill",
};

const linkTo = (tables) => `#v=1&tab=decode&data=${encodeURIComponent(JSON.stringify(tables))}`;
const decode = (page) => page.locator("structlab-decode");
const inDecode = (page, selector) => decode(page).locator(selector);
const cell = (page, name) => decode(page).getByRole("gridcell", { name: new RegExp(`^${name}:`) });
const words = async (locator) => (await locator.allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());
const cellText = async (page, name) => (await words(cell(page, name)))[0];
const says = (page, text) => decode(page).getByText(text).first().waitFor();
const inForce = (page) => words(inDecode(page, ".in-force li"));

async function choose(page, name) {
  await decode(page).getByRole("radio", { name, exact: true }).check();
  await settle(page);
}

async function type(page, name, text) {
  await decode(page).getByLabel(name).fill(text);
  await settle(page);
}

async function forbid(page, from, to) {
  await page.getByLabel("Link from").selectOption(from);
  await page.getByLabel("Link to").selectOption(to);
  await button(page, "Forbid").click();
  await settle(page);
}

/** Every mode on both scales, none of which may show a number that is not one, or speak of training. */
async function assertEveryModeReads(page) {
  for (const scale of ["Logarithms", "Probabilities"]) {
    await choose(page, scale);
    for (const mode of ["Forward–backward", "Paths", "Three decoders", "Why?", "Constraints", "Gradient", "Viterbi"]) {
      await choose(page, mode);
      const text = (await words(inDecode(page, "p, table, svg, .tools, .about"))).join(" ");
      assert.doesNotMatch(text, /NaN|Infinity|undefined|[Tt]his step|weights|[Ff]eatures/, `${mode}, ${scale}`);
    }
  }
}

test("a textbook's trellis has the book's digits on either scale, and a beam of 1 loses its best path", async (t) => {
  const page = await openLab(t, linkTo(janet), strictPolicy);
  await button(page, "Finish").click();
  await says(page, "has probability about 2.0 × 10⁻¹⁵");
  const texts = (...names) => Promise.all(names.map((name) => cellText(page, name)));
  assert.deepEqual(await texts("Janet as NNP", "Janet as MD", "bill as NN"), ["8.85×10⁻⁶", "0", "2.01×10⁻¹⁵"]);
  assert.deepEqual(await words(inDecode(page, ".terms td")), ["0.2767", "0.000032", "8.854 × 10⁻⁶", "✓"]);
  // Only the 11 possible cells after the first token point back.
  assert.equal(await inDecode(page, ".link.pointer").count(), 11);
  await choose(page, "Logarithms");
  assert.deepEqual(await texts("Janet as MD", "bill as NN"), ["−∞", "−33.84"]);
  await assertEveryModeReads(page);

  await page.getByRole("slider", { name: "Beam width" }).press("Home");
  await says(page, "The best path fell off at “back” as VB");
  assert.match(await cell(page, "back as VB").getAttribute("aria-label"), /pruned, where the best path fell off/);
  assert.equal(await inDecode(page, ".node.pruned").count(), 7);
  assert.deepEqual(await words(inDecode(page, ".compared td")), ["2.014 × 10⁻¹⁵", "1.432 × 10⁻¹⁵"]);
  await assertAccessible(page, "a beam", decode(page));
  await page.getByRole("slider", { name: "Beam width" }).press("ArrowRight");
  await says(page, "stays within a beam of 2");

  await (await shareTab(page, "Figure")).locator(".picture svg").first().waitFor();
  const picture = String(await downloadFrom(page, "Download SVG")).replace(/<style>.*<\/style>/, "");
  assert.match(picture, /2\.01×10⁻¹⁵/);
  assert.doesNotMatch(picture, /NaN|Infinity/);
});

test("a sentence with no path shows where it dies, and 10,000 tokens do not underflow", async (t) => {
  const page = await openLab(t, "#v=1&task=time-flies&tab=decode");
  await type(page, "Sentence to decode", `${"time ".repeat(20)}an like arrow`);
  await says(page, "they all die at token 22");
  assert.deepEqual(await words(inDecode(page, ".node.dead")), ["0", "0", "0", "0"]);
  await assertEveryModeReads(page);

  // All nouns: 0.5 × 0.4ⁿ × 0.3ⁿ, whose logarithm to base 10 is −9208.489.
  await type(page, "Sentence to decode", "time ".repeat(10_000));
  await button(page, "Finish").click();
  await says(page, "about 3.2 × 10⁻⁹²⁰⁹");
});

test("pins and forbidden links reroute the path, survive a reload and a link, and can be removed", async (t) => {
  const page = await openLab(t, "#v=1&task=time-flies&tab=decode&mode=constraints", strictPolicy);
  await cell(page, "like as VERB").press("Enter");
  await says(page, "2 labels change");
  const paths = ["now NOUN NOUN VERB DET NOUN", "was NOUN VERB PREP DET NOUN"];
  assert.deepEqual(await words(inDecode(page, ".compared tbody th")), paths);
  assert.equal(await cellText(page, "like as VERB"), "13% → 100%");
  await forbid(page, "NOUN", "end");
  await says(page, "none can reach the end");
  await assertAccessible(page, "constraints", decode(page));

  const both = ["“like” is VERB", "no NOUN → end"];
  await saved(page);
  await reload(page);
  await says(page, "none can reach the end");
  assert.deepEqual(await inForce(page), both);
  const linked = await openLab(t, new URL(await sharedText(page, "Link")).hash);
  await says(linked, "none can reach the end");
  assert.deepEqual(await inForce(linked), both);

  await type(linked, "Sentence to decode", "time flies");
  assert.deepEqual(await inForce(linked), ["no NOUN → end"]);
  assert.deepEqual(await words(inDecode(linked, ".compared tbody th")), ["now NOUN VERB", "was NOUN NOUN"]);
  await button(linked, "Remove: no NOUN → end").press("Enter");
  await says(linked, "Nothing is constrained yet");
  assert.equal(await inDecode(linked, "header input:focus").count(), 1);
});

test("a trained run keeps valid spans across steps, and its pins stay with their sentence", async (t) => {
  const page = await openLab(t, "#v=1&task=names&step=30&tab=decode&mode=constraints");
  await cell(page, "she as I-PER").click();
  await says(page, "The best path reroutes");
  await page.getByLabel("Forbid invalid BIO links").check();
  await says(page, "cannot start a sentence");
  await takeStep(page);
  // Each of the three I labels may follow only two of the seven labels, and may not start.
  await says(page, "18 links are forbidden");
  assert.deepEqual(await inForce(page), ["no invalid BIO links"]);

  await decode(page).evaluate(({ session }) => session.show({ lesson: { hide: ["paths"] } }));
  await says(page, "hidden until you answer");
  assert.equal(await inDecode(page, ".path, table").count(), 0);
});

test("a gold path, picked or typed, gives both gradients on a network's scores", async (t) => {
  // Without transitions the marginals are each position's softmax: 3 to 1, and 1 to 1.
  const positions = [
    { A: Math.log(3), B: 0 },
    { A: 0, B: 0 },
  ];
  const page = await openLab(t, `${linkTo({ labels: ["A", "B"], positions, sentence: "x y" })}&mode=gradient`);
  await says(page, "A loss needs the right answer");
  await cell(page, "x as B").click();
  await says(page, "−ln P(gold) = 2.079");
  assert.equal(await page.getByLabel("Gold labels").inputValue(), "B A");
  assert.deepEqual(await words(inDecode(page, ".node")), ["+0.75", "−0.5", "−0.75", "+0.5"]);
  await choose(page, "Hinge");
  await type(page, "Gold labels", "A B");
  await says(page, "The hinge loss is 1.0.");
  assert.deepEqual(await words(inDecode(page, ".node")), ["0", "+1", "0", "−1"]);
  await assertAccessible(page, "the gradient", decode(page));
  await type(page, "Gold labels", "A C");
  assert.match((await words(decode(page).getByRole("status")))[0], /"C"/);
});

test("constraints follow a label that is renamed, but not into another sentence", async (t) => {
  const page = await openLab(t, `${linkTo(janet)}&mode=constraints`);
  await cell(page, "back as RB").click();
  await forbid(page, "MD", "VB");
  const before = await inForce(page);
  assert.match(before.join(), /back.*RB.*MD.*VB/);
  await openTab(page, "Tables");
  for (const [old, name] of [
    ["RB", "ADV"],
    ["VB", "VERB"],
  ]) {
    await page
      .locator(`[data-place="labels ${labels.indexOf(old)} ${labels.indexOf(old)}"]`)
      .first()
      .fill(name);
    await page.getByRole("textbox", { name: `back as ${name}`, exact: true }).waitFor();
    await page.locator('.editor[aria-busy="false"]').waitFor();
  }
  await openTab(page, "Decode");
  const after = before.map((text) => text.replace("RB", "ADV").replace("VB", "VERB"));
  await eventually(() => inForce(page), after);
  await type(page, "Sentence to decode", "Janet will back");
  await eventually(() => inForce(page), after.slice(1));
});

test("a phone spells the best path through tables, though the trellis shows only part of it", async (t) => {
  const emission = { cold: { Healthy: 0.4, Fever: 0.3 }, dizzy: { Healthy: 0, Fever: 0.6 } };
  const tables = { scale: "probability", emission, sentence: "cold dizzy cold cold" };
  const link = `${linkTo(tables)}&mode=paths`;
  await says(await openLab(t, link, { viewport: { width: 390, height: 844 } }), /Healthy\s+Fever\s+Healthy\s+Healthy/);
});
