// Puts a lesson's scene on the screen. A scene is a run, a step, and the tab and mode to see it in.

import type { decode, lesson } from "../../engine/protocol.ts";
import { isolate } from "../../kit/ui/format.ts";
import { forgetNeedlessChoice } from "../../session/actions.ts";
import { modes } from "../../session/choices.ts";
import { openRun, type Plan } from "../../session/open.ts";
import { offerPreview, turnToPreview } from "../../session/reading.ts";
import type { Session } from "../../session/session.ts";
import {
  type Beat,
  type EmChoices,
  firstView,
  freshDecodePlace,
  mostIterations,
  noConstraints,
  type Side,
  type ViewChanges,
} from "../../session/view-state.ts";
import { editsOf } from "../../session/visit.ts";
import { readingStrings } from "../../strings/reading.ts";
import { undoStrings } from "../../strings/shelf.ts";

function emChoices({ mode, step, even = false, marks }: lesson.Scene): EmChoices {
  const beat = modes.em.find((each) => each === mode) ?? firstView.em.mode;
  // A marked word is among the first few in view.
  const wordFrom = Math.max(0, (marks.cells.find(({ grid }) => grid === "emission")?.row ?? 0) - 3);
  return { ...firstView.em, mode: beat, iteration: Math.min(Math.max(1, step), mostIterations), even, wordFrom };
}

/** The choices that show what a scene speaks of, whatever the learner had chosen before. */
function choicesFor(session: Session, scene: lesson.Scene): ViewChanges {
  const { tab, mode, sentence = "", pass = "forward", token, label = "" } = scene;
  if (tab === "em") return { em: emChoices(scene) };
  const chosen = mode ? { mode } : {};
  if (tab === "compare") return { hiddenCurves: [], compare: { mode: mode ?? "update" } };
  if (tab === "landscape") {
    const { weights } = scene.marks;
    const along = weights.length > 0 ? "weight" : "update";
    return { hiddenCurves: [], landscape: { ...chosen, along, weights, over: "example", zoom: 0 } };
  }
  if (tab === "data") return { data: { ...firstView.data, section: undefined } };
  if (tab === "scores") return { scores: firstView.scores };
  if (tab === "try" && sentence) return { try: { sentence, example: undefined } };
  if (tab !== "decode") return {};
  const why = token ? { token: token - 1, label: session.state.info?.labels.indexOf(label) ?? -1 } : undefined;
  const cursor = why ? { pass, ...why, label: Math.max(0, why.label) } : { ...freshDecodePlace.cursor, pass };
  const plain = {
    ...noConstraints,
    augmented: false,
    scale: undefined,
    beam: undefined,
    gold: undefined,
    loss: undefined,
    chosenOn: undefined,
  };
  // The engine has checked that the mode is one of the tab's.
  return {
    decode: { ...freshDecodePlace, mode: (mode ?? "viterbi") as decode.Mode, sentence, cursor, why, ...plain },
  };
}

/** Whether the learner has set an option or a weight of a lesson's run. */
export function isChanged(session: Session): boolean {
  const { borrowed } = session.state.source ?? {};
  return borrowed === "changed" || (!!borrowed && !!editsOf(session));
}

export function previewRunData(
  session: Session,
  { options, data = "", test = "" }: lesson.RunData,
  name: string,
): Promise<void> {
  const text = { name: name.replace(/\.json$/, ""), files: { data, test }, options };
  return turnToPreview(session, readingStrings.lessonDoubt(isolate(name)), text);
}

/** Resolves to whether it could. */
async function openRunOf(session: Session, scene: lesson.Scene, name: string, view: ViewChanges): Promise<boolean> {
  const { options, data, test, step, tab } = scene;
  const files = data || test ? { ...(data && { data }), ...(test && { test }) } : undefined;
  const source = { options, files, name: data ? name : undefined, borrowed: "untouched" } as const;
  const plan = (): Plan => {
    const undo = isChanged(session) ? { what: undoStrings.lesson } : undefined;
    // In EM the step is the iteration, and the run has none to take.
    return { source, move: { to: "seek", step: tab === "em" ? 0 : step }, view, undo };
  };
  if (!(await openRun(session, plan))) return false;
  forgetNeedlessChoice(session);
  session.look({ rowFrom: 0, changeFrom: 0 });
  if (session.state.info?.revised) offerPreview(session, readingStrings.lessonRevised);
  return true;
}

/** For a scene that does not list its parts. Where paths are hidden, only the heat maps give a link's weight. */
function sideFor({ point, averaged, hide }: lesson.Scene): Side | undefined {
  if (point === "weights" || point === "changes" || point === "samples") return point;
  return averaged || (hide.includes("paths") && !hide.includes("weights")) ? "weights" : undefined;
}

function essentialsOf(scene: lesson.Scene): string[] {
  const { tab, step, point, hide } = scene;
  const side = sideFor(scene);
  const told = tab === "trellis" && hide.every((part) => part === "curves");
  const beside = side ?? (told && point !== "curves" ? "answers" : undefined);
  const ofUpdate = told && step > 0 ? ["sentence", ...(point === "figure" && !side ? ["moves"] : [])] : [];
  return ["figure", point, ...(beside && (tab === "trellis" || point === beside) ? [beside] : []), ...ofUpdate];
}

/** Shows a scene, and resolves to whether it could. With `sameStep` its run is already there, so the figures can move. */
export async function showScene(
  session: Session,
  scene: lesson.Scene,
  name: string,
  sameStep: boolean,
): Promise<boolean> {
  const { tab, step, sentence, averaged, parts, losses, marks, even, options } = scene;
  const { task, rule } = options;
  const cue = { tab, step, sentence, parts, losses, marks, even, task, rule, essentials: essentialsOf(scene) };
  // These arrive with the run, so that the last stop's panels never show this one's answer.
  const screen = { tab, averaged, cue, beat: scene.beat as Beat, side: parts ? undefined : sideFor(scene) };
  session.player.pause();
  if (!sameStep && !(await openRunOf(session, scene, name, screen))) return false;
  session.pointer.point(undefined, true);
  const moving = { passing: undefined, motion: sameStep };
  session.show({ ...screen, weights: { search: "" }, ...choicesFor(session, scene) }, moving);
  return true;
}
