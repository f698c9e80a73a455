// Prints numbers that are read together, such as the terms of a sum. Rounding each to its own precision makes a
// correct sum look wrong, so they share one, and the caller is told when to write ≈ in place of =.

export interface Printed {
  texts: string[];
  rounded: boolean;
}

/** Numbers that need no more decimals than this are printed in full. */
const exactDecimals = 4;
/** Beyond this many decimals, a number is too long to read at a glance. */
const mostDecimals = 5;

const near = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-9 * Math.max(1e-3, Math.abs(a), Math.abs(b));
const round = (value: number, decimals: number): number => Number(value.toFixed(decimals));
const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);
const upTo = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, i) => from + i);

/** Uses the fewest decimals, from `least` on, at which the rounded values are `clear`. */
function print(values: readonly number[], clear: (rounded: number[]) => boolean, least = 2): Printed {
  const largest = Math.max(0, ...values.map(Math.abs));
  const at = (decimals: number): number[] => values.map((value) => round(value, decimals));
  const fewest = largest >= 1000 ? 1 : least;
  const decimals =
    upTo(0, exactDecimals).find((count) => values.every((value) => near(value, round(value, count)))) ??
    upTo(fewest, mostDecimals).find((count) => clear(at(count))) ??
    fewest;
  const scientific = largest >= 1e6 || (largest < 1e-4 && !near(largest, 0));
  const texts = scientific
    ? values.map((value) => (value === 0 ? "0" : value.toExponential(2).replace("+", "")))
    : at(decimals).map((value) => value.toFixed(decimals));
  return {
    texts: texts.map((text) => text.replaceAll("-", "−")),
    rounded: values.some((value, i) => !near(value, Number(texts[i]))),
  };
}

/** Values that are compared, such as before and after. Those that differ print differently, within reason. */
export function together(values: readonly number[]): Printed {
  const withZero = [...values, 0];
  return print(values, (rounded) =>
    withZero.every((a, i) => withZero.every((b, j) => near(a, b) || (rounded[i] ?? 0) !== (rounded[j] ?? 0))),
  );
}

/** The terms of a sum and then its result, where possible at a precision at which the printed terms add up too. */
export function printSum(
  terms: readonly number[],
  result: number,
  signs: readonly number[] = [],
  leastDecimals?: number,
): Printed {
  return print(
    [...terms, result],
    (rounded) => {
      const shown = rounded.at(-1) ?? 0;
      const added = total(rounded.slice(0, -1).map((value, i) => value * (signs[i] ?? 1)));
      return Math.abs(added - shown) < 1e-9 && (shown !== 0 || near(result, 0));
    },
    leastDecimals,
  );
}

export const equalsSign = ({ rounded }: Printed): string => (rounded ? "≈" : "=");

/** A sum in one line, such as "1 − 2 + 0.5 = −0.5". */
export function sumText(terms: readonly number[], result: number): string {
  const printed = printSum(terms, result);
  const added = printed.texts.slice(0, -1).join(" + ").replaceAll("+ −", "− ");
  return `${added} ${equalsSign(printed)} ${printed.texts.at(-1)}`;
}

/** Drops the zeros that line a number up with others, for use in a sentence. */
export const trimmed = (text: string): string => text.replace(/(\.\d*?)0+$/, "$1").replace(/\.$/, "");
