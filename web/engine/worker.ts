// The entry of dist/structlab-worker.js, for a Web Worker and for a Node worker thread.
import { Host } from "./host.ts";
import type { FromHost, ToHost } from "./messages.ts";
import { node } from "./node.ts";

const parent = node?.getBuiltinModule("node:worker_threads").parentPort;

const host = new Host((message: FromHost): void => {
  const file = message.type === "reply" ? message.reply.file : undefined;
  const transfer = file ? [file.buffer as ArrayBuffer] : [];
  if (parent) parent.postMessage(message, transfer);
  else postMessage(message, { transfer });
});

if (parent) {
  parent.on("message", (message: ToHost) => host.receive(message));
} else {
  self.onmessage = (event: MessageEvent<ToHost>) => host.receive(event.data);
  self.onmessageerror = () =>
    postMessage({ type: "crashed", reason: "a message to it was unreadable" } satisfies FromHost);
}
