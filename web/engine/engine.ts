// The client of the Go engine: it calls methods and opens runs. It begins with the starter edition where there is one,
// and moves to the full edition on the first call that needs it.

import { wasmPath } from "./assets.ts";
import { compileEngine, type DownloadListener } from "./compile.ts";
import type { Connection } from "./connection.ts";
import { Edition, needsFull } from "./edition.ts";
import { EngineError } from "./errors.ts";
import type { Reply, Request } from "./messages.ts";
import type { Answer, EngineMethod, FileMethod, OpeningMethod, Params } from "./methods.ts";
import type { rpc } from "./protocol.ts";
import type { Control } from "./public.ts";
import { type CallOptions, encodeRequest, supervise, withBytes } from "./request.ts";
import { EngineRun, type Home, release } from "./run.ts";

export { type CallOptions, EngineError, EngineRun };

/** The client of the Go engine. After a crash, the next call starts a new one. */
export class Engine {
  private readonly full = new Edition(wasmPath);
  private readonly starter?: Edition;
  private closure?: EngineError;

  /** A starter is a smaller build to begin with. The first call that it cannot serve brings the full one. */
  constructor(starterPath?: string) {
    if (starterPath) this.starter = new Edition(starterPath);
  }

  get closed(): boolean {
    return this.closure !== undefined;
  }

  /** The size of the engine's WebAssembly memory, which is also its peak. */
  get memoryBytes(): number {
    return this.edition().connection?.memoryBytes ?? 0;
  }

  /** Resolves once the engine can take calls. After a failure it may be called again. */
  async start(onDownload?: DownloadListener): Promise<this> {
    await Promise.all([compileEngine(this.edition().path, onDownload), this.connect()]);
    return this;
  }

  async call<M extends EngineMethod>(method: M, params?: Params<M>, options: CallOptions = {}): Promise<Answer<M>> {
    return (await this.request(method, params, options)).result as Answer<M>;
  }

  async callForFile<M extends EngineMethod & FileMethod>(
    method: M,
    params?: Params<M>,
    options: CallOptions = {},
  ): Promise<Uint8Array> {
    return (await this.request(method, params, options)).file ?? new Uint8Array();
  }

  /** Calls a method that answers with a new run. The files are kept for a restart, so leave them unchanged. */
  async openRun<M extends OpeningMethod>(method: M, params: Params<M>, options: CallOptions = {}): Promise<EngineRun> {
    const origin = await withBytes(encodeRequest(method, params, options.files));
    let home: Home | undefined;
    await supervise(options, async (control) => {
      const [connection, reply] = await this.exchange(origin, control);
      if (reply.error) return reply;
      home = { connection, info: reply.result as rpc.RunInfo };
      if (control.signal.aborted) await release(home); // The abort came too late to stop it.
      return reply;
    });
    return new EngineRun((full) => this.connect(full), origin, home as Home);
  }

  async close(): Promise<void> {
    this.closure ??= new EngineError("closed", "This lab is closed. Call load() for another.");
    await Promise.all([this.starter?.end(this.closure), this.full.end(this.closure)]);
  }

  private request(method: EngineMethod, params: object | undefined, options: CallOptions): Promise<Reply> {
    const request = encodeRequest(method, params ?? {}, options.files);
    return supervise(options, async (control) => (await this.exchange(request, control))[1]);
  }

  private async exchange(request: Request, control: Control, full = false): Promise<[Connection, Reply]> {
    const connection = await this.connect(full || request.files.length > 0);
    const reply = await connection.exchange(request, control);
    return reply.error?.code === needsFull && !full ? this.exchange(request, control, true) : [connection, reply];
  }

  private async connect(full = false): Promise<Connection> {
    if (this.closure) throw this.closure;
    return (full ? this.full : this.edition()).connect();
  }

  private edition(): Edition {
    return this.starter && !this.full.connection ? this.starter : this.full;
  }
}

let shared: Engine | undefined;

/** The one engine that all elements on a page use. A failed start can be retried by calling this again. */
export function sharedEngine(onDownload?: DownloadListener): Promise<Engine> {
  if (!shared || shared.closed) shared = new Engine(starterPath());
  return shared.start(onDownload);
}

/** Only index.html names a starter: an embedding page downloads one engine, whatever its figures need. */
function starterPath(): string | undefined {
  return document.querySelector<HTMLMetaElement>('meta[name="structlab-starter"]')?.content;
}
