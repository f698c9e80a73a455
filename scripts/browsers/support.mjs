// Answers whether the oldest supported browsers have a feature, from MDN's compatibility data.
import { createRequire } from "node:module";
import { oldest } from "./lower.mjs";

const require = createRequire(import.meta.url);
const data = require("@mdn/browser-compat-data");
const browsers = Object.entries({ ...oldest, safari_ios: oldest.safari });

const isBy = (version, limit) =>
  typeof version === "string" &&
  version !== "preview" &&
  version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;

function has(statements, version, prefixed) {
  return [statements ?? []]
    .flat()
    .filter(({ flags, alternative_name, prefix }) => !flags && !alternative_name && (prefixed || !prefix))
    .some(({ version_added, version_removed }) => isBy(version_added, version) && !isBy(version_removed, version));
}

/**
 * The oldest browsers that lack a feature, such as "api.Element.checkVisibility". None lacks one that MDN does not list.
 * `prefixed` says that a vendor's prefix will do.
 */
export function lacking(feature, prefixed = false) {
  const support = feature.split(".").reduce((entry, key) => entry?.[key], data)?.__compat?.support;
  if (!support) return [];
  return browsers.filter(([name, version]) => !has(support[name], version, prefixed)).map((pair) => pair.join(" "));
}

/** MDN files a CSS function under the type of its value, as in "css.types.color.light-dark". */
export function cssFunctions(entry = data.css.types, path = "css.types") {
  return Object.entries(entry)
    .filter(([name]) => name !== "__compat")
    .flatMap(([name, inner]) => [
      ...(inner.__compat?.description?.includes(`${name}()`) ? [[name, `${path}.${name}`]] : []),
      ...cssFunctions(inner, `${path}.${name}`),
    ]);
}

/** Every built-in that the oldest Safari lacks, as [class] or [class, member]. */
export function lackingBuiltIns() {
  const lacks = (entry) => entry.__compat && !has(entry.__compat.support.safari, oldest.safari, true);
  return Object.entries({ ...data.api, ...data.javascript.builtins }).flatMap(([owner, entry]) => {
    if (lacks(entry)) return [[owner]];
    const members = Object.keys(entry).filter((name) => lacks(entry[name]));
    return members.map((name) => [owner, name.replace(/_static$/, "")]);
  });
}
