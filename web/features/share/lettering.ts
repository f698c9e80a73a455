// Turns laid-out text into SVG text. Drawing programs ignore the fonts inside an SVG file and much of its typography,
// so each line is placed by its baseline, and names stand-in fonts that are no wider than ours.

import { paint, printable, shape, styled, type Values } from "./svg.ts";

const standIns = {
  sans: 'Inter, Arial, "Liberation Sans", Helvetica, sans-serif',
  math: '"STIX Two Math", "Cambria Math", "Times New Roman", "Liberation Serif", serif',
};

/** The attributes that give text its font. */
export function fontOf(style: CSSStyleDeclaration): Values {
  const [family = ""] = style.fontFamily.split(",");
  const families = /StructLab/.test(family)
    ? `${family}, ${/Math/.test(family) ? standIns.math : standIns.sans}`
    : style.fontFamily;
  return {
    "font-family": families,
    ...styled(style, ["font-size", "font-style", "letter-spacing"]),
    // Many programs know only the hundreds.
    "font-weight": Math.round(Number(style.fontWeight) / 100) * 100,
    ...(style.fontVariantNumeric === "tabular-nums" && { class: "figures" }),
    ...(Number.parseFloat(style.wordSpacing) ? styled(style, ["word-spacing"]) : {}),
  };
}

let ruler: OffscreenCanvasRenderingContext2D | null | undefined;

function measure(style: CSSStyleDeclaration, text: string): TextMetrics | undefined {
  ruler ??= new OffscreenCanvas(1, 1).getContext("2d");
  if (ruler) ruler.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  return ruler?.measureText(text);
}

/** How far the baseline is below the middle of a line. */
export function belowMiddle(style: CSSStyleDeclaration): number {
  const { fontBoundingBoxAscent = 0, fontBoundingBoxDescent = 0 } = measure(style, "x") ?? {};
  return (fontBoundingBoxAscent - fontBoundingBoxDescent) / 2;
}

/** MathML slants a lone letter by swapping it for its mathematical italic. */
function mathItalic(letter: string): string {
  const code = letter.codePointAt(0) ?? 0;
  if (/^[A-Z]$/.test(letter)) return String.fromCodePoint(code + 0x1d434 - 0x41);
  if (/^[a-z]$/.test(letter)) return letter === "h" ? "ℎ" : String.fromCodePoint(code + 0x1d44e - 0x61);
  if (/^[α-ω]$/.test(letter)) return String.fromCodePoint(code + 0x1d6fc - 0x3b1);
  return letter === "ϕ" ? "𝜙" : letter;
}

/** Browsers fit a symbol's box to its ink. Firefox does so only for brackets, and gives the rest the box of a line. */
function baselineOf(element: Element, style: CSSStyleDeclaration, text: string): number {
  if (CSS.supports("-moz-appearance", "none") && !/[()[\]‖]/.test(text)) {
    const range = new Range();
    range.selectNodeContents(element);
    const line = range.getBoundingClientRect();
    return line.y + line.height / 2 + belowMiddle(style);
  }
  const { actualBoundingBoxAscent: above = 0, actualBoundingBoxDescent: ink = 0 } = measure(style, text) ?? {};
  const { y, height } = element.getBoundingClientRect();
  // In WebKit the box of a hat or a minus sign reaches down to the baseline.
  const below = ink < 0 && height > above + ink / 2 ? 0 : ink;
  return y + (height + above - below) / 2;
}

/** A letter, number or sign of a formula. */
export function symbol(element: Element, style: CSSStyleDeclaration): SVGElement {
  const written = printable(element.textContent ?? "");
  const text = element.matches('mi:not([mathvariant="normal"])') ? mathItalic(written) : written;
  const { x, width } = element.getBoundingClientRect();
  const place = { x: x + width / 2, y: baselineOf(element, style, text), "text-anchor": "middle" };
  return shape("text", { ...place, ...paint("fill", style.color), ...fontOf(style) }, text);
}

interface Line {
  text: string;
  rect: DOMRect;
}

/** Words that run right to left are each placed alone, since the browser has reordered them. */
function linesOf(node: Text): Line[] {
  const range = new Range();
  const lines: Line[] = [];
  // A line may also break after a hyphen.
  for (const { 0: text, index } of node.data.matchAll(/[^\s-]*-+|[^\s-]+/g)) {
    range.setStart(node, index);
    range.setEnd(node, index + text.length);
    const rect = [...range.getClientRects()].find(({ width }) => width > 0);
    if (!rect) continue;
    const last = lines.at(-1);
    const gap = last ? rect.left - last.rect.right : Number.NaN;
    if (last && Math.abs(rect.top - last.rect.top) < rect.height / 2 && Math.abs(gap) < rect.height / 2) {
      last.text += /\s/.test(node.data.charAt(index - 1)) ? ` ${text}` : text;
      last.rect.width = rect.right - last.rect.left;
    } else {
      lines.push({ text, rect: DOMRect.fromRect(rect) });
    }
  }
  return lines;
}

/** Cuts a line as `text-overflow: ellipsis` does. */
function shortened({ text, rect }: Line, style: CSSStyleDeclaration, right: number): string {
  if (rect.right <= right + 0.5) return text;
  const letters = [...text].slice(0, 300);
  while (letters.length > 0 && rect.left + (measure(style, `${letters.join("")}…`)?.width ?? 0) > right) letters.pop();
  return `${letters.join("")}…`;
}

/** Each line that is in sight goes where the browser put it, so lines break as they do on the screen. */
export function lettering(node: Text, style: CSSStyleDeclaration, sight: DOMRect): SVGElement[] {
  const upright = style.writingMode === "horizontal-tb";
  const inSight = ({ rect }: Line): boolean => {
    const middle = rect.top + rect.height / 2;
    return middle > sight.top && middle < sight.bottom && rect.left < sight.right && rect.right > sight.left;
  };
  const ruled = style.textDecorationLine !== "none" && { "text-decoration": style.textDecorationLine };
  const look = { ...paint("fill", style.color), ...fontOf(style), ...ruled };
  return linesOf(node)
    .filter(inSight)
    .map((line) => {
      const { left, bottom, width, height } = line.rect;
      const place: Values = upright
        ? { x: left, y: bottom - height / 2 + belowMiddle(style) }
        : { transform: `translate(${left + width / 2 + belowMiddle(style)} ${bottom}) rotate(-90)` };
      return shape("text", { ...place, ...look }, printable(shortened(line, style, sight.right)));
    });
}
