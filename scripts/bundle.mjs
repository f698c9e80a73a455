// Writes dist/ from web/, static/ and the engine that build.sh left in .build/. Run from the project's root.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { lowerSheet } from "./browsers/lower.mjs";
import { notices } from "./bundle/notices.mjs";
import { offlinePage, withPreloads, withRecording } from "./bundle/pages.mjs";
import { bundleLibrary, bundleWorker } from "./bundle/scripts.mjs";
import { widgetModule } from "./bundle/widget.mjs";

const firstScreen = "first-screen.txt";

/** Every file under a folder, as [path, content]. */
function readFolder(folder, prefix = "") {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile() && !/(^|\/)\./.test(path))
    .sort()
    .map((path) => [prefix + path, readFileSync(join(folder, path))]);
}

function declarations() {
  const load = "/** Starts an engine. */\nexport declare function load(options?: LoadOptions): Promise<Lab>;\n";
  const element = readFileSync("web/app/element/public.ts", "utf8").replace(/^import .*\n\n.*\n/, "");
  return `${readFileSync("web/engine/public.ts", "utf8")}\n${load}${element}`;
}

async function build() {
  const worker = await bundleWorker();
  // What the library may load while it runs.
  const assets = new Map([
    ["structlab.wasm", readFileSync(".build/structlab.wasm")],
    ...worker.files,
    ...readFolder("internal/datasets/assets/files", "assets/").filter(([path]) => path.endsWith(".txt")),
    ...readFolder("static/lessons", "lessons/"),
  ]);
  const site = new Map([...assets, ...readFolder("static")]);
  const page = site.get("index.html").toString();
  site.delete("index.html");
  site.set("page.css", Buffer.from(lowerSheet("static/page.css", site.get("page.css").toString())));
  site.delete("embed.html");
  const lessonRecordings = readFolder(".build/recordings", "recordings/").filter(
    ([path]) => !path.endsWith(firstScreen),
  );
  const library = await bundleLibrary(new Map([...assets, ...lessonRecordings]));
  const preloaded = (html) => withPreloads(html, library.firstScreen);
  const thirdParty = notices([...library.inputs, ...worker.inputs], assets);
  const licence = readFileSync("LICENSE", "utf8");
  return new Map([
    ...site,
    ...library.files,
    ...lessonRecordings,
    ["index.html", withRecording(preloaded(page), readFileSync(`.build/recordings/${firstScreen}`, "utf8"))],
    ["embed.html", preloaded(readFileSync("static/embed.html", "utf8"))],
    ["structlab-offline.html", await offlinePage(page, site, `${licence}\n${thirdParty}`)],
    ["structlab-widget.js", await widgetModule(assets, `${licence}\n${thirdParty}`)],
    ["structlab.d.ts", declarations()],
    ["THIRD-PARTY-NOTICES.txt", thirdParty],
    ["LICENSE.txt", licence],
    ["_headers", readFileSync("scripts/bundle/_headers")],
    // Node then reads structlab.js as a module wherever the folder is copied.
    ["package.json", '{ "type": "module" }\n'],
  ]);
}

try {
  const files = await build();
  rmSync("dist", { recursive: true, force: true });
  for (const [path, content] of files) {
    mkdirSync(dirname(join("dist", path)), { recursive: true });
    writeFileSync(join("dist", path), content);
  }
} catch (error) {
  if (!error.errors) throw error;
  process.exitCode = 1; // esbuild has printed them.
}
