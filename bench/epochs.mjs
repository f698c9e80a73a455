// Seconds per epoch in Chromium, natively and in CRFsuite, taking turns so that a slow spell falls on all three.
import { median, printTable, target } from "./report.mjs";
import { EPOCHS, findPeer, startEngine, trainInBrowser, trainNatively, trainPeer } from "./trainers.mjs";

const cases = {
  perceptron: { set: "chunks", options: { rule: "perceptron" }, peer: "ap" },
  svm: { set: "chunks", options: { rule: "svm" } },
  pa: { set: "chunks", options: { rule: "pa" }, peer: "pa" },
  crf: { set: "chunks", options: { rule: "crf", average: false }, peer: "l2sgd" },
  direct: { set: "chunks", options: { rule: "direct" } },
  ramp: { set: "chunks", options: { rule: "ramp" } },
  lettersPerceptron: { set: "letters", options: { rule: "perceptron" } },
  probit: { set: "letters", options: { rule: "probit", samples: 10 } },
};

async function measure(page, sets, scratch, rounds) {
  const python = findPeer();
  if (!python) console.log("CRFsuite is missing, so it is left out. docs/performance.md says how to install it.\n");
  const results = Object.fromEntries(Object.keys(cases).map((id) => [id, { wasm: [], native: [], peer: [] }]));
  for (let round = 1; round <= rounds; round++) {
    for (const [id, { set, options, peer }] of Object.entries(cases)) {
      console.error(`round ${round} of ${rounds}: ${options.rule} on ${sets[set].name}`);
      await startEngine(page); // A new one, so that every rule pays for first touching its memory.
      results[id].wasm.push(await trainInBrowser(page, sets[set], options));
      results[id].native.push(trainNatively(sets[set], options));
      if (python && peer) results[id].peer.push(trainPeer(python, sets[set], peer, scratch));
    }
  }
  return results;
}

const secondsOf = (runs) => (runs.length > 0 ? median(runs.map((run) => run.seconds)) : undefined);

function describe(runs) {
  if (runs.length === 0) return ["", ""];
  const { f1, accuracy } = runs[0].scores;
  return [secondsOf(runs).toPrecision(3), `${f1 ? "F1" : "accuracy"} ${(100 * (f1 ?? accuracy)).toFixed(2)}`];
}

/** Prints the times and scores, and answers rows for the table of targets. */
export async function benchEpochs(page, sets, scratch, rounds) {
  const results = await measure(page, sets, scratch, rounds);
  console.log(`Seconds per epoch: the mean of ${EPOCHS} epochs, and the median of ${rounds} rounds.\n`);
  printTable(
    ["data", "rule", "Chromium", "score", "native", "score", "CRFsuite", "score"],
    Object.entries(cases).map(([id, { set, options }]) => [
      sets[set].name,
      options.rule,
      ...Object.values(results[id]).flatMap(describe),
    ]),
  );
  const wasm = (id) => secondsOf(results[id].wasm);
  const overPeer = (id, ours = "wasm") =>
    results[id].peer.length > 0 ? secondsOf(results[id][ours]) / secondsOf(results[id].peer) : undefined;
  const setup = median(results.perceptron.wasm.map((run) => run.setupSeconds));
  return [
    target("perceptron ÷ CRFsuite", overPeer("perceptron"), 0.45),
    target("pa ÷ CRFsuite", overPeer("pa"), 0.7),
    target("crf ÷ CRFsuite's l2sgd", overPeer("crf"), 0.6),
    target("native perceptron ÷ CRFsuite", overPeer("perceptron", "native"), 0.4),
    target("native crf ÷ CRFsuite's l2sgd", overPeer("crf", "native"), 0.5),
    target("svm ÷ perceptron", wasm("svm") / wasm("perceptron"), 1.3),
    target("direct ÷ perceptron", wasm("direct") / wasm("perceptron"), 2),
    target("ramp ÷ perceptron", wasm("ramp") / wasm("perceptron"), 2),
    target("probit, 10 samples ÷ perceptron", wasm("probit") / wasm("lettersPerceptron"), 25, "", 1),
    target("reading and featurising ÷ a perceptron epoch", setup / wasm("perceptron"), 5, "", 1),
  ];
}

export async function benchMemory(page, sets) {
  await startEngine(page);
  const megabytes = [];
  while (megabytes.length < 20) {
    megabytes.push((await trainInBrowser(page, sets.chunks, { rule: "perceptron" }, 1)).memoryBytes / 1e6);
  }
  console.log(`Memory after each of 20 runs made and closed, MB: ${megabytes.map(Math.round).join(" ")}\n`);
  return [
    target("memory for one run", megabytes[0], 300, " MB", 0),
    target("memory after 20 runs", megabytes.at(-1), 300, " MB", 0),
  ];
}
