// The places where the engine can run: a Web Worker, a Node worker thread, or the page's own thread where workers are
// forbidden.

import { addressOf, loadAsset, workerPath } from "./assets.ts";
import { messageOf } from "./errors.ts";
import type { FromHost, ToHost } from "./messages.ts";
import { node } from "./node.ts";

/** A place where a Host runs. */
export interface Thread {
  post(message: ToHost): void;
  stop(): void;
  /** Says whether calls are under way; an idle thread does not keep Node alive. */
  setBusy?(busy: boolean): void;
}

export type StartThread = (receive: (message: FromHost) => void) => Promise<Thread>;

/** The ways to start a thread here, best first. */
export function threadStarters(): StartThread[] {
  return [node ? startNodeWorker : startWebWorker, startOnThisThread];
}

async function startNodeWorker(receive: (message: FromHost) => void): Promise<Thread> {
  const address = addressOf(workerPath);
  if (!node || !address) throw new Error("there are no worker threads here");
  // The process's own flags, such as --input-type, need not suit the worker.
  const worker = new (node.getBuiltinModule("node:worker_threads").Worker)(address, { execArgv: [] });
  worker.on("message", receive);
  worker.on("error", (error) => receive({ type: "crashed", reason: messageOf(error) }));
  worker.on("exit", () => receive({ type: "crashed", reason: "its thread ended" }));
  return {
    post: (message) => worker.postMessage(message),
    stop: () => void worker.terminate(),
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
  };
}

async function startWebWorker(receive: (message: FromHost) => void): Promise<Thread> {
  const script = await workerScript();
  const worker = new Worker(script, { name: "structlab" });
  worker.onmessage = (event: MessageEvent<FromHost>) => receive(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    receive({ type: "crashed", reason: event.message ?? "its worker could not be loaded" });
  };
  return {
    post: (message) => worker.postMessage(message),
    stop: () => {
      worker.terminate();
      if (typeof script === "string") URL.revokeObjectURL(script);
    },
  };
}

/** A worker's script must share the page's origin. From elsewhere, or in the offline page, a blob of it does. */
async function workerScript(): Promise<URL | string> {
  const address = addressOf(workerPath);
  if (address?.origin === location.origin) return address;
  return URL.createObjectURL(new Blob([await loadAsset(workerPath)], { type: "text/javascript" }));
}

/** For pages that forbid workers: the host's slices leave the page time to draw. */
async function startOnThisThread(receive: (message: FromHost) => void): Promise<Thread> {
  const { Host } = await import("./host.ts");
  const host = new Host(receive);
  // A task for each message, as with a worker, so that a loop of short calls cannot starve the page.
  const { port1, port2 } = new MessageChannel();
  const inbox: ToHost[] = [];
  port1.onmessage = () => host.receive(inbox.shift() as ToHost);
  const nodePort: MessagePort & { ref?(): void; unref?(): void } = port1;
  return {
    post: (message) => {
      inbox.push(message);
      port2.postMessage(null);
    },
    stop: () => {
      host.stop();
      port1.close();
    },
    setBusy: (busy) => (busy ? nodePort.ref?.() : nodePort.unref?.()),
  };
}
