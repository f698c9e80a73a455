// Copies what the browser has laid out into SVG shapes at the same places, looking inside shadow roots. So any panel
// can be exported without drawing code of its own.

import { channelsOf } from "../../kit/ui/colour.ts";
import { copyDrawing, fontProperties, paint, printable, shape, styled, type Values } from "./svg.ts";

/** Controls mean nothing in a picture, and nor does the key of a line that is switched off. */
const leftOut =
  '.unseen, [role="tablist"], input:is([type="checkbox"], [type="radio"], [type="range"], [type="file"], :placeholder-shown), textarea, button:has(.icon), label:has(:is([type="checkbox"]):not(:checked))';

const dashes: Record<string, string> = { dashed: "5 3", dotted: "2 2" };
const area = ({ x, y, width, height }: DOMRect): Values => ({ x, y, width, height });

function overlaps(a: DOMRect, b: DOMRect): boolean {
  return a.right >= b.left && a.left <= b.right && a.bottom >= b.top && a.top <= b.bottom;
}

function border(style: CSSStyleDeclaration, side: string): Values | undefined {
  const [width = "", line = "", colour = ""] = ["width", "style", "color"].map((part) =>
    style.getPropertyValue(`border-${side}-${part}`),
  );
  const thickness = Number.parseFloat(width);
  if (!thickness || channelsOf(colour)[3] === 0) return undefined;
  return { ...paint("stroke", colour), "stroke-width": thickness, "stroke-dasharray": dashes[line] ?? "none" };
}

function box(style: CSSStyleDeclaration, rect: DOMRect): SVGElement[] {
  const rx = Math.min(Number.parseFloat(style.borderTopLeftRadius) || 0, rect.height / 2);
  const filled = channelsOf(style.backgroundColor)[3] > 0;
  const fill = filled ? [shape("rect", { ...area(rect), rx, ...paint("fill", style.backgroundColor) })] : [];
  const sides = ["top", "right", "bottom", "left"].map((side) => border(style, side));
  const half = (stroke: Values): number => Number(stroke["stroke-width"]) / 2;
  const [first] = sides;
  if (first && sides.every((side) => JSON.stringify(side) === JSON.stringify(first))) {
    const by = half(first);
    const inner = new DOMRect(rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by);
    return [...fill, shape("rect", { ...area(inner), rx, fill: "none", ...first })];
  }
  const { top, right, bottom, left } = rect;
  const edges = sides.flatMap((stroke, i) => {
    if (!stroke) return [];
    const at = [top + half(stroke), right - half(stroke), bottom - half(stroke), left + half(stroke)][i] ?? 0;
    const ends = i % 2 ? { x1: at, x2: at, y1: top, y2: bottom } : { x1: left, x2: right, y1: at, y2: at };
    return [shape("line", { ...ends, ...stroke })];
  });
  return [...fill, ...edges];
}

/** A heat map's arrow is a triangle made of borders. */
function arrow(element: Element, style: CSSStyleDeclaration, { left, right, top, bottom }: DOMRect): SVGElement {
  const [tip, base] = element.matches(".rises") ? [top, bottom] : [bottom, top];
  const points = `${(left + right) / 2},${tip} ${left},${base} ${right},${base}`;
  return shape("polygon", { points, opacity: style.opacity, ...paint("fill", style.color) });
}

/** The heat maps mark a weight that moves with an outline. */
function outline(style: CSSStyleDeclaration, rect: DOMRect): SVGElement[] {
  if (style.outlineStyle === "none") return [];
  const width = Number.parseFloat(style.outlineWidth);
  const by = Number.parseFloat(style.outlineOffset) + width / 2;
  const around = new DOMRect(rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by);
  const line = { "stroke-width": width, "stroke-dasharray": dashes[style.outlineStyle] ?? "none" };
  const rx = Math.max(0, Number.parseFloat(style.borderTopLeftRadius) + by);
  return [shape("rect", { ...area(around), rx, fill: "none", ...paint("stroke", style.outlineColor), ...line })];
}

/** MathML slants a lone letter by swapping it for its mathematical italic. */
function mathItalic(letter: string): string {
  const code = letter.codePointAt(0) ?? 0;
  if (/^[A-Z]$/.test(letter)) return String.fromCodePoint(code + 0x1d434 - 0x41);
  if (/^[a-z]$/.test(letter)) return letter === "h" ? "ℎ" : String.fromCodePoint(code + 0x1d44e - 0x61);
  if (/^[α-ω]$/.test(letter)) return String.fromCodePoint(code + 0x1d6fc - 0x3b1);
  return letter === "ϕ" ? "𝜙" : letter;
}

/** Each word goes where the browser put it, so lines break as they do on the screen. */
function words(node: Text, style: CSSStyleDeclaration, visible: DOMRect): SVGElement[] {
  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  if (!ruler) return [];
  ruler.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = ruler.measureText("x");
  const struck = style.textDecorationLine === "line-through";
  const range = new Range();
  const spans = [...node.data.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const rect = range.getBoundingClientRect();
    if (rect.height === 0 || !overlaps(rect, visible)) return [];
    const text = style.textTransform === "math-auto" ? mathItalic(word) : printable(word);
    const y = rect.top + (rect.height * ascent) / (ascent + descent);
    return [shape("text", { x: rect.left, y, ...(struck && { "text-decoration": "line-through" }) }, text)];
  });
  return spans.length
    ? [shape("g", { ...paint("fill", style.color), ...styled(style, fontProperties) }, ...spans)]
    : [];
}

function fractionBar(fraction: Element, style: CSSStyleDeclaration): SVGElement {
  const { left, right } = fraction.getBoundingClientRect();
  const [above, below] = [...fraction.children].map((part) => part.getBoundingClientRect());
  const y = ((above?.bottom ?? 0) + (below?.top ?? 0)) / 2;
  return shape("line", { x1: left, x2: right, y1: y, y2: y, ...paint("stroke", style.color) });
}

/** A field's value says what the figure is of. */
function fieldValue(field: HTMLInputElement | HTMLSelectElement, style: CSSStyleDeclaration): SVGElement {
  const { x, y, height } = field.getBoundingClientRect();
  const place = { x: x + Number.parseFloat(style.paddingLeft), y: y + height / 2, "dominant-baseline": "central" };
  const text = field instanceof HTMLSelectElement ? field.selectedOptions[0]?.text : field.value;
  return shape(
    "text",
    { ...place, ...paint("fill", style.color), ...styled(style, fontProperties) },
    printable(text ?? ""),
  );
}

function content(element: Element, style: CSSStyleDeclaration, visible: DOMRect): (SVGElement | string)[] {
  const rect = element.getBoundingClientRect();
  if (element instanceof HTMLInputElement || element instanceof HTMLSelectElement) return [fieldValue(element, style)];
  if (element instanceof HTMLCanvasElement) return [shape("image", { ...area(rect), href: element.toDataURL() })];
  if (element instanceof SVGSVGElement) {
    const drawing = copyDrawing(element);
    if (typeof drawing === "string") return [];
    for (const [name, value] of Object.entries({ ...area(rect), overflow: style.overflow })) {
      drawing.setAttribute(name, String(value));
    }
    drawing.removeAttribute("opacity");
    return [drawing];
  }
  // Sticky headings are drawn last, over the rows that scroll under them.
  const sticks = (node: Node): number =>
    Number(node instanceof Element && getComputedStyle(node).position === "sticky");
  const children = [...(element.shadowRoot ?? element).childNodes].sort((a, b) => sticks(a) - sticks(b));
  const drawn = children.flatMap((child) => {
    if (child instanceof Text) return child.data.trim() ? words(child, style, visible) : [];
    return child instanceof Element ? trace(child, visible) : [];
  });
  return element.localName === "mfrac" ? [...drawn, fractionBar(element, style)] : drawn;
}

/** The shapes of an element and all within it, in the viewport's coordinates. */
export function trace(element: Element, visible: DOMRect): (SVGElement | string)[] {
  const style = getComputedStyle(element);
  const rect = element.getBoundingClientRect();
  if (style.display === "contents") return content(element, style, visible);
  const hidden =
    style.display === "none" || style.visibility === "hidden" || element.matches("details:not([open]) > :not(summary)");
  if (hidden || element.matches(leftOut) || !overlaps(rect, visible)) return [];
  if (element.matches(".map .arrow")) return [arrow(element, style, rect)];
  const clips = style.overflow !== "visible" && style.display !== "inline" && !(element instanceof SVGElement);
  const inside = content(element, style, clips ? rect : visible);
  const viewBox = `${rect.x} ${rect.y} ${rect.width} ${rect.height}`;
  const clipped = clips ? [shape("svg", { ...area(rect), viewBox }, ...inside)] : inside;
  const shapes = [...box(style, rect), ...clipped, ...outline(style, rect)];
  return style.opacity === "1" ? shapes : [shape("g", { opacity: style.opacity }, ...shapes)];
}
