// The errors that the engine's client throws.

/**
 * A failure that a user can act on. The engine's codes are "input", "cancelled", "diverged" and "internal";
 * the client adds "download", "unsupported", "outdated", "crashed" and "closed".
 */
export class EngineError extends Error {
  readonly code: string;
  /** The size of a model that was refused for being larger than the page asked for. */
  declare bytes?: number;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.name = code === "cancelled" ? "AbortError" : "EngineError";
  }
}

export function cancelled(signal?: AbortSignal): EngineError {
  return new EngineError("cancelled", "The call was cancelled.", { cause: signal?.reason });
}

/** The site has been deployed again since the scripts were loaded. */
export function outdated(): EngineError {
  const cause = "StructLab has been updated since this page loaded, and its scripts no longer match its engine.";
  return new EngineError("outdated", `${cause} Reload the page to go on.`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
