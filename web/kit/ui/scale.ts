// Prints a score on either scale: as it is, or as the probability of which it is the logarithm. The engine sends only
// logarithms, since the probability of a long sequence is too small for a number to hold.

import { precise } from "./format.ts";

/** Probabilities multiply. Scores are their natural logarithms, and add. */
export type Scale = "probability" | "score";

/** A printed number, which may have lost some digits. */
export interface Shown {
  text: string;
  rounded: boolean;
}

/** A probability that needs no more decimals than this is printed in full, as a book's table has it. */
const exactDecimals = 6;
/** Any other is written with a power of ten, unless that power is within these. */
const plainPowers = { least: -3, most: 4 };
/** From here on, the power of ten is itself too long to read. */
const hugeScore = 1e8;

const near = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-9 * Math.abs(a);

const raised = (power: number): string =>
  [...String(power)].map((character) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(character)] ?? "⁻").join("");

/**
 * e^score: 0.048, 2.0 × 10⁻¹⁵, 3.1 × 10⁻⁸⁶⁸⁶, or 0 for −∞. A number that must be rounded keeps `digits` significant
 * digits, and at least three where it needs no power of ten.
 */
export function asProbability(score: number, digits = 2): Shown {
  if (!Number.isFinite(score)) return { text: score > 0 ? "∞" : "0", rounded: false };
  if (Math.abs(score) >= hugeScore) return { text: `exp(${precise(score)})`, rounded: true };
  const value = Math.exp(score);
  const decades = score / Math.LN10;
  const power = Math.floor(decades + 1e-12);
  const full = Number(value.toFixed(exactDecimals));
  const isShort = full > 0 && near(value, full) && near(value, Number(value.toPrecision(exactDecimals)));
  if (isShort && power <= plainPowers.most) return { text: String(full), rounded: false };
  if (power >= plainPowers.least && power <= plainPowers.most) {
    const text = value.toFixed(Math.max(0, Math.max(3, digits) - 1 - power));
    return { text, rounded: !near(value, Number(text)) };
  }
  const mantissa = 10 ** (decades - power);
  // Rounding 9.99 up carries into the power.
  const [front = "", carry] = mantissa.toExponential(digits - 1).split("e");
  const rounded = !near(mantissa, Number(front) * 10 ** Number(carry));
  return { text: `${rounded ? front : Number(front)} × 10${raised(power + Number(carry))}`, rounded };
}

/** A score in this scale. On the scale of scores, `print` writes every one but the impossible, which is −∞. */
export function inScale(scale: Scale, score: number, print: (score: number) => string, digits?: number): string {
  if (scale === "probability") return asProbability(score, digits).text;
  return score === -Infinity ? "−∞" : print(score);
}
