// A phone ends a tab that takes too much memory, without a word. So on a small device the engine is told to stop short
// of a large model, and the user is asked whether to go on.

import { type CallOptions, type Engine, EngineError, type EngineRun } from "../engine/engine.ts";
import type { SessionState, Source } from "./state.ts";
import type { Store } from "./store.ts";

declare module "./state.ts" {
  interface SessionState {
    /** Set while the user is being asked about a model of this size. */
    largeModel?: { bytes: number; goOn: () => void };
  }
}

/** On a small device, a model of up to this many bytes is made without asking. */
const unasked = 200e6;

/** The largest model that each session's user has agreed to, so that a change of rule does not ask again. */
const agreed = new WeakMap<object, number>();

/** Only Chrome tells its memory, in gigabytes. Elsewhere, a touch screen stands for a phone or a tablet. */
function isSmallDevice(): boolean {
  const { deviceMemory = Number.POSITIVE_INFINITY } = navigator as { deviceMemory?: number };
  return deviceMemory <= 4 || matchMedia("(pointer: coarse)").matches;
}

/** Resolves if the user goes on, and rejects if the action is cancelled. */
function ask(session: Store<SessionState>, bytes: number, signal?: AbortSignal): Promise<void> {
  return new Promise<void>((goOn, stop) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => stop(signal.reason), { once: true });
    session.set({ largeModel: { bytes, goOn } });
  }).finally(() => session.set({ largeModel: undefined }));
}

/** Makes a source's run, asking first if its model is large for this device. No built-in task's is. */
export async function openWithConsent(
  session: Store<SessionState>,
  engine: Engine,
  { options, files, method = "create" }: Source,
  control: CallOptions,
): Promise<EngineRun> {
  const mostBytes =
    Object.keys(files ?? {}).length > 0 && isSmallDevice() ? (agreed.get(session) ?? unasked) : undefined;
  try {
    return await engine.openRun(method, { options, mostBytes }, { ...control, files });
  } catch (error) {
    if (!(error instanceof EngineError) || !error.bytes) throw error;
    await ask(session, error.bytes, control.signal);
    agreed.set(session, error.bytes);
    return engine.openRun(method, { options }, { ...control, files });
  }
}
