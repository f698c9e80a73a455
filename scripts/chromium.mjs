// Finds Chromium for the browser tests. Run as a command, it installs one when there is none.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

export async function findChromium() {
  const installed =
    process.env.STRUCTLAB_CHROMIUM ??
    findOnPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");
  if (installed) return installed;
  const { chromium } = await import("playwright-core");
  const elsewhere = ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", chromium.executablePath()];
  return elsewhere.find((path) => existsSync(path));
}

function run(command, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, args, { stdio: "inherit", env }).status === 0;
}

/** Root, as in a container, takes the system's package, which brings its libraries. Others get a private copy. */
async function install() {
  console.error("Installing Chromium for the browser tests");
  if (process.getuid?.() === 0 && findOnPath("apt-get") && run("apt-get", "update", "-qq")) {
    run(
      "apt-get",
      "install",
      "-y",
      "-qq",
      "--no-install-recommends",
      "chromium",
      "fonts-dejavu-core",
      "fonts-liberation",
    );
  }
  if (!(await findChromium())) run("node_modules/.bin/playwright-core", "install", "--no-shell", "chromium");
  if (!(await findChromium())) {
    console.error("Could not install Chromium. Install it or Chrome, or name its program in STRUCTLAB_CHROMIUM.");
    process.exitCode = 1;
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url) && !(await findChromium())) await install();
