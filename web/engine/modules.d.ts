// What the bundler (scripts/bundle/) provides beyond ordinary modules.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.svg" {
  const text: string;
  export default text;
}

declare module "*.woff2" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "virtual:build" {
  /** The Digest of the structlab.wasm that these scripts were built with. */
  export const engineDigest: string;
  /** Its size, which a compressed response does not state. */
  export const engineBytes: number;
  /** What a recording begins with, if this build can read it. */
  export const recordingStamp: string;
}

declare module "virtual:files" {
  /** The address of each file of dist/, by its path there. Empty in the offline page. */
  export const addresses: Map<string, URL>;
  /** Each file of dist/, gzipped and in base64. Empty except in the offline page. */
  export const embedded: Map<string, string>;
}

declare module "virtual:go-runtime" {
  /** Runs Go's wasm_exec.js with these in place of the real globals. It adds `Go` to `scope`. */
  export default function install(
    scope: object,
    console: Pick<Console, "log" | "warn">,
    setTimeout: (wake: () => void, delay: number) => unknown,
  ): void;
}
