// Some of Decode's choices, such as pins, belong to one sequence and its labels. This decides which outlast a change.

import { sameJson } from "../../session/choices.ts";
import { type DecodeChoices, freshDecodePlace } from "../../session/view-state.ts";

/** A sentence, or the number of a training example. */
type Sequence = string | number | undefined;

/** The labels that the choices were made with, if that was on this sequence. A link can hold any text here. */
function labelsBefore(chosenOn: string, sequence: Sequence): unknown[] | undefined {
  try {
    const [before, labels] = JSON.parse(chosenOn);
    return sameJson(before, sequence) && Array.isArray(labels) ? labels : undefined;
  } catch {
    return undefined;
  }
}

/** The changes that fit the choices to what is now decoded. Labels that have only been renamed keep their constraints. */
export function carriedOver(choices: DecodeChoices, sequence: Sequence, labels: string[]): Partial<DecodeChoices> {
  const chosenOn = JSON.stringify([sequence, labels]);
  if (choices.chosenOn === undefined || choices.chosenOn === chosenOn) return { chosenOn };
  const before = labelsBefore(choices.chosenOn, sequence);
  const inPlace = (name: string, at: number): boolean => before?.[at] === name || !before?.includes(name);
  if (typeof sequence !== "string" || before?.length !== labels.length || !labels.every(inPlace))
    return { ...freshDecodePlace, pins: undefined, chosenOn };
  const renamed = (name: string): string => labels[before.indexOf(name)] ?? name;
  const forbidden = choices.forbidden?.map(({ from, to }) => ({ from: renamed(from), to: renamed(to) }));
  return { forbidden, gold: choices.gold?.replace(/\S+/g, renamed), chosenOn };
}
