import { spawn } from "node:child_process";
import { extname } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { listen, mimeType, sendFile } from "../../../scripts/static-server.mjs";

export const projectRoot = fileURLToPath(new URL("../../../", import.meta.url));
export const dist = `${projectRoot}dist`;

/**
 * Serves a folder on loopback. Answers { url, origin, requests, close }, where url ends in the base.
 *
 *   root       the folder (dist/)
 *   base       the sub-path that it is served under ("/")
 *   headers    added to every response
 *   mime       types by extension, such as { ".wasm": "text/plain" }
 *   pages      more files, by path from the origin, such as { "/host.html": "<!doctype html>…" }
 *   compress   whether the folder's files are sent gzipped
 *   intercept  (path, response, request) => true, if it has answered the request itself
 */
export async function serve({
  root = dist,
  base = "/",
  headers = {},
  mime = {},
  pages = {},
  intercept,
  compress,
} = {}) {
  const requests = [];
  const server = await listen((path, request, response) => {
    requests.push(path);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (mime[extname(path)]) response.setHeader("Content-Type", mime[extname(path)]);
    if (intercept?.(path, response, request)) return;
    if (Object.hasOwn(pages, path)) {
      response.writeHead(200, { "Content-Type": mimeType(path.endsWith("/") ? "index.html" : path) }).end(pages[path]);
    } else if (path === "/favicon.ico") {
      response.writeHead(204).end();
    } else if (path.startsWith(base)) {
      sendFile(root, path.slice(base.length - 1), request, response, { compress });
    } else {
      response.writeHead(404).end();
    }
  });
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => {
    server.closeAllConnections();
    return new Promise((closed) => server.close(closed));
  };
  return { url: origin + base, origin, requests, close };
}

/** Runs a structlab-serve command on a free port until the test ends, and answers the address that it prints. */
export async function startServeCommand(t, command) {
  const child = spawn(command, ["--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => child.kill());
  for await (const line of createInterface(child.stdout)) return line.match(/http:\S+/)[0];
  throw new Error(`${command} printed no address`);
}
