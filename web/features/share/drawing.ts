// Copies an SVG drawing out of the page, where style sheets give it its look.

import { belowMiddle, fontOf } from "./lettering.ts";
import { paint, printable, shape, styled, type Values } from "./svg.ts";

const textProperties = ["text-anchor", "unicode-bidi", "paint-order"];
const strokeProperties = ["stroke-width", "stroke-dasharray", "stroke-linecap", "stroke-linejoin", "vector-effect"];

/** A handle to drag would pass for a dot. */
const handles = ".handle, .grip";

/** Drawing programs ignore `dominant-baseline`, so the text is moved down to where that would put it. */
function centred(text: Element, style: CSSStyleDeclaration): Values {
  if (style.dominantBaseline !== "central") return {};
  return { y: Number(text.getAttribute("y")) + belowMiddle(style) };
}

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
    ...(source.matches("text, tspan") && { ...fontOf(style), ...styled(style, textProperties) }),
    ...(source.matches("text") && centred(source, style)),
  };
  const children = [...source.childNodes].map((child) =>
    child instanceof Element ? copyDrawing(child) : child instanceof Text ? printable(child.data) : "",
  );
  return shape(source.localName, values, ...children);
}
