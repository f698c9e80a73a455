#!/usr/bin/env node
// The structlab-serve command.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { listen, sendFile } from "./static-server.mjs";

const dist = fileURLToPath(new URL("../dist", import.meta.url));
const usualPort = 8080;
const usage = `Usage: structlab-serve [--port N] [--host ADDRESS]

Serves the StructLab playground.
  --port N        the port (default: ${usualPort}, or any free one if that is taken)
  --host ADDRESS  the address to listen on (default: 127.0.0.1, this computer only)`;

async function serve({ host, port }) {
  const handle = (path, request, response) => {
    // As dist/_headers has it, so that a page on another port can embed figures.
    response.setHeader("Access-Control-Allow-Origin", "*");
    response.setHeader("Cross-Origin-Resource-Policy", "cross-origin");
    return sendFile(dist, path, request, response, { compress: true });
  };
  if (port === undefined) return listen(handle, { host, port: usualPort }).catch(() => listen(handle, { host }));
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`--port takes 0 to 65535, not "${port}".`);
  return listen(handle, { host, port: Number(port) });
}

try {
  const { values } = parseArgs({
    options: {
      port: { type: "string", short: "p" },
      host: { type: "string", default: "127.0.0.1" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) {
    console.log(usage);
  } else {
    const server = await serve(values);
    const host = values.host.includes(":") ? `[${values.host}]` : values.host;
    console.log(`StructLab is at http://${host}:${server.address().port}/`);
  }
} catch (error) {
  const reason =
    error.code === "EADDRINUSE" ? `port ${error.port} is in use; choose another with --port.` : error.message;
  console.error(`structlab-serve: ${reason}`);
  process.exitCode = 1;
}
