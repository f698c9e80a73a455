import { cpSync } from "node:fs";
import { temporaryFolder } from "../support/folders.js";
import { dist, projectRoot } from "../support/server.js";

/** A copy of an example, with dist/ where its README says. */
export function example(t, name, distAt) {
  const folder = temporaryFolder(t);
  cpSync(`${projectRoot}examples/${name}`, folder, { recursive: true });
  cpSync(dist, `${folder}/${distAt}`, { recursive: true });
  return folder;
}
