// Each scenario runs in Node and in Chromium, so it may use nothing from outside its own body.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openSite } from "./support/browser.js";
import { hostPage } from "./support/host-page.js";
import { inNode, inPage, libraryUrl, smoke, stepOnAsset } from "./support/library.js";

const { load: loadHere } = await import(libraryUrl);
const blank = { server: { pages: { "/blank.html": hostPage("") } } };

const scenarios = [];

function everywhere(name, scenario, check) {
  test(`${name}, in Node`, async () => check(await scenario(loadHere)));
  scenarios.push({ name, scenario, check });
}

const expectedSmoke = await smoke(loadHere);
everywhere("a seed gives the same result", smoke, (result) => assert.deepEqual(result, expectedSmoke));
everywhere("a task's data is loaded on demand", stepOnAsset, (t) => assert.equal(t, 1));

everywhere(
  "tables decode, are re-estimated, and open as a run",
  async (load) => {
    const lab = await load();
    const network = { labels: ["O", "B", "I"], transition: { O: { I: -Infinity } } };
    network.positions = [{ O: 1, B: 0.5 }, { I: 2 }];
    const coin = { scale: "probability", emission: { h: { A: "1/2" }, t: { A: "1/2" } } };
    const refusal = (call) => call.then(() => "accepted", String);
    const run = await lab.createRun({ data: JSON.stringify(coin) });
    const result = {
      exact: await lab.decode(network, [["New", "York"]]),
      greedy: await lab.decode(network, "New York\n", { beam: 1 }),
      em: await lab.em(new TextEncoder().encode(JSON.stringify(coin)), "h h h\nt", { iterations: 2 }),
      reopened: await (await lab.openRun(await run.save())).predict(["h", "t"]),
      refusals: [
        await refusal(lab.decode(coin, "h x")),
        await refusal(lab.decode(coin, ["h", "t"])),
        await refusal(lab.decode({ start: { A: Number.NaN } }, "h")),
        await refusal(lab.em(network, "New York")),
      ],
    };
    await lab.close();
    return result;
  },
  ({ exact, greedy, em, reopened, refusals }) => {
    assert.deepEqual([exact[0].labels, exact[0].score, greedy[0].labels], [["B", "I"], 2.5, ["O", "O"]]);
    assert.deepEqual(greedy[0].marginals, exact[0].marginals);
    assert.deepEqual([em.logLikelihood.length, em.tables.emission], [3, { h: { A: 0.75 }, t: { A: 0.25 } }]);
    assert.ok(Math.abs(reopened.score - Math.log(0.25)) < 1e-12);
    const causes = [/line 1: .*token 2, "x"/, /array of tokens/, /"A" must be a finite number/, /positions/];
    for (const [i, cause] of causes.entries()) assert.match(refusals[i], cause);
  },
);

everywhere(
  "a run steps, trains, seeks, is edited and is saved",
  async (load) => {
    const lab = await load();
    const run = await lab.createRun({ task: "pos", rule: "svm", seed: 1 });
    const [first, second] = await Promise.all([run.step(), run.step()]);
    const early = await run.weights();
    const phases = new Set();
    const training = await run.train({ epochs: 3, onProgress: ({ phase }) => phases.add(phase) });
    const [info, scores, trained] = [await run.info(), await run.evaluate(), await run.weights()];
    const small = await lab.openRun(await run.save({ weightsOnly: true }));
    const reopened = await small.weights();
    await run.seek(2);
    const again = await run.weights();
    await run.edit({ kind: "start", label: info.labels[0] }, 7.5);
    const edited = (await run.weights({ averaged: false })).start[info.labels[0]];
    await lab.close();
    return { first, second, early, phases: [...phases], training, info, scores, trained, reopened, again, edited };
  },
  ({ first, second, early, phases, training, info, scores, trained, reopened, again, edited }) => {
    assert.deepEqual([first.t, second.t], [1, 2]);
    assert.equal(first.predicted.length, first.tokens.length);
    assert.ok(phases.includes("train"));
    assert.equal(training.epochs.length, 3);
    assert.equal(info.step, 2 + 3 * info.examples);
    assert.deepEqual(scores, training.test);
    assert.ok(scores.accuracy > 0.7);
    assert.deepEqual(reopened, trained);
    assert.deepEqual(again, early);
    assert.equal(edited, 7.5);
  },
);

everywhere(
  "data may be text, bytes, a buffer or a Blob",
  async (load) => {
    const lab = await load();
    const text = "__proto__ N\nnaïve V\n\nconstructor V\n魚 N\n";
    const bytes = new TextEncoder().encode(text);
    const slice = new TextEncoder().encode(`xx${text}yy`).subarray(2, -2);
    const results = [];
    for (const data of [text, bytes, bytes.buffer, slice, new Blob([text])]) {
      const template = new Blob(["U0:%x[0,0]\nB\n"]);
      const run = await lab.createRun({ data, test: data, template, rule: "perceptron" });
      await run.train({ epochs: 5 });
      results.push([(await run.predict(["__proto__", "naïve"])).labels, (await run.evaluate(data)).tokens]);
    }
    await lab.close();
    return results;
  },
  (results) => assert.deepEqual(results, Array(5).fill([["N", "V"], 4])),
);

everywhere(
  "bad input is refused by name, and the lab stays usable",
  async (load) => {
    const lab = await load();
    const run = await lab.createRun({ task: "tiny" });
    const attempts = {
      eta: () => lab.createRun({ task: "tiny", rule: "svm", eta: Number.NaN }),
      Infinity: () => lab.createRun({ task: "tiny", costs: { N: { V: Number.POSITIVE_INFINITY } } }),
      colour: () => lab.createRun({ task: "tiny", colour: "red" }),
      nonesuch: () => lab.createRun({ task: "nonesuch" }),
      data: () => lab.createRun({ data: 42 }),
      createRun: () => lab.createRun(),
      'no option "epoch"': () => run.train({ epoch: 2 }),
      "train takes an object": () => run.train(2),
      "array of strings": () => run.predict("they can fish"),
      "must be a number": () => run.seek(),
      "not text": () => lab.openRun("model.bin"),
    };
    const messages = [];
    for (const [word, attempt] of Object.entries(attempts)) {
      messages.push([word, await attempt().then(String, (error) => `${error.code}: ${error.message}`)]);
    }
    const { t } = await run.step();
    await lab.close();
    return { messages, t };
  },
  ({ messages, t }) => {
    for (const [word, message] of messages) assert.match(message, new RegExp(`^input: .*${word}`));
    assert.equal(t, 1);
  },
);

everywhere(
  "cancelling keeps the steps taken, and other runs go on meanwhile",
  async (load) => {
    const lab = await load();
    const [run, other] = [await lab.createRun({ task: "pos", rule: "crf" }), await lab.createRun({ task: "tiny" })];
    const [stop, stopQueued] = [new AbortController(), new AbortController()];
    const nameOf = (call) => call.then(String, (error) => error.name);
    let training;
    const seen = await new Promise((started) => {
      const onProgress = ({ step }) => step > 0 && started(step);
      training = nameOf(run.train({ epochs: 10_000, signal: stop.signal, onProgress }));
    });
    const queued = nameOf(run.seek(0, { signal: stopQueued.signal }));
    stopQueued.abort();
    const meanwhile = [await queued, (await other.step()).t];
    stop.abort();
    const names = [await training, await nameOf(run.train({ signal: stop.signal }))];
    const { step, examples } = await run.info();
    const { t } = await run.step();
    await lab.close();
    return { seen, meanwhile, names, step, examples, t };
  },
  ({ seen, meanwhile, names, step, examples, t }) => {
    assert.deepEqual(meanwhile, ["AbortError", 1]);
    assert.deepEqual(names, ["AbortError", "AbortError"]);
    assert.ok(step >= seen && step < 10_000 * examples);
    assert.equal(t, step + 1);
  },
);

everywhere(
  "a listener that throws stops its call, and no more",
  async (load) => {
    const lab = await load();
    const run = await lab.createRun({ task: "pos" });
    const onProgress = () => {
      throw new Error("the listener broke");
    };
    const message = await run.train({ epochs: 10_000, onProgress }).catch((error) => error.message);
    const { step } = await run.info();
    const { t } = await run.step();
    await lab.close();
    return [message, t - step];
  },
  (result) => assert.deepEqual(result, ["the listener broke", 1]),
);

everywhere(
  "closing stops calls under way and refuses later ones",
  async (load) => {
    const lab = await load();
    const [first, second] = [await lab.createRun({ task: "pos" }), await lab.createRun({ task: "pos" })];
    const messageOf = (call) => call.then(String, (error) => error.message.split(".")[0]);
    const trainings = [first, second].map((run) => messageOf(run.train({ epochs: 10_000 })));
    await first.close();
    await first.close();
    const afterRun = await messageOf(first.step());
    await lab.close();
    await lab.close();
    const afterLab = [await messageOf(second.step()), await messageOf(lab.createRun({ task: "tiny" }))];
    await second.close();
    return [await trainings[0], afterRun, await trainings[1], ...afterLab];
  },
  (messages) =>
    assert.deepEqual(messages, [...Array(2).fill("This run is closed"), ...Array(3).fill("This lab is closed")]),
);

test("in Chromium", async (t) => {
  const page = await openSite(t, "blank.html", blank);
  for (const { name, scenario, check } of scenarios)
    await t.test(name, async () => check(await inPage(page, scenario)));
});

test("download progress rises to 1", async (t) => {
  const fractions = await inPage(await openSite(t, "blank.html", blank), async (load) => {
    const seen = [];
    await load({ onDownload: (fraction) => seen.push(fraction) });
    return seen;
  });
  assert.deepEqual([fractions[0], fractions.at(-1)], [0, 1]);
  assert.deepEqual(
    fractions,
    fractions.toSorted((a, b) => a - b),
  );
});

test("Node ends without close(), and its globals are untouched", async () => {
  const result = await inNode(async (load) => {
    const before = new Set(Object.getOwnPropertyNames(globalThis));
    const run = await (await load()).createRun({ task: "pos" });
    const { epochs } = await run.train({ epochs: 2 });
    return [epochs.length, Object.getOwnPropertyNames(globalThis).filter((name) => !before.has(name))];
  });
  assert.deepEqual(result, [2, []]);
});

test("twenty calls at once, which share a signal, make Node print no warning, and all stop with it", async () => {
  const result = await inNode(async (load) => {
    const warnings = [];
    process.on("warning", ({ name }) => warnings.push(name));
    const run = await (await load()).createRun({ task: "tiny" });
    const stop = new AbortController();
    const twenty = (call) => Array.from({ length: 20 }, call);
    const steps = await Promise.all(twenty(() => run.step()));
    const stopped = Promise.allSettled(twenty(() => run.train({ epochs: 10_000, signal: stop.signal })));
    stop.abort();
    return [steps.at(-1).t, [...new Set((await stopped).map(({ reason }) => reason.code))], warnings];
  });
  assert.deepEqual(result, [20, ["cancelled"], []]);
});

test("Node without worker threads runs the engine on its own thread", async () => {
  const permission = process.allowedNodeEnvironmentFlags.has("--permission")
    ? "--permission"
    : "--experimental-permission";
  assert.deepEqual(await inNode(smoke, { flags: [permission, "--allow-fs-read=*"] }), expectedSmoke);
});
