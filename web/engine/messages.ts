// The messages that pass between the client and the thread that runs the engine.

import type { rpc } from "./protocol.ts";

export type Content = Uint8Array | string | Blob;
export type Files<T = Uint8Array> = [name: string, content: T][];

/** One call of the Go engine; `params` is JSON. */
export interface Request<T = Content> {
  method: string;
  params: string;
  files: Files<T>;
}

/** What internal/rpc answers: progress, a result or an error, and for a run the recipe that rebuilds it. */
export interface Reply extends rpc.Reply {
  file?: Uint8Array;
}

export type ToHost =
  | { type: "start"; module: WebAssembly.Module }
  | { type: "call"; id: number; request: Request<Uint8Array> }
  | { type: "cancel"; id: number };

export type FromHost =
  | { type: "started"; build: string }
  | { type: "reply"; id: number; reply: Reply; memoryBytes: number }
  | { type: "crashed"; reason: string };
