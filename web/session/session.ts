import { type CallOptions, type Engine, type EngineRun, sharedEngine } from "../engine/engine.ts";
import { messageOf } from "../engine/errors.ts";
import type { AlteringMethod, Params, Sent } from "../engine/methods.ts";
import type { lab, rpc, rules, step } from "../engine/protocol.ts";
import type { Progress } from "../engine/public.ts";
import type { Room } from "../features/presenter/state.ts";
import type { Link } from "../features/share/link.ts";
import { statusStrings } from "../strings/status.ts";
import { CurveFeed } from "./curve-feed.ts";
import type { Frame, Move } from "./frame.ts";
import { Player } from "./player.ts";
import { Store } from "./store.ts";

/** The run options that a user asks for. */
export type Options = Sent<lab.Options>;

/** What a run is made from. */
export interface Source {
  /** Only what was asked for; the engine fills in the rest. */
  options: Options;
  files?: CallOptions["files"];
  /** The name of the user's data. */
  name?: string;
  /** The engine method that makes the run, "create" unless given. */
  method?: "create" | "resume";
  /** A lesson's run, which the page does not store in place of the user's own. */
  borrowed?: boolean;
}

export interface SessionState {
  /** How much of the engine has arrived, from 0 to 1. */
  download: number;
  catalogue?: rpc.Catalogue;
  /** The source, run and info change together, once a new run has been made and drawn. */
  source?: Source;
  run?: EngineRun;
  info?: rpc.RunInfo;
  frame?: Frame;
  curves?: lab.Curves;
  /** Set while an action is taking long enough to be shown. */
  progress?: Partial<Progress>;
  error?: string;
  notice?: string;
  /** A button that goes with one notice, such as Undo. */
  offer?: { notice: string; title: string; take: () => void };
  /** The id of the chosen tab. */
  tab?: string;
  /** Set while the lessons are open: the menu, or a stop, with the parts that would give its answer away. */
  lesson?: { id?: string; stop?: number; hide?: readonly string[] };
  /** What the page's link holds beside the run. Setting it rewrites the address. */
  linked?: Pick<Link, "views" | "controls" | "theme">;
  /** Set once presenter mode or the list of keys has been asked for. */
  room?: Room;
  playing: boolean;
  speed: number;
}

/** Quicker actions than this many milliseconds show no progress bar. */
const patience = 250;

const firstViewport: step.Viewport = {
  tokenFrom: null,
  tokenCount: 8,
  averaged: false,
  search: "",
  rowFrom: 0,
  rowCount: 24,
  labelFrom: 0,
  labelCount: 7,
  changeFrom: 0,
  changeCount: 24,
};

/** Owns one run. Actions go through it one at a time, and each ends with a new frame. */
export class Session extends Store<SessionState> {
  readonly player: Player = new Player(this);
  readonly curveFeed: CurveFeed = new CurveFeed(this);
  /** Called when the user has moved the run to another step. */
  onStep: ((frame: Frame) => void) | undefined;
  viewport: step.Viewport = firstViewport;
  /** The step that the data opened on, until the user moves the run. */
  opening: number | undefined;
  /** How many actions are running or waiting. */
  pending = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #abort = new AbortController();
  readonly #latest = new Map<string, object>();

  constructor() {
    super({ download: 0, playing: false, speed: 2 });
  }

  get rule(): rules.Rule | undefined {
    return this.state.catalogue?.rules.find(({ id }) => id === this.state.info?.options.rule);
  }

  /** The page's one engine, once it has started. */
  engine(): Promise<Engine> {
    return sharedEngine((download) => this.set({ download }));
  }

  /**
   * Runs `work` after all earlier actions, with progress, Cancel and an alert if it fails. Of the
   * waiting actions that share a `key`, only the last runs. Resolves to whether it succeeded.
   */
  act(work: (control: CallOptions) => Promise<void>, key?: string): Promise<boolean> {
    const { signal } = this.#abort;
    if (key) this.#latest.set(key, work);
    const done = this.#queue.then(() => {
      const superseded = key !== undefined && this.#latest.get(key) !== work;
      return superseded || signal.aborted ? false : this.#attempt(work, signal);
    });
    this.pending++;
    this.#queue = done.then(() => this.pending--);
    return done;
  }

  /** Makes a run, and shows it in place of the present one. On failure the present one stays. */
  open(source: Source | (() => Source), move: Move | (() => Move) | undefined): Promise<boolean> {
    return this.act(async (control) => {
      const chosen = typeof source === "function" ? source() : source;
      const engine = await this.engine();
      if (!this.state.catalogue) this.set({ catalogue: await engine.call("catalogue") });
      const { options, files, method = "create" } = chosen;
      const run = await engine.openRun(method, { options }, { ...control, files });
      try {
        await this.#adopt(run, chosen, typeof move === "function" ? move() : move, control);
      } catch (error) {
        void run.close();
        throw error;
      }
    });
  }

  /** Moves the run. A seek gives way to a later one, so scrubbing never lags. */
  move(move: Move): Promise<boolean> {
    const work = async (control: CallOptions): Promise<void> => {
      const before = this.state.frame?.step;
      this.opening = undefined;
      this.viewport = { ...this.viewport, tokenFrom: null };
      const frame = await this.#draw(move, control);
      if (!frame) return;
      const missed = !frame.found && (move.to === "mistake" || move.to === "tie" || move.to === "zero");
      const notice = missed ? statusStrings.notFound[move.to] : undefined;
      // The views have drawn the frame by now, and every change draws them all again.
      if (this.state.error || this.state.notice !== notice) this.set({ error: undefined, notice });
      if (frame.step !== before) this.onStep?.(frame);
    };
    return this.act(work, move.to === "seek" ? "seek" : undefined);
  }

  /** Changes which part of the step is shown. */
  look(changes: Partial<step.Viewport>): void {
    const names = Object.keys(changes) as (keyof step.Viewport)[];
    if (names.every((name) => changes[name] === this.viewport[name])) return;
    this.viewport = { ...this.viewport, ...changes };
    void this.act(async (control) => void (await this.#draw(undefined, control)), "look");
  }

  /** Calls a method that alters the run and answers RunInfo, such as `edit`. */
  alter<M extends AlteringMethod>(method: M, params: Params<M>): Promise<boolean> {
    return this.act(async (control) => {
      const info = await this.state.run?.call(method, params, control);
      this.set({ info, error: undefined });
      await this.#draw(undefined, control);
      void this.curveFeed.refresh();
    });
  }

  /** Stops the action in hand and drops those waiting. Steps already taken are kept. */
  cancel(): void {
    this.player.pause();
    this.#abort.abort();
    this.#abort = new AbortController();
  }

  /** Frees the run. The session can open another. */
  close(): void {
    this.cancel();
    void this.state.run?.close();
    this.set({ run: undefined });
  }

  async #adopt(run: EngineRun, source: Source, move: Move | undefined, control: CallOptions): Promise<void> {
    const { source: old, run: oldRun } = this.state;
    const sameData = old?.files === source.files && old?.options.task === source.options.task;
    const fresh = sameData ? {} : { search: "", rowFrom: 0, labelFrom: 0 };
    this.viewport = { ...this.viewport, ...fresh, tokenFrom: null };
    const frame = await run.call("view", { move, viewport: this.viewport }, control);
    void oldRun?.close();
    if (move?.to === "opening") this.opening = move.step ?? frame.step;
    else if (!sameData) this.opening = undefined;
    // The old curves stand in for the moment until the new arrive, so that the scrubber does not jump.
    const curves = sameData ? this.state.curves : undefined;
    this.set({ source, run, info: run.info, frame, curves, error: undefined, notice: undefined });
    void this.curveFeed.refresh();
  }

  async #draw(move: Move | undefined, control: CallOptions): Promise<Frame | undefined> {
    const { run } = this.state;
    if (!run) return undefined;
    try {
      const frame = await run.call("view", { move, viewport: this.viewport }, control);
      this.set({ frame });
      return frame;
    } catch (error) {
      // A move that was cancelled or diverged has still gone part of the way.
      if (move && run === this.state.run) await this.#draw(undefined, {});
      throw error;
    } finally {
      this.curveFeed.follow();
    }
  }

  async #attempt(work: (control: CallOptions) => Promise<void>, signal: AbortSignal): Promise<boolean> {
    const timer = setTimeout(() => this.set({ progress: {} }), patience);
    const onProgress = (progress: Progress): void => {
      if (this.state.progress) this.set({ progress });
    };
    try {
      await work({ signal, onProgress });
      return true;
    } catch (error) {
      this.player.pause();
      if (!signal.aborted) this.set({ error: messageOf(error) });
      return false;
    } finally {
      clearTimeout(timer);
      if (this.state.progress) this.set({ progress: undefined });
    }
  }
}
