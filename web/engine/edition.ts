import { compileEngine } from "./compile.ts";
import { Connection } from "./connection.ts";
import type { EngineError } from "./errors.ts";

/** The engine's answer to a call that only the full edition serves. */
export const needsFull = "needs-full";

/** One build of the engine, started when first used and again after a crash. */
export class Edition {
  readonly path: string;
  /** The latest life, once there has been one. */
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
