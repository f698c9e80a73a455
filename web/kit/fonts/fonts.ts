// The lab's two fonts, subsets of Inter and STIX Two Math, which are bundled so that nothing is fetched from elsewhere.

import math from "./math.woff2";
import sans from "./sans.woff2";

let added = false;

/** A shadow root cannot declare fonts, so they go on the document under names of our own. */
export function addFonts(): void {
  if (added) return;
  added = true;
  document.fonts.add(new FontFace("StructLab Sans", sans, { weight: "400 700" }));
  document.fonts.add(new FontFace("StructLab Math", math));
}
