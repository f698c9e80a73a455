// The engine is built in two editions: a small starter, which is enough for the first screen, and the full one. An
// Edition starts its build when it is first needed, and starts it again after a crash.

import { compileEngine } from "./compile.ts";
import { Connection } from "./connection.ts";
import type { EngineError } from "./errors.ts";

/** The engine's answer to a call that only the full edition serves. */
export const needsFull = "needs-full";

export class Edition {
  readonly path: string;
  /** The most recent connection, which may have died since. Undefined until the first has opened. */
  connection?: Connection;
  private opening?: Promise<Connection>;

  constructor(path: string) {
    this.path = path;
  }

  async connect(): Promise<Connection> {
    if (this.connection?.alive) return this.connection;
    this.opening ??= this.open();
    return this.opening;
  }

  async end(reason: EngineError): Promise<void> {
    await this.opening?.catch(() => undefined);
    this.connection?.end(reason);
  }

  private async open(): Promise<Connection> {
    try {
      this.connection = await Connection.open(compileEngine(this.path));
      return this.connection;
    } finally {
      this.opening = undefined;
    }
  }
}
