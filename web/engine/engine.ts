import { compileEngine, type DownloadListener } from "./compile.ts";
import { Connection } from "./connection.ts";
import { EngineError } from "./errors.ts";
import type { Reply } from "./messages.ts";
import { type CallOptions, encodeRequest, supervise, withBytes } from "./request.ts";
import { EngineRun, type Home, type RunInfo, release } from "./run.ts";

export type { Progress } from "./public.ts";
export { type CallOptions, EngineError, EngineRun, type RunInfo };

/** The client of the Go engine. After a crash, the next call starts a new one. */
export class Engine {
  private connection?: Connection;
  private opening?: Promise<Connection>;
  private closure?: EngineError;

  get closed(): boolean {
    return this.closure !== undefined;
  }

  /** The size of the engine's WebAssembly memory, which is also its peak. */
  get memoryBytes(): number {
    return this.connection?.memoryBytes ?? 0;
  }

  /** Resolves once the engine can take calls. After a failure it may be called again. */
  async start(onDownload?: DownloadListener): Promise<this> {
    await Promise.all([compileEngine(onDownload), this.connect()]);
    return this;
  }

  async call<T>(method: string, params: object = {}, options: CallOptions = {}): Promise<T> {
    return (await this.request(method, params, options)).result as T;
  }

  async callForFile(method: string, params: object = {}, options: CallOptions = {}): Promise<Uint8Array> {
    return (await this.request(method, params, options)).file ?? new Uint8Array();
  }

  /** Calls a method that answers with a new run. The files are kept for a restart, so leave them unchanged. */
  async openRun(method: string, params: object, options: CallOptions = {}): Promise<EngineRun> {
    const origin = await withBytes(encodeRequest(method, params, options.files));
    let home: Home | undefined;
    await supervise(options, async (control) => {
      const connection = await this.connect();
      const reply = await connection.exchange(origin, control);
      if (reply.error) return reply;
      home = { connection, info: reply.result as RunInfo };
      if (control.signal.aborted) await release(home); // The abort came too late to stop it.
      return reply;
    });
    return new EngineRun(() => this.connect(), origin, home as Home);
  }

  async close(): Promise<void> {
    this.closure ??= new EngineError("closed", "This lab is closed. Call load() for another.");
    await this.opening?.catch(() => undefined);
    this.connection?.end(this.closure);
  }

  private request(method: string, params: object, options: CallOptions): Promise<Reply> {
    const request = encodeRequest(method, params, options.files);
    return supervise(options, async (control) => (await this.connect()).exchange(request, control));
  }

  private async connect(): Promise<Connection> {
    if (this.closure) throw this.closure;
    if (this.connection?.alive) return this.connection;
    this.opening ??= this.open();
    return this.opening;
  }

  private async open(): Promise<Connection> {
    try {
      this.connection = await Connection.open(compileEngine());
      return this.connection;
    } finally {
      this.opening = undefined;
    }
  }
}

let shared: Engine | undefined;

/** The one engine that all elements on a page use. A failed start can be retried by calling this again. */
export function sharedEngine(onDownload?: DownloadListener): Promise<Engine> {
  if (!shared || shared.closed) shared = new Engine();
  return shared.start(onDownload);
}
