import { execFile } from "node:child_process";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { dist } from "./server.js";

export const libraryUrl = pathToFileURL(`${dist}/structlab.js`).href;

/** A lab in this process, closed when the test ends. */
export async function labFor(t) {
  const { load } = await import(libraryUrl);
  const lab = await load();
  t.after(() => lab.close());
  return lab;
}

/** The internal Engine behind a lab: call(method, params), openRun(…) and memoryBytes. */
export function engineOf(lab) {
  return lab[Symbol.for("structlab.engine")];
}

/** Runs a command to its end and answers its standard output. A failure's message holds all that it printed. */
export async function output(command, args, options = {}) {
  try {
    return (await promisify(execFile)(command, args, { timeout: 600_000, maxBuffer: 2 ** 26, ...options })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout ?? ""}`, { cause: error });
  }
}

/** Runs a function in a new Node process, giving it `load`, and answers its result. The process must end by itself. */
export async function inNode(scenario, { flags = [], library = libraryUrl, cwd } = {}) {
  const source = `import { load } from "${library}"; console.log(JSON.stringify(await (${scenario})(load)));`;
  return JSON.parse(await output(process.execPath, [...flags, "--input-type=module", "-e", source], { cwd }));
}

/** Runs a function in a page, giving it `load`, and answers its result. */
export function inPage(page, scenario, library = "./structlab.js") {
  return page.evaluate(`import(${JSON.stringify(library)}).then(({ load }) => (${scenario})(load))`);
}

/** A short scenario whose result is the same, to the bit, wherever the engine works. */
export async function smoke(load) {
  const lab = await load();
  const run = await lab.createRun({ task: "pos", rule: "crf", seed: 1 });
  const { t, predicted } = await run.step();
  await run.train({ epochs: 1 });
  const copy = await lab.openRun(await run.save());
  const { labels, score } = await copy.predict(["they", "can", "fish"]);
  await lab.close();
  return { t, predicted, labels, score };
}

/** A scenario that needs data from dist/assets/. */
export async function stepOnAsset(load) {
  const lab = await load();
  const { t } = await (await lab.createRun({ task: "stress", rule: "perceptron" })).step();
  await lab.close();
  return t;
}
