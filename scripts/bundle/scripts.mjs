import { readFileSync } from "node:fs";
import { posix, relative, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { lowerTemplates, scriptTargets } from "../browsers/lower.mjs";

const entry = "web/index.ts";
const api = "web/engine/api.ts";
const element = "web/app/element/struct-lab.ts";
/** Most figures and wide screens show these, so they are asked for with the element. */
const heatMaps = "later:web/panels/weights/weights.ts";
/** What the full page imports at once, or for a link to a run or a lesson. */
const page = ["app/page/page", "features/share/open-link", "features/lessons/panel"].map(
  (name) => `later:web/${name}.ts`,
);
/** Stands for the way from an output file up to dist/, which is known only once esbuild has made its chunks. */
const toRoot = "__TO_DIST__/";

function virtualModule(name, contents) {
  return {
    name,
    setup(build) {
      build.onResolve({ filter: new RegExp(`^virtual:${name}$`) }, () => ({ path: name, namespace: name }));
      build.onLoad({ filter: /./, namespace: name }, () => ({ contents }));
    },
  };
}

/** Go's wasm_exec.js as a function whose parameters hide the globals that it would patch or print to. */
function goRuntime() {
  return virtualModule(
    "go-runtime",
    `export default function install(globalThis, console, setTimeout) {
      ${readFileSync(".build/wasm_exec.js", "utf8")}
      const fs = globalThis.fs;
    }`,
  );
}

/** What ties the scripts to the engine and the recordings of this build. */
function buildFacts() {
  const engine = readFileSync(".build/structlab.wasm");
  // As web/engine/digest.ts works it out.
  const hash = engine.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
  const recording = readFileSync(".build/recordings/first-screen.txt", "utf8");
  return `export const engineDigest = "${engine.length.toString(16)}-${hash.toString(16)}";
    export const engineBytes = ${engine.length};
    export const recordingStamp = "${recording.slice(0, recording.lastIndexOf("."))}";`;
}

const thisBuild = virtualModule("build", buildFacts());

function fileTable({ addresses = [], embedded = [] }) {
  return virtualModule(
    "files",
    `export const addresses = new Map([${addresses}]);
    export const embedded = new Map(${JSON.stringify(embedded)});`,
  );
}

/** Style sheets are imported as text, minified. */
const cssAsText = {
  name: "css-as-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await esbuild.transform(readFileSync(path, "utf8"), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

/**
 * esbuild makes a chunk for each set of views that share some code: fifty on the first screen, and a slow line waits
 * for each. With every later view importing the whole element, all of the element's code is in one set.
 */
const firstScreenAsOne = {
  name: "first-screen-as-one",
  setup(build) {
    build.onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path, importer, resolveDir }) => {
      const later = kind === "dynamic-import" && /^web\/(app|features|panels|session)\//.test(relative(".", importer));
      return later ? { path: relative(".", resolve(resolveDir, path)), namespace: "later" } : undefined;
    });
    build.onLoad({ filter: /./, namespace: "later" }, ({ path }) => ({
      contents: `import "./${element}"; export * from "./${path}";`,
      resolveDir: ".",
    }));
  },
};

async function bundle({ plugins = [], ...options }) {
  const { outputFiles, metafile } = await esbuild.build({
    bundle: true,
    minify: true,
    target: scriptTargets,
    outdir: "dist",
    write: false,
    metafile: true,
    legalComments: "none",
    logLevel: "warning",
    loader: { ".woff2": "binary", ".svg": "text" },
    plugins: [...plugins, goRuntime(), thisBuild, cssAsText, lowerTemplates],
    ...options,
  });
  const files = outputFiles.map(({ path, text }) => {
    const name = relative("dist", path);
    return [name, text.replaceAll(toRoot, name.includes("/") ? "../" : "./")];
  });
  const used = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  const inputs = used.filter(([, input]) => input.bytesInOutput > 0).map(([path]) => path);
  return { files, inputs, outputs: metafile.outputs };
}

export function bundleWorker() {
  return bundle({ entryPoints: { "structlab-worker": "web/engine/worker.ts" }, format: "iife" });
}

/** structlab.js and its chunks. Each asset is named in a literal new URL(), which a host's bundler can follow. */
export async function bundleLibrary(assets) {
  const addresses = [...assets.keys()].map(
    (path) => `[${JSON.stringify(path)}, new URL(${JSON.stringify(toRoot + path)}, import.meta.url)]`,
  );
  const { files, inputs, outputs } = await bundle({
    entryPoints: [api, element],
    format: "esm",
    splitting: true,
    entryNames: "chunks/[name]-[hash]",
    chunkNames: "chunks/[name]-[hash]",
    plugins: [fileTable({ addresses }), firstScreenAsOne],
  });
  const scriptsOf = (...sources) =>
    withImports(
      outputs,
      Object.keys(outputs).filter((path) => sources.includes(outputs[path].entryPoint)),
    );
  const [first] = scriptsOf(element);
  const entryCode = (await bundleEntry(scriptsOf)).replace(`import("./${first}")`, () =>
    importAll("./chunks/", [first, ...scriptsOf(element, heatMaps).filter((path) => path !== first)]),
  );
  const chunks = files.map(([name, code]) => [name, importingAtOnce(code, outputs, scriptsOf(element))]);
  return {
    files: [["structlab.js", entryCode], ...chunks],
    inputs,
    firstScreen: scriptsOf(element, heatMaps, ...page),
  };
}

/** Some scripts, and then all that those cannot run without. */
function withImports(outputs, scripts) {
  const paths = new Set(scripts);
  for (const path of paths) {
    for (const { kind, path: next } of outputs[path].imports) if (kind === "import-statement") paths.add(next);
  }
  return [...paths].map((path) => posix.relative("dist", path));
}

/** Has each import() also ask for what its chunk imports, which the browser would learn only a round trip later. */
function importingAtOnce(code, outputs, loaded) {
  return code.replace(/import\("\.\/([\w-]+\.js)"\)/g, (call, name) => {
    const scripts = withImports(outputs, [`dist/chunks/${name}`]).filter((path) => !loaded.includes(path));
    return scripts.length > 1 ? importAll("./", scripts) : call;
  });
}

/** Code that imports some chunks together, and gives the first. */
function importAll(folder, scripts) {
  return `Promise.all([${scripts.map((path) => `import("${folder}${posix.basename(path)}")`)}]).then(([first])=>first)`;
}

/** structlab.js shares no code with the chunks, so it runs even if they fail. */
async function bundleEntry(scriptsOf) {
  const chunksOutside = {
    name: "chunks-outside",
    setup(build) {
      build.onResolve({ filter: /./ }, ({ kind, path, resolveDir }) =>
        kind === "dynamic-import"
          ? { path: `./${scriptsOf(relative(".", resolve(resolveDir, path)))[0]}`, external: true }
          : undefined,
      );
    },
  };
  const { files } = await bundle({ entryPoints: [entry], format: "esm", plugins: [chunksOutside] });
  return files[0][1];
}

/** The whole library as one script, with the assets inside it. */
export async function bundleOffline(assets, start = entry) {
  const embedded = [...assets].map(([path, content]) => [path, gzipSync(content).toString("base64")]);
  const { files } = await bundle({ entryPoints: [start], format: "esm", plugins: [fileTable({ embedded })] });
  return files[0][1];
}
