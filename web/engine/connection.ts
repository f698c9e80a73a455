// A connection to one running instance of the engine. It starts the instance on a thread and matches each reply to its
// call. After a crash or a close it stays dead, and engine.ts opens another.

import { engineDigest } from "virtual:build";
import { loadAsset } from "./assets.ts";
import { cancelled, EngineError, messageOf, outdated } from "./errors.ts";
import type { FromHost, Reply, Request } from "./messages.ts";
import type { Control } from "./public.ts";
import { withBytes } from "./request.ts";
import { type StartThread, type Thread, threadStarters } from "./threads.ts";

interface Pending {
  receive(reply: Reply): void;
  reject(error: Error): void;
}

/** The id under which the host's start is awaited; calls count up from it. */
const startId = 0;

export class Connection {
  /** The size of the WebAssembly memory at the last reply. It never shrinks, so this is also the peak. */
  memoryBytes = 0;
  private thread?: Thread;
  private failure?: EngineError;
  private lastId = startId;
  private readonly pending = new Map<number, Pending>();

  /** Starts the engine in the best place that works here. The thread starts while the module downloads. */
  static async open(module: Promise<WebAssembly.Module>): Promise<Connection> {
    module.catch(() => undefined); // Awaited below, but it may fail before then.
    let cause: unknown;
    for (const startThread of threadStarters()) {
      const connection = new Connection();
      try {
        await connection.start(startThread, module);
        return connection;
      } catch (error) {
        connection.end(new EngineError("crashed", messageOf(error)));
        await module; // If the download failed, this throws: another thread would not help.
        if (error instanceof EngineError && error.code === "outdated") throw error;
        cause = error;
      }
    }
    throw new EngineError("crashed", `The engine could not start: ${messageOf(cause)}`, { cause });
  }

  get alive(): boolean {
    return !this.failure;
  }

  /** Makes a call, loading any data that the engine asks for. The engine's errors come back as replies. */
  async exchange(request: Request, control: Control = {}): Promise<Reply> {
    const ready = await withBytes(request);
    const supplied = new Set<string>();
    for (;;) {
      const reply = await this.send(ready, control);
      const name = reply.error?.code === "needs-asset" ? reply.error.asset : undefined;
      if (name === undefined || supplied.has(name)) return reply;
      supplied.add(name);
      const content = await loadAsset(`assets/${name}`);
      const params = JSON.stringify({ name });
      const stored = await this.send({ method: "asset", params, files: [["content", content]] }, {});
      if (stored.error) return stored;
    }
  }

  /** Stops the thread, and fails every call with this error. */
  end(failure: EngineError): void {
    if (this.failure) return;
    this.failure = failure;
    this.thread?.stop();
    for (const call of this.pending.values()) call.reject(failure);
  }

  private async start(startThread: StartThread, compiling: Promise<WebAssembly.Module>): Promise<void> {
    const thread = await startThread((message) => this.receive(message));
    this.thread = thread;
    const module = await compiling;
    await this.expect(startId, () => thread.post({ type: "start", module }));
  }

  private async send(request: Request<Uint8Array>, { signal, onProgress }: Control): Promise<Reply> {
    if (signal?.aborted) throw cancelled(signal);
    const id = ++this.lastId;
    const cancel = (): void => this.thread?.post({ type: "cancel", id });
    signal?.addEventListener("abort", cancel);
    try {
      return await this.expect(id, () => this.thread?.post({ type: "call", id, request }), onProgress);
    } finally {
      signal?.removeEventListener("abort", cancel);
    }
  }

  /** Posts a message and waits for the last reply to it. */
  private async expect(id: number, post: () => void, onProgress?: Control["onProgress"]): Promise<Reply> {
    if (this.failure) throw this.failure;
    this.thread?.setBusy?.(true);
    try {
      return await new Promise<Reply>((resolve, reject) => {
        const receive = (reply: Reply): void => (reply.progress ? onProgress?.(reply.progress) : resolve(reply));
        this.pending.set(id, { receive, reject });
        post();
      });
    } finally {
      this.pending.delete(id);
      this.thread?.setBusy?.(this.pending.size > 0);
    }
  }

  private receive(message: FromHost): void {
    if (message.type === "crashed") {
      this.end(crashError(message.reason));
    } else if (message.type === "started") {
      // The worker's script is downloaded by itself, and may have been replaced on the server.
      if (message.build === engineDigest) this.pending.get(startId)?.receive({});
      else this.end(outdated());
    } else {
      this.memoryBytes = message.memoryBytes;
      this.pending.get(message.id)?.receive(message.reply);
    }
  }
}

function crashError(reason: string): EngineError {
  const advice = reason.includes("memory") ? "Try less data, fewer features or fewer open runs." : "Try again.";
  return new EngineError("crashed", `The engine stopped (${reason}). Each run goes back to its last call. ${advice}`);
}
