// Downloads and compiles the WebAssembly engine, reports progress, and says in plain words why a browser cannot run it.

import { engineBytes, engineDigest } from "virtual:build";
import { downloadError, fetchAsset, wasmPath } from "./assets.ts";
import { Digest } from "./digest.ts";
import { EngineError, outdated } from "./errors.ts";

export type DownloadListener = (fraction: number) => void;

const emptyModule = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
/** A type section with one function type, which returns a 128-bit vector. */
const vectorType = [1, 5, 1, 0x60, 0, 1, 0x7b];

const listeners = new Set<DownloadListener>();
let compiling: Promise<WebAssembly.Module> | undefined;
let downloaded = 0;
let cache: RequestCache = "default";

/** Downloads and compiles the engine once, however many labs ask. After a failure, the next call tries again. */
export async function compileEngine(onDownload?: DownloadListener): Promise<WebAssembly.Module> {
  compiling ??= downloadOurs().catch((error: unknown) => {
    compiling = undefined;
    downloaded = 0;
    cache = "reload"; // The browser may have kept a damaged copy.
    throw error;
  });
  if (!onDownload) return compiling;
  listeners.add(onDownload);
  tell(onDownload);
  return compiling.finally(() => listeners.delete(onDownload));
}

/** The engine that these scripts were built with, and no other. */
async function downloadOurs(): Promise<WebAssembly.Module> {
  await checkSupport();
  // A first mismatch may be only the browser's old copy.
  for (const mode of new Set<RequestCache>([cache, "reload"])) {
    const [module, digest] = await download(mode);
    if (digest === engineDigest) return module;
  }
  throw outdated();
}

async function download(mode: RequestCache): Promise<[WebAssembly.Module, string]> {
  try {
    const response = await fetchAsset(wasmPath, mode);
    return await Promise.all([compile(response.clone()), digestWithProgress(response)]);
  } catch (error) {
    const damaged = error instanceof WebAssembly.CompileError;
    throw downloadError(wasmPath, damaged ? new Error("the file is damaged, or is not WebAssembly") : error);
  }
}

async function checkSupport(): Promise<void> {
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array([...emptyModule, ...vectorType]))) {
    throw new EngineError(
      "unsupported",
      "StructLab needs WebAssembly with SIMD, which this browser lacks or has turned off. " +
        "Use a current version of Chrome, Edge, Firefox or Safari.",
    );
  }
  await WebAssembly.compile(new Uint8Array(emptyModule)).catch((cause: unknown) => {
    const message =
      "This page forbids WebAssembly. Add 'wasm-unsafe-eval' to script-src in its Content-Security-Policy.";
    throw new EngineError("unsupported", message, { cause });
  });
}

/** Streaming is faster and lets the browser cache the machine code, but insists on the right MIME type. */
async function compile(response: Response): Promise<WebAssembly.Module> {
  if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

async function digestWithProgress(response: Response): Promise<string> {
  const digest = new Digest();
  const count = (chunk: Uint8Array): void => {
    const before = downloaded;
    // In whole hundredths, as each report redraws the page.
    downloaded = Math.min(1, Math.floor((100 * digest.add(chunk).length) / engineBytes) / 100);
    if (downloaded !== before) for (const listener of listeners) tell(listener);
  };
  await response.body?.pipeTo(new WritableStream({ write: count }));
  return String(digest);
}

/** One listener's fault must not fail a download that others wait for. */
function tell(listener: DownloadListener): void {
  try {
    listener(downloaded);
  } catch (error) {
    listeners.delete(listener);
    console.error(error);
  }
}
