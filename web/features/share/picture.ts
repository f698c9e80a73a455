// Exports a panel as an SVG or PNG file.

import math from "../../kit/fonts/math.woff2";
import sans from "../../kit/fonts/sans.woff2";
import { pictureStrings } from "../../strings/picture.ts";
import { fontOf } from "./lettering.ts";
import { toBase64 } from "./pack.ts";
import { whilePosed } from "./posing.ts";
import { paint, shape } from "./svg.ts";
import { common, trace } from "./tracing.ts";

const margin = 10;
/** A PNG has this many pixels to each of the screen's, for print and projectors. */
const pngScale = 3;
/** Safari draws no canvas with more pixels than this. */
const mostPixels = 4096 * 4096;
const noteHeight = 24;

/** The part of a panel that has something in it. Shapes can be measured only while they are in the document. */
function inked(shapes: SVGElement, panel: Element, room: DOMRect): DOMRect {
  const holder = panel.appendChild(shape("svg", { width: 0, height: 0 }, shapes));
  const ink = DOMRect.fromRect((shapes as SVGGElement).getBBox());
  holder.remove();
  return ink.width > 0 ? common(ink, room) : room;
}

function draw(panel: Element, content: Element, title: string, whole: boolean): SVGElement {
  const room = content.getBoundingClientRect();
  const shapes = shape("g", {}, ...trace(content, room));
  const rect = inked(shapes, panel, room);
  const style = getComputedStyle(content);
  const width = Math.ceil(rect.width) + 2 * margin;
  const height = Math.ceil(rect.height) + 2 * margin + (whole ? 0 : noteHeight);
  const note = { x: margin, y: height - margin, ...paint("fill", style.color), ...fontOf(style) };
  return shape(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, role: "img", "text-rendering": "geometricPrecision" },
    shape("title", {}, title),
    shape("rect", { width, height, ...paint("fill", getComputedStyle(panel).backgroundColor) }),
    shape("g", { transform: `translate(${margin - rect.x} ${margin - rect.y})` }, shapes),
    whole ? "" : shape("text", note, pictureStrings.cut),
  );
}

/** A panel's content without its controls, and with what is scrolled out of sight. */
export function pictureOf(panel: HTMLElement, title: string): Promise<SVGElement> {
  return whilePosed(panel, (content, whole) => draw(panel, content, title, whole));
}

function fontFace(family: string, bytes: Uint8Array): string {
  const source = `url(data:font/woff2;base64,${toBase64(bytes)})`;
  return `@font-face{font-family:"${family}";font-weight:400 700;src:${source}}`;
}

/** The fonts go in as text, since a strict policy refuses a style element. */
export function svgFile(picture: SVGElement): Uint8Array {
  const fonts = fontFace("StructLab Sans", sans) + fontFace("StructLab Math", math);
  const style = `<style>${fonts}.figures{font-variant-numeric:tabular-nums;font-kerning:none}</style>`;
  const text = new XMLSerializer().serializeToString(picture);
  return new TextEncoder().encode(text.replace("</title>", () => `</title>${style}`));
}

export async function pngFile(picture: SVGElement): Promise<Uint8Array> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svgFile(picture).slice()], { type: "image/svg+xml" }));
  try {
    await image.decode();
    const scale = Math.min(pngScale, Math.sqrt(mostPixels / (image.width * image.height)));
    const canvas = new OffscreenCanvas(Math.floor(image.width * scale), Math.floor(image.height * scale));
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
