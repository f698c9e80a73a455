// The fields of a link, which are in the address after "#". docs/sharing.md describes them, and
// web/test/testdata/links-1.json holds links that every release must open.

import { type Kind, optionKinds } from "../../session/options.ts";
import { screenKinds } from "../../session/screen.ts";
import type { Wanted } from "../../session/wanted.ts";

export const linkVersion = 1;

/** Everything that a link can say. */
export interface Link extends Wanted {
  files?: Record<string, Uint8Array | string>;
  /** The name of the user's data. */
  name?: string;
  /** The version of the arithmetic, and a fingerprint of the weights at `step`. A hand-written link has neither. */
  engine?: number;
  hash?: string;
  /** As the element's attributes. */
  views?: string;
  controls?: string;
  theme?: string;
  lesson?: string;
  stop?: number;
  /** Turns presenter mode on or off. Without it, the mode stays as it is. */
  present?: boolean;
  /** The fields that this release does not know. */
  unknown?: string[];
}

/** The fields that are neither run options nor files, in the order in which they are written. */
export const fieldKinds = {
  step: "whole",
  ...screenKinds,
  lesson: "text",
  stop: "whole",
  present: "boolean",
  views: "text",
  controls: "text",
  theme: "text",
  name: "text",
  edits: "json",
} as const satisfies Partial<Record<keyof Link, Kind>>;

export const linkKinds: ReadonlyMap<string, Kind> = new Map(
  Object.entries<Kind>({ v: "whole", engine: "whole", ...optionKinds, ...fieldKinds, hash: "text" }),
);

/** Ends the name of a field whose value is compressed. */
export const packedSuffix = ".z";
