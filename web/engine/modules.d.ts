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

declare module "virtual:files" {
  /** The size of each WebAssembly file, which a compressed response does not state. */
  export const sizes: Record<string, number>;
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
