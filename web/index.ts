// The entry of dist/structlab.js. It imports the rest only as it runs, so that it can say why if that fails.
import type { Lab, LoadOptions } from "./engine/public.ts";
import { defineApology, isTooOld } from "./kit/browsers/too-old.ts";
import { browserStrings } from "./strings/browsers.ts";

/** Starts an engine. */
export async function load(options?: LoadOptions): Promise<Lab> {
  return (await import("./engine/api.ts")).load(options);
}

// The element's code needs a DOM as soon as it is imported, so Node and server-side rendering never load it.
if (typeof customElements !== "undefined") {
  if (isTooOld()) defineApology();
  else import("./app/element/struct-lab.ts").catch((error) => defineApology(browserStrings.notLoaded(error.message)));
}
