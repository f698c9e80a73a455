// Steps each rule on the page, and holds the numbers on the screen to the API's trace of the same run.
import assert from "node:assert/strict";
import { after } from "node:test";
import { load } from "../../dist/structlab.js";
import { chooseBeat, chooseRule, openSide, resetRun, rules, takeStep } from "./support/controls.js";
import { lastTrace, openLab } from "./support/page.js";
import { slowUnless } from "./support/suite.js";

const lab = await load();
after(() => lab.close());

const plain = (text) => text.replace(/[\u2068\u2069]/g, "").trim();
const number = (text) => Number(text.replace(/−/g, "-").replace(/[^-\d.e]/g, ""));

/** The text must be the value, rounded to the digits that it shows. */
function assertShows(text, value, what) {
  const [digits, exponent = 0] = plain(text).replace(/−/g, "-").split("e");
  const unit = 10 ** (Number(exponent) - Math.max(1, digits.split(".")[1]?.match(/^\d*/)[0].length ?? 0));
  assert.ok(Math.abs(number(text) - value) <= 0.51 * unit, `${what} shows ${text}, but is ${value}`);
}

function weightNamed(weights, name) {
  const [, attribute, label] = name.match(/^(.*) as (.*)$/) ?? [];
  if (attribute) return (weights.emission[`w=${attribute}`] ?? weights.emission[attribute])?.[label] ?? 0;
  const [from, to] = name.split(" → ");
  if (from === "start") return weights.start[to] ?? 0;
  return (to === "end" ? weights.end[from] : weights.transition[from]?.[to]) ?? 0;
}

function entries({ emission, transition, start, end }) {
  return [...Object.values(emission), ...Object.values(transition), start, end].flatMap(Object.values);
}

const cellsOf = (rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent));

async function checkChanges(page, { trace, before, next }) {
  const [head, ...rows] = await page.locator("structlab-changes tr:not([aria-hidden])").evaluateAll(cellsOf);
  const moved = entries(trace.delta).filter((delta) => delta !== 0).length;
  assert.equal(head ? number(head[0].split(" ")[0]) : 0, moved, "the number of changed weights");
  for (const row of rows) {
    const name = plain(row[0]);
    assertShows(row[head.indexOf("before")], weightNamed(before, name), `${name} before`);
    assertShows(row[head.indexOf("Δ")], weightNamed(trace.delta, name), `${name} Δ`);
    assertShows(row[head.indexOf("after")], weightNamed(next, name), `${name} after`);
  }
  return rows.length;
}

async function checkCards(page, { before, next }) {
  for (const [title, value] of await page.locator("structlab-moves .card").evaluateAll(cellsOf)) {
    const [name, [was, now]] = [plain(title), value.split("→")];
    assertShows(was, weightNamed(before, name), `the card of ${name}, before`);
    assertShows(now, weightNamed(next, name), `the card of ${name}, after`);
  }
}

async function checkHeatMaps(page, weights) {
  for (const map of ["emission", "transition"]) {
    const [head, ...rows] = await page.locator(`structlab-weights .${map} tr:not([aria-hidden])`).evaluateAll(cellsOf);
    assert.ok(rows.length > 0);
    for (const [name, ...cells] of rows) {
      for (const [column, text] of cells.entries()) {
        const weight = `${plain(name)}${map === "emission" ? " as" : ""} ${head[column + 1]}`;
        assertShows(text, weightNamed(weights, weight), weight);
      }
    }
  }
}

async function checkTrellis(page, trace, weights) {
  assert.deepEqual(await page.locator("structlab-trellis .token title").allTextContents(), trace.tokens);
  const [head, ...rows] = await page.locator("structlab-trellis tr").evaluateAll(cellsOf);
  const paths = { "right answer": trace.gold, prediction: trace.predicted, rival: trace.adjusted };
  for (const [column, role] of [...head.entries()].slice(1)) {
    // The trace does not hold what the next weights predict.
    if (role === "new prediction") continue;
    const cells = rows.slice(0, -1).map((row) => row[column].match(/^(.*): link (.*), token ([^,]*)/));
    assert.deepEqual(
      cells.map((cell) => cell[1]),
      paths[role],
    );
    for (const [i, [, label, link]] of cells.entries()) {
      assertShows(link, weightNamed(weights, `${paths[role][i - 1] ?? "start"} → ${label}`), `${role}'s link ${i}`);
    }
  }
  const drawn = await page.locator("structlab-trellis .node.role-gold text:first-of-type").allTextContents();
  const links = rows.map((row) => number(row[1].match(/link (.*), token/)?.[1] ?? row[1]));
  const sum = [...drawn.map(number), ...links].reduce((a, b) => a + b);
  const key = await page.locator("structlab-update .key.role-gold > :last-child").textContent();
  const score = number(key.split(" ")[1]);
  assert.ok(Math.abs(sum - score) < 0.006 * (2 * drawn.length + 1), `gold adds up to ${sum}, not ${score}`);
}

async function checkFormula(page, { trace }) {
  const last = async (line) => (await page.locator(`structlab-formula ${line}`).textContent()).split(/[=≈]/).at(-1);
  assertShows(await last(".working"), trace.loss, "the loss");
  if (trace.tau !== undefined) assertShows(await last(".factors"), trace.tau, "τ");
}

for (const rule of rules) {
  slowUnless(rule === "svm")(`the screen agrees with the trace of ${rule}`, async (t) => {
    const page = await openLab(t, "", { reducedMotion: "reduce" });
    const run = await lab.createRun({ task: "pos", rule });
    await chooseRule(page, rule);
    await resetRun(page);
    let changesChecked = 0;
    for (let step = 1; step <= 8 || changesChecked === 0; step++) {
      assert.ok(step < 60, "no step changed a weight");
      const before = await run.weights({ averaged: false });
      const trace = await run.step();
      const facts = { trace, before, next: await run.weights({ averaged: false }) };
      assert.equal(await takeStep(page), step);
      const { delta, ...summary } = trace;
      const detail = await lastTrace(page);
      for (const [name, value] of Object.entries(summary)) assert.deepEqual(detail[name], value, name);
      await openSide(page, "weights");
      for (const [beat, weights] of [
        [4, facts.next],
        [3, before],
      ]) {
        await chooseBeat(page, beat);
        await checkHeatMaps(page, weights);
        await checkTrellis(page, trace, weights);
      }
      await checkFormula(page, facts);
      await checkCards(page, facts);
      await openSide(page, "changes");
      changesChecked += await checkChanges(page, facts);
    }
  });
}
