import { gunzipSync, gzipSync } from "node:zlib";
import { output } from "./library.js";
import { projectRoot } from "./server.js";

/** What `structlab embed` prints for these flags. */
export function embed(flags, ...more) {
  return output(`${projectRoot}bin/structlab`, ["embed", ...flags.split(" "), ...more]);
}

export const recordingIn = (html) => html.match(/<data slot="recording" value="([^"]+)"/)[1];

export const unpack = (text) => JSON.parse(gunzipSync(Buffer.from(text.split(".").at(-1), "base64")));

/** The markup with a change to its recording, as if another release had made it. */
export function rewrite(html, change) {
  const text = recordingIn(html);
  const packed = gzipSync(change(JSON.stringify(unpack(text)))).toString("base64");
  return html.replace(text, text.replace(/[^.]+$/, packed));
}

/** For serve(): holds back the engine until `release` is called. */
export function heldEngine() {
  const held = [];
  let holding = true;
  const intercept = (path, response) => holding && path.endsWith(".wasm") && held.push([path, response]);
  const release = () => {
    holding = false;
    for (const [path, response] of held.splice(0)) response.writeHead(307, { Location: path }).end();
  };
  return { intercept, release };
}

/** The same for an engine from another server. `before` is for openPage(). */
export function holdingEngine() {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  return { release, before: (page) => page.route("**/*.wasm", (route) => released.then(() => route.continue())) };
}
