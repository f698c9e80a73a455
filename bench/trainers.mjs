// The three trainers. Each answers { seconds: the mean for an epoch, scores }.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { projectRoot } from "../web/test/support/server.js";

export const EPOCHS = 10;
const structlab = join(projectRoot, "bin/structlab");

const capture = (command, args, options) =>
  execFileSync(command, args, { cwd: projectRoot, maxBuffer: 2 ** 30, stdio: "pipe", ...options });

const mean = (numbers) => numbers.reduce((sum, x) => sum + x, 0) / numbers.length;

const summarise = ({ epochs, test }) => ({ seconds: mean(epochs.map((epoch) => epoch.seconds)), scores: test });

function filesOf({ name: _, ...files }) {
  return files;
}

/** The files of the data sets, by the path that the browser fetches them from. */
export function servedFiles(sets) {
  const paths = Object.values(sets).flatMap((set) => Object.values(filesOf(set)));
  return Object.fromEntries(paths.map((path) => [`/files${path}`, readFileSync(path)]));
}

/** Gives the page `lab`, and `fetchFiles` for a data set's files. */
export function startEngine(page) {
  return page.evaluate(async () => {
    await window.lab?.close();
    window.lab = await (await import("/structlab.js")).load();
    window.fetchFiles = async (paths) => {
      const fetchOne = async ([option, path]) => [option, await (await fetch(`/files${path}`)).arrayBuffer()];
      return Object.fromEntries(await Promise.all(Object.entries(paths).map(fetchOne)));
    };
  });
}

/** Also answers how long making the run took, and the size of the engine's memory after it. */
export async function trainInBrowser(page, set, options, epochs = EPOCHS) {
  const { training, ...costs } = await page.evaluate(
    async ([paths, options, epochs]) => {
      const files = await window.fetchFiles(paths);
      const began = performance.now();
      const run = await window.lab.createRun({ ...files, ...options });
      const setupSeconds = (performance.now() - began) / 1000;
      const training = await run.train({ epochs });
      await run.close();
      return { training, setupSeconds, memoryBytes: window.lab[Symbol.for("structlab.engine")].memoryBytes };
    },
    [filesOf(set), options, epochs],
  );
  return { ...summarise(training), ...costs };
}

export function trainNatively(set, options) {
  const { data, ...files } = filesOf(set);
  const flags = Object.entries({ ...files, ...options, epochs: EPOCHS }).map(([name, value]) => `--${name}=${value}`);
  return summarise(JSON.parse(capture(structlab, ["train", data, "--json", ...flags])));
}

/** A Python that has python-crfsuite, or undefined. */
export function findPeer() {
  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache");
  const named = process.env.STRUCTLAB_PYTHON;
  const candidates = named ? [named] : [join(cache, "structlab/crfsuite/bin/python"), "python3"];
  return candidates.find((python) => spawnSync(python, ["-c", "import pycrfsuite"]).status === 0);
}

export function trainPeer(python, set, algorithm, scratch) {
  const [train, test] = ["data", "test"].map((part) => {
    const path = join(scratch, `${part}.attributes`);
    if (!existsSync(path)) writeFileSync(path, capture("go", ["run", "./bench/attributes", set.template, set[part]]));
    return path;
  });
  const args = ["bench/peer.py", algorithm, `${EPOCHS}`, train, test, join(scratch, "peer.model")];
  const { seconds, tagged } = JSON.parse(capture(python, args));
  const input = tagged.map((pairs) => pairs.map((pair) => `token ${pair.join(" ")}\n`).join("")).join("\n");
  return { seconds: mean(seconds), scores: JSON.parse(capture(structlab, ["score", "-", "--json"], { input })) };
}
