// Runs the compiled Go program, and reports it if the program dies.

import install from "virtual:go-runtime";
import { messageOf } from "./errors.ts";
import type { Files } from "./messages.ts";

export interface Answer {
  reply: string;
  file?: Uint8Array;
}

/** The object that wasm/main.go publishes. */
interface Bridge {
  begin(method: string, params: string, files: Files): { call: number } | Answer;
  advance(call: number, milliseconds: number): Answer;
  cancel(call: number): object;
}

interface Scope {
  Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };
  structlab: Bridge;
}

/** One instance of the Go program. Its globals are private, so nothing leaks into the page or process. */
export class GoProgram {
  private readonly scope: Scope;
  private readonly onCrash: (reason: string) => void;
  private memory?: WebAssembly.Memory;
  private fatalError?: string;
  private stopped = false;

  constructor(onCrash: (reason: string) => void) {
    this.onCrash = onCrash;
    const globals = { Array, Date, Object, Uint8Array, TextDecoder, TextEncoder, crypto, performance };
    const log = (text: string): void => this.print(text);
    install(globals, { log, warn: log }, (wake, delay) => setTimeout(() => this.enter(wake), delay));
    this.scope = globals as typeof globals & Scope;
  }

  get memoryBytes(): number {
    return this.memory?.buffer.byteLength ?? 0;
  }

  async start(module: WebAssembly.Module): Promise<void> {
    const go = new this.scope.Go();
    const instance = await WebAssembly.instantiate(module, go.importObject);
    this.memory = instance.exports.mem as WebAssembly.Memory;
    go.run(instance).then(
      () => this.crash("it exited"),
      (error: unknown) => this.crash(messageOf(error)),
    );
    if (!this.scope.structlab) throw new Error(this.fatalError ?? "it did not start");
  }

  /** Calls into Go. A program that has died or been stopped answers undefined. */
  enter<T>(call: (bridge: Bridge) => T): T | undefined {
    if (this.stopped) return undefined;
    try {
      return call(this.scope.structlab);
    } catch (error) {
      this.crash(messageOf(error));
      return undefined;
    }
  }

  stop(): void {
    this.stopped = true;
  }

  private crash(reason: string): void {
    if (this.stopped) return;
    this.stop();
    this.onCrash(this.fatalError ?? reason);
  }

  /** A dying runtime prints its reason and then every stack. The reason goes into the error; the stacks are dropped. */
  private print(text: string): void {
    this.fatalError ??= /^(?:fatal error|panic): (.*)/m.exec(text)?.[1];
    if (this.fatalError === undefined && !text.startsWith("runtime: ")) console.warn(text);
  }
}
