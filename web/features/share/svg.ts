// Builds plain SVG, with no style sheet and no foreignObject, so that drawing programs open it too.

import { channelsOf } from "../../kit/ui/colour.ts";

export type Values = Record<string, string | number>;

export function shape(tag: string, values: Values, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(values)) {
    element.setAttribute(name, typeof value === "number" ? String(Math.round(value * 100) / 100) : value);
  }
  element.append(...children);
  return element;
}

/** Few programs read oklab(), so every colour becomes rgb() and an opacity. */
export function paint(name: "fill" | "stroke", colour: string, opacity = 1): Values {
  if (colour === "none" || colour.startsWith("url")) return { [name]: colour };
  const [red, green, blue, alpha] = channelsOf(colour);
  const faint = alpha * opacity < 1 ? { [`${name}-opacity`]: alpha * opacity } : {};
  return { [name]: `rgb(${red},${green},${blue})`, ...faint };
}

export function styled(style: CSSStyleDeclaration, names: readonly string[]): Values {
  const values = names.map((name) => [name, style.getPropertyValue(name)]);
  return Object.fromEntries(values.filter(([, value]) => !["", "normal", "none", "auto"].includes(value ?? "")));
}

export const fontProperties = ["font-family", "font-size", "font-weight", "font-style", "letter-spacing"];
const textProperties = [...fontProperties, "text-anchor", "dominant-baseline", "unicode-bidi", "paint-order"];
const strokeProperties = ["stroke-width", "stroke-dasharray", "stroke-linecap", "stroke-linejoin", "vector-effect"];

/** Text that XML can hold. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
}

/** A handle to drag would pass for a dot. */
const handles = ".handle, .grip";

/** Copies a drawing, with what its style sheets gave it as attributes. */
export function copyDrawing(source: Element): SVGElement | string {
  const style = getComputedStyle(source);
  if (style.display === "none" || style.visibility === "hidden" || source.matches(handles)) return "";
  const own = [...source.attributes].filter(({ name }) => !/^(class|style|role|tabindex|aria-|data-)/.test(name));
  const painted = !source.matches("svg, g, title, defs, clipPath");
  const values = {
    ...Object.fromEntries(own.map(({ name, value }) => [name, printable(value)])),
    ...(style.opacity === "1" ? {} : { opacity: style.opacity }),
    ...(painted && paint("fill", style.fill, Number(style.fillOpacity))),
    ...(painted && paint("stroke", style.stroke, Number(style.strokeOpacity))),
    ...(painted && style.stroke !== "none" && styled(style, strokeProperties)),
    ...(source.matches("text, tspan") && styled(style, textProperties)),
  };
  const children = [...source.childNodes].map((child) =>
    child instanceof Element ? copyDrawing(child) : child instanceof Text ? printable(child.data) : "",
  );
  return shape(source.localName, values, ...children);
}
