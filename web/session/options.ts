// Converts run options to and from text, for attributes and links alike. Only their form is checked here; the engine
// checks the rest.

import type { Settings } from "../engine/public.ts";
import { elementStrings as strings } from "../strings/element.ts";

export type Kind = keyof typeof strings.expected;

export const optionKinds: Readonly<Record<keyof Settings, Kind>> = {
  task: "text",
  rule: "text",
  eta: "number",
  lambda: "number",
  c: "number",
  epsilon: "number",
  schedule: "text",
  samples: "whole",
  noiseAll: "boolean",
  noiseMean: "number",
  noiseStd: "number",
  baseline: "boolean",
  smoothing: "number",
  warmStart: "whole",
  warmRule: "rule",
  loss: "text",
  costs: "json",
  transitions: "text",
  labels: "list",
  features: "text",
  epochs: "whole",
  seed: "whole",
  shuffle: "boolean",
  average: "boolean",
  size: "whole",
  noise: "number",
  dataSeed: "whole",
  preset: "text",
  points: "text",
  holdout: "number",
  format: "text",
  tokenColumn: "text",
  labelColumn: "text",
  encoding: "text",
  skipBad: "boolean",
  init: "json",
};

export const optionNames = Object.keys(optionKinds) as (keyof Settings)[];

export function kebab(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

function json(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function rule(text: string): unknown {
  const pairs = text.split(",").map((pair) => pair.split(":").map((part) => part.trim()));
  if (pairs.some((pair) => pair.length !== 2)) return undefined;
  return Object.fromEntries(pairs.map(([name, value = ""]) => [name, parsers.number(value) ?? value]));
}

const parsers: Record<Kind, (text: string) => unknown> = {
  text: (text) => text,
  number: (text) => (text.trim() && Number.isFinite(Number(text)) ? Number(text) : undefined),
  whole: (text) => (text.trim() && Number.isSafeInteger(Number(text)) && Number(text) >= 0 ? Number(text) : undefined),
  boolean: (text) => (["", "true", "1"].includes(text) ? true : ["false", "0"].includes(text) ? false : undefined),
  list: (text) => (text.startsWith("[") ? json(text) : text.split(",").map((name) => name.trim())),
  json,
  rule: (text) => (text.startsWith("{") ? json(text) : rule(text)),
};

/** Undefined if the text is not of that kind. */
export function tryValue(kind: Kind, text: string): unknown {
  return parsers[kind](text);
}

export function invalid(name: string, value: unknown, expected: string): Error {
  const text = String(value);
  return new Error(strings.badValue(name, text.length > 40 ? `${text.slice(0, 40)}…` : text, expected));
}

/** Reads text, and passes on a value that a script has set. Throws an error that names `name`. */
export function readValue(name: string, kind: Kind, given: unknown): unknown {
  if (given === null || given === undefined) return undefined;
  const value = typeof given === "object" ? given : tryValue(kind, String(given));
  if (value === undefined) throw invalid(name, given, strings.expected[kind]);
  return value;
}

/** The text that `readValue` turns back into the value. */
export function writeValue(kind: Kind, value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  const exact = JSON.stringify(value);
  if (kind === "json") return exact;
  const plain = kind === "list" ? String(value) : Object.entries(value).map((pair) => pair.join(":"));
  return JSON.stringify(tryValue(kind, String(plain))) === exact ? String(plain) : exact;
}

export const fileNames = ["data", "test", "template"] as const;
