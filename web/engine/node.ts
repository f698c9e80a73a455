/**
 * The process, under Node. Its built-in modules come from getBuiltinModule rather than from imports,
 * which a browser bundler would try to resolve.
 */
export const node: NodeJS.Process | undefined =
  typeof globalThis.process?.getBuiltinModule === "function" ? globalThis.process : undefined;
