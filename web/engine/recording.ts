// A recording holds the engine's answers for an opening: one step of a run, and the steps around it. This file reads
// the format that internal/recording writes.

import { recordingStamp } from "virtual:build";
import { unpack } from "./assets.ts";
import type { lab, rpc } from "./protocol.ts";

/** The digest of each file, by its name in the call. */
export type Digests = Record<string, string>;

/** What the engine answers for every count from `from` to `to`. */
export interface Span<T> {
  from: number;
  to: number;
  value: T;
}

export interface RecordedCall {
  method: string;
  params: Record<string, unknown>;
  files?: Digests;
  /** A call has one answer, or else spans by its parameter `tokenCount`. */
  answer?: unknown;
  spans?: Span<unknown>[];
}

/** The run after some step. */
export interface Moment {
  step: number;
  link: rpc.Proof;
  averaged: boolean;
  search?: string;
  frame: Omit<rpc.ViewResult, "weights">;
  trellises: Span<Pick<rpc.ViewResult, "trellis" | "trellisAfter">>[];
  weights: Span<Pick<rpc.ViewResult, "weights">>[];
  curves: lab.Curves;
  calls: RecordedCall[];
}

export interface RecordedRun {
  /** As they were given. */
  options: Record<string, unknown>;
  files: Digests;
  info: rpc.RunInfo;
  /** The step that the engine chose, if it was left to choose. */
  opening?: number;
  /** The call that makes the run's edits. The moments hold only after it. */
  restore?: RecordedCall;
  /** In the order that they were recorded. */
  moments: Moment[];
}

export interface Recording {
  calls: RecordedCall[];
  run: RecordedRun;
}

/** Undefined for a recording that is damaged, or was made for other types of answer than this build's views read. */
export async function readRecording(text: string): Promise<Recording | undefined> {
  if (!text.startsWith(`${recordingStamp}.`)) return undefined;
  try {
    // gzip's checksum finds the damage.
    return await unpack(text.slice(recordingStamp.length + 1)).json();
  } catch {
    return undefined;
  }
}

export function spanAt<T>(spans: Span<T>[] | undefined, count: unknown): T | undefined {
  return typeof count === "number" ? spans?.find(({ from, to }) => from <= count && count <= to)?.value : undefined;
}

/** The recorded answer to a call. Of its parameters, only those that the engine reads were recorded. */
export function answerAmong(
  calls: RecordedCall[],
  method: string,
  params: Record<string, unknown>,
  files: Digests = {},
): unknown {
  const call = calls.find(
    (each) => each.method === method && includes(params, each.params) && same(files, each.files ?? {}),
  );
  return call?.answer ?? spanAt(call?.spans, params.tokenCount);
}

/** Whether `whole` has each field of `part`. */
export function includes(whole: object, part: object): boolean {
  return Object.entries(part).every(([key, value]) => same((whole as Record<string, unknown>)[key], value));
}

/** Compares JSON as Go reads it: fields come in any order, and null is as good as missing. */
export function same(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return (a ?? null) === (b ?? null);
  return includes(a, b) && Object.entries(a).every(([key, value]) => key in b || value === null || value === undefined);
}
