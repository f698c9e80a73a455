// A session is the store behind one <struct-lab>, and the only owner of its run. Whatever moves or changes the run is
// an action. Actions run one at a time, and end by putting a new frame in the store for the views to draw.

import { type CallOptions, type Engine, type EngineRun, sharedEngine } from "../engine/engine.ts";
import { messageOf } from "../engine/errors.ts";
import type { AlteringMethod, Params } from "../engine/methods.ts";
import type { lab, rules, step, structure } from "../engine/protocol.ts";
import { statusStrings } from "../strings/status.ts";
import { type Arrival, Beats } from "./beats.ts";
import { CurveFeed } from "./curve-feed.ts";
import type { Frame, Move } from "./frame.ts";
import { Player } from "./player.ts";
import { Pointer } from "./pointer.ts";
import { emptyShelf, Shelf } from "./shelf.ts";
import type { SessionState } from "./state.ts";
import { Store } from "./store.ts";
import { changedView, firstView, type ViewChanges, type ViewState } from "./view-state.ts";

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
  answers: true,
};

type Adopt = (alongside: (frame: Frame) => Partial<SessionState>) => void;

/** What the page's keys move, in a view that has steps of its own. */
export type Stepper = Record<"next" | "previous" | "step" | "back" | "toggle" | "reset", () => void>;

/** What takes those keys first, whenever it `leads`: the open lesson. */
export type Guide = Pick<Stepper, "next" | "previous" | "reset"> & { readonly leads: boolean };

export class Session extends Store<SessionState> {
  readonly player: Player = new Player(this);
  readonly beats: Beats = new Beats(this);
  readonly pointer: Pointer = new Pointer(this);
  readonly curveFeed: CurveFeed = new CurveFeed(this);
  readonly shelf: Shelf = new Shelf(this);
  /** The id of the tab that is drawn, which is `view.tab` only if one was chosen and is offered. */
  shownTab: string | undefined;
  /** Set while such a view is open. */
  stepper: Partial<Stepper> | undefined;
  guide: Guide | undefined;
  /** Called when the user has moved the run to another step. */
  onStep: ((frame: Frame) => void) | undefined;
  /** What the present frame was drawn with. It follows `look` and `show` once the engine has answered. */
  viewport: step.Viewport = firstViewport;
  /** The step that the data opened on, until the user moves the run. */
  opening: number | undefined;
  /** How many actions are running or waiting. */
  pending = 0;
  /** Settles when the latest move has been drawn. */
  moved = Promise.resolve(true);
  #queue: Promise<unknown> = Promise.resolve();
  /** What the next frame will be drawn with. */
  #wanted = firstViewport;
  #abort = new AbortController();
  readonly #latest = new Map<string, object>();

  constructor() {
    const kept = { past: [], future: [], shelved: emptyShelf, drafts: {} };
    super({ view: firstView, download: 0, slowAnswers: {}, playing: false, speed: 2, ...kept });
    this.subscribe(({ view }) => view && this.#want({ averaged: view.averaged, search: view.weights.search }));
  }

  get view(): Readonly<ViewState> {
    return this.state.view;
  }

  /** Changes what is shown, as in `show({ tab: "decode", decode: { mode: "paths" } })`. */
  show(changes: ViewChanges, alongside?: Partial<SessionState>): void {
    const view = changedView(this.view, changes);
    if (view !== this.view) this.set({ ...alongside, view });
    else if (alongside) this.set(alongside);
  }

  get rule(): rules.Rule | undefined {
    return this.state.catalogue?.rules.find(({ id }) => id === this.state.info?.options.rule);
  }

  /** Whether the run's structure says that it can fill this view. */
  supports(view: structure.View): boolean {
    return this.state.info?.kind.views.includes(view) ?? false;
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

  /** Moves the run. A seek gives way to a later one, so scrubbing never lags. */
  move(move: Move, arrival: Arrival = {}): Promise<boolean> {
    const work = async (control: CallOptions): Promise<void> => {
      // A key may have been pressed while tables were on their way, and they have no steps.
      if (this.state.info?.tables && move.to !== "seek") return;
      const before = this.state.frame?.step;
      this.opening = undefined;
      this.#wanted = { ...this.#wanted, tokenFrom: null };
      const frame = await this.#draw(move, control, arrival);
      if (!frame) return;
      const missed = !frame.found && (move.to === "mistake" || move.to === "tie" || move.to === "zero");
      const notice = missed ? statusStrings.notFound[move.to] : undefined;
      // The views have drawn the frame by now, and every change draws them all again.
      if (this.state.error || this.state.notice !== notice) this.set({ error: undefined, notice });
      if (frame.step !== before) this.onStep?.(frame);
    };
    this.moved = this.act(work, move.to === "seek" ? "seek" : undefined);
    return this.moved;
  }

  /** Tells the engine which tokens, rows and labels the panels have room for, or have scrolled to. */
  look(changes: Partial<Omit<step.Viewport, "averaged" | "search">>): void {
    this.#want(changes);
  }

  #want(changes: Partial<step.Viewport>): void {
    const names = Object.keys(changes) as (keyof step.Viewport)[];
    if (names.every((name) => changes[name] === this.#wanted[name])) return;
    this.#wanted = { ...this.#wanted, ...changes };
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

  /** Stops the running action and drops those waiting. Steps already taken are kept. */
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

  /** Moves a run that is not shown yet, and draws it. The function that comes back shows it in place of the present one. */
  async prepare(run: EngineRun, move: Move | undefined, view: ViewChanges, control: CallOptions): Promise<Adopt> {
    const { averaged, weights } = changedView(this.view, view);
    const top = "weights" in view ? { rowFrom: 0, labelFrom: 0 } : {};
    const viewport = { ...this.#wanted, ...top, averaged, search: weights.search, tokenFrom: null };
    const frame = await run.call("view", { move, viewport }, control);
    return (alongside) => {
      void this.state.run?.close();
      this.viewport = viewport;
      const fresh = { slowAnswers: {}, passing: undefined, motion: false, error: undefined, notice: undefined };
      // A panel may have asked for more room meanwhile, and its frame is still to come.
      this.#wanted = { ...this.#wanted, ...top, averaged, search: weights.search, tokenFrom: null };
      this.show(view, { run, info: run.info, frame, ...fresh, ...alongside(frame) });
      void this.curveFeed.refresh();
    };
  }

  async #draw(move: Move | undefined, control: CallOptions, arrival?: Arrival): Promise<Frame | undefined> {
    const { run } = this.state;
    if (!run) return undefined;
    try {
      const viewport = this.#wanted;
      const frame = await run.call("view", { move, viewport }, control);
      this.viewport = viewport;
      const { beat, pace, motion } = arrival ?? {};
      const passing = pace && this.state.telling ? 1 : undefined;
      // The frame and its beat change together, or the new step would flash by at the old beat.
      this.show(beat && frame.found ? { beat } : {}, arrival ? { frame, passing, pace, motion } : { frame });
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
    const onProgress = (progress: lab.Progress): void => {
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
