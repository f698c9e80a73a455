import type { Progress } from "./public.ts";

export type Content = Uint8Array | string | Blob;
export type Files<T = Uint8Array> = [name: string, content: T][];

/** One call of the Go engine; `params` is JSON. */
export interface Request<T = Content> {
  method: string;
  params: string;
  files: Files<T>;
}

/** What internal/rpc answers: progress, a result or an error. */
export interface Reply {
  progress?: Progress;
  result?: unknown;
  error?: { message: string; code: string; asset?: string };
  /** The run's position and edits, from which a new engine can rebuild it. */
  recipe?: unknown;
  file?: Uint8Array;
}

export type ToHost =
  | { type: "start"; module: WebAssembly.Module }
  | { type: "call"; id: number; request: Request<Uint8Array> }
  | { type: "cancel"; id: number };

export type FromHost =
  | { type: "started" }
  | { type: "reply"; id: number; reply: Reply; memoryBytes: number }
  | { type: "crashed"; reason: string };
