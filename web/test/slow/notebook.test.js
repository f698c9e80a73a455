// The notebook widget and its Python example, in JupyterLab.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import {
  atParameters,
  atRule,
  atStep,
  chooseRule,
  openMore,
  playAt,
  press,
  resetRun,
  ruleOption,
  shownStep,
  takeStep,
  transport,
} from "../support/controls.js";
import { labFor } from "../support/library.js";
import { dist, projectRoot } from "../support/server.js";
import {
  addCell,
  cell,
  chooseTheme,
  command,
  openNotebook,
  python,
  runCell,
  selectCell,
  untilKernelIsIdle,
} from "./jupyter.js";

const folder = `${projectRoot}examples/notebook`;
const files = {
  ...Object.fromEntries(
    ["figure.ipynb", "structlab_widget.py"].map((name) => [name, readFileSync(`${folder}/${name}`)]),
  ),
  "structlab-widget.js": readFileSync(`${dist}/structlab-widget.js`),
};

/** The figure reports to the kernel after it has drawn, so Python is asked until it agrees. */
async function assertInPython(page, expression, expected) {
  let value;
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(50)) {
    value = await python(page, "", expression);
    if (isDeepStrictEqual(value, expected)) break;
  }
  assert.deepEqual(value, expected, expression);
}

/** What the JavaScript API makes of the notebook's sentences at a step. */
async function traceAt(t, page, options, step) {
  const data = JSON.stringify(await python(page, "", "dict(tokens=figure.tokens, labels=figure.labels)"));
  const run = await (await labFor(t)).createRun({ data, features: "word", ...options });
  await run.seek(step - 1);
  const { delta, ...trace } = await run.step();
  return trace;
}

async function shown(scope) {
  await scope.locator("struct-lab").scrollIntoViewIfNeeded();
  return scope;
}

const notebook = (page, read) => page.evaluate(`(${read})(jupyterapp.shell.currentWidget.content)`);
const cellsAndMode = (page) => notebook(page, (it) => [it.widgets.length, it.activeCellIndex, it.mode]);
const runsInEngine = (page) => page.evaluate(() => window.labs.filter((lab) => lab.session.state.run).length);

/** Keeps every figure that was ever made, to see which of them still hold a run. */
function keepFigures(page) {
  return page.addInitScript(() => {
    window.labs = [];
    addEventListener("ready", ({ target }) => labs.includes(target) || labs.push(target));
  });
}

test("the widget in JupyterLab", async (t) => {
  let bytesFromKernel = 0;
  const countBytes = (socket) =>
    socket.on("framereceived", ({ payload }) => {
      bytesFromKernel += payload.length;
    });
  const page = await openNotebook(t, files, "figure.ipynb", {
    viewport: { width: 1400, height: 1100 },
    reducedMotion: "reduce",
    before: (page) => keepFigures(page.on("websocket", countBytes)),
  });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const first = await runCell(page, 1);

  await t.test("shows the notebook's sentences, fetches nothing, and tells Python each step", async (t) => {
    await atRule(first, "perceptron");
    const opening = await shownStep(first);
    await assertInPython(page, "figure.step", opening);
    await takeStep(first);
    await assertInPython(page, "[figure.step, figure.trace]", [
      opening + 1,
      await traceAt(t, page, { rule: "perceptron" }, opening + 1),
    ]);
    await (await runCell(page, 3)).getByText(`(${opening + 1}, [`).waitFor();
    await resetRun(first);
    await assertInPython(page, "[figure.step, figure.trace]", [0, null]);
    assert.deepEqual(
      requests.filter((url) => /^http.*(structlab|\.wasm|chunks\/)/.test(url)),
      [],
    );
  });

  await t.test("follows the traits that Python sets", async (t) => {
    await runCell(page, 5);
    await atRule(first, "crf");
    await atStep(first, 8);
    await python(page, "figure.eta = 0.25; figure.lambda_ = 0.5");
    await atParameters(first, "η 0.25 · λ 0.5");
    await assertInPython(page, "figure.trace", await traceAt(t, page, { rule: "crf", eta: 0.25, lambda: 0.5 }, 8));
  });

  await t.test("reports the reader's options, and Python can take the reader's choices back", async () => {
    await chooseRule(await shown(first), "pa");
    await takeStep(first);
    await assertInPython(page, "[figure.rule, figure.eta, figure.step]", ["pa", null, 9]);
    await python(page, "figure.step = 8");
    await atStep(first, 8);
    await python(page, 'figure.rule = "crf"');
    await atRule(first, "crf");
    await atStep(first, 8);
  });

  await t.test("Play is not held back by its own reports", async () => {
    await playAt(first, 60);
    // It stops by itself after ten epochs of four sentences.
    await atStep(first, 40);
    await assertInPython(page, "figure.step", 40);
  });

  await t.test("keeps its own keys from the notebook, and leaves it the rest", async () => {
    const before = await cellsAndMode(page);
    const step = await shownStep(first);
    await transport(first, "Step").press("Enter");
    await atStep(first, step + 1);
    await page.keyboard.press("Space");
    await atStep(first, step + 2);
    await ruleOption(first, "crf").press("ArrowDown");
    await atRule(first, "direct");
    // To the notebook these mean a heading, a new cell, and deleting the cell.
    const epochs = (await openMore(first)).getByLabel("Epochs to train");
    await epochs.clear();
    await epochs.pressSequentially("1bdd2");
    assert.equal(await epochs.inputValue(), "12");
    await page.keyboard.press("Escape");
    assert.deepEqual(await cellsAndMode(page), [before[0], 1, "command"]);
    await transport(first, "Step").press("b");
    await page.waitForFunction((count) => jupyterapp.shell.currentWidget.content.widgets.length > count, before[0]);
    await command(page, "notebook:delete-cell");
  });

  await t.test("Shift+Enter runs the cell again, which frees the old run and uses the same engine", async () => {
    await transport(first, "Step").click();
    const sent = bytesFromKernel;
    await page.keyboard.press("Shift+Enter");
    await atRule(first, "perceptron");
    const size = files["structlab-widget.js"].length;
    assert.ok(sent > size && bytesFromKernel - sent < size / 4, "the module is sent only once");
    await assertInPython(page, "figure.step", await takeStep(first));
    assert.equal(await page.locator("struct-lab").count(), 1);
    assert.equal(await runsInEngine(page), 1);
    assert.equal(page.workers().length, 1);
  });

  await t.test("follows JupyterLab's theme", async () => {
    assert.equal(await page.locator(".lab.dark").count(), 0);
    await chooseTheme(page, "JupyterLab Dark");
    await first.locator(".lab.dark").waitFor();
    await chooseTheme(page, "JupyterLab Light");
    await first.locator(".lab:not(.dark)").waitFor();
  });

  await t.test("two widgets go their own ways, and two outputs of one go together", async () => {
    const step = await shownStep(first);
    const other = await shown(await addCell(page, 'other = Figure(task="stress", rule="ramp", step=2); other'));
    await atRule(other, "ramp");
    await takeStep(other);
    await assertInPython(page, "[figure.step, other.step]", [step, 3]);
    const twin = await shown(await addCell(page, "other"));
    await atStep(twin, 3);
    await chooseRule(twin, "svm");
    await takeStep(twin);
    await atRule(await shown(other), "svm");
    await atStep(other, 4);
    await takeStep(other);
    await atStep(await shown(twin), 5);
    assert.equal(page.workers().length, 1);
  });

  await t.test("clearing an output or closing a widget frees its run, even while it plays", async () => {
    assert.equal(await runsInEngine(page), 3);
    await press(cell(page, -1), "Play");
    await command(page, "notebook:clear-cell-output");
    await cell(page, -1).locator("struct-lab").waitFor({ state: "detached" });
    assert.equal(await runsInEngine(page), 2);
    await python(page, "other.close()");
    await cell(page, -2).locator("struct-lab").waitFor({ state: "detached" });
    assert.equal(await runsInEngine(page), 1);
    // After a reload JupyterLab would complain of an output whose widget is gone.
    await selectCell(page, (await cellsAndMode(page))[0] - 2);
    await command(page, "notebook:clear-cell-output");
  });

  await t.test("a reload of the page returns to the reader's rule and step", async () => {
    await chooseRule(await shown(first), "ramp");
    const step = await takeStep(first);
    await assertInPython(page, "[figure.rule, figure.step]", ["ramp", step]);
    await transport(first, "Step").press("Control+s");
    await page.waitForFunction(() => !jupyterapp.shell.currentWidget.model.dirty);
    await page.reload();
    await untilKernelIsIdle(page);
    await selectCell(page, 1);
    await atRule(await shown(first), "ramp");
    await atStep(first, step);
  });

  await t.test("bad data is named, and the figure recovers once it is put right", async () => {
    for (const [call, message] of [
      ['Figure(["a", "dog"], ["D", "N"])', /tokens\[0\] is 'a': give a list for each sentence/],
      ['Figure([["a", "dog"]], [["D", None]])', /labels\[0\]\[1\] is None: give a string/],
      ['Figure(tokens, labels, rul="crf")', /Figure has no option 'rul'/],
    ]) {
      await assert.rejects(python(page, call), message);
    }
    const bad = await shown(await addCell(page, 'bad = Figure([["a"], ["<b>", "é"]], [[0], [1]]); bad'));
    const alert = (text) => bad.getByRole("alert").filter({ hasText: text }).waitFor();
    await alert("tokens[1]: the sentence has 2 tokens but 1 label");
    await python(page, 'bad.labels = [(0,), range(2)]; bad.rule = "forest"');
    await alert('rule cannot be "forest"');
    await python(page, 'bad.rule = "pa"; bad.shuffle = False; bad.step = 2');
    await assertInPython(page, 'bad.trace and [bad.trace["tokens"], bad.trace["gold"]]', [
      ["<b>", "é"],
      ["0", "1"],
    ]);
    assert.equal(await bad.getByRole("alert").count(), 0);
  });

  await t.test(
    "the manual's examples work in a new kernel, whose copy of the module uses the same engine",
    async () => {
      await page.evaluate(() => jupyterapp.shell.currentWidget.sessionContext.restartKernel());
      await untilKernelIsIdle(page);
      await command(page, "notebook:clear-all-cell-outputs");
      const manual = readFileSync(`${projectRoot}docs/notebooks.md`, "utf8");
      const [example, slider] = Array.from(manual.matchAll(/```python\n(.*?)```/gs), (match) => match[1]);
      const figure = await shown(await addCell(page, example));
      await atRule(figure, "perceptron");
      await (await addCell(page, slider)).getByRole("slider").press("ArrowRight");
      await assertInPython(page, '[figure.step, seen and seen[-1]["t"]]', [2, 2]);
      assert.equal(page.workers().length, 1);
    },
  );

  await t.test("the module also works as a widget's own, with few traits", async () => {
    const source = `import anywidget, traitlets
class Plain(anywidget.AnyWidget):
    _esm = "structlab-widget.js"
    step = traitlets.Int(3).tag(sync=True)
plain = Plain(); plain`;
    const plain = await shown(await addCell(page, source));
    await atStep(plain, 3);
    await takeStep(plain);
    await assertInPython(page, "plain.step", 4);
  });
});
