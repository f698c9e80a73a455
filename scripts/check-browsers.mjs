// Fails if the page uses a CSS or JavaScript feature that the oldest supported browsers lack and the build cannot
// lower. Usage: node scripts/check-browsers.mjs [FOLDER], where FOLDER holds tsconfig.json, web/ and static/.
import { readdirSync, readFileSync } from "node:fs";
import { relative } from "node:path";
import { lowerSheet, mapTemplates } from "./browsers/lower.mjs";
import { scriptFeatures } from "./browsers/script-features.mjs";
import { queriedFeatures, styleFeatures } from "./browsers/style-features.mjs";
import { lacking } from "./browsers/support.mjs";

/** Features that some of those browsers lack, with how the page does without. A name covers the names under it. */
const dispensable = Object.keys({
  "css.properties.cursor": "a phone has no cursor",
  "css.properties.resize": "a phone has no handle to drag",
  "css.properties.forced-color-adjust": "Safari has no forced colours",
  "css.properties.overflow-anchor": "it turns off what Safari does not do",
  "css.properties.scrollbar-width": "the scroll bar is wider",
  "css.properties.scrollbar-gutter": "Safari's scroll bars take no room",
  "css.properties.content-visibility": "it only saves time",
  "css.properties.font-family": "a list of fonts has a fallback",
  "css.properties.text-decoration.wavy": "the build adds -webkit-text-decoration",
  "api.HTMLElement.hidePopover": "web/kit/browsers/popover.ts",
  "api.ToggleEvent": "web/kit/browsers/popover.ts",
});

/** Features that these files use only after looking for them. */
const guarded = {
  "api.Element.checkVisibility": ["web/app/element/sight.ts"],
  "css.selectors.popover-open": ["web/kit/ui/keys.ts"],
};

function styles(file) {
  const source = readFileSync(file, "utf8");
  if (file.endsWith(".css")) return styleFeatures(lowerSheet(file, source));
  const features = queriedFeatures(source);
  mapTemplates(file, source, (sheet) => {
    features.push(...styleFeatures(lowerSheet(file, sheet)));
    return sheet;
  });
  return features;
}

function problems(file, features) {
  return [...new Set(features)].flatMap((feature) => {
    const browsers = lacking(feature, feature.startsWith("css."));
    const excused =
      dispensable.some((name) => `${feature}.`.startsWith(`${name}.`)) || guarded[feature]?.includes(file);
    return browsers.length === 0 || excused ? [] : [`${file}: ${feature} is missing from ${browsers.join(", ")}`];
  });
}

process.chdir(process.argv[2] ?? ".");
const scripts = scriptFeatures("tsconfig.json", (path) => relative(".", path).startsWith("web/"));
const sheets = readdirSync("static").filter((name) => name.endsWith(".css"));
const found = [
  ...scripts.flatMap(([path, features]) => problems(relative(".", path), [...features, ...styles(path)])),
  ...sheets.flatMap((name) => problems(`static/${name}`, styles(`static/${name}`))),
];
if (found.length > 0) {
  console.error(
    `${found.join("\n")}\nDo without these, or give a fallback and list them in scripts/check-browsers.mjs.`,
  );
  process.exitCode = 1;
}
