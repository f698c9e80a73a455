// How Decode writes its numbers: as scores, which add, or as their exponentials, which multiply.

import { brief, percent, precise, short } from "../../kit/ui/format.ts";
import { asProbability, inScale, type Scale, type Shown } from "../../kit/ui/scale.ts";
import { decodeStrings, type Wording, wordings } from "../../strings/decode.ts";
import { type Printer, printerFor } from "../common/printer.ts";

/** Significant digits of a probability. A cell has less room than a table. */
const digits = { cell: 3, table: 4 };

/** The signs lose their spaces inside a figure. */
const tight = (text: string): string => text.replaceAll(" ", "");

export class Notation {
  readonly multiplies: boolean;
  readonly words: Wording;
  readonly #scale: Scale;
  readonly #typed: boolean;

  /** `typed` numbers are from tables. `ofProbabilities` says that the scores are logarithms of probabilities. */
  constructor(scale: Scale, typed: boolean, ofProbabilities: boolean) {
    this.#scale = scale;
    this.#typed = typed;
    this.multiplies = scale === "probability";
    this.words = wordings[this.multiplies ? (ofProbabilities ? "probability" : "exponential") : "score"];
  }

  /** In a cell of the trellis. Tables get a digit more, to be checked against a book. */
  readonly cell = (score: number): string =>
    tight(inScale(this.#scale, score, this.#typed ? precise : short, digits.cell));

  /** On a link of the trellis. */
  readonly link = (score: number): string => tight(inScale(this.#scale, score, brief));

  /** In a table of numbers that are not added up. */
  readonly alone = (score: number): string => inScale(this.#scale, score, precise, digits.table);

  /** For numbers that are read together in a table. */
  printer(scores: readonly number[]): Printer {
    if (this.multiplies) return (score) => asProbability(score, digits.table);
    const print = printerFor(scores.filter(Number.isFinite));
    return (score) => (Number.isFinite(score) ? print(score) : { text: score > 0 ? "∞" : "−∞", rounded: false });
  }

  /** In a sentence, where a probability is as short as a book's. A score is as in the table that `print` is for. */
  spoken(score: number, print: Printer = this.printer([score])): Shown {
    return this.multiplies ? asProbability(score) : print(score);
  }
}

/** A share of the probability. It is rounded neither to certain, nor to impossible unless its `score` says so. */
export function chance(probability: number, score = 0): string {
  if (score === -Infinity) return percent(0);
  if (probability < 0.0005) return decodeStrings.almostNever;
  return probability >= 0.9995 && probability < 1 ? decodeStrings.almostAlways : percent(probability, 1);
}
