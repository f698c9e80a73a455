// Copies what the browser has laid out into SVG shapes at the same places, looking inside shadow roots. So any panel
// can be exported without drawing code of its own.

import { channelsOf } from "../../kit/ui/colour.ts";
import { copyDrawing } from "./drawing.ts";
import { belowMiddle, fontOf, lettering, symbol } from "./lettering.ts";
import { paint, printable, shape, type Values } from "./svg.ts";

/** What is there only for screen readers, or is folded away. */
const leftOut = ".unseen, details:not([open]) > :not(summary)";

const dashes: Record<string, string> = { dashed: "5 3", dotted: "2 2" };
const area = ({ x, y, width, height }: DOMRect): Values => ({ x, y, width, height });

function overlaps(a: DOMRect, b: DOMRect): boolean {
  return a.right >= b.left && a.left <= b.right && a.bottom >= b.top && a.top <= b.bottom;
}

export function common(a: DOMRect, b: DOMRect): DOMRect {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return new DOMRect(x, y, Math.min(a.right, b.right) - x, Math.min(a.bottom, b.bottom) - y);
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

function fractionBar(fraction: Element, style: CSSStyleDeclaration): SVGElement {
  const { left, right } = fraction.getBoundingClientRect();
  const [above, below] = [...fraction.children].map((part) => part.getBoundingClientRect());
  const y = ((above?.bottom ?? 0) + (below?.top ?? 0)) / 2;
  return shape("line", { x1: left, x2: right, y1: y, y2: y, ...paint("stroke", style.color) });
}

/** A field's value says what the figure is of. */
function fieldValue(field: HTMLInputElement | HTMLSelectElement, style: CSSStyleDeclaration): SVGElement {
  const { x, y, width, height } = field.getBoundingClientRect();
  const across: Values =
    style.textAlign === "center"
      ? { x: x + width / 2, "text-anchor": "middle" }
      : { x: x + Number.parseFloat(style.paddingLeft) };
  const place = { ...across, y: y + height / 2 + belowMiddle(style) };
  const text = field instanceof HTMLSelectElement ? field.selectedOptions[0]?.text : field.value;
  return shape("text", { ...place, ...paint("fill", style.color), ...fontOf(style) }, printable(text ?? ""));
}

function content(element: Element, style: CSSStyleDeclaration, visible: DOMRect): (SVGElement | string)[] {
  const rect = element.getBoundingClientRect();
  if (element instanceof HTMLInputElement || element instanceof HTMLSelectElement) return [fieldValue(element, style)];
  if (element.matches("mi, mn, mo, mtext")) return [symbol(element, style)];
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
    if (child instanceof Text) return child.data.trim() ? lettering(child, style, visible) : [];
    return child instanceof Element ? trace(child, visible) : [];
  });
  return element.localName === "mfrac" ? [...drawn, fractionBar(element, style)] : drawn;
}

/** The shapes of an element and all within it, in the viewport's coordinates. */
export function trace(element: Element, visible: DOMRect): (SVGElement | string)[] {
  const style = getComputedStyle(element);
  const rect = element.getBoundingClientRect();
  if (style.display === "contents") return content(element, style, visible);
  const hidden = style.display === "none" || style.visibility === "hidden";
  if (hidden || element.matches(leftOut) || !overlaps(rect, visible)) return [];
  // Half a row at the edge of a table cannot be read.
  if (element.matches("tr") && (rect.top < visible.top - 1 || rect.bottom > visible.bottom + 1)) return [];
  if (element.matches(".map .arrow")) return [arrow(element, style, rect)];
  // Where everything fits, a clip would only cut the wider letters of a stand-in font.
  const overflows = element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight;
  const clips = overflows && style.overflow !== "visible" && !(element instanceof SVGElement);
  const inside = content(element, style, clips ? common(rect, visible) : visible);
  const viewBox = `${rect.x} ${rect.y} ${rect.width} ${rect.height}`;
  const clipped = clips ? [shape("svg", { ...area(rect), viewBox }, ...inside)] : inside;
  const shapes = [...box(style, rect), ...clipped, ...outline(style, rect)];
  return style.opacity === "1" ? shapes : [shape("g", { opacity: style.opacity }, ...shapes)];
}
