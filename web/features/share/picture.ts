// Exports a panel as an SVG or PNG file.

import math from "../../kit/fonts/math.woff2";
import sans from "../../kit/fonts/sans.woff2";
import { toBase64 } from "./pack.ts";
import { paint, shape } from "./svg.ts";
import { trace } from "./tracing.ts";

const margin = 10;
/** A PNG has this many pixels to each of the screen's, for print and projectors. */
const pngScale = 3;

/** A panel's content as it is on the screen. */
export function pictureOf(panel: Element, title: string): SVGElement {
  const content = panel.lastElementChild ?? panel;
  const rect = content.getBoundingClientRect();
  const [width, height] = [Math.ceil(rect.width) + 2 * margin, Math.ceil(rect.height) + 2 * margin];
  return shape(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, role: "img", "text-rendering": "geometricPrecision" },
    shape("title", {}, title),
    shape("rect", { width, height, ...paint("fill", getComputedStyle(panel).backgroundColor) }),
    shape("g", { transform: `translate(${margin - rect.x} ${margin - rect.y})` }, ...trace(content, rect)),
  );
}

function fontFace(family: string, bytes: Uint8Array): string {
  const source = `url(data:font/woff2;base64,${toBase64(bytes)})`;
  return `@font-face{font-family:"${family}";font-weight:400 700;src:${source}}`;
}

/** The fonts go in as text, since a strict policy refuses a style element. */
export function svgFile(picture: SVGElement): Uint8Array {
  const style = `<style>${fontFace("StructLab Sans", sans)}${fontFace("StructLab Math", math)}</style>`;
  const text = new XMLSerializer().serializeToString(picture);
  return new TextEncoder().encode(text.replace("</title>", () => `</title>${style}`));
}

export async function pngFile(picture: SVGElement): Promise<Uint8Array> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svgFile(picture).slice()], { type: "image/svg+xml" }));
  try {
    await image.decode();
    const canvas = new OffscreenCanvas(image.width * pngScale, image.height * pngScale);
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
