// Formats the numbers and names on the screen, so that every view writes them alike.

const minus = (text: string): string => text.replaceAll("-", "−");

/** Drops trailing zeros, but keeps one decimal so that columns read alike. */
function fixed(value: number, decimals: number): string {
  const text = value.toFixed(decimals).replace(/(\.\d+?)0+$/, "$1");
  return minus(Number(text) === 0 ? "0.0" : text);
}

/** Rounding noise, such as what is left when 0.1 is added thrice and taken away again. */
const noise = 1e-12;

/** A weight or score in at most six characters, for cells and nodes. */
export function short(value: number, mostDecimals = 3): string {
  const size = Math.abs(value);
  if (size >= 1e5) return minus(value.toExponential(0).replace("+", ""));
  if (size >= 100) return fixed(value, 0);
  return fixed(value, size >= 10 ? 1 : size >= 0.1 ? 2 : mostDecimals);
}

/** As `short`, with whole numbers bare. */
export function brief(value: number): string {
  return short(value, 2).replace(/\.0$/, "");
}

/** A number with enough digits to check a sum by, for formulas and tables. */
export function precise(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e6 || (size < 1e-4 && size > noise)) {
    return minus(value.toExponential(size < 1 ? 0 : 2).replace("+", ""));
  }
  return fixed(value, size >= 100 ? 1 : size >= 10 ? 2 : size >= 0.01 ? 3 : 4);
}

/** As `precise`, with whole numbers bare: for costs and counts. */
export function bare(value: number): string {
  return precise(value).replace(/\.0$/, "");
}

/** A parameter or a factor, where 0.99997 must not round to 1. */
export function exact(value: number): string {
  return minus(String(Number(value.toPrecision(6))));
}

export function signed(value: number): string {
  return value > noise ? `+${precise(value)}` : precise(value);
}

/** A probability to two digits that matter, so that a small one does not round to 0. */
export function share(probability: number): string {
  return probability < 0.001 ? minus(probability.toExponential(0)) : probability.toPrecision(2);
}

export function percent(fraction: number, decimals = 0): string {
  // Equal shares can differ in their last bits, and would then round to either side of a half.
  return `${Number((fraction * 100).toPrecision(12)).toFixed(decimals)}%`;
}

const grouped = new Intl.NumberFormat("en");

export function whole(value: number): string {
  return grouped.format(value);
}

const heatLevels = 6;

/** The classes that colour a cell, on a scale that ends at ±largest. */
export function heatClass(value: number, largest: number): string {
  const share = Math.abs(value) > noise ? Math.min(1, Math.abs(value) / largest) : 0;
  return `heat level-${Math.round(share ** 0.75 * heatLevels)}${value < 0 ? " below" : ""}`;
}

/** Keeps right-to-left text from reordering the sentence around it. Those scripts begin at U+0590. */
export function isolate(text: string): string {
  return /[\u0590-\u{10ffff}]/u.test(text) ? `\u2068${text}\u2069` : text;
}

/** Takes away the marks that `isolate` adds. */
export const unisolated = (text: string): string => text.replace(/[\u2068\u2069]/g, "");

/** The plain word feature reads better without its prefix. */
export function attributeName(attribute: string): string {
  return attribute.startsWith("w=") && attribute.length > 2 ? attribute.slice(2) : attribute;
}

/** The engine's warnings are clauses. One may end in the user's own text, so it gets no full stop. */
export function asSentence(clause: string): string {
  return clause.charAt(0).toUpperCase() + clause.slice(1);
}
