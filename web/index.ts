// The entry of dist/structlab.js.
export { load } from "./engine/api.ts";

// The element's code needs a DOM as soon as it is imported, so Node and server-side rendering never load it.
if (typeof customElements !== "undefined") {
  void import("./app/element/struct-lab.ts");
}
