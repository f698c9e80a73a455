export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

export function printTable(header, rows) {
  const all = [header, ...rows].map((row) => row.map(String));
  const widths = header.map((_, column) => Math.max(...all.map((row) => row[column].length)));
  const line = (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
  console.log([all[0], widths.map((width) => "-".repeat(width)), ...all.slice(1)].map(line).join("\n"), "\n");
}

/** A row of the table of targets. */
export function target(measure, value, limit, unit = "", digits = 2) {
  if (value === undefined) return [measure, "not measured", `≤ ${limit}${unit}`, ""];
  return [measure, value.toFixed(digits) + unit, `≤ ${limit}${unit}`, value <= limit ? "met" : "MISSED"];
}
