import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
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

/**
 * The environment variables under which the programs of tools/environment.yml run. They are installed once for each
 * version of that file, beside the tools that build.sh keeps.
 */
export async function condaEnvironment() {
  const list = `${folder}environment.yml`;
  const version = createHash("sha256").update(readFileSync(list)).digest("hex").slice(0, 12);
  const prefix = `${process.env.XDG_CACHE_HOME ?? `${homedir()}/.cache`}/structlab/conda-${version}`;
  const stamp = `${prefix}/.structlab-installed`;
  if (!existsSync(stamp)) {
    rmSync(prefix, { recursive: true, force: true });
    await micromamba("create", "--yes", "--quiet", "--prefix", prefix, "--file", list);
    writeFileSync(stamp, "");
  }
  return JSON.parse(await micromamba("run", "--prefix", prefix, process.execPath, "-p", "JSON.stringify(process.env)"));
}

function micromamba(...args) {
  return output("micromamba", args).catch((error) => {
    if (error.cause?.code !== "ENOENT") throw error;
    throw new Error("This test gets its programs from conda-forge, and needs micromamba on the PATH to do so.");
  });
}
