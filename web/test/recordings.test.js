// Holds recordings to the live engine: each answer, at every size of screen.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { engineOf, labFor, output } from "./support/library.js";
import { embed, recordingIn, unpack } from "./support/recordings.js";
import { dist, projectRoot } from "./support/server.js";
import { slowTest, test } from "./support/suite.js";

const read = (path) => readFileSync(`${dist}/${path}`, "utf8");
const unnumbered = (answer) => ({ ...answer, run: 0 });

/** A viewport for each recorded width, with tables of many heights, scrolled and not. */
function viewportsOf({ trellises, weights, frame, averaged }) {
  const counts = (spans) => spans.flatMap(({ from, to }) => (to > from ? [from, from + 30] : [from]));
  const [tokens, labels] = [counts(trellises), counts(weights)];
  return Array.from({ length: Math.max(tokens.length, labels.length, 3) }, (_, i) => ({
    ...{
      tokenFrom: null,
      search: "",
      labelFrom: 0,
      averaged,
      answers: i === 0 && (!!frame.answers || !frame.trainable),
    },
    ...{ tokenCount: tokens[i % tokens.length], labelCount: labels[i % labels.length] },
    ...{ rowFrom: (i % 2) * 8, rowCount: (7 * i + 3) % 17, changeFrom: (i % 3) * 4, changeCount: (5 * i + 1) % 17 },
  }));
}

/** Makes the same calls on the live engine and on one that has only the recording. */
async function assertEqualsLive(live, text, { lesson, ...files } = {}) {
  const played = new live.constructor();
  await played.recordings.add(text);
  const { calls, run } = unpack(text);
  const both = async (pair, method, params, options) => {
    const [recorded, real] = await Promise.all(pair.map((each) => each.call(method, params, options)));
    const [a, b] = [recorded, real].map((answer) => (answer.run ? unnumbered(answer) : answer));
    assert.deepEqual(a, b, `${method} ${JSON.stringify(params)}`);
  };
  try {
    for (const call of calls) await both([played, live], call.method, {}, { files: call.files ? { lesson } : {} });
    const runs = await Promise.all([played, live].map((each) => each.openRun("create", run, { files })));
    assert.deepEqual(unnumbered(runs[0].info), unnumbered(runs[1].info));
    if (run.restore) await both(runs, "restore", run.restore.params);
    let present;
    for (const moment of run.moments) {
      const count = Math.abs(moment.step - present);
      const first = run.opening === undefined ? { to: "seek", step: moment.step } : { to: "opening" };
      let move = present === undefined ? first : { to: moment.step > present ? "step" : "back", count };
      for (const viewport of viewportsOf(moment)) {
        await both(runs, "view", { move, viewport });
        move = undefined;
      }
      present = moment.step;
      for (const method of ["link", "curves"]) await both(runs, method);
      for (const { method, params, spans = [{}] } of moment.calls) {
        for (const { from } of spans) await both(runs, method, { ...params, tokenCount: from ?? params.tokenCount });
      }
      assert.deepEqual(runs[0].recipe, runs[1].recipe);
    }
    assert.equal(played.hasStarted, false, "the recording answered every call");
    const { takeover } = runs[0];
    await played.start();
    assert.equal(await takeover, true, "the engine agrees");
    await both(runs, runs[0].info.tables ? "tablesSheet" : "step");
  } finally {
    await played.close();
  }
}

test("the recordings of the first screen and of the docs' figures equal the live answers", async (t) => {
  const live = engineOf(await labFor(t));
  const figures = readdirSync(`${dist}/docs`).filter((name) => name.startsWith("figure-"));
  assert.equal(read("docs/rules.html").match(/slot="recording"/g).length, 8);
  await assertEqualsLive(live, recordingIn(read("index.html")));
  for (const name of figures) await assertEqualsLive(live, read(`docs/${name}`));
});

test("each lesson's recording equals the live answers", async (t) => {
  const live = engineOf(await labFor(t));
  const names = readdirSync(`${dist}/recordings`);
  for (const id of JSON.parse(read("lessons/index.json")).lessons) {
    const text = read(`recordings/${names.find((name) => name.startsWith(`${id}.`))}`);
    const { data, test } = unpack(text).calls[0].answer.questions[0].scene;
    await assertEqualsLive(live, text, {
      lesson: read(`lessons/${id}.json`),
      ...(data && { data }),
      ...(test && { test }),
    });
  }
});

test("the engine records a run with edits, on the user's data", async (t) => {
  const live = engineOf(await labFor(t));
  const files = { data: "they/N can/V fish/V\n</script>/N swim/V\n" };
  const edits = [{ after: 2, weight: { kind: "start", label: "V" }, value: 3 }];
  const markup = await live.call("record", { options: { rule: "crf" }, step: 3, edits, averaged: true }, { files });
  assert.deepEqual(
    unpack(recordingIn(markup)).run.moments.map(({ step }) => step),
    [3, 4, 5, 6, 2],
  );
  await assertEqualsLive(live, recordingIn(markup), files);
});

slowTest("the command's recordings equal the live answers, for every task, rule and tab", async (t) => {
  const live = engineOf(await labFor(t));
  const tasks = JSON.parse(await output(`${projectRoot}bin/structlab`, ["tasks", "--json"]));
  const { rules } = await live.call("catalogue");
  const tabs = ["decode", "decode --mode forward-backward", "decode --mode paths", "compare", "landscape", "scores"];
  const figures = [
    ...tasks.flatMap(({ id }) => rules.map((rule) => `--task ${id} --rule ${rule.id} --step 9`)),
    ...tabs.map((tab) => `--task pos --rule crf --step 9 --views ${tab}`),
  ];
  for (const flags of figures) {
    const refused = /(letters|outliers|vowel|points|trees) --rule hmm/.test(flags);
    await t.test(flags, async () =>
      refused ? assert.rejects(embed(flags), /counts words/) : assertEqualsLive(live, recordingIn(await embed(flags))),
    );
  }
});
