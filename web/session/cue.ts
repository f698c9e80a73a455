// A lesson cues the page: it says which panels its stop needs, and which weights, nodes, links and dots it means.
// The layout and the views read that here, and know nothing else of the stop.

import type { lesson } from "../engine/protocol.ts";
import type { SessionState } from "./state.ts";
import type { Cue } from "./view-state.ts";

/** The cue, while the lesson's run is showing in the stop's tab. */
export function cueOf({ view, source }: SessionState): Cue | undefined {
  return view.lesson?.id && source?.borrowed && view.tab === view.cue?.tab ? view.cue : undefined;
}

/** Whether the run is still as the stop left it: at its step, with no option or weight changed. */
export function isOnCue(state: SessionState): boolean {
  const { view, source, run, info, frame } = state;
  const cue = cueOf(state);
  if (!cue || source?.borrowed !== "untouched" || run?.recipe?.changes?.length || source.setAside?.length) return false;
  // Tables use no rule, but remember the last one for the next task.
  if (source.options.task !== cue.task || (!info?.tables && source.options.rule !== cue.rule)) return false;
  if (cue.tab === "em") return view.em.iteration === Math.max(1, cue.step) && view.em.even === !!cue.even;
  return frame?.step === cue.step && (cue.tab !== "decode" || view.decode.sentence === (cue.sentence ?? ""));
}

/** Whether a room is looking at the stop, and so at nothing that it does not speak of. */
export const isPresented = (state: SessionState): boolean => !!state.view.presenter?.presenting && isOnCue(state);

/** Whether a lesson is waiting for a prediction, which anything beyond the stop's own panels may give away. */
export const isAsking = ({ view }: SessionState): boolean => !!view.lesson?.id && view.lesson.screen === 0;

const unmarked: lesson.Marks = { weights: [], cells: [], parts: [], dots: [] };

/** What the stop marks. Its parts count from the sentence's first token. */
export function marksOf(state: SessionState): lesson.Marks {
  return (isOnCue(state) && state.view.cue?.marks) || unmarked;
}

/** The marked parts that lie in a window on the tokens, counted from the window's first. */
export function markedParts(state: SessionState, from: number, count: number): lesson.Marks["parts"] {
  return marksOf(state)
    .parts.map((part) => ({ ...part, at: part.at - from }))
    .filter((part) => part.at >= (part.from === undefined ? 0 : 1) && part.at < count);
}
