// Finds and loads the files that come with the library: the engine, data sets and lessons. They may be on a server, on
// disk under Node, or packed inside the offline page.

import { addresses, embedded } from "virtual:files";
import { EngineError, messageOf } from "./errors.ts";
import { node } from "./node.ts";

export const wasmPath = "structlab.wasm";
export const workerPath = "structlab-worker.js";

/** Reads a file of dist/, such as "lessons/margins.json": over the network, from disk, or from the offline page. */
export async function loadAsset(path: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const response = await fetchAsset(path);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    throw downloadError(path, error);
  }
}

/** As loadAsset, but streams, and leaves it to the caller to word a failure with downloadError. */
export async function fetchAsset(path: string, cache: RequestCache = "default"): Promise<Response> {
  const packed = embedded.get(path);
  if (packed !== undefined) return unpack(packed);
  const address = addressOf(path);
  if (!address) throw new Error("it is not part of this offline page");
  if (node && address.protocol === "file:") {
    return new Response(await node.getBuiltinModule("node:fs/promises").readFile(address));
  }
  const response = await fetch(address, { cache });
  if (response.ok) return response;
  // An unread body would keep its request open.
  await response.body?.cancel();
  throw new Error(`the server answered ${response.status}`);
}

/** Where a file of dist/ is served; nowhere, in the offline page. Files added after the build lie beside the engine. */
export function addressOf(path: string): URL | undefined {
  const engine = addresses.get(wasmPath);
  const address = addresses.get(path) ?? (engine && new URL(path, engine));
  // Before version 8, Vite's development server moves a package's scripts to its cache and leaves the other files.
  return address && new URL(address.href.replace(/\/node_modules\/\.vite\/(deps\/)?/, "/node_modules/structlab/dist/"));
}

/** Some hosts let a browser keep scripts for minutes without asking, and a reload alone would use those again. */
export async function forgetCachedScripts(): Promise<void> {
  const refetch = async (path: string): Promise<unknown> => (await fetchAsset(path, "reload")).arrayBuffer();
  await Promise.allSettled(["structlab.js", workerPath].map(refetch));
}

export function downloadError(path: string, cause: unknown): EngineError {
  const message = `Could not load ${addressOf(path) ?? path}: ${messageOf(cause)}.`;
  return new EngineError("download", `${message} Check the connection and try again.`, { cause });
}

/** Reads what was gzipped and then written in base64. */
export function unpack(base64: string): Response {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}
