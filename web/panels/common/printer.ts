// Prints all the numbers of a table at one precision, so that the sums among them can be checked by eye.

import { printSum } from "../../kit/ui/sums.ts";

interface Shown {
  text: string;
  rounded: boolean;
}

/** Prints one of the numbers that it was made for. */
export type Printer = (value: number) => Shown;

/** Numbers that cannot be printed in full get this many decimals. */
const decimals = 3;

/** Whether a text stands for less than the whole of a value. */
export const rounds = (text: string, value: number): boolean =>
  Math.abs(Number(text.replaceAll("−", "-")) - value) > 1e-9 * Math.max(1e-3, Math.abs(value));

export function printerFor(values: readonly number[]): Printer {
  // They belong to many sums, so none is given a sign and no one total picks the precision.
  const unsigned = values.map(() => 0);
  const { texts } = printSum(values, 0, unsigned, decimals);
  return (value) => {
    const text = texts[values.indexOf(value)] ?? "";
    return { text, rounded: rounds(text, value) };
  };
}
