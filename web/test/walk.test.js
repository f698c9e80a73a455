// A seeded random walk over the page's actions, in two tabs. A reload must change nothing on the screen, and whatever
// the user made must still be there at the end, unless they deleted it or undid it.
// For a long walk: STRUCTLAB_WALKS=20 STRUCTLAB_SEED=7 ./build.sh test-slow web/test/walk.test.js
import assert from "node:assert/strict";
import fc from "fast-check";
import { button, chooseTask, openParameters, openTab, ruleOption, takeStep, taskPicker } from "./support/controls.js";
import { editor, editWeight, found, notice, relabel } from "./support/data.js";
import { openLab } from "./support/page.js";
import { follow } from "./support/share.js";
import { slowTest } from "./support/suite.js";
import { settle } from "./support/tour.js";
import { anotherTab, assertReloadChangesNothing, eventually, openAnimals, saved } from "./support/work.js";

const walks = Number(process.env.STRUCTLAB_WALKS ?? 1);
const seed = Number(process.env.STRUCTLAB_SEED ?? 1);
/** Fewer than Undo remembers, so that the length of its list names a change. */
const length = 40;

/** What a tab shows. `home` is the value of its data in the Task list. */
function look(page) {
  return page.locator("structlab-status").evaluate(({ session: { state, shelf } }) => ({
    home: state.source.set ? `set:${state.source.set}` : state.info.options.task,
    listed: !state.source.set || !!shelf.find(state.source.set),
    labels: state.info.labels,
    // An edit of a label that has gone waits for it to come back.
    edits: [...(state.run.recipe?.changes ?? []), ...(state.source.setAside ?? [])],
    changes: state.past.length,
  }));
}

const nth = (list, n) => list[n % list.length];
const ownSets = (page) =>
  taskPicker(page)
    .locator('option[value^="set:"]')
    .evaluateAll((all) => all.map(({ value }) => value));

/** Each action gets the tab, a random number and a number of its own. It may answer what it made, by a key and a check. */
const actions = {
  step: (page) => takeStep(page).then(() => undefined),
  task: (page, n) => chooseTask(page, nth(["pos", "tiny", "casino"], n)).then(() => undefined),
  rule: (page, n) => ruleOption(page, nth(["perceptron", "svm", "pa", "crf"], n)).check(),
  tab: (page, n) => openTab(page, nth(["Learn", "Cell by cell", "Try it", "Examples", "Scores", "Practice"], n)),
  async dataSet(page, n) {
    const sets = await ownSets(page);
    if (sets.length > 0) await chooseTask(page, nth(sets, n));
  },
  async seed(page, n) {
    await openParameters(page);
    const box = page.getByRole("spinbutton", { name: "seed", exact: true });
    if (!(await box.isVisible())) await page.getByText("Loss, warm start and order").click();
    await box.fill(String(n));
    await box.press("Enter");
    await settle(page);
    await page.keyboard.press("Escape");
  },
  taskLink: (page, n, own) =>
    follow(page, `v=1&task=${nth(["pos", "tiny"], n)}&step=${own}&tab=try&sentence=from+a+link`),
  async dataLink(page, _, own) {
    await follow(page, `v=1&name=link${own}&data=${encodeURIComponent(`a/A b${own}/B c/A d/B e/A f/B\n`.repeat(8))}`);
    return {
      key: "data",
      stays: true,
      check: async (tab) => assert.deepEqual((await look(tab)).labels.slice(0, 2), ["A", "B"]),
    };
  },
  async file(page, _, own) {
    await openAnimals(page, `file${own}.txt`, `word${own}`);
    const check = async (tab) => {
      await openTab(tab, "Data", "Labels and features");
      await tab
        .locator("button.token", { hasText: `word${own}` })
        .first()
        .waitFor();
    };
    return { key: "data", stays: true, check };
  },
  async relabel(page, _, own) {
    await relabel(page, `L${own}x`, own % 4);
    return { key: `label ${own % 4}`, check: async (tab) => assert.ok((await look(tab)).labels.includes(`L${own}x`)) };
  },
  async edit(page, n, own) {
    await editWeight(page, own + 0.5, n % 2);
    const { after, weight } = (await look(page)).edits.find(({ value }) => value === own + 0.5);
    const check = async (tab) => assert.ok((await look(tab)).edits.some(({ value }) => value === own + 0.5));
    return { key: JSON.stringify([after, weight]), check };
  },
  async sentence(page, _, own) {
    const box = (tab) => openTab(tab, "Try it").then(() => tab.getByLabel("Type a sentence"));
    await (await box(page)).fill(`typed ${own}`);
    return {
      key: "sentence",
      stays: true,
      check: async (tab) => assert.equal(await (await box(tab)).inputValue(), `typed ${own}`),
    };
  },
  async draft(page, _, own) {
    await openTab(page, "Data", "Paste or edit");
    await editor(page).fill(`draft${own}/A text/B\n`.repeat(5));
    await found(page, `draft${own}`);
    const check = (tab) => openTab(tab, "Data", "Paste or edit").then(() => found(tab, `draft${own}`));
    return { key: "draft", stays: true, check };
  },
};

/** Makes one walk. `made` holds what must be there at the end; something newer under the same key replaces it. */
async function walk(t, moves) {
  const first = await openLab(t);
  const tabs = [first, await anotherTab(first)];
  const made = new Map();
  const forget = (gone) => {
    for (const [key, thing] of made) if (gone(thing)) made.delete(key);
  };
  let deleted = false;
  for (const [index, { action, tab, n }] of moves.entries()) {
    const page = tabs[tab];
    t.diagnostic(`${index}: tab ${tab}, ${action} ${n}`);
    // A tab at the back draws only once a second.
    await page.bringToFront();
    const before = await look(page);
    if (action === "reload") {
      // A deletion cannot be undone after a reload, and neither can what led up to it.
      await assertReloadChangesNothing(
        page,
        deleted ? (screen) => screen.replace(/.*button "Undo".*\n?/, "").trim() : undefined,
      );
      const shorter = before.changes - (await look(page)).changes;
      if (shorter) forget((thing) => thing.tab === tab && !thing.stays);
    } else if (action === "undo") {
      if (await button(page, "Undo").isVisible()) await button(page, "Undo").click();
      await settle(page);
      const { changes } = await look(page);
      forget((thing) => thing.tab === tab && !thing.stays && thing.changes > changes);
    } else if (action === "delete") {
      const sets = await ownSets(page);
      if (sets.length === 0) continue;
      await openTab(page, "Data", "Your data sets");
      await page
        .getByRole("button", { name: /^Delete / })
        .nth(n % sets.length)
        .click();
      await notice(page, /Deleted/);
      forget(({ home }) => home === nth(sets, n));
      deleted = true;
    } else {
      const thing = await actions[action](page, n, index + 1);
      await settle(page);
      const { home, listed, changes } = await look(page);
      // The built-in tasks share one draft.
      const owner = thing?.key === "draft" && !home.startsWith("set:") ? "tasks" : home;
      if (thing && listed) made.set(`${owner} ${thing.key}`, { ...thing, home, tab, changes, index });
    }
    await saved(page);
    await eventually(() => ownSets(tabs[1 - tab]), await ownSets(page));
    assert.equal(await page.getByRole("alert").count(), 0);
  }
  for (const page of tabs) {
    await page.bringToFront();
    await assertReloadChangesNothing(page, (screen) => screen.replace(/.*button "Undo".*\n?/, "").trim());
  }
  const visitor = await anotherTab(first);
  for (const [key, { home, check, index }] of made) {
    t.diagnostic(`looking for ${key}, made by move ${index}`);
    // Choosing the data that is already shown would open nothing.
    for (const value of ["alarms", home]) await chooseTask(visitor, value).then(() => settle(visitor));
    await check(visitor);
  }
  assert.ok(made.size > 0);
}

const move = fc.record({
  action: fc.constantFrom(...Object.keys(actions), "reload", "reload", "undo", "undo", "delete"),
  tab: fc.nat(1),
  n: fc.nat(99),
});
const samples = fc.sample(fc.noBias(fc.array(move, { minLength: length, maxLength: length })), {
  seed,
  numRuns: walks,
});

for (const [index, moves] of samples.entries())
  slowTest(`walk ${index + 1} of seed ${seed} loses nothing`, (t) => walk(t, moves));
