// What the engine's data methods take and give. The Go side is internal/dataview.

import type { Settings } from "../../engine/public.ts";

/** The engine also takes a template as text among the options. */
export type Options = Settings & { template?: string };

/** A sequence, or a stretch of a long one. */
export interface Passage {
  sentence: number;
  /** The position of the first token, in a sequence of `length`. */
  from: number;
  length: number;
  tokens: string[];
  labels: string[];
  predicted?: string[];
}

export interface Page {
  total: number;
  passages: Passage[];
}

export interface Position {
  heldOut: boolean;
  sentence: number;
  token: number;
}

/** A token, and what it says. */
export interface Chosen extends Position {
  text: string;
  label: string;
}

export interface Attribute {
  name: string;
  value: number;
}

export interface Size {
  sequences: number;
  tokens: number;
}

export interface Preview {
  format: string;
  encoding: string;
  warnings?: string[];
  columns?: string[];
  tokenColumn?: string;
  labelColumn?: string;
  train: Size;
  test: Size;
  labels: { label: string; train: number; test: number }[];
  first: Passage[];
}
