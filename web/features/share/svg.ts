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

/** Text that XML can hold. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
}
