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

/** The number of decimals that shows every value in full, if that is only a few. */
function inFull(values: readonly number[]): number | undefined {
  return upTo(0, exactDecimals).find((count) => values.every((value) => near(value, round(value, count))));
}

/** The fewest decimals, from `least` on, at which no two of the values that differ look alike, and none looks like 0. */
function apart(values: readonly number[], least: number): number {
  const all = [...values, 0];
  const fewest = all.some((value) => Math.abs(value) >= 1000) ? 1 : least;
  const clear = (count: number): boolean =>
    all.every((a) => all.every((b) => near(a, b) || round(a, count) !== round(b, count)));
  return upTo(fewest, mostDecimals).find(clear) ?? fewest;
}

function print(values: readonly number[], decimals: number): Printed {
  const largest = Math.max(0, ...values.map(Math.abs));
  const scientific = largest >= 1e6 || (largest < 1e-4 && !near(largest, 0));
  const texts = values.map((value) =>
    scientific && value !== 0
      ? value.toExponential(2).replace("+", "")
      : round(value, decimals).toFixed(scientific ? 0 : decimals),
  );
  return {
    texts: texts.map((text) => text.replaceAll("-", "−")),
    rounded: values.some((value, i) => !near(value, Number(texts[i]))),
  };
}

/** Values that are compared, such as before and after. Those that differ print differently, within reason. */
export function together(values: readonly number[], leastDecimals = 2): Printed {
  return print(values, inFull(values) ?? apart(values, leastDecimals));
}

/** The terms of a sum and then its result. It takes a decimal more if the printed terms then add up too. */
export function printSum(
  terms: readonly number[],
  result: number,
  signs: readonly number[] = [],
  leastDecimals = 2,
): Printed {
  const values = [...terms, result];
  const fewest = apart([result], leastDecimals);
  const addsUp = (count: number): boolean =>
    Math.abs(total(terms.map((term, i) => round(term, count) * (signs[i] ?? 1))) - round(result, count)) < 1e-9;
  return print(values, inFull(values) ?? [fewest, fewest + 1].find(addsUp) ?? fewest);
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
