import type { lesson } from "../../engine/protocol.ts";
import { choose } from "../../panels/compare/choices.ts";
import { chooseDecoding, freshPlace, modes } from "../../panels/decode/choices.ts";
import type { Session } from "../../session/session.ts";
import { forgetNeedlessChoice } from "../share/open-link.ts";

function setUpTab(session: Session, { tab, mode, sentence = "", token, label = "" }: lesson.Scene): void {
  if (tab === "compare" || tab === "landscape") {
    choose(session, { ...(mode && { [tab]: mode }), hidden: [], along: "update", over: "example", zoom: 0 });
  }
  if (tab !== "decode") return;
  const place = token ? { token: token - 1, label: session.state.info?.labels.indexOf(label) ?? -1 } : undefined;
  const cursor = place ? { pass: "forward" as const, ...place, label: Math.max(0, place.label) } : freshPlace.cursor;
  const chosen = modes.find((id) => id === mode) ?? "viterbi";
  chooseDecoding(session, { ...freshPlace, mode: chosen, sentence, cursor, why: place, augmented: false });
}

/** Makes a scene's run and shows it. Resolves to whether it could. */
export async function showScene(session: Session, scene: lesson.Scene, name: string): Promise<boolean> {
  const { options, data, test, step, tab, averaged } = scene;
  const files = data || test ? { ...(data && { data }), ...(test && { test }) } : undefined;
  session.player.pause();
  const source = { options, files, name: data ? name : undefined, borrowed: true };
  if (!(await session.open(source, { to: "seek", step }))) return false;
  forgetNeedlessChoice(session);
  session.opening = undefined;
  session.look({ averaged, search: "", rowFrom: 0, changeFrom: 0 });
  setUpTab(session, scene);
  session.set({ tab });
  return true;
}
