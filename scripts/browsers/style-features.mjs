// Lists the features that a lowered style sheet uses, by their names in MDN's compatibility data.
import { cssFunctions } from "./support.mjs";

const functions = new Map(cssFunctions().reverse());
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

function ofDeclaration(declaration) {
  const [, property, value = ""] = declaration.match(/^([\w-]+):(.*)/s) ?? [];
  const keywords = found(value, /(?<![\w-])([a-z][\w-]*)(?![\w(-])/g);
  return [
    `css.properties.${property}`,
    ...keywords.map((keyword) => `css.properties.${property}.${keyword}`),
    ...found(value, /([\w-]+)\(/g).flatMap((name) => functions.get(name) ?? []),
    ...found(value, /\d([a-z]+)\b/g).map((unit) => `css.types.length.${unit}`),
    ...found(value, /(\w+)\(from /g).map((name) => `css.types.color.${name}.relative_syntax`),
    ...(/context-(fill|stroke)/.test(value) ? ["svg.global_attributes.stroke.context-stroke"] : []),
  ];
}

function ofPrelude(prelude) {
  const rule = prelude.match(/^@([\w-]+)/)?.[1];
  if (!rule) return found(prelude, /:([a-z][\w-]*)/g).map((name) => `css.selectors.${name}`);
  return [
    `css.at-rules.${rule}`,
    ...found(prelude, /\(([a-z-]+)/g).map((name) => `css.at-rules.${rule}.${name}`),
    ...found(prelude, /([a-z-]+)\(/g).map((name) => `css.at-rules.${rule}.${name}_queries_for_custom_properties`),
  ];
}

/** The sheet is minified, so what comes before "{" is a selector or an at-rule, and the rest are declarations. */
export function styleFeatures(sheet) {
  const pieces = [...sheet.replace(/"(\\.|[^"\\])*"/g, '""').matchAll(/([^{};]+)([{};])/g)];
  return pieces.flatMap(([, text, end]) => (end === "{" ? ofPrelude(text) : ofDeclaration(text)));
}

/** A selector that a browser does not know makes querySelector throw. */
export function queriedFeatures(source) {
  return found(source, /\b(?:querySelector(?:All)?|matches|closest)(?:<\w+>)?\(["'`](.*?)["'`]\)/g).flatMap(ofPrelude);
}
