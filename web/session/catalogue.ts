import type { Rule, Settings } from "../engine/public.ts";

// The engine's tables of rules and tasks, from which the controls are made.

export interface Parameter {
  id: keyof Settings;
  symbol: string;
  help: string;
  kind: "number" | "integer" | "boolean" | "choice";
  choices?: string[];
  /** What is allowed; `min` and `max` span what is usually useful. */
  range?: string;
  min: number;
  max: number;
  log: boolean;
}

export interface RuleEntry {
  id: Rule;
  title: string;
  short: string;
  parameters: Parameter[];
  /** Both in TeX. */
  update: string;
  loss: string;
  citation: string;
}

export interface TaskEntry {
  id: string;
  title: string;
  teaches: string;
  credit: string;
  /** A sentence to try. */
  sample?: string;
}

export interface Catalogue {
  rules: RuleEntry[];
  tasks: TaskEntry[];
  losses: string[];
  schedules: string[];
  transitions: string[];
  formats: string[];
  features: string[];
}
