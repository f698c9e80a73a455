// Turns Decode's choices into a request to the engine, for as many tokens as there is room for.

import type { Params } from "../../engine/methods.ts";
import type { decode } from "../../engine/protocol.ts";
import { type Numbers, tokensThatFit } from "../../kit/figures/trellis-layout.ts";
import { cueOf } from "../../session/cue.ts";
import type { Session } from "../../session/session.ts";
import { scaleOf } from "../common/scale.ts";
import { knownLinks } from "./in-force.ts";

/** Cells that name α and β are wider, so only this share of the usual tokens fits. */
const wideCells = 0.82;

/** Whether there is anything to decode. */
export function hasSequence({ state, view }: Session): boolean {
  return !!(state.frame?.trainable || state.info?.tables?.sentence || view.decode.sentence.trim());
}

/** How much room the cells and links need in this mode. */
export function numbersOf(session: Session, mode: decode.Mode | undefined): Numbers {
  const multiplies = scaleOf(session) === "probability";
  if (mode === "constraints" || (multiplies && (mode === "viterbi" || mode === "forward-backward"))) return "products";
  return multiplies || mode === "gradient" || session.state.info?.tables ? "factors" : "small";
}

export function requestOf(session: Session, width: number): Params<"decode"> | undefined {
  const { info } = session.state;
  const { view } = session;
  if (!info || width === 0 || !hasSequence(session)) return undefined;
  // The scale and the loss only choose how to show an answer.
  const { scale: _, loss: __, ...choices } = view.decode;
  const numbers = numbersOf(session, choices.mode);
  const share = choices.mode === "forward-backward" && numbers === "small" ? wideCells : 1;
  const squeezed = !!cueOf(session.state) || (!!info.tables && !!view.presenter?.presenting);
  const tokenCount = tokensThatFit(width * share, info.labels, numbers, squeezed);
  const forbidden = choices.forbidden && knownLinks(view.decode, info.labels);
  const beam = choices.beam && choices.beam < info.labels.length ? choices.beam : undefined;
  const augmented = choices.augmented && !beam && !info.tables;
  return { ...choices, forbidden, beam, augmented, tokenCount, averaged: view.averaged };
}
