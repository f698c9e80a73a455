// The client's handle on a run in the engine. Its calls go one at a time. It remembers the call that made the run, and
// the run's latest step and edits, so it can rebuild the run after a crash. A run that begins as the playback of a
// recording is rebuilt in the same way when the engine arrives.

import type { Connection } from "./connection.ts";
import { EngineError } from "./errors.ts";
import type { Reply, Request } from "./messages.ts";
import type { Answer, FileMethod, Params, RunMethod } from "./methods.ts";
import { Playback } from "./playback.ts";
import type { lab, rpc } from "./protocol.ts";
import type { Control } from "./public.ts";
import { same } from "./recording.ts";
import { type CallOptions, checked, encodeRequest, supervise } from "./request.ts";

/** The engine instance that holds a run, and the run's number there. Rebuilding the run changes both. */
export interface Home {
  connection: Connection;
  info: rpc.RunInfo;
}

/** As much of the Engine as a run needs. */
interface Client {
  readonly started: Promise<void>;
  readonly hasStarted: boolean;
  connect(control: Control): Promise<Connection>;
}

export class EngineRun {
  /** As it was when the run was created. */
  info: rpc.RunInfo;
  /** The step and the edits, as of the engine's latest reply. */
  recipe: lab.Recipe | undefined;
  /**
   * Set while the run is played from a recording. It resolves when the engine has taken over, to whether the engine
   * agreed with all that the recording had answered.
   */
  takeover: Promise<boolean> | undefined;
  private readonly engine: Client;
  private readonly origin: Request;
  private readonly closing = new AbortController();
  private home: Home | Playback;
  private queue: Promise<unknown> = Promise.resolve();
  private agreed = false;

  constructor(engine: Client, origin: Request, home: Home | Playback) {
    this.engine = engine;
    this.origin = origin;
    this.home = home;
    this.info = home.info;
    if (home instanceof Playback) this.takeover = this.goLive();
  }

  async call<M extends RunMethod>(method: M, params?: Params<M>, options: CallOptions = {}): Promise<Answer<M>> {
    return (await this.request(method, params, options)).result as Answer<M>;
  }

  /** `answered` hears what a method says beside its file. */
  async callForFile<M extends RunMethod & FileMethod>(
    method: M,
    params?: Params<M>,
    options: CallOptions = {},
    answered?: (answer: Answer<M>) => void,
  ): Promise<Uint8Array> {
    const { file, result } = await this.request(method, params, options);
    answered?.(result as Answer<M>);
    return file ?? new Uint8Array();
  }

  /** Stops the run's calls, and frees it in the engine. */
  async close(): Promise<void> {
    if (this.closing.signal.aborted) return;
    this.closing.abort(new EngineError("closed", "This run is closed. Create or open another."));
    await this.queue;
    if (!(this.home instanceof Playback)) await release(this.home);
  }

  private async goLive(): Promise<boolean> {
    await this.engine.started;
    // Any call rebuilds the run. If that fails, the next call tries again, and its caller is told why.
    await this.call("info").catch(() => undefined);
    this.takeover = undefined;
    return this.agreed;
  }

  private request(method: RunMethod, params: object | undefined, options: CallOptions): Promise<Reply> {
    // Encoded now, as the caller may change its objects while the call waits its turn.
    const request = encodeRequest(method, params ?? {}, options.files);
    const inTurn = async (control: Control): Promise<Reply> => {
      if (this.home instanceof Playback && !this.engine.hasStarted) {
        const recorded = this.home.answer(request);
        if (recorded) return this.noted(recorded);
        // It waits outside the queue, so that the recording can go on answering other calls.
        await this.engine.connect(control);
      }
      const turn = this.queue.then(() => this.exchange(request, control));
      this.queue = turn.catch(() => undefined);
      return turn;
    };
    return supervise(options, inTurn, this.closing.signal);
  }

  private async exchange(request: Request, control: Control): Promise<Reply> {
    control.signal?.throwIfAborted();
    if (this.home instanceof Playback || !this.home.connection.alive) this.home = await this.rebuild(control);
    return this.noted(await send(this.home, request, control));
  }

  private noted(reply: Reply): Reply {
    this.recipe = reply.recipe ?? this.recipe;
    return reply;
  }

  private async rebuild(control: Control): Promise<Home> {
    const connection = await this.engine.connect(control);
    const home = { connection, info: checked(await connection.exchange(this.origin, control)).result as rpc.RunInfo };
    try {
      if (this.home instanceof Playback) await this.catchUp(home, this.home, control);
      else if (this.recipe) checked(await send(home, encodeRequest("restore", { recipe: this.recipe }), control));
      return home;
    } catch (error) {
      await release(home);
      throw error;
    }
  }

  /** Makes the calls that a recording has answered, which leaves the run as if the engine had been there all along. */
  private async catchUp(home: Home, { info, journal }: Playback, control: Control): Promise<void> {
    const agree = (recorded: unknown, live: unknown): boolean => same(unnumbered(recorded), unnumbered(live));
    let agreed = agree(info, home.info);
    if (!agreed) this.info = home.info;
    for (const [request, answer] of journal) {
      const { result } = await send(home, request, control);
      agreed &&= agree(answer, result);
    }
    control.signal?.throwIfAborted();
    this.agreed = agreed;
  }
}

function send({ connection, info }: Home, request: Request, control: Control): Promise<Reply> {
  const params = JSON.stringify({ ...JSON.parse(request.params), run: info.run });
  return connection.exchange({ ...request, params }, control);
}

/** Each engine numbers its runs in its own way. */
const unnumbered = (answer: unknown): unknown => (typeof answer === "object" ? { ...answer, run: 0 } : answer);

/** Frees a run. If its engine has gone, so has the run, so that is no failure. */
export async function release({ connection, info }: Home): Promise<void> {
  await connection.exchange(encodeRequest("close", { run: info.run })).catch(() => undefined);
}
