import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve, sep } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

const mimeTypes = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".md": "text/plain; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".gif": "image/gif",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

export function mimeType(path) {
  return mimeTypes[extname(path)] ?? "application/octet-stream";
}

const zipped = new Map();

/** Each version of a file is zipped once. */
function readZipped(file, version) {
  if (zipped.get(file)?.version !== version) zipped.set(file, { version, body: readFile(file).then(promisify(gzip)) });
  return zipped.get(file).body;
}

/** Answers a request with the file at a URL path under root, and with nothing outside root. */
export async function sendFile(root, urlPath, request, response, { compress = false } = {}) {
  if (!["GET", "HEAD"].includes(request.method)) return response.writeHead(405, { Allow: "GET, HEAD" }).end();
  try {
    const file = join(resolve(root), decodeURIComponent(urlPath), urlPath.endsWith("/") ? "index.html" : "");
    if (!file.startsWith(resolve(root) + sep)) throw new Error("outside the root");
    const status = await stat(file);
    if (status.isDirectory()) return response.writeHead(301, { Location: `./${urlPath.split("/").pop()}/` }).end();
    const headers = { "Cache-Control": "no-cache", ETag: `"${status.size}-${status.mtimeMs}"` };
    if (request.headers["if-none-match"] === headers.ETag) return response.writeHead(304, headers).end();
    const zips = compress && /\bgzip\b/.test(request.headers["accept-encoding"] ?? "");
    const body = await (zips ? readZipped(file, headers.ETag) : readFile(file));
    if (compress) response.setHeader("Vary", "Accept-Encoding");
    if (zips) response.setHeader("Content-Encoding", "gzip");
    if (!response.hasHeader("Content-Type")) response.setHeader("Content-Type", mimeType(file));
    return response.writeHead(200, { ...headers, "Content-Length": body.length }).end(body);
  } catch {
    return response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
  }
}

/** Starts a server that calls handle(path, request, response). Port 0 takes any free port. */
export function listen(handle, { host = "127.0.0.1", port = 0 } = {}) {
  const server = createServer((request, response) => handle(request.url.split("?")[0], request, response));
  return new Promise((started, failed) => {
    server.once("error", failed);
    server.listen(port, host, () => started(server));
  });
}
