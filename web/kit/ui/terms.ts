// Draws a line that the engine has put together from terms: a sentence, a formula, or a sum worked in numbers. The
// engine sends numbers as they are, and they are rounded here, all those of one line to one precision.
import type { rules } from "../../engine/protocol.ts";
import { exact, isolate, percent, precise, whole } from "./format.ts";
import { texNumber } from "./math.ts";
import { equalsSign, printSum, together, trimmed } from "./sums.ts";

type Line = readonly rules.Term[];

/** A probability near 0 or 1 must not round to it. */
function chance(value: number): string {
  if (value > 0 && value < 0.001) return precise(value);
  const decimals = [0, 1, 2, 3, 4].find((count) => Math.min(value, 1 - value) * 100 >= 10 ** (1 - count));
  return percent(value, decimals ?? 4).replace(/\.0+%$/, "%");
}

const formats: Record<rules.Format, (value: number) => string> = { count: whole, exact, chance };

/** A number with no format of its own shares the precision of the others in its line. */
const shares = (term: rules.Term): boolean => term.number !== undefined && !term.format;

function spell(line: Line, shared: string[]): string[] {
  return line.map((term) => {
    if (term.number === undefined) return term.quoted ? isolate(term.text ?? "") : (term.text ?? "");
    return term.format ? formats[term.format](term.number) : (shared.shift() ?? "");
  });
}

/** A formula or a calculation as TeX. */
export function texOf(line: Line): string {
  const texts = inNumbers(line).map((text) =>
    texNumber(text).replace("min", "\\min").replace("≈", "\\approx").replace("×", "\\times"),
  );
  return line.map(({ tex }, place) => tex ?? texts[place]).join(" ");
}

/** The text of each term of a sentence. */
export function inWords(line: Line): string[] {
  return spell(line, together(line.filter(shares).map(({ number = 0 }) => number)).texts.map(trimmed));
}

/** The text of each term of a calculation that ends in "=" and its result. That sign becomes ≈ if anything is rounded. */
export function inNumbers(line: Line, decimals?: number): string[] {
  const places = [...line.keys()].filter((place) => line[place] && shares(line[place]));
  const values = places.map((place) => line[place]?.number ?? 0);
  const signs = places.map((place) => (line[place - 1]?.text === "−" ? -1 : 1));
  const printed = printSum(values.slice(0, -1), values.at(-1) ?? 0, signs, decimals);
  const last = line.findLastIndex(({ text }) => text === "=");
  return spell(line, printed.texts).map((text, place) => {
    if (place === last) return equalsSign(printed);
    const afterSign = /^[−+×/]$/.test(line[place - 1]?.text ?? "");
    return afterSign && text.startsWith("−") ? `(${text})` : text;
  });
}
