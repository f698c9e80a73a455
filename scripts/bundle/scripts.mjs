import { readFileSync } from "node:fs";
import { posix, relative } from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { lowerTemplates, scriptTargets } from "../browsers/lower.mjs";

const entry = "web/index.ts";
const element = "web/app/element/struct-lab.ts";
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

function fileTable(assets, { addresses = [], embedded = [], sizes }) {
  return virtualModule(
    "files",
    `export const sizes = ${JSON.stringify({ "structlab.wasm": assets.get("structlab.wasm").length, ...sizes })};
    export const addresses = new Map([${addresses}]);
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
    plugins: [goRuntime(), cssAsText, lowerTemplates, ...plugins],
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
export async function bundleLibrary(assets, sizes) {
  const addresses = [...assets.keys()].map(
    (path) => `[${JSON.stringify(path)}, new URL(${JSON.stringify(toRoot + path)}, import.meta.url)]`,
  );
  const library = await bundle({
    entryPoints: { structlab: entry },
    format: "esm",
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
    plugins: [fileTable(assets, { addresses, sizes })],
  });
  return { ...library, firstScreen: firstScreen(library.outputs) };
}

/** The scripts that load before the element can draw. */
function firstScreen(outputs) {
  const paths = new Set(Object.keys(outputs).filter((path) => [entry, element].includes(outputs[path].entryPoint)));
  for (const path of paths) {
    for (const { kind, path: next } of outputs[path].imports) if (kind === "import-statement") paths.add(next);
  }
  return [...paths].map((path) => posix.relative("dist", path));
}

/** The whole library as one script, with the assets inside it. */
export async function bundleOffline(assets, start = entry) {
  const embedded = [...assets].map(([path, content]) => [path, gzipSync(content).toString("base64")]);
  const { files } = await bundle({ entryPoints: [start], format: "esm", plugins: [fileTable(assets, { embedded })] });
  return files[0][1];
}
