// What the engine's lesson methods give. The Go side is internal/lesson.

import type { Settings } from "../../engine/public.ts";

export type PagePart = "figure" | "formula" | "weights" | "changes" | "curves";

/** A run, and how to show it. */
export interface Scene {
  run: string;
  options: Settings;
  data?: string;
  test?: string;
  step: number;
  tab: string;
  mode?: string;
  point: PagePart;
  hide: (PagePart | "paths")[];
  averaged: boolean;
  sentence?: string;
  token?: number;
  label?: string;
}

export interface Question {
  title: string;
  say: string;
  ask: string;
  kind: "number" | "path" | "choice";
  choices?: string[];
  tokens?: string[];
  labels?: string[];
  scene: Scene;
}

export interface Outline {
  title: string;
  papers: string[];
  questions: Question[];
}

export interface Verdict {
  right: boolean;
  answer: string;
  reveal: string;
  scene: Scene;
}
