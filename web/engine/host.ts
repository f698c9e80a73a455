// The worker's side of the bridge. It advances each call of the Go engine a few milliseconds at a time, so that
// messages such as Cancel can arrive in between.

import { engineDigest } from "virtual:build";
import { messageOf } from "./errors.ts";
import { type Answer, GoProgram } from "./go.ts";
import type { FromHost, Reply, Request, ToHost } from "./messages.ts";
import { node } from "./node.ts";

const sliceMilliseconds = 8;
const progressMilliseconds = 30;

export class Host {
  private readonly post: (message: FromHost) => void;
  private readonly go: GoProgram;
  /** Maps the client's number for each call under way to the number that Go gave it. */
  private readonly calls = new Map<number, number>();

  constructor(post: (message: FromHost) => void) {
    this.post = post;
    this.go = new GoProgram((reason) => post({ type: "crashed", reason }));
  }

  receive(message: ToHost): void {
    this.handle(message).catch((error: unknown) => this.post({ type: "crashed", reason: messageOf(error) }));
  }

  stop(): void {
    this.go.stop();
  }

  private async handle(message: ToHost): Promise<void> {
    if (message.type === "start") {
      await this.go.start(message.module);
      this.post({ type: "started", build: engineDigest });
    } else if (message.type === "call") {
      await this.begin(message.id, message.request);
    } else {
      const call = this.calls.get(message.id);
      if (call !== undefined) this.go.enter((bridge) => bridge.cancel(call));
    }
  }

  private async begin(id: number, { method, params, files }: Request<Uint8Array>): Promise<void> {
    const begun = this.go.enter((bridge) => bridge.begin(method, params, files));
    if (!begun) return;
    if ("reply" in begun) return this.answer(id, decode(begun));
    this.calls.set(id, begun.call);
    await this.drive(id, begun.call);
    this.calls.delete(id);
  }

  private async drive(id: number, call: number): Promise<void> {
    let reportAfter = 0;
    // The first slice is as short as can be, so that even brief work reports progress once.
    for (let budget = 0; ; budget = sliceMilliseconds) {
      const answer = this.go.enter((bridge) => bridge.advance(call, budget));
      if (!answer) return;
      const reply = decode(answer);
      if (!reply.progress) return this.answer(id, reply);
      if (performance.now() >= reportAfter) {
        this.answer(id, reply);
        reportAfter = performance.now() + progressMilliseconds;
      }
      await nextTask();
    }
  }

  private answer(id: number, reply: Reply): void {
    this.post({ type: "reply", id, reply, memoryBytes: this.go.memoryBytes });
  }
}

function decode({ reply, file }: Answer): Reply {
  return { ...JSON.parse(reply), file };
}

const waiting: (() => void)[] = [];
let channel: MessageChannel | undefined;

/** Lets waiting messages in. A timer would cost 4 ms a slice, and in Node a busy port starves the others. */
function nextTask(): Promise<void> {
  if (node) return new Promise((resume) => setImmediate(resume));
  if (!channel) {
    channel = new MessageChannel();
    channel.port1.onmessage = () => waiting.shift()?.();
  }
  channel.port2.postMessage(null);
  return new Promise((resume) => waiting.push(resume));
}
