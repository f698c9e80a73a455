// Translates between a notebook widget's traits, which Python reads and sets, and the properties of <struct-lab>.

import { kebab, optionNames } from "../../session/options.ts";

/** The part of anywidget's model that is used here. A trait that Python does not declare reads as undefined. */
export interface Model {
  get(trait: string): unknown;
  set(trait: string, value: unknown): void;
  save_changes(): void;
  on(event: string, listener: () => void): void;
  off(event: string, listener: () => void): void;
}

/** The trait `labels` holds the data's labels, so the option of that name has no trait. The data is never a file. */
export const syncedOptions = optionNames.filter((name) => !["labels", "format", "encoding"].includes(name));

/** A property's name in snake case. Python reserves the word lambda. */
export function traitOf(property: string): string {
  return property === "lambda" ? "lambda_" : kebab(property).replaceAll("-", "_");
}

/** The traits `tokens` and `labels` as JSON Lines, a sentence on each. The engine checks them. */
export function dataOf(model: Model): string | undefined {
  const [tokens, labels] = ["tokens", "labels"].map((trait) => model.get(trait) as unknown[] | null | undefined);
  if (!tokens && !labels) return undefined;
  const length = Math.max(tokens?.length ?? 0, labels?.length ?? 0);
  const lines = Array.from({ length }, (_, i) =>
    JSON.stringify({ tokens: tokens?.[i] ?? [], labels: labels?.[i] ?? [] }),
  );
  return `${lines.join("\n")}\n`;
}

/** The engine names a line of that text, which Python knows by its index in the lists. */
export function inPythonTerms(message: string): string {
  return message.replace(/^line (\d+):/, (_, line: string) => `tokens[${Number(line) - 1}]:`);
}
