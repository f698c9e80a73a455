// The entry of dist/structlab.js.
import { defineApology, isTooOld } from "./kit/browsers/too-old.ts";

export { load } from "./engine/api.ts";

// The element's code needs a DOM as soon as it is imported, so Node and server-side rendering never load it.
if (typeof customElements !== "undefined") {
  if (isTooOld()) defineApology();
  else void import("./app/element/struct-lab.ts");
}
