// The client of the Go engine: it calls methods and opens runs. Until the engine has started, it answers what it can
// from recordings, and any other call waits.

import { compileEngine, type DownloadListener } from "./compile.ts";
import { Connection } from "./connection.ts";
import { EngineError } from "./errors.ts";
import type { Reply } from "./messages.ts";
import type { Answer, EngineMethod, FileMethod, OpeningMethod, Params } from "./methods.ts";
import type { rpc } from "./protocol.ts";
import type { Control } from "./public.ts";
import { Recordings } from "./recordings.ts";
import { type CallOptions, encodeRequest, supervise, withBytes } from "./request.ts";
import { EngineRun, type Home, release } from "./run.ts";

export { type CallOptions, EngineError, EngineRun };

/** A call that waits for the download says how far that is after every so many milliseconds. */
const reportInterval = 300;

/** The client of the Go engine. After a crash, the next call starts a new one. */
export class Engine {
  readonly recordings: Recordings = new Recordings();
  /** Resolves when the engine first runs. It does not ask for that, and waits through failures. */
  readonly started: Promise<void>;
  /** The most recent connection, which may have died since. */
  private connection?: Connection;
  private opening?: Promise<Connection>;
  private closure?: EngineError;
  private announceStart?: () => void;

  constructor() {
    this.started = new Promise((resolve) => {
      this.announceStart = resolve;
    });
  }

  get closed(): boolean {
    return this.closure !== undefined;
  }

  get hasStarted(): boolean {
    return this.connection !== undefined;
  }

  /** The size of the engine's WebAssembly memory, which is also its peak. */
  get memoryBytes(): number {
    return this.connection?.memoryBytes ?? 0;
  }

  /** Resolves once the engine itself takes calls. After a failure it may be called again. */
  async start(onDownload?: DownloadListener): Promise<this> {
    await Promise.all([compileEngine(onDownload), this.ensureConnection()]);
    return this;
  }

  async call<M extends EngineMethod>(method: M, params?: Params<M>, options: CallOptions = {}): Promise<Answer<M>> {
    return (await this.request(method, params, options)).result as Answer<M>;
  }

  /** `answered` hears what a method says beside its file. */
  async callForFile<M extends EngineMethod & FileMethod>(
    method: M,
    params?: Params<M>,
    options: CallOptions = {},
    answered?: (answer: Answer<M>) => void,
  ): Promise<Uint8Array> {
    const { file, result } = await this.request(method, params, options);
    answered?.(result as Answer<M>);
    return file ?? new Uint8Array();
  }

  /** Calls a method that answers with a new run. The files are kept for a restart, so leave them unchanged. */
  async openRun<M extends OpeningMethod>(method: M, params: Params<M>, options: CallOptions = {}): Promise<EngineRun> {
    const origin = await withBytes(encodeRequest(method, params, options.files));
    const playback = this.hasStarted ? undefined : this.recordings.play(origin);
    if (playback) return new EngineRun(this, origin, playback);
    let home: Home | undefined;
    await supervise(options, async (control) => {
      const connection = await this.connect(control);
      const reply = await connection.exchange(origin, control);
      if (reply.error) return reply;
      home = { connection, info: reply.result as rpc.RunInfo };
      if (control.signal.aborted) await release(home); // The abort came too late to stop it.
      return reply;
    });
    return new EngineRun(this, origin, home as Home);
  }

  /** A live connection. Waiting for the first one counts as the caller's progress. */
  async connect({ onProgress }: Control): Promise<Connection> {
    if (this.hasStarted) return this.ensureConnection();
    const progress = { phase: "download", done: 0, total: 1, step: 0, epoch: 0 };
    const timer = setInterval(() => onProgress?.({ ...progress }), reportInterval);
    await this.start((done) => Object.assign(progress, { done })).finally(() => clearInterval(timer));
    return this.ensureConnection();
  }

  async close(): Promise<void> {
    this.closure ??= new EngineError("closed", "This lab is closed. Call load() for another.");
    await this.opening?.catch(() => undefined);
    this.connection?.end(this.closure);
  }

  private request(method: EngineMethod, params: object | undefined, options: CallOptions): Promise<Reply> {
    const request = encodeRequest(method, params ?? {}, options.files);
    return supervise(options, async (control) => {
      const result = this.hasStarted ? undefined : await this.recordings.answer(await withBytes(request));
      return result === undefined ? (await this.connect(control)).exchange(request, control) : { result };
    });
  }

  private async ensureConnection(): Promise<Connection> {
    if (this.closure) throw this.closure;
    if (this.connection?.alive) return this.connection;
    this.opening ??= this.open();
    return this.opening;
  }

  private async open(): Promise<Connection> {
    try {
      this.connection = await Connection.open(compileEngine());
      this.recordings.clear();
      this.announceStart?.();
      return this.connection;
    } finally {
      this.opening = undefined;
    }
  }
}

let shared: Engine | undefined;

/** The one engine that all elements on a page use, which may not have started. */
export function pageEngine(): Engine {
  if (!shared || shared.closed) shared = new Engine();
  return shared;
}

/** The page's engine, once it or a recording can take calls. A failed start can be retried by calling this again. */
export async function sharedEngine(onDownload?: DownloadListener): Promise<Engine> {
  const engine = pageEngine();
  return engine.recordings.any && !engine.hasStarted ? engine : engine.start(onDownload);
}
