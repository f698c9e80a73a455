import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { output } from "../support/library.js";

const folder = fileURLToPath(new URL("tools/", import.meta.url));

/** Imports a package of tools/package.json, first installing them if the lock file has changed. */
export async function importTool(name) {
  const stamp = `${folder}node_modules/.structlab-lock`;
  const lock = readFileSync(`${folder}package-lock.json`, "utf8");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lock) {
    await output("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"], { cwd: folder });
    writeFileSync(stamp, lock);
  }
  return import(pathToFileURL(createRequire(folder).resolve(name)));
}
