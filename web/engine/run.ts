// The client's handle on a run in the engine. Its calls go one at a time. It remembers the call that made the run, and
// the run's latest step and edits, so it can rebuild the run after a crash or in the full edition.

import type { Connection } from "./connection.ts";
import { needsFull } from "./edition.ts";
import { EngineError } from "./errors.ts";
import type { Reply, Request } from "./messages.ts";
import type { Answer, FileMethod, Params, RunMethod } from "./methods.ts";
import type { lab, rpc } from "./protocol.ts";
import type { Control } from "./public.ts";
import { type CallOptions, checked, encodeRequest, supervise } from "./request.ts";

/** The engine instance that holds a run, and the run's number there. Rebuilding the run changes both. */
export interface Home {
  connection: Connection;
  info: rpc.RunInfo;
}

export class EngineRun {
  /** As it was when the run was created. */
  readonly info: rpc.RunInfo;
  /** The step and the edits, as of the engine's latest reply. */
  recipe: lab.Recipe | undefined;
  private readonly connect: (full: boolean) => Promise<Connection>;
  private readonly origin: Request;
  private readonly closing = new AbortController();
  private home: Home;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(connect: (full: boolean) => Promise<Connection>, origin: Request, home: Home) {
    this.connect = connect;
    this.origin = origin;
    this.home = home;
    this.info = home.info;
  }

  async call<M extends RunMethod>(method: M, params?: Params<M>, options: CallOptions = {}): Promise<Answer<M>> {
    return (await this.request(method, params, options)).result as Answer<M>;
  }

  async callForFile<M extends RunMethod & FileMethod>(
    method: M,
    params?: Params<M>,
    options: CallOptions = {},
  ): Promise<Uint8Array> {
    return (await this.request(method, params, options)).file ?? new Uint8Array();
  }

  /** Stops the run's calls, and frees it in the engine. */
  async close(): Promise<void> {
    if (this.closing.signal.aborted) return;
    this.closing.abort(new EngineError("closed", "This run is closed. Create or open another."));
    await this.queue;
    await release(this.home);
  }

  private request(method: RunMethod, params: object | undefined, options: CallOptions): Promise<Reply> {
    // Encoded now, as the caller may change its objects while the call waits its turn.
    const request = encodeRequest(method, params ?? {}, options.files);
    const inTurn = (control: Control): Promise<Reply> => {
      const turn = this.queue.then(() => this.exchange(request, control));
      this.queue = turn.catch(() => undefined);
      return turn;
    };
    return supervise(options, inTurn, this.closing.signal);
  }

  private async exchange(request: Request, control: Control): Promise<Reply> {
    control.signal?.throwIfAborted();
    if (!this.home.connection.alive) this.home = await this.rebuild(control, false);
    const reply = await this.send(request, control);
    if (reply.error?.code !== needsFull) return reply;
    // Only built-in tasks run in the starter, and they replay in a moment.
    const starter = this.home;
    this.home = await this.rebuild(control, true);
    await release(starter);
    return this.send(request, control);
  }

  private async send(request: Request, control: Control): Promise<Reply> {
    const params = JSON.stringify({ ...JSON.parse(request.params), run: this.home.info.run });
    const reply = await this.home.connection.exchange({ ...request, params }, control);
    this.recipe = reply.recipe ?? this.recipe;
    return reply;
  }

  private async rebuild(control: Control, full: boolean): Promise<Home> {
    const connection = await this.connect(full);
    const home = { connection, info: checked(await connection.exchange(this.origin, control)).result as rpc.RunInfo };
    if (this.recipe === undefined) return home;
    try {
      checked(
        await connection.exchange(encodeRequest("restore", { run: home.info.run, recipe: this.recipe }), control),
      );
      return home;
    } catch (error) {
      await release(home);
      throw error;
    }
  }
}

/** Frees a run. If its engine has gone, so has the run, so that is no failure. */
export async function release({ connection, info }: Home): Promise<void> {
  await connection.exchange(encodeRequest("close", { run: info.run })).catch(() => undefined);
}
