// Pointing at a weight, a node, a link, a dot or a term of the formula lights up its relatives in every view. The
// views say here what is pointed at, the engine says what goes with it, and the views read that from the store.
import type { CallOptions } from "../engine/engine.ts";
import type { lab, step } from "../engine/protocol.ts";
import { marksOf } from "./cue.ts";
import type { SessionState, Target } from "./state.ts";
import type { Store } from "./store.ts";

/** As much of a session as pointing needs. */
type Session = Store<SessionState> & {
  viewport: step.Viewport;
  act(work: (control: CallOptions) => Promise<void>, key?: string): Promise<boolean>;
};

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const weightKey = ({ kind, feature = "", label }: lab.WeightName): string => `${kind}\n${feature}\n${label}`;

/** The keys of the weights that are lit. */
export function litWeights(state: SessionState): Set<string> {
  return new Set((state.pointed?.relatives ?? marksOf(state)).weights.map(weightKey));
}

export class Pointer {
  readonly #session: Session;
  /** What the pointer or the focus is on. It comes before what was last clicked or tapped. */
  #over: Target | undefined;
  #kept: Target | undefined;
  /** A dot's number and a node's place mean something only within one step and one window on it. */
  #scene: unknown[] = [];

  constructor(session: Session) {
    this.#session = session;
    session.subscribe(({ frame }) => {
      const scene = [session.state.info, frame?.step, frame?.trellis?.from];
      if (!frame || scene.every((value, i) => value === this.#scene[i])) return;
      [this.#scene, this.#over, this.#kept] = [scene, undefined, undefined];
      if (session.state.pointed) session.set({ pointed: undefined });
    });
  }

  get kept(): Target | undefined {
    return this.#kept;
  }

  /** With `keep`, the target stays lit after the pointer has left. Keeping it again, or keeping nothing, puts it out. */
  point(target: Target | undefined, keep = false): void {
    const before = this.#over ?? this.#kept;
    if (keep) [this.#over, this.#kept] = [undefined, same(target, this.#kept) ? undefined : target];
    else this.#over = target;
    if (!same(before, this.#over ?? this.#kept)) void this.#session.act(this.#ask(), "point");
  }

  /** Listeners that make an element stand for a target, by mouse, keyboard and touch alike. */
  listener(target: Target): (event: Event) => void {
    return (event) => {
      // A finger points only by tapping, and a click gives the focus as well as a click.
      if ((event as PointerEvent).pointerType === "touch" && event.type !== "click") return;
      if (event.type === "focusin" && !(event.target as Element).matches(":focus-visible")) return;
      const left = event.type === "pointerleave" || event.type === "focusout";
      this.point(left ? undefined : target, event.type === "click");
    };
  }

  #ask(): (control: CallOptions) => Promise<void> {
    return async () => {
      const session = this.#session;
      const { run, frame } = session.state;
      const target = this.#over ?? this.#kept;
      if (!target || !run || !frame?.trainable) return session.set({ pointed: undefined });
      // No recording holds the answer, and waiting for the engine would hold up the steps that one does hold.
      if (run.takeover) return void run.takeover.then(() => session.act(this.#ask(), "point"));
      const relatives = await run.call("relatives", { target, viewport: session.viewport });
      if (frame === session.state.frame) session.set({ pointed: { target, relatives } });
    };
  }
}
