// Encodes a call for the engine, and ties it to the caller's progress listener and abort signal.

import { cancelled, EngineError } from "./errors.ts";
import type { Content, Reply, Request } from "./messages.ts";
import type { Method } from "./methods.ts";
import type { Control, Progress } from "./public.ts";

export interface CallOptions extends Control {
  files?: Record<string, Content>;
}

export function encodeRequest(method: Method, params: object, files: CallOptions["files"] = {}): Request {
  // Data to be scored may be read in the encoding of the run's own.
  const decoded = method === "evaluate" || (params as { options?: { encoding?: string } }).options?.encoding;
  const sent = Object.entries(files).map(([name, file]): [string, Content] => [name, decoded ? marked(file) : file]);
  return { method, params: JSON.stringify(params, refuseLossyValue), files: sent };
}

/** A string is text already. A byte-order mark keeps the option `encoding` from decoding its UTF-8 as something else. */
export function marked<T extends Content>(content: T): T | string {
  return typeof content === "string" && !content.startsWith("\ufeff") ? `\ufeff${content}` : content;
}

export async function withBytes(request: Request): Promise<Request<Uint8Array>> {
  const files = request.files.map(async ([name, content]): Promise<[string, Uint8Array]> => {
    if (typeof content === "string") return [name, new TextEncoder().encode(content)];
    return [name, content instanceof Blob ? new Uint8Array(await content.arrayBuffer()) : content];
  });
  return { ...request, files: await Promise.all(files) };
}

/** JSON would turn these into null or {}, or drop them, and the engine would then use a default without a word. */
export function refuseLossyValue(key: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) {
    throw new EngineError("input", `"${key}" must be a finite number, not ${value}.`);
  }
  if (["bigint", "function", "symbol"].includes(typeof value) || value instanceof Map || value instanceof Set) {
    throw new EngineError("input", `"${key}" must be a number, a string, a boolean, an array or a plain object.`);
  }
  return value;
}

/**
 * Runs an exchange under the caller's control and throws whatever went wrong. An abort, or a listener that throws,
 * rejects at once, while the engine goes on to its next pause. `closing` is a second way to abort, with its own error.
 */
export async function supervise(
  { signal, onProgress }: Control,
  exchange: (control: Required<Control>) => Promise<Reply>,
  closing?: AbortSignal,
): Promise<Reply> {
  const stop = new AbortController();
  const abort = (): void => {
    if (closing?.aborted) stop.abort(closing.reason);
    else if (signal?.aborted) stop.abort(cancelled(signal));
  };
  const report = (progress: Progress): void => {
    try {
      if (!stop.signal.aborted) onProgress?.(progress);
    } catch (error) {
      stop.abort(error);
    }
  };
  const watched = [signal, closing].flatMap((source) => (source ? [waitingOn(source)] : []));
  for (const waiting of watched) waiting.add(abort);
  try {
    abort();
    stop.signal.throwIfAborted();
    const reply = await new Promise<Reply>((resolve, reject) => {
      stop.signal.addEventListener("abort", () => reject(stop.signal.reason));
      exchange({ signal: stop.signal, onProgress: report }).then(resolve, reject);
    });
    return checked(reply);
  } finally {
    for (const waiting of watched) waiting.delete(abort);
  }
}

const waitingBySignal = new WeakMap<AbortSignal, Set<() => void>>();

/** What to call when a signal aborts. Calls share one listener, as Node takes more than ten for a leak and warns. */
function waitingOn(signal: AbortSignal): Set<() => void> {
  const known = waitingBySignal.get(signal);
  if (known) return known;
  const waiting = new Set<() => void>();
  waitingBySignal.set(signal, waiting);
  signal.addEventListener("abort", () => {
    for (const abort of waiting) abort();
  });
  return waiting;
}

export function checked(reply: Reply): Reply {
  if (!reply.error) return reply;
  const { code, message, bytes } = reply.error;
  throw Object.assign(new EngineError(code, message), bytes ? { bytes } : {});
}
