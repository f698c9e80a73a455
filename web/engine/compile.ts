// Downloads and compiles the WebAssembly engine, reports progress, and says in plain words why a browser cannot run it.

import { sizes } from "virtual:files";
import { downloadError, fetchAsset } from "./assets.ts";
import { EngineError } from "./errors.ts";

export type DownloadListener = (fraction: number) => void;

const emptyModule = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
/** A type section with one function type, which returns a 128-bit vector. */
const vectorType = [1, 5, 1, 0x60, 0, 1, 0x7b];

const listeners = new Set<DownloadListener>();
const modules = new Map<string, Promise<WebAssembly.Module>>();
let downloaded = 0;
let cache: RequestCache = "default";

/** Downloads and compiles an engine once, however many labs ask. After a failure, the next call tries again. */
export async function compileEngine(path: string, onDownload?: DownloadListener): Promise<WebAssembly.Module> {
  const compiling =
    modules.get(path) ??
    download(path).catch((error: unknown) => {
      modules.delete(path);
      downloaded = 0;
      cache = "reload"; // The browser may have kept a damaged copy.
      throw error;
    });
  modules.set(path, compiling);
  if (!onDownload) return compiling;
  listeners.add(onDownload);
  tell(onDownload);
  return compiling.finally(() => listeners.delete(onDownload));
}

async function download(path: string): Promise<WebAssembly.Module> {
  await checkSupport();
  try {
    const response = await fetchAsset(path, cache);
    const [module] = await Promise.all([compile(response.clone()), reportProgress(response, path)]);
    return module;
  } catch (error) {
    const damaged = error instanceof WebAssembly.CompileError;
    throw downloadError(path, damaged ? new Error("the file is damaged, or is not WebAssembly") : error);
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

async function reportProgress(response: Response, path: string): Promise<void> {
  let received = 0;
  const count = (chunk: Uint8Array): void => {
    received += chunk.length;
    downloaded = Math.min(1, received / (sizes[path] ?? received));
    for (const listener of listeners) tell(listener);
  };
  await response.body?.pipeTo(new WritableStream({ write: count }));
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
